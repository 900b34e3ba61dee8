"""A visitor's paper and sides. They belong to their printer, so a cookie keeps them."""

import re
from typing import NamedTuple

from django.http import HttpRequest, HttpResponseBase

from games.catalogue.models import SiteSettings

_COOKIE = "printer"
_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "PR", "CL", "CO", "VE", "CR", "GT", "PA", "DO", "SV"}


class Habits(NamedTuple):
    paper: str = "a4"
    sides: str = "1"
    large: bool = False


def usual_paper(languages: str) -> str:
    """From an Accept-Language header. The first language that names a country decides."""
    country = re.search(r"\b[a-z]{2,3}(?:-[a-z]{4})?[-_]([a-z]{2})\b", languages, re.IGNORECASE)
    return "letter" if country and country[1].upper() in _LETTER_COUNTRIES else "a4"


def habits_of(request: HttpRequest) -> Habits:
    site = SiteSettings.load()
    if kept := re.fullmatch("(a4|letter)-([12])", request.COOKIES.get(_COOKIE, "")):
        return Habits(kept[1], kept[2], site.large)
    paper = site.paper or usual_paper(request.headers.get("Accept-Language", ""))
    return Habits(paper, large=site.large)


def remember(request: HttpRequest, response: HttpResponseBase, paper: str, sides: str) -> None:
    """Only a form's choice is kept, and not that of a link which someone else made."""
    if request.method == "POST" and (paper, sides) != habits_of(request)[:2]:
        year = 365 * 24 * 3600
        secure = request.is_secure()
        response.set_cookie(
            _COOKIE, f"{paper}-{sides}", year, secure=secure, httponly=True, samesite="Lax"
        )
