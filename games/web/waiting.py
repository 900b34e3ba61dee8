"""Lets a view wait for a worker, or for news, without keeping a thread.

Such a view is an `async def` under `@waits`, but runs in an ordinary thread, where it may use the
database. When it has to wait, the server parks the request, and later sends it through the
middleware again to carry on where it stopped. Under plain WSGI it simply blocks.
"""

from collections.abc import Callable, Coroutine, Generator
from concurrent import futures
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase

PARKING = "paperplay.parking"
"""The key in a request's environment, where the server can park it."""

asker = ContextVar("asker", default="")
"""Tells one browser from another, so that workers can take them in turn."""

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")


@dataclass(frozen=True)
class Pause:
    """Until the future is done, or the seconds are up."""

    future: futures.Future[Any]
    seconds: float | None = None

    def __await__(self) -> Generator["Pause", None, None]:
        yield self

    def block(self) -> None:
        futures.wait([self.future], self.seconds)


@dataclass
class Parking:
    pause: Pause | None = None
    """Set when the request should wait. The response that comes with it is thrown away."""

    waited_for: Pause | None = None
    view: tuple[HttpRequest, Coroutine[Any, Any, HttpResponseBase]] | None = None

    def leave(self) -> None:
        """The request is over, so whatever it was still waiting for is abandoned."""
        for pause in filter(None, (self.pause, self.waited_for)):
            pause.future.cancel()
        if self.view:
            self.view[1].close()


def parking_of(request: HttpRequest) -> Parking | None:
    parking: Parking | None = request.META.get(PARKING)
    return parking


def is_resumed(request: HttpRequest) -> bool:
    parking = parking_of(request)
    return bool(parking and parking.view)


def finish(running: Coroutine[Any, Any, Result]) -> Result:
    """Run it to its end in this thread."""
    try:
        while True:
            running.send(None).block()
    except StopIteration as end:
        result: Result = end.value
        return result


def waits(
    view: Callable[Concatenate[HttpRequest, Arguments], Coroutine[Any, Any, HttpResponseBase]],
) -> Callable[..., HttpResponseBase]:
    """The innermost decorator. The view must not wait inside a transaction."""

    @wraps(view)
    def wrapper(
        request: HttpRequest, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponseBase:
        asker.set(f"{request.META.get('REMOTE_ADDR')} {request.COOKIES.get('csrftoken')}")
        parking = parking_of(request)
        if parking is None:
            return finish(view(request, *args, **kwargs))
        first, running = parking.view or (request, view(request, *args, **kwargs))
        # The view still holds its first request, and the middleware will read this one.
        first.__dict__ = request.__dict__
        parking.view = None
        try:
            parking.pause = running.send(None)
        except StopIteration as end:
            response: HttpResponseBase = end.value
            return response
        parking.view = first, running
        return HttpResponse(status=202)

    return wrapper


def in_a_stream(request: HttpRequest, pause: Pause) -> str:
    """For a streamed response to yield, in order to wait."""
    if parking := parking_of(request):
        parking.pause = pause
    else:
        pause.block()
    return ""
