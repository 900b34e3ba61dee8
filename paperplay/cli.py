"""The `paperplay` command: any management command, with the data folder set up first."""

import os
import sys
import textwrap

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

from paperplay import __version__, naming

_NO_SET_UP = {"help", "check", "migrate", "makemigrations", "showmigrations", "restore"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "paperplay.settings")
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command in ("version", "--version"):
        print(__version__)
        return
    try:
        django.setup()
        if sys.argv[1:] in ([], ["help"], ["--help"], ["-h"]):
            print(_overview())
            return
        if command not in _NO_SET_UP and not command.startswith("-"):
            from paperplay import database

            database.set_up()
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except BrokenPipeError:
        # Whatever was reading has had enough, and Python must not try to flush the rest.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except KeyboardInterrupt:
        sys.exit(130)


def _overview() -> str:
    apps = get_commands()
    ours = sorted(name for name, app in apps.items() if app.startswith(("games.", "paperplay")))
    lines = (f"  {name:15}{load_command_class(apps[name], name).help}" for name in ours)
    others = textwrap.fill(
        " ".join(sorted(apps.keys() - set(ours))), 100, initial_indent="  ", subsequent_indent="  "
    )
    usage = f"Usage: {naming.command('COMMAND')} [--help]"
    return "\n".join([usage, "", *lines, "", "Django’s own commands work too:", others])
