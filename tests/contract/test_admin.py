"""Every form of the admin, filled in whole and saved twice."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import User
from django.test import RequestFactory
from django.urls import reverse

from games.catalogue.models import Game, Shelf, SiteSettings, Theme
from games.titles.registry import TITLES
from tests.catalogue.test_look import picture
from tests.pages import form_data, soup, words

pytestmark = pytest.mark.django_db

MODELS = sorted(admin.site._registry, key=lambda model: model._meta.label_lower)
WORDS = {"accent": "darkgreen", "text": "otter\nheron", "password1": "pencil-case-9"}
WORDS["password2"] = WORDS["password1"]


@pytest.fixture
def owner(host):
    User.objects.update(is_superuser=True)
    SiteSettings.objects.get_or_create(pk=1)
    return host


def address(model, view, *arguments):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}", args=arguments)


def may(model, what):
    request = RequestFactory().get("/")
    request.user = User.objects.get()
    return getattr(admin.site._registry[model], f"has_{what}_permission")(request)


def filled_in(page, selector):
    """With something in every box, choice and set of ticks that was empty."""
    data = form_data(page, selector)
    for field in soup(page).select_one(selector).select("input, select, textarea"):
        name, kind = field.get("name", "__prefix__"), field.get("type", field.name)
        if "__prefix__" in name or data.get(name):
            continue
        if kind in ("text", "textarea", "password"):
            data[name] = "A1" if "blocked" in name else WORDS.get(name, "something")
        elif kind == "select":
            data[name] = field.select("option")[-1]["value"]
        elif kind == "checkbox" and field.get("value"):
            data[name] = [field["value"]]
        elif kind == "file" and "image" in field.get("accept", ""):
            data[name] = picture()
    return data


def save(client, path, data):
    response = client.post(path, data)
    if "save" not in data and response.status_code == 200 and soup(response).select("[name=save]"):
        response = client.post(path, form_data(response, "#content form") | {"save": "1"})
    assert response.status_code == 302, words(response, ".errorlist, .errornote")


def save_twice(client, row):
    model = type(row)
    path, selector = address(model, "change", row.pk), "#content form"
    save(client, path, filled_in(client.get(path), selector))
    stored = model.objects.filter(pk=row.pk).values().get()
    again = form_data(client.get(path), selector)
    for _ in range(2):
        save(client, path, again)
    assert model.objects.filter(pk=row.pk).values().get() | {"updated": 0} == stored | {
        "updated": 0
    }


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model._meta.model_name)
def test_every_form_can_be_filled_in_whole_and_saved_twice(owner, model):
    assert owner.get(address(model, "changelist"), follow=True).status_code == 200
    can_add, can_change = may(model, "add"), may(model, "change")
    if can_add:
        path, before = address(model, "add"), model.objects.count()
        save(owner, path, filled_in(owner.get(path), "#content form"))
        assert model.objects.count() == before + 1
    if can_change:
        save_twice(owner, model.objects.order_by("pk").first())
        save_twice(owner, model.objects.order_by("pk").last())


@pytest.mark.slow
@pytest.mark.parametrize("key", [key for key, title in TITLES.items() if title.folder])
def test_every_titles_page_can_be_saved_twice(owner, key):
    game = Game.objects.get(title_key=key)
    path, boards = address(Game, "change", game.pk), list(game.boards.values())
    data = form_data(owner.get(path), "#game_form") | {"hook": "A new hook."}
    for _ in range(2):
        save(owner, path, data)
    game.refresh_from_db()
    assert (game.hook, list(game.boards.values())) == ("A new hook.", boards)


@pytest.mark.parametrize("model", [Shelf, Theme])
def test_two_hosts_saves_of_a_table_are_both_kept(host, host_named, model):
    path, other = address(model, "changelist"), host_named("second-host")
    first, second = model.objects.all()[:2]
    ours, theirs = (
        form_data(one.get(path), "#changelist-form") | {"_save": "Save"} for one in (host, other)
    )
    save(host, path, ours | {"form-0-order": "9000", "form-1-order": "9001"})
    del theirs["form-0-shown"]
    save(other, path, theirs)
    stored = model.objects.filter(pk__in=[first.pk, second.pk]).values_list("order", "shown")
    assert list(stored) == [(9000, False), (9001, True)]

    clash = other.post(path, theirs | {"form-1-order": "7"})
    assert "Another host has made this 9001" in words(clash, ".errorlist")
    save(other, path, form_data(clash, "#changelist-form") | {"_save": "Save"})
    assert model.objects.get(pk=second.pk).order == 7
