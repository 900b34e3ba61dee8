"""A host's form that arrives after their session has ended. It is kept until they log in."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

_PREFIX = "again"
_EDITING = "/admin/catalogue/"
"""No form under here has a password in it, which must never be sent back."""


def is_an_edit(request: HttpRequest) -> bool:
    """One that a page of this site sent. Nobody is asked to confirm a stranger's form."""
    is_ours = request.headers.get("Origin", "").partition("://")[2] == request.get_host()
    return request.method == "POST" and request.path.startswith(_EDITING) and is_ours


def keeping_edits(
    view: Callable[..., Any], may_enter: Callable[[HttpRequest], bool]
) -> Callable[..., Any]:
    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if may_enter(request) or not is_an_edit(request):
            return view(request, *args, **kwargs)
        is_logging_in = f"{_PREFIX}-username" in request.POST
        form = AdminAuthenticationForm(
            request, request.POST if is_logging_in else None, prefix=_PREFIX
        )
        if not form.is_valid():
            return send_again(request, form)
        login(request, form.get_user())
        return view(request, *args, **kwargs)

    return wrapper


def send_again(request: HttpRequest, form: AdminAuthenticationForm | None = None) -> HttpResponse:
    fields = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name != "csrfmiddlewaretoken" and not name.startswith(f"{_PREFIX}-")
    ]
    if form is None and not request.user.is_authenticated:
        form = AdminAuthenticationForm(request, prefix=_PREFIX)
    context = {"form": form, "fields": fields, "had_a_file": bool(request.FILES)}
    response = render(request, "admin/send_again.html", context, status=403)
    response["Cache-Control"] = "no-store"
    return response
