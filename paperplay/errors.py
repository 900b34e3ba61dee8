"""The pages for when something cannot be shown. Each says what happened and what to do."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from games.web.errors import problem
from paperplay import resuming
from paperplay.naming import command


def _bare(status: int, heading: str, *lines: str) -> HttpResponse:
    """Touches neither the request nor the database, since either may be what is broken."""
    context = {"heading": heading, "lines": lines, "site_settings": {"name": "Paperplay"}}
    return HttpResponse(render_to_string("problem.html", context), status=status)


def paused() -> HttpResponse:
    advice = "Its host is restoring a backup. Nothing was changed. Try again in a minute."
    response = _bare(503, "The site is paused for a moment", advice)
    response["Retry-After"] = "20"
    # Django would log it as an error.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    cause = "Go back, reload the page and try again."
    if isinstance(exception, DisallowedHost):
        cause = (
            "The site does not answer to this address. If you are the host, "
            "set PAPERPLAY_PUBLIC_URL to it and start the site again."
        )
    return _bare(400, "That request could not be read", cause)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(
        request, 403, "That page is not yours to open", "Ask the site's host if you need it."
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(
        request,
        404,
        "There is nothing on this page",
        "The address may be mistyped, or what was here may have been deleted or put away.",
        "If it is your own list or room, open My games and type your recovery phrase.",
    )


def server_error(request: HttpRequest) -> HttpResponse:
    return _bare(
        500,
        "Something went wrong on our side",
        "Every move that you saw on the board is saved. Try again in a moment.",
    )


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    if resuming.is_an_edit(request):
        return resuming.send_again(request)
    return problem(
        request,
        403,
        "That form could not be accepted",
        "Nothing was changed. Go back, reload the page and try again.",
        "If it happens again, allow cookies for this site. They are how it knows your seat.",
    )


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    return problem(
        request,
        429,
        "Too many wrong passwords",
        f"Wait {minutes} minutes, then try again.",
        f"If the password is forgotten, run “{command('resetpassword', here=False)}” "
        "where the site is installed, or ask its owner to set a new one.",
    )
