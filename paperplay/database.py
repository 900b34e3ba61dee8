"""Creates the database, or brings it up to date."""

import sqlite3

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from games.catalogue import shipped
from games.play.state import catching_up
from games.web import disk
from paperplay import data_folder
from paperplay.naming import command


def set_up() -> None:
    try:
        with data_folder.lock(settings.DATA_DIR):
            _choose_journal()
            if is_up_to_date():
                # A release can change a guide without changing a table.
                shipped.load()
                catching_up.work_out_standings()
            else:
                call_command("migrate", verbosity=0, interactive=False)
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        if disk.is_the_cause(error):
            raise ImproperlyConfigured(f"{name} cannot be set up: the disk is full.") from error
        raise ImproperlyConfigured(
            f"The database {name} cannot be opened: {error}. "
            f"If it is damaged, “{command('restore FILE')}” replaces it from a backup."
        ) from error


def is_ready_after_migrate(using: str) -> bool:
    """Whether `migrate` has just left the site's own database, not a backup, up to date."""
    return using == DEFAULT_DB_ALIAS and is_up_to_date()


def is_up_to_date() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def has_other_users() -> bool:
    """Whether a server on any machine is connected to this PostgreSQL database."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND application_name = 'paperplay' AND pid <> pg_backend_pid()"
        )
        return cursor.fetchone() is not None


def wal_is_safe(version: tuple[int, ...]) -> bool:
    """SQLite's write-ahead log is faster, but can corrupt a database before these versions."""
    fixed_in = {(3, 44): 6, (3, 50): 7}
    return version >= (3, 51, 3) or version[2] >= fixed_in.get((version[0], version[1]), 1000)


def _choose_journal() -> None:
    if connection.vendor == "sqlite" and wal_is_safe(sqlite3.sqlite_version_info):
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA journal_mode=WAL")
