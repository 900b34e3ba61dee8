"""Uvicorn, set up for many open matches, and stopping only when its requests are answered."""

import contextlib
import gc
import resource
import signal
import socket
from types import FrameType
from typing import Any

import uvicorn

from games.web import live

_GRACE_SECONDS = 125
"""Longer than any one turn may take in the worker pool."""

_OPEN_FILES = 10_000
"""A device keeps up to six connections open, and macOS starts a process with 256."""


class Server(uvicorn.Server):
    def __init__(self, application: Any, proxy: str | None) -> None:
        config = uvicorn.Config(
            application,
            loop="asyncio",
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(proxy),
            forwarded_allow_ips=proxy or [],
            # Longer than people think between moves, so that a move needs no new connection.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        super().__init__(config)
        _allow_many_connections()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self.handle_exit)

    def run_until_signalled(self, listener: socket.socket) -> None:
        # What exists by now lasts for good, so collections need not keep walking it.
        gc.freeze()
        self.run([listener])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """The first signal finishes the requests under way. A second does not wait for them."""
        self.force_exit, self.should_exit = self.should_exit, True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        live.close()
        await super().shutdown(sockets)


def _allow_many_connections() -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
