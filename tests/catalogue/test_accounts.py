import pytest
from django.contrib.auth.models import User


@pytest.fixture
def owner(host):
    User.objects.update(is_superuser=True)
    return host


def address(name, page):
    return f"/admin/auth/user/{User.objects.get(username=name).pk}/{page}/"


@pytest.mark.slow
def test_an_owner_cannot_take_away_their_own_access(owner):
    assert owner.post(address("first-host", "change"), {"username": "ada"}).status_code == 302
    assert owner.post(address("ada", "delete"), {"post": "yes"}).status_code == 403
    assert User.objects.filter(username="ada", is_active=True, is_superuser=True).exists()


def test_an_owner_can_stop_another_host_and_set_their_password(owner, host_named):
    other = host_named("other")
    owner.post(address("other", "change"), {"username": "other"})
    assert other.get("/admin/").status_code == 302
    assert owner.post(address("other", "password"), {}).status_code == 200
    owner.post(address("other", "password"), dict.fromkeys(("password1", "password2"), "hexagon-9"))
    assert User.objects.get(username="other").check_password("hexagon-9")
