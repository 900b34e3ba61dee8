"""The Host group, and the one-time link that creates the first host."""

from django.contrib.auth import login
from django.contrib.auth.forms import BaseUserCreationForm
from django.contrib.auth.models import Group, Permission, User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from games.web.errors import problem

GROUP = "Host"


def grant_their_permissions() -> None:
    edited = ("game", "board", "contentlist", "shelf", "theme")
    codenames = [
        *(f"{action}_{one}" for action in ("add", "change", "delete", "view") for one in edited),
        *("change_sitesettings", "view_match", "delete_match"),
        *("view_visitorlist", "delete_visitorlist", "view_room", "delete_room"),
        *("view_upload", "delete_upload"),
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


@never_cache
@sensitive_post_parameters()
def welcome(request: HttpRequest, token: str) -> HttpResponse:
    form: BaseUserCreationForm[User] = BaseUserCreationForm(request.POST or None)
    with transaction.atomic():
        if not constant_time_compare(request.path, welcome_path() or ""):
            return problem(
                request,
                404,
                "This link does not work",
                "It works once, to create the first host. After that, use “Host” below to log in.",
            )
        if not form.is_valid():
            return render(request, "welcome.html", {"form": form})
        user = form.save(commit=False)
        # Someone has to be able to add the other hosts.
        user.is_superuser = True
        make_host(user)
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("admin:index")
