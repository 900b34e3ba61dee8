"""Refusals that hold for every route."""

import logging
import re
from functools import lru_cache

from django.conf import settings
from django.db import DataError
from django.http import HttpRequest, HttpResponse

from games.catalogue import logos
from games.make import pasting
from games.material import uploads
from games.web import disk
from games.web.errors import problem
from games.web.handlers import Handler
from games.web.limits import LARGEST_BODY
from paperplay import hosts
from paperplay.upkeep import restoring

CLAIMED_SCHEME = "paperplay.claimed_scheme"
"""In a request's environment: what a proxy said the scheme was, whether or not it is trusted."""


_ROOM_FOR_HOSTS = {
    "/admin/catalogue/contentlist/": (
        "catalogue.change_contentlist",
        settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
    ),
    "/admin/catalogue/sitesettings/": (
        "catalogue.change_sitesettings",
        logos.LARGEST_FILE + 500_000,
    ),
    "/admin/backups/": ("auth.change_user", restoring.LARGEST_FILE),
}

_A_QUIZS_PICTURE = re.compile(r"/make/[\w-]+/picture/[0-9]+/[0-9]+/")

logger = logging.getLogger(__name__)


def explain_an_untrusted_proxy(get_response: Handler) -> Handler:
    """Its visitors would be sent to HTTPS for ever, since they never seem to arrive by it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_disbelieved = request.META.get(CLAIMED_SCHEME) == "https" and not request.is_secure()
        if not (is_disbelieved and settings.SECURE_SSL_REDIRECT):
            return get_response(request)
        _report_once(request.META["REMOTE_ADDR"])
        words = (
            "This site does not trust the proxy in front of it. Its log says how to mend that.\n"
        )
        return HttpResponse(words, "text/plain", status=502)

    return middleware


@lru_cache(maxsize=64)
def _report_once(address: str) -> None:
    logger.error(
        "A request came through %s, which is not the trusted proxy. "
        "If that is your proxy, start the site with --trusted-proxy %s",
        address,
        address,
    )


class RefuseBadRequests:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        """A large body is refused before anything reads it. Only a host's files need much."""
        length = request.META.get("CONTENT_LENGTH") or "0"
        if not length.isdecimal() or int(length) <= LARGEST_BODY:
            return self.get_response(request)
        permission, most = next(
            (room for path, room in _ROOM_FOR_HOSTS.items() if request.path.startswith(path)),
            ("", LARGEST_BODY),
        )
        if _A_QUIZS_PICTURE.fullmatch(request.path):
            most = uploads.LARGEST_FILE + 50_000
        if request.path.startswith("/welcome/") and hosts.is_welcome(request.path):
            most = restoring.LARGEST_FILE
        if permission and not request.user.has_perm(permission):
            advice = "Log in as a host in another tab, and then send it again. Nothing was changed."
            return problem(request, 413, "That is too much to send without logging in", advice)
        if int(length) > most:
            advice = f"This page takes up to {most // 1_000_000} MB. Nothing was changed."
            if request.path.startswith("/make/") and most == LARGEST_BODY:
                advice = f"A list can be up to {pasting.LIMITS.size} here. Nothing was changed."
            return problem(request, 413, "That is too much to send", advice)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        # Django's admin looks up ids and filters unchecked, and PostgreSQL refuses a NUL.
        if isinstance(error, DataError) and "NUL" in str(error):
            cause = "It has a null character in it. Nothing was changed."
            return problem(request, 400, "That request could not be read", cause)
        if disk.is_the_cause(error):
            advice = (
                "That was not saved, but all before it is safe. Ask the host to free some space."
            )
            return problem(request, 507, "This site’s disk is full", advice)
        return None
