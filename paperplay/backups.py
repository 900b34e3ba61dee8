"""Backups. Whatever the site's database, a backup is an SQLite file with the same tables.

So a later release opens an old backup as it opens an old database: by migrating it.
"""

import contextlib
import os
import secrets
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.models import F, Max, Model

from games.play.models import Match
from games.rooms.models import Room

_WRITING, _FILE = "new backup", "old backup"
"""Names for the files' connections."""

_SQLITE_HEADER = b"SQLite format 3\0"
_ROWS_AT_A_TIME = 2000
_LEAP = 100_000


class BadBackup(Exception):
    pass


def write(path: Path, even_if_damaged: bool = False) -> None:
    """One moment's data, even while the site is serving.

    The file appears only when it is whole, and has been checked. Raises BadBackup.
    """
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".paperplay-") as folder:
        new = Path(folder, "backup")
        new.touch(mode=0o600)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with contextlib.closing(sqlite3.connect(new)) as copy:
                connection.connection.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
        else:
            with _opened(new, _WRITING), transaction.atomic():
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _migrate(_WRITING)
                _copy(DEFAULT_DB_ALIAS, _WRITING)
        if not even_if_damaged:
            with contextlib.closing(sqlite3.connect(new)) as copy:
                _require_whole(new, copy)
        with new.open("rb+") as file:
            os.fsync(file.fileno())
        new.replace(path)


def is_one(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


@contextlib.contextmanager
def checked(path: Path) -> Iterator[None]:
    """Opens an upgraded copy of it for `restore`. Raises BadBackup, having changed nothing."""
    if not is_one(path):
        raise BadBackup("It is not a Paperplay backup.")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, "backup")))
        with _opened(copy, _FILE):
            try:
                _check(copy)
                _migrate(_FILE)
                for model in apps.get_models(include_auto_created=True):
                    for _ in model._base_manager.using(_FILE).values_list().iterator():
                        pass
            except (DatabaseError, sqlite3.Error, ValueError) as error:
                raise BadBackup(f"It is damaged, or was cut short ({error}).") from error
            yield


def restore() -> None:
    """Replace everything with the `checked` backup, in one transaction."""
    with transaction.atomic():
        highest: dict[type[Model], int] = {
            model: model.objects.aggregate(highest=Max("revision", default=0))["highest"]
            for model in (Match, Room)
        }
        _copy(_FILE, DEFAULT_DB_ALIAS)
        # A page that is still open must never be told that its revision is the latest. The leap is
        # for when the database that it knew is lost.
        for model, last in highest.items():
            leap = last + _LEAP + secrets.randbelow(_LEAP)
            model._default_manager.update(revision=F("revision") + leap)


def hold_off_writers() -> None:
    """Until this transaction ends. On SQLite, every transaction does."""
    if connection.vendor == "postgresql":
        tables = (one._meta.db_table for one in apps.get_models(include_auto_created=True))
        names = ", ".join(map(connection.ops.quote_name, tables))
        connection.cursor().execute(f"LOCK TABLE {names} IN EXCLUSIVE MODE")


def _require_whole(path: Path, file: sqlite3.Connection) -> None:
    (verdict,) = file.execute("PRAGMA integrity_check(1)").fetchone()
    (pages,) = file.execute("PRAGMA page_count").fetchone()
    (page_size,) = file.execute("PRAGMA page_size").fetchone()
    if verdict != "ok" or pages * page_size != path.stat().st_size:
        raise BadBackup("It is damaged, or was cut short.")
    if file.execute("PRAGMA foreign_key_check").fetchone():
        raise BadBackup("It is damaged: some of its rows point to rows that are missing.")


def _check(path: Path) -> None:
    connections[_FILE].ensure_connection()
    _require_whole(path, connections[_FILE].connection)
    loader = MigrationLoader(connections[_FILE])
    applied = set(loader.applied_migrations)
    if ("catalogue", "0001_initial") not in applied:
        raise BadBackup("It is a database, but not a Paperplay backup.")
    if applied - set(loader.disk_migrations):
        raise BadBackup("It was made by a newer release. Upgrade Paperplay first.")


def _migrate(name: str) -> None:
    call_command("migrate", database=name, verbosity=0, interactive=False)


@contextlib.contextmanager
def _opened(path: Path, name: str) -> Iterator[None]:
    """For this thread alone, since others may be serving requests, or writing another."""
    described = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": str(path)}}
    connections[name] = DatabaseWrapper(connections.configure_settings(described)["default"], name)
    try:
        yield
    finally:
        connections[name].close()
        del connections[name]


def _copy(source: str, target: str) -> None:
    """Row for row. The ORM's own saving would stamp new times on them."""
    models = apps.get_models(include_auto_created=True)
    into = connections[target]
    quote = into.ops.quote_name
    # Stored rows and open pages name rows by id, so one that was removed is never used again.
    last_ids = {
        model: max(_last_id(model, source), _last_id(model, target))
        for model in models
        if model._meta.auto_field
    }
    with transaction.atomic(using=target), into.cursor() as cursor:
        for statement in into.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            fields = model._meta.concrete_fields
            insert = (
                f"INSERT INTO {quote(model._meta.db_table)} "
                f"({', '.join(quote(str(field.column)) for field in fields)}) "
                f"VALUES ({', '.join(['%s'] * len(fields))})"
            )
            stored = model._base_manager.using(source).order_by()
            rows = stored.values_list(*(field.attname for field in fields)).iterator()
            while some := list(islice(rows, _ROWS_AT_A_TIME)):
                prepared = [
                    [
                        field.get_db_prep_save(value, into)
                        for field, value in zip(fields, row, strict=True)
                    ]
                    for row in some
                ]
                cursor.executemany(insert, prepared)
        for model, last in last_ids.items():
            _count_on_from(last, model, target)


def _last_id(model: type[Model], name: str) -> int:
    """The highest that was ever given out, even if its row has gone."""
    table, database = model._meta.db_table, connections[name]
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT MAX(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            sequence = "pg_get_serial_sequence(%s, 'id')::regclass"
            cursor.execute(f"SELECT pg_sequence_last_value({sequence})", [table])
        return cursor.fetchone()[0] or 0


def _count_on_from(last: int, model: type[Model], name: str) -> None:
    table, database = model._meta.db_table, connections[name]
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        elif last:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
