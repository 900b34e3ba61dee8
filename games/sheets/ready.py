"""PDFs that were just made, each at a plain address for a few minutes.

A chat app's own browser drops a script's download in silence, and can only follow a link. They may
hold typed names, so they are kept in memory alone.
"""

import threading

from cachetools import TTLCache
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.web.errors import problem
from games.web.tokens import token

MINUTES = 10
_MOST_BYTES = 40_000_000
_kept: TTLCache[str, bytes] = TTLCache(_MOST_BYTES, 60 * MINUTES, getsizeof=len)
_lock = threading.Lock()


def keep(filename: str, pdf: bytes) -> str:
    """Its address, or nothing if it is too large to keep."""
    if len(pdf) > _MOST_BYTES:
        return ""
    address = reverse("ready", args=[token(), filename])
    with _lock:
        _kept[address] = pdf
    return address


def forget() -> None:
    """All of them, since any may hold words that are being deleted."""
    with _lock:
        _kept.clear()


@require_safe
@never_cache
def page(request: HttpRequest, token: str, filename: str) -> HttpResponse:
    with _lock:
        pdf = _kept.get(request.path)
    if pdf is None:
        advice = f"A PDF is kept for up to {MINUTES} minutes. Go back, and download it again."
        return problem(request, 404, "That PDF has gone", advice)
    disposition = content_disposition_header(False, filename)
    return HttpResponse(pdf, "application/pdf", headers={"Content-Disposition": disposition})
