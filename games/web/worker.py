"""A worker process. Each job that it has begun is a thread, and only one of them runs at a time.

It is sent a run's number, with an order to begin or with what the run had paused for. It answers
with any progress, and then with one of "result", "error" or "paused". Orders and results stay
pickled on their way through the web process.
"""

import atexit
import contextlib
import gc
import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any
from weakref import WeakSet

import django

from games import pacing

TURN_SECONDS = 0.4
"""After this long, a job pauses at its next chance."""

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

_starting = threading.Lock()
_exiting = threading.Event()
_started: WeakSet[BaseProcess] = WeakSet()

Answers = list[bytes] | None
"""For a paused run: its parts' results, or None if it is to stop."""


class Worker:
    """As the web process sees it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        # A new process inherits this thread's mask, which shields it until it can ignore these.
        # Starting the tracker would lift the mask, so that comes first.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        with _starting:
            if _exiting.is_set():
                raise EOFError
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


class _Dropped(BaseException):
    """Unwinds a job that nobody waits for. No task's own handler catches it."""


class _Run:
    def __init__(self, pipe: "Connection[Any, Any]", forget: Callable[[], object]) -> None:
        self.pipe, self.forget = pipe, forget
        self.answers = SimpleQueue[Answers]()
        self.since = time.monotonic()

    @property
    def is_up(self) -> bool:
        return time.monotonic() - self.since > TURN_SECONDS

    def pause(self, parts: Sequence[tuple[Callable[[Any], Any], Any]] = ()) -> list[Any]:
        self.pipe.send(("paused", [pickle.dumps((_as_a_part, part)) for part in parts]))
        answers = self.answers.get()
        if answers is None:
            raise _Dropped
        self.since = time.monotonic()
        return list(map(pickle.loads, answers))

    def report(self, done: float) -> None:
        self.pipe.send(("progress", done))
        pacing.give_way()

    def carry_out(self, order: bytes) -> None:
        pacing.here.turn = self
        try:
            task, argument = pickle.loads(order)
            answer = ("result", pickle.dumps(task(argument, self.report)))
        except _Dropped:
            answer = ("result", b"")
        except Exception as error:
            answer = ("error", pickle.dumps(error))
        self.forget()
        self.pipe.send(answer)


def _as_a_part(part: tuple[Callable[[Any], Any], Any], report: pacing.Report) -> Any:
    work, argument = part
    return work(argument)


def _serve(pipe: "Connection[Any, Any]") -> None:
    # These are for the server, which finishes what is under way first. A worker ends when its pipe
    # closes, however the server ended.
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    os.nice(10)
    django.setup()
    # Layout makes millions of short-lived objects, and frequent collections slow long jobs most.
    gc.set_threshold(100_000)
    # A run that could not answer would otherwise be waited for until its time was up.
    threading.excepthook = lambda failure: os._exit(1)
    runs: dict[int, _Run] = {}
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            number, message = pipe.recv()
            if number in runs:
                runs[number].answers.put(message)
            else:
                runs[number] = run = _Run(pipe, partial(runs.pop, number))
                threading.Thread(target=run.carry_out, args=(message,), daemon=True).start()
    os._exit(0)
