"""A few long-lived worker processes, for work that would slow the web process or could crash it.

A task is a module-level function of an argument and a `Report` callback. It gets no database.
"""

import atexit
import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar
from weakref import WeakSet

import django

from games.web.waiting import Pause

Argument = TypeVar("Argument")
Result = TypeVar("Result")
Report = Callable[[float], None]
"""Takes how much of the task is done, from 0 to 1."""

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

_LOOK_SECONDS = 0.1
"""How often a long job is checked for having been abandoned."""

_starting = threading.Lock()
_exiting = threading.Event()
_started: WeakSet[BaseProcess] = WeakSet()


def unreported(done: float) -> None:
    """A `Report` for when nobody is watching."""


class Interrupted(Exception):
    """The task was not finished, through no fault of what was asked."""


class Busy(Interrupted):
    """Too many tasks are waiting already."""


class TookTooLong(Interrupted):
    pass


class Crashed(Interrupted):
    pass


class Job(Future[Result]):
    """A task on its way. A view that `waits` can await it."""

    def __init__(self, pool: "Pool", order: tuple[Any, Any], is_long: bool) -> None:
        super().__init__()
        self.pool, self.order, self.is_long = pool, order, is_long
        self.asked = time.monotonic()
        self.progress = 0.0
        self.is_wanted = True

    def __await__(self) -> Generator[Pause, None, Result]:
        try:
            while not self.done():
                yield Pause(self)
        finally:
            self.abandon()
        return self.result()

    def abandon(self) -> None:
        """It never starts, or if it is long, it is stopped. A short one is cheaper to finish."""
        self.is_wanted = False
        self.cancel()

    def ahead(self) -> int:
        """How many jobs it is waiting behind."""
        queue = [job for job in list(self.pool.queue) if job.is_long == self.is_long]
        return queue.index(self) + 1 if self in queue else 0


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,), daemon=True)
        if sys.platform != "win32":
            # A new process inherits this thread's mask, which shields it until it can ignore these.
            # Starting the tracker would lift the mask, so that comes first.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        with _starting:
            if _exiting.is_set():
                raise Interrupted
            self.process.start()
            _started.add(self.process)
        theirs.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


@atexit.register
def _stop_every_worker() -> None:
    """Or multiprocessing would send a signal that a worker ignores, and then wait for it.

    Other threads run on meanwhile, so none of them may start another.
    """
    with _starting:
        _exiting.set()
        for process in _started:
            process.kill()


class Pool:
    """Long jobs never take the last worker, so that a short one does not wait behind them."""

    def __init__(self, workers: int, waiting: int, seconds: float) -> None:
        self.waiting, self.seconds = waiting, seconds
        self.queue: list[Job[Any]] = []
        self._lock = threading.Lock()
        self._long_places = max(1, workers - 1)
        # Last in, first out: a second process starts only when two tasks overlap.
        self._idle: list[_Worker | None] = [None] * workers

    def run(self, task: Callable[[Argument, Report], Result], argument: Argument) -> Result:
        return self.submit(task, argument).result()

    def submit(
        self, task: Callable[[Argument, Report], Result], argument: Argument, is_long: bool = False
    ) -> Job[Result]:
        job: Job[Result] = Job(self, (task, argument), is_long)
        with self._lock:
            self.queue = [one for one in self.queue if not one.cancelled()]
            if len(self.queue) >= self.waiting + len(self._idle):
                raise Busy
            self.queue.append(job)
            self._hand_out()
        return job

    def _hand_out(self) -> None:
        for job in list(self.queue):
            if not self._idle or (job.is_long and not self._long_places):
                continue
            self.queue.remove(job)
            if job.set_running_or_notify_cancel():
                self._long_places -= job.is_long
                attending = (job, self._idle.pop())
                threading.Thread(target=self._attend, args=attending, daemon=True).start()

    def _attend(self, job: Job[Any], worker: _Worker | None) -> None:
        kind, value = "error", None
        try:
            if time.monotonic() - job.asked > self.seconds:
                raise Busy
            if worker is None or not worker.process.is_alive():
                worker = _Worker()
            kind, value = self._answer(job, worker)
        except Exception as error:
            value = Crashed() if isinstance(error, EOFError | OSError) else error
            if worker and not isinstance(error, Busy):
                worker.stop()
                worker = None
        with self._lock:
            self._idle.insert(len(self._idle) if worker else 0, worker)
            self._long_places += job.is_long
            self._hand_out()
        (job.set_result if kind == "result" else job.set_exception)(value)

    def _answer(self, job: Job[Any], worker: _Worker) -> tuple[str, Any]:
        deadline = time.monotonic() + self.seconds
        worker.pipe.send(job.order)
        while job.is_wanted or not job.is_long:
            if time.monotonic() > deadline:
                raise TookTooLong
            if worker.pipe.poll(_LOOK_SECONDS):
                kind, value = worker.pipe.recv()
                if kind != "progress":
                    return kind, value
                job.progress = value
        raise Interrupted


def _work(pipe: "Connection[Any, Any]") -> None:
    # These are for the server, which finishes what is under way first. A worker ends when its pipe
    # closes, however the server ended.
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    django.setup()
    # Layout makes millions of short-lived objects, and frequent collections slow long jobs most.
    gc.set_threshold(100_000)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            task, argument = pipe.recv()
            try:
                answer = ("result", task(argument, lambda done: pipe.send(("progress", done))))
            except Exception as error:
                answer = ("error", error)
            pipe.send(answer)


# Two pools, so that printing never keeps a computer's move waiting.
PRINTERS = Pool(workers=2, waiting=200, seconds=120)
THINKERS = Pool(workers=2, waiting=200, seconds=60)
