"""Who is waiting for news of what. A topic has a revision, which goes up with every change.

A write wakes its own process's listeners. One thread asks the database about writes made elsewhere.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future

from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse

from games.web.waiting import Pause, parking_of

LONGEST_WAIT = 30

CALM = "calm=1"
"""In the query of a request for news from one of a crowd."""

Source = Callable[[], Iterable[tuple[str, int]]]
"""Gives the topics that have changed in the last few seconds, with their revisions."""

_LOOK_SECONDS = 0.25

logger = logging.getLogger(__name__)

_lock = threading.Lock()
_listeners: dict[str, dict[Future[None], int]] = {}
_sources: list[Source] = []
_closed = threading.Event()


def listen(topic: str, after: int) -> Future[None]:
    """Done once the topic is past this revision. Either side ends the wait by cancelling it."""
    news: Future[None] = Future()
    with _lock:
        _listeners.setdefault(topic, {})[news] = after
    news.add_done_callback(lambda _: _forget(topic, news))
    if _closed.is_set():
        news.cancel()
    return news


def held(
    request: HttpRequest, topic: str, after: int, wait: int, has_no_news: Callable[[], bool]
) -> HttpResponse | None:
    """None if there is news. Where the server can, it holds the request, and then asks again."""
    parking = parking_of(request)
    if parking and parking.view:
        return None
    holds = parking and wait and not parking.waited_for
    # Listening comes first, or a move made just after the query would wake nobody.
    news = listen(topic, after) if holds else None
    is_quiet = False
    try:
        is_quiet = has_no_news()
    finally:
        if parking and news and is_quiet:
            parking.pause = Pause(news, min(wait, LONGEST_WAIT))
        elif news:
            news.cancel()
    return _no_news() if is_quiet else None


def if_it_ran_out(request: HttpRequest) -> HttpResponse | None:
    """For one that was held to its end. Its page asks again at once, so nothing is looked up."""
    waited_for = (parking := parking_of(request)) and parking.waited_for
    return _no_news() if waited_for and not waited_for.future.done() else None


def _no_news() -> HttpResponse:
    return HttpResponse(status=204, headers={"Cache-Control": "no-store"})


def announce(topic: str, revision: int) -> None:
    """Call it once the change is committed."""
    with _lock:
        behind = [news for news, after in _listeners.get(topic, {}).items() if after < revision]
    for news in behind:
        news.cancel()


def add_source(source: Source) -> None:
    _sources.append(source)


def keep_watch() -> None:
    """For a thread of its own, until `close`."""
    while not _closed.is_set():
        time.sleep(_LOOK_SECONDS)
        try:
            for source in _sources if _listeners else ():
                for topic, revision in source():
                    if topic in _listeners:
                        announce(topic, revision)
        except DatabaseError as error:
            logger.warning("Changes made by other processes could not be read: %s", error)
            connection.close()
            time.sleep(2)
    connection.close()


def close() -> None:
    """Let every listener go, since the server is stopping."""
    _closed.set()
    with _lock:
        everyone = [news for listeners in _listeners.values() for news in listeners]
    for news in everyone:
        news.cancel()


def _forget(topic: str, news: Future[None]) -> None:
    with _lock:
        listeners = _listeners[topic]
        del listeners[news]
        if not listeners:
            del _listeners[topic]
