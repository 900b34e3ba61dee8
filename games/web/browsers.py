"""Knows a browser by a cookie, since there are no accounts."""

import hashlib
import secrets
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from games.web.waiting import parking_of

_COOKIE = "paperplay_browser"
_LONGEST_ALLOWED = 400 * 24 * 60 * 60

View = Callable[..., HttpResponseBase]


def browser_of(request: HttpRequest) -> str:
    """Empty for a browser that has never sat down. A copy of the database gives no one a seat."""
    cookie = request.COOKIES.get(_COOKIE, "")
    return hashlib.sha256(cookie.encode()).hexdigest() if cookie else ""


def remembers_the_browser(view: View) -> View:
    """Set on GET too: two quick POSTs with no cookie would each get a different one."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        cookie = request.COOKIES.get(_COOKIE, "")
        # A view that has waited is resumed with a new request, which lacks a cookie made for the
        # first.
        if (parking := parking_of(request)) and parking.view:
            cookie = request.COOKIES[_COOKIE] = parking.view[0].COOKIES[_COOKIE]
        if not (cookie.isascii() and cookie.isalnum()):
            cookie = request.COOKIES[_COOKIE] = secrets.token_hex(24)
        response = view(request, *args, **kwargs)
        response.set_cookie(
            _COOKIE,
            cookie,
            max_age=_LONGEST_ALLOWED,
            httponly=True,
            samesite="Lax",
            secure=settings.SESSION_COOKIE_SECURE,
        )
        return response

    return wrapper


def forget_the_browser(response: HttpResponseBase) -> None:
    response.delete_cookie(_COOKIE, samesite="Lax")
