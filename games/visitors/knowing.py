"""Knows a visitor by a browser's cookie. Nothing is stored until they do something."""

import contextlib
import hashlib
import secrets
from functools import wraps
from typing import Any

from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from games.visitors.models import Browser, Visitor
from games.web import disk
from games.web.handlers import AnyView
from games.web.waiting import parking_of

_COOKIE = "paperplay_browser"
_LONGEST_ALLOWED = 400 * 24 * 60 * 60
_KNOWN = "paperplay.visitor"
"""In a request's environment, once it has been looked up."""
_KINDS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android device",
    "CrOS": "Chromebook",
    "Windows": "Windows computer",
    "Macintosh": "Mac or iPad",
    "Linux": "Linux computer",
}


def cookie_of(request: HttpRequest) -> str:
    """Its hash, or nothing if there is none."""
    cookie = request.COOKIES.get(_COOKIE, "")
    return hashlib.sha256(cookie.encode()).hexdigest() if cookie else ""


def visitor_of(request: HttpRequest) -> str:
    """Their id. Empty for a browser that has never done anything here."""
    if _KNOWN not in request.META:
        request.META[_KNOWN] = _look_up(request)
    return str(request.META[_KNOWN])


def _look_up(request: HttpRequest) -> str:
    """Plain SQL, since every move asks."""
    if not (cookie := cookie_of(request)):
        return ""
    today = timezone.now().date()
    with connection.cursor() as cursor:
        sql = "SELECT visitor_id, seen < %s FROM visitors_browser WHERE cookie = %s"
        cursor.execute(sql, [today.isoformat(), cookie])
        visitor, is_back = cursor.fetchone() or ("", False)
    if is_back:
        with disk.unless_full():
            Browser.objects.filter(cookie=cookie).update(seen=today, kind=_kind_of(request))
    return str(visitor)


def welcome(request: HttpRequest) -> str:
    """As `visitor_of`, but a browser that has a cookie becomes a visitor, if the disk has room."""
    if cookie_of(request) and not visitor_of(request):
        # A second request from the same browser may get in first.
        with disk.unless_full(), contextlib.suppress(IntegrityError), transaction.atomic():
            Browser.objects.create(
                visitor=Visitor.objects.create(), cookie=cookie_of(request), kind=_kind_of(request)
            )
        del request.META[_KNOWN]
    return visitor_of(request)


def _kind_of(request: HttpRequest) -> str:
    said = request.headers.get("User-Agent", "")
    return next((kind for sign, kind in _KINDS.items() if sign in said), "")


def knows_the_visitor(view: AnyView) -> AnyView:
    """The cookie is set on GET too: two quick POSTs with none would each get a different one."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        cookie = request.COOKIES.get(_COOKIE, "")
        # A view that has waited is resumed with a new request, which lacks a cookie made for the
        # first.
        if (parking := parking_of(request)) and parking.view:
            cookie = request.COOKIES[_COOKIE] = parking.view[0].COOKIES[_COOKIE]
        if not (cookie.isascii() and cookie.isalnum()):
            cookie = request.COOKIES[_COOKIE] = secrets.token_hex(24)
        if request.method == "POST":
            welcome(request)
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


def drop_the_cookie(response: HttpResponseBase) -> None:
    response.delete_cookie(_COOKIE, samesite="Lax")
