"""The WSGI application, with the data folder set up."""

import os
import threading
from wsgiref.types import WSGIApplication

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

_marks: list[object] = []
"""Held for as long as this process serves, so that nothing is restored under it."""


def _start() -> WSGIApplication:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "paperplay.settings")
    django.setup(set_prefix=False)
    from games.mine import clearing
    from paperplay import data_folder, database, static_files
    from paperplay.proxies import telling_visitors_apart
    from paperplay.upkeep import shelf

    _marks.append(data_folder.mark_as_served(settings.DATA_DIR))
    database.set_up()
    static_files.collect()
    threading.Thread(target=clearing.keep_clear, daemon=True).start()
    threading.Thread(target=shelf.keep_backing_up, daemon=True).start()
    return telling_visitors_apart(WSGIHandler())


application = _start()
