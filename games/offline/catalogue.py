"""The database that a device starts from. It has only what any visitor may see."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from typing import Any

from django.apps import apps
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.models import Model
from django.db.utils import ConnectionHandler

from games.catalogue.models import Board, ContentList, Game, Shelf, SiteSettings, Theme
from games.offline.device import APPS

_NEVER = datetime(2000, 1, 1, tzinfo=UTC)


def _dialect() -> Any:
    """Django's way of writing for SQLite, whichever database this site has."""
    chosen = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
    return DatabaseWrapper(ConnectionHandler(chosen).settings["default"], "device")


@cache
def _schema() -> str:
    with closing(_dialect()) as dialect:
        with dialect.schema_editor(collect_sql=True, atomic=False) as editor:
            for label in APPS:
                for model in apps.get_app_config(label).get_models():
                    editor.create_model(model)
        return "\n".join(editor.collected_sql)


def _public() -> Iterator[Model]:
    games = list(Game.objects.published().order_by("pk"))
    for game in games:
        game.shipped = {"known_as": game.shipped.get("known_as", "")}
        game.sheets_printed, game.updated = 0, _NEVER
    yield from games
    yield from Board.objects.filter(game__in=games, retired=False).order_by("pk")
    yield from Game.related.through.objects.filter(from_game__in=games, to_game__in=games)
    yield from Shelf.objects.filter(shown=True)
    yield from Shelf.games.through.objects.filter(shelf__shown=True, game__in=games).order_by("pk")
    for one in ContentList.objects.filter(hosts_only=False).defer("shipped").order_by("pk"):
        one.shipped = []
        yield one
    yield from Theme.objects.public().filter(words__hosts_only=False)
    site = SiteSettings.load()
    yield from filter(None, (site.logo, site))


def _insert(rows: Iterable[Model], database: sqlite3.Connection) -> None:
    dialect = _dialect()
    for row in rows:
        fields = row._meta.concrete_fields
        values = [one.get_db_prep_save(getattr(row, one.attname), dialect) for one in fields]
        columns = ", ".join(f'"{one.column}"' for one in fields)
        marks = ", ".join("?" * len(fields))
        database.execute(f'INSERT INTO "{row._meta.db_table}" ({columns}) VALUES ({marks})', values)


def snapshot() -> bytes:
    """The same catalogue gives the same bytes."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_schema())
        with database:
            _insert(_public(), database)
        return database.serialize()
