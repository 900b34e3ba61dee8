"""Answers a browser's requests with the site's own views. The page's worker calls this."""

import hashlib
import io
import json
import os
import struct
import zoneinfo
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import django

_COOKIE = "device"
_UTC = b"TZif" + bytes(16) + struct.pack(">6l", 0, 0, 0, 0, 1, 4) + bytes(6) + b"UTC\0"
"""A browser's Python has no time zones, and the site needs only this one."""


class Site:
    def __init__(self, catalogue: bytes) -> None:
        folder = Path(__file__).parents[3]
        (folder / "UTC").write_bytes(_UTC)
        zoneinfo.reset_tzpath([str(folder)])
        os.environ["DJANGO_SETTINGS_MODULE"] = "games.offline.device.settings"
        # The browser's event loop is always running, and nothing else is run on it.
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
        django.setup(set_prefix=False)

        from django.core.handlers.wsgi import WSGIHandler
        from django.db import connection

        from games.offline.device.holding import VISITOR, Holding
        from games.visitors.models import Browser, Visitor

        connection.ensure_connection()
        connection.connection.deserialize(catalogue)
        cookie = hashlib.sha256(_COOKIE.encode()).hexdigest()
        Browser.objects.create(visitor=Visitor.objects.create(pk=VISITOR), cookie=cookie)
        self._handler, self._holding = WSGIHandler(), Holding()

    def answer(self, message: str) -> str:
        """A request, with what has changed in the store. The answer says what to change there."""
        asked, head = json.loads(message), dict[str, Any]()
        self._holding.take(asked["things"], asked["gone"])

        def start(status: str, headers: list[tuple[str, str]], *failure: Any) -> Any:
            head.update(status=int(status[:3]), headers=headers)

        body = b"".join(self._handler(_environment(asked), start)).decode()
        changed = self._holding.changed()
        return json.dumps(
            {**head, "body": body, "changed": changed, "stamps": self._holding.stamps}
        )


def _environment(asked: dict[str, Any]) -> dict[str, Any]:
    url, body = urlsplit(asked["url"]), asked["body"].encode()
    headers = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in asked["headers"]}
    return {
        **headers,
        "HTTP_ACCEPT_ENCODING": "",
        "HTTP_COOKIE": f"{asked['cookies']}; paperplay_browser={_COOKIE}",
        "HTTP_HOST": url.netloc,
        "REQUEST_METHOD": asked["method"],
        "PATH_INFO": unquote(url.path, "latin-1"),
        "QUERY_STRING": url.query,
        "CONTENT_TYPE": headers.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
        "wsgi.url_scheme": url.scheme,
    }
