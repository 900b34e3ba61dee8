"""The page that keeps the site on a device, and the files that it fetches."""

import gzip
import json
import math

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.catalogue.models import SiteSettings
from games.offline import copy
from games.visitors.knowing import knows_the_visitor
from games.web import limits

_SERVICE = ("store", "network", "copy", "sync", "relay", "main")
_PAPER = "#f8f2e4"


@require_safe
@gzip_page
@never_cache
@limits.rate(limits.COPIES)
@knows_the_visitor
def page(request: HttpRequest) -> HttpResponse:
    megabytes = math.ceil(copy.listing()["size"] / 1e6)
    return render(request, "offline/keep.html", {"megabytes": megabytes})


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    site = SiteSettings.load()
    icons = [
        {"src": static(f"images/icon-{side}.png"), "sizes": f"{side}x{side}", "type": "image/png"}
        for side in (192, 512)
    ]
    about = {"name": site.name, "description": site.tagline, "start_url": "/", "icons": icons}
    look = {"display": "standalone", "background_color": _PAPER, "theme_color": _PAPER}
    return JsonResponse(about | look, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    scripts = ", ".join(json.dumps(static(f"js/offline/service/{one}.js")) for one in _SERVICE)
    response = HttpResponse(f"importScripts({scripts});\n", "text/javascript")
    response["Service-Worker-Allowed"] = "/"
    return response


@require_safe
@gzip_page
@never_cache
@limits.rate(limits.COPIES)
def listing(request: HttpRequest) -> HttpResponse:
    return JsonResponse({**copy.listing(), "shell": reverse("offline-shell")})


@require_safe
@never_cache
def shell(request: HttpRequest) -> HttpResponse:
    """It stands at any address when there is no signal, and shows the site in a frame."""
    return render(request, "offline/shell.html")


@require_safe
@limits.rate(limits.COPIES)
@cache_control(no_store=True)
def file(request: HttpRequest, digest: str, name: str) -> HttpResponse:
    """The device keeps it in a store of its own, so the browser need not keep another."""
    if (part := copy.part(digest, name)) is None:
        raise Http404
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(gzip.decompress(part.packed), part.content_type)
    return HttpResponse(part.packed, part.content_type, headers={"Content-Encoding": "gzip"})


@require_safe
@gzip_page
def licences(request: HttpRequest) -> HttpResponse:
    return HttpResponse((copy.RUNTIME / "LICENCE.txt").read_bytes(), "text/plain; charset=utf-8")
