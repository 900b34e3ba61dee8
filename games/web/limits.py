"""How much may be sent, and how often. The rates allow for a school of 300 behind one address."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from games.web.errors import problem
from games.web.waiting import is_resumed

LARGEST_BODY = 1_000_000

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


@dataclass
class Limit:
    """Counted in memory, minute by minute. A restart or a second process only allows more."""

    what: str
    a_minute: int
    _minute: int = 0
    _counts: Counter[str] = field(default_factory=Counter)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def advice(self) -> str:
        return f"One network may ask for {self.a_minute} {self.what} a minute. Try again shortly."

    def refusal(self, request: HttpRequest, counts: bool = True) -> HttpResponse | None:
        """One that does not count is still refused, once others have reached the limit."""
        minute, second = divmod(int(time.time()), 60)
        address = request.META.get("REMOTE_ADDR", "")
        with self._lock:
            if minute != self._minute:
                self._minute, self._counts = minute, Counter()
            self._counts[address] += counts
            if self._counts[address] <= self.a_minute:
                return None
        response = problem(request, 429, "That is too many at once", self.advice)
        response["Retry-After"] = str(60 - second)
        return response

    def refusal_once(self, request: HttpRequest) -> HttpResponse | None:
        """A request that has waited for a worker is not counted again."""
        return None if is_resumed(request) else self.refusal(request)


NEW_MATCHES = Limit("new matches", 900)
CODES = Limit("typed codes", 600)
LISTS = Limit("saved lists", 120)
WRONG_CODES = Limit("rooms that are not there", 120)
WRONG_PHRASES = Limit("phrases and private links that lead nowhere", 20)
NEW_ROOMS = Limit("new rooms", 60)
REPORTS = Limit("reports", 30)
COPIES = Limit("files for playing offline", 600)
SHEETS = Limit("sheets", 600)
ANALYSIS = Limit("previews, hints, reviews and puzzle pages", 3000)


def rate(limit: Limit, methods: Collection[str] | None = None) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            counted = methods is None or request.method in methods
            return (counted and limit.refusal_once(request)) or view(request, *args, **kwargs)

        return cast(View, limited)

    return decorate
