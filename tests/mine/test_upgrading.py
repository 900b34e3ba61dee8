"""What was stored before sources were recorded, or before questions were private."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client

from games.catalogue import sources
from games.catalogue.models import ContentList
from games.material.models import VisitorList
from games.play.models import Match
from games.sheets.models import StoredContent, StoredRecipe
from tests.make.test_lists import pasted
from tests.mine.test_deleting import NAMES, code_on, tables_with_the_mark

pytestmark = pytest.mark.django_db


def migrate(name, function):
    """With today's models, under the names that they had then."""

    def get_model(*parts):
        app, model = ".".join(parts).split(".")
        return apps.get_model("material" if model in ("VisitorList", "Asked") else app, model)

    then = SimpleNamespace(get_model=get_model)
    getattr(import_module(name), function)(then, connection.schema_editor())


def test_older_sheets_and_matches_go_with_their_list_and_another_persons_stay(client):
    path, other = pasted(client, NAMES), Client()
    ours = code_on(client.post(f"{path}?html=word-search"))
    assert client.post(f"{path}?play=word-search").status_code == 302
    theirs = code_on(other.post(f"{pasted(other, 'otter, heron, badger')}?html=word-search"))
    for pk, content in StoredContent.objects.values_list("pk", "data"):
        del content[sources.KEY]
        StoredContent.objects.filter(pk=pk).update(data=content)
    for model in (StoredRecipe, Match):
        assert model.objects.update(sources="")

    migrate("games.mine.migrations.0001_trace_copies", "trace")
    client.post(f"{path}delete/")
    assert (tables_with_the_mark(), VisitorList.objects.count()) == (set(), 1)
    assert [client.get(f"/s/{code}/").status_code for code in (ours, theirs)] == [404, 200]


def test_a_hosts_stored_questions_become_private_and_nothing_else_does():
    ContentList.objects.create(name="Test", kind="trivia", rows=[{"question": "?", "answer": "A"}])
    ContentList.objects.create(name="Spellings", kind="words", rows=[{"word": "otter"}])
    migrate("games.catalogue.migrations.0010_hosts_questions_are_private", "keep_from_visitors")
    assert [one.name for one in ContentList.objects.filter(hosts_only=True)] == ["Test"]


def test_a_set_puzzle_keeps_its_answer_back_and_its_way_home_once_its_content_is_taken_apart():
    taken_apart = import_module("games.play.migrations.0009_a_column_for_each_thing").taken_apart
    row = {"clues": "{}", "answer": "1", "grade": "easy"}
    stored = {"puzzle": [{**row, "set": "/w/abc/"}], "sources": [{"id": "own-1"}]}
    assert taken_apart(stored) == {
        "content": {},
        "puzzle": row,
        "set_at": "/w/abc/",
        "asked_with": {},
    }
    again = taken_apart({"puzzle": [row], "chosen": [{"words_list": "3"}]})
    assert (again["set_at"], again["asked_with"]) == ("", {"words_list": "3"})
    words = {"words": [{"word": "otter"}]}
    assert taken_apart(words) == {"content": words, "asked_with": {}}
