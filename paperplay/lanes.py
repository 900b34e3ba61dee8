"""The threads that answer requests. A crowd's news has one of its own, and gives way.

Python runs one thread at a time, so forty pages that are drawn together would hold up every move.
"""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")

_THREADS = 8
"""None of them waits for anything but the database."""

_GIVES_WAY_SECONDS = 0.02
"""For each page, so that a crowd still hears on a site that is never idle."""


class Lanes:
    def __init__(self) -> None:
        self._threads, self._crowds_thread = ThreadPoolExecutor(_THREADS), ThreadPoolExecutor(1)
        self._crowds_turn, self._is_idle = asyncio.Lock(), asyncio.Event()
        self._is_idle.set()
        self._under_way = 0

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        self._under_way += 1
        self._is_idle.clear()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)
        finally:
            self._under_way -= 1
            if not self._under_way:
                self._is_idle.set()

    async def behind_the_rest(self, work: Callable[..., Result], *arguments: Any) -> Result:
        async with self._crowds_turn:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_GIVES_WAY_SECONDS):
                    await self._is_idle.wait()
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._crowds_thread, work, *arguments)
