"""The Host group, and the one-time link that creates the first host."""

from django.contrib.auth.models import Group, Permission, User
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

GROUP = "Host"
INVITATION = "To create the first host, open this link. It works once:"


def grant_their_permissions() -> None:
    edited = ("game", "board", "contentlist", "shelf", "theme")
    codenames = [
        *(f"{action}_{one}" for action in ("add", "change", "delete", "view") for one in edited),
        *("change_sitesettings", "view_match", "delete_match"),
        *("view_visitorlist", "delete_visitorlist", "view_room", "delete_room"),
        *("view_upload", "delete_upload", "view_report", "delete_report"),
    ]
    group, _ = Group.objects.get_or_create(name=GROUP)
    group.permissions.add(*Permission.objects.filter(codename__in=codenames))


def make_host(user: User) -> None:
    user.is_staff = True
    user.save()
    user.groups.add(Group.objects.get_or_create(name=GROUP)[0])


def welcome_path() -> str | None:
    """None once there is a host."""
    if User.objects.filter(is_staff=True).exists():
        return None
    return reverse(
        "welcome", args=[salted_hmac("first host", "", algorithm="sha256").hexdigest()[:32]]
    )


def is_welcome(path: str) -> bool:
    return constant_time_compare(path, welcome_path() or "")
