"""An ASGI application in front of Django's WSGI one, which parks the requests that are waiting.

Django's own ASGI handler costs several times as much a request, and a general bridge cannot send a
request through twice, as `games.web.waiting` needs.
"""

import asyncio
import io
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator, MutableMapping
from dataclasses import dataclass
from typing import Any

from games.web import live
from games.web.limits import LARGEST_BODY
from games.web.waiting import PARKING, Parking
from paperplay.lanes import Lanes
from paperplay.middleware import CLAIMED_SCHEME

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_SILENCE_SECONDS = 60
_BYTES_AT_A_TIME = 256 * 1024


class _Gone(OSError):
    """The visitor left, or stopped sending."""


class Front:
    def __init__(self, application: Callable[..., Any]) -> None:
        self._application = application
        self._lanes = Lanes()
        threading.Thread(target=live.keep_watch, daemon=True).start()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        visit = _Visit(receive)
        try:
            await self._serve(visit, _environment(scope), send)
        except _Gone:
            pass
        finally:
            visit.end()

    async def _serve(self, visit: "_Visit", environment: dict[str, Any], send: Send) -> None:
        run = self._lanes.behind_the_rest if _is_of_a_crowd(environment) else self._lanes.run
        body = await visit.body(environment)
        while True:
            fresh = {**environment, "wsgi.input": body(), PARKING: visit.parking}
            answer = await run(_Answer.to, self._application, fresh, visit.parking)
            if answer.rest or not visit.parking.pause:
                break
            await visit.wait()
        try:
            await send({"type": "http.response.start", **answer.start})
            while True:
                more = answer.rest is not None
                await send({"type": "http.response.body", "body": answer.body, "more_body": more})
                if not more:
                    return
                if visit.parking.pause:
                    await visit.wait()
                await run(answer.read_on, visit.parking)
        finally:
            if answer.rest:
                await run(answer.response.close)


def _is_of_a_crowd(environment: dict[str, Any]) -> bool:
    """It asks for a room's news, or calmly for a match's."""
    path, query = environment["PATH_INFO"], environment["QUERY_STRING"]
    is_for_news = environment["REQUEST_METHOD"] == "GET" and path.endswith("/changes")
    return is_for_news and (path.startswith("/r/") or live.CALM in query.split("&"))


@dataclass
class _Answer:
    start: dict[str, Any]
    response: Any
    rest: Iterator[bytes] | None
    body: bytes = b""

    @classmethod
    def to(cls, application: Any, environment: dict[str, Any], parking: Parking) -> "_Answer":
        start: dict[str, Any] = {}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (n.encode(), value.strip().encode("latin-1")) for n, value in headers
            ]

        response = application(environment, start_response)
        answer = cls(start, response, iter(response))
        answer.read_on(parking)
        return answer

    def read_on(self, parking: Parking) -> None:
        """To its end, or until there is plenty to send, or until a stream has to wait."""
        chunks, size = [], 0
        for chunk in self.rest or ():
            chunks.append(chunk)
            size += len(chunk)
            if self.response.streaming and (parking.pause or size > _BYTES_AT_A_TIME):
                break
        else:
            self.rest = None
            self.response.close()
        self.body = b"".join(chunks)


class _Visit:
    """The visitor's side of one request."""

    def __init__(self, receive: Receive) -> None:
        self.parking = Parking()
        self._receive = receive
        self._leaving: asyncio.Future[Message] | None = None
        self._woken = asyncio.Event()
        self._has_more = True

    async def body(self, environment: dict[str, Any]) -> Callable[[], io.IOBase]:
        """A large one is left unread, so that Django can refuse it on its headers alone."""
        if int(environment.get("CONTENT_LENGTH") or 0) > LARGEST_BODY:
            loop = asyncio.get_running_loop()
            late = _LateBody(lambda: asyncio.run_coroutine_threadsafe(self._chunk(), loop).result())
            return lambda: io.BufferedReader(late)
        data = bytearray()
        while self._has_more and len(data) <= LARGEST_BODY:
            data += await self._chunk()
        # One that gave no length and has gone on too long is refused, whatever page it is for.
        environment["CONTENT_LENGTH"] = str(sys.maxsize if self._has_more else len(data))
        return lambda: io.BytesIO(data)

    async def _chunk(self) -> bytes:
        while self._has_more:
            try:
                async with asyncio.timeout(_SILENCE_SECONDS):
                    message = await self._receive()
            except TimeoutError:
                raise _Gone from None
            if message["type"] != "http.request":
                raise _Gone
            self._has_more = message.get("more_body", False)
            if chunk := message.get("body"):
                return bytes(chunk)
        return b""

    async def wait(self) -> None:
        pause, loop = self.parking.pause, asyncio.get_running_loop()
        assert pause is not None
        if self._leaving is None:
            self._leaving = asyncio.ensure_future(self._receive())
            self._leaving.add_done_callback(lambda _: self._woken.set())
        self._woken.clear()
        pause.future.add_done_callback(lambda _: loop.call_soon_threadsafe(self._woken.set))
        timer = loop.call_later(pause.seconds, self._woken.set) if pause.seconds else None
        if not self._leaving.done():
            await self._woken.wait()
        if timer:
            timer.cancel()
        if self._leaving.done():
            raise _Gone
        self.parking.waited_for, self.parking.pause = pause, None

    def end(self) -> None:
        if self._leaving:
            self._leaving.cancel()
        self.parking.leave()


class _LateBody(io.RawIOBase):
    def __init__(self, next_chunk: Callable[[], bytes]) -> None:
        self._next_chunk, self._left = next_chunk, b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._left or self._next_chunk()
        size = min(len(buffer), len(data))
        buffer[:size], self._left = data[:size], data[size:]
        return size


def _environment(scope: Message) -> dict[str, Any]:
    name, port = scope.get("server") or ("localhost", 0)
    environment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": name,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        # With an underscore, one header could pass for another.
        if b"_" not in raw_name:
            key = raw_name.decode("latin-1").upper().replace("-", "_")
            key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
            joiner = "; " if key == "HTTP_COOKIE" else ","
            values = (environment.get(key), raw_value.decode("latin-1"))
            environment[key] = joiner.join(filter(None, values))
    # The server has set the scheme from this already, if it trusts the sender.
    environment[CLAIMED_SCHEME] = environment.pop("HTTP_X_FORWARDED_PROTO", "")
    return environment
