"""What the pages of a visitor's own lists share."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_http_methods

from games.catalogue.models import SiteSettings
from games.material.models import VisitorList
from games.visitors.knowing import visitor_of
from games.web.errors import problem
from games.web.handlers import AnyView

read_or_post = require_http_methods(["GET", "HEAD", "POST"])


def if_allowed(view: AnyView) -> AnyView:
    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if SiteSettings.load().visitors_lists:
            return view(request, *args, **kwargs)
        advice = (
            "The host has turned off visitors’ own lists. You can still type words into a game’s "
            "printer."
        )
        return problem(request, 404, "This site keeps no lists for visitors", advice)

    return wrapper


def kept_list(request: HttpRequest, list_id: str) -> VisitorList:
    kept = get_object_or_404(VisitorList.objects.kept_by(visitor_of(request)), pk=list_id)
    kept.note_use()
    return kept
