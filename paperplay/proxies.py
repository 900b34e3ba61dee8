"""Behind a proxy, every request comes from one address. Limits and lock-outs need the visitor's."""

import contextlib
import ipaddress
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

from paperplay.middleware import CLAIMED_SCHEME


def telling_visitors_apart(application: WSGIApplication) -> WSGIApplication:
    def served(environment: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if settings.PUBLIC_URL and _is_trusted(environment.get("REMOTE_ADDR", "")):
            # Only the last was written by our proxy. A visitor can send any before it.
            forwarded = environment.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
            with contextlib.suppress(ValueError):
                environment["REMOTE_ADDR"] = str(ipaddress.ip_address(forwarded))
            if environment.get(CLAIMED_SCHEME) == "https":
                environment["wsgi.url_scheme"] = "https"
        return application(environment, start_response)

    return served


def _is_trusted(address: str) -> bool:
    """A request by a Unix socket has no address, and can only come from this machine."""
    return address in ("", "localhost", *map(str.strip, settings.TRUSTED_PROXY.split(",")))
