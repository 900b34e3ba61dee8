"""A few long-lived worker processes, for work that would slow the web process or could crash it.

A task is a module-level function of an argument and a `Report` callback. It gets no database.
A job has a worker for a turn at a time: see `games.pacing`.
"""

import pickle
import threading
import time
from collections.abc import Callable, Generator, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

from cachetools import TTLCache
from django.conf import settings
from django.utils.module_loading import import_string

from games.pacing import Report, unreported
from games.web.fairness import Claim, Rota
from games.web.waiting import Pause, asker

if TYPE_CHECKING:
    from games.web.worker import Worker

Argument = TypeVar("Argument")
Result = TypeVar("Result")

_KEPT_BYTES, _KEPT_SECONDS = 10_000_000, 60 * 60
_numbers = count()


class Interrupted(Exception):
    """The task was not finished, through no fault of what was asked."""


class Busy(Interrupted):
    """Too many tasks are waiting already."""


class TookTooLong(Interrupted):
    """One turn did. A job that goes on making progress has no limit."""


class Crashed(Interrupted):
    pass


@dataclass(eq=False)
class _Place:
    """Its worker starts when it is first needed."""

    worker: "Worker | None" = None


@dataclass(eq=False)
class _Run:
    """A task, or a part that one has sent out. Once begun, it stays with its worker."""

    order: bytes
    parent: "_Run | None" = None
    number: int = field(default_factory=lambda: next(_numbers))
    place: _Place | None = None
    is_running: bool = False
    parts: list["_Run"] = field(default_factory=list)
    result: bytes | None = None


@dataclass(eq=False, kw_only=True)
class _Work(Claim):
    """All who have asked for the same thing share one."""

    order: bytes
    is_kept: bool
    runs: list[_Run]
    """Those that have not ended."""

    jobs: list["Job[Any]"] = field(default_factory=list)
    progress: float = 0
    is_over: bool = False

    def ready_for(self, place: _Place) -> _Run | None:
        ready = (
            run
            for run in self.runs
            if run.place in (place, None) and not run.is_running
            if self.is_over or all(part.result is not None for part in run.parts)
        )
        return min(ready, key=lambda run: run.place is None, default=None)


class Job(Future[Result]):
    """One asker's share in a task. A view that `waits` can await it, and leaving cancels it."""

    def __init__(self, pool: "Pool", work: _Work) -> None:
        super().__init__()
        self._pool, self._work = pool, work

    def __await__(self) -> Generator[Pause, None, Result]:
        try:
            while not self.done():
                yield Pause(self)
        finally:
            self.cancel()
        return self.result()

    @property
    def progress(self) -> float:
        return self._work.progress

    def ahead(self) -> int:
        """How many jobs it is waiting behind."""
        return self._pool.ahead_of(self._work)


class Pool:
    def __init__(self, workers: int, waiting: int, seconds: float) -> None:
        """`seconds` is the longest that a job may wait to begin, and that one turn may take."""
        self.most, self.seconds = waiting + workers, seconds
        self._works: list[_Work] = []
        self._rota = Rota[_Work]()
        self._kept: TTLCache[bytes, bytes] = TTLCache(_KEPT_BYTES, _KEPT_SECONDS, getsizeof=len)
        # Ending a job calls back into the pool.
        self._lock = threading.RLock()
        # Last in, first out: a second process starts only when two turns overlap.
        self._idle = [_Place() for _ in range(workers)]

    @property
    def waiting(self) -> int:
        """How many jobs have yet to begin."""
        with self._lock:
            return sum(not any(run.place for run in work.runs) for work in self._works)

    def run(self, task: Callable[[Argument, Report], Result], argument: Argument) -> Result:
        return self.submit(task, argument).result()

    def submit(
        self,
        task: Callable[[Argument, Report], Result],
        argument: Argument,
        like: Hashable = None,
        keep: bool = False,
    ) -> Job[Result]:
        """`like` tells sorts of job apart within one task. `keep` is for what holds no secret."""
        if settings.ON_DEVICE:
            return self._done_in_place(task, argument)
        order = pickle.dumps((task, argument))
        with self._lock:
            wanted = [work for work in self._works if not work.is_over]
            work = next((one for one in wanted if one.order == order), None) or _Work(
                asker=asker.get(), like=(task, like), order=order, is_kept=keep, runs=[_Run(order)]
            )
            job: Job[Result] = Job(self, work)
            if kept := self._kept.get(order):
                job.set_result(pickle.loads(kept))
                return job
            if work not in wanted:
                if len(wanted) >= self.most:
                    raise Busy
                self._works.append(work)
            work.jobs.append(job)
            job.add_done_callback(lambda _: self._drop_if_unwanted(work))
            self._hand_out()
        return job

    def _done_in_place(
        self, task: Callable[[Argument, Report], Result], argument: Argument
    ) -> Job[Result]:
        """A browser has neither processes nor threads, and only one visitor to keep waiting."""
        job: Job[Result] = Job(self, _Work(asker="", like=None, order=b"", is_kept=False, runs=[]))
        try:
            job.set_result(task(argument, unreported))
        except Exception as error:
            job.set_exception(error)
        return job

    def ahead_of(self, work: _Work) -> int:
        with self._lock:
            order = self._rota.in_order([one for one in self._works if not one.is_over])
            if work not in order:
                return sum(one.is_big and one.asked < work.asked for one in self._works)
            return 0 if any(run.place for run in work.runs) else order.index(work) + 1

    def _drop_if_unwanted(self, work: _Work) -> None:
        with self._lock:
            if all(job.done() for job in work.jobs):
                self._end(work)
                self._hand_out()

    def _end(self, work: _Work) -> None:
        """It stays until its workers have unwound what they had begun."""
        work.is_over, work.runs = True, [run for run in work.runs if run.place]
        if not work.runs and work in self._works:
            self._works.remove(work)

    def _hand_out(self) -> None:
        for place in self._idle[::-1]:
            over = [work for work in self._works if work.is_over]
            wanted = self._rota.in_order([work for work in self._works if not work.is_over])
            ready = ((work, run) for work in (*over, *wanted) if (run := work.ready_for(place)))
            if chosen := next(ready, None):
                work, run = chosen
                answers = None if work.is_over else [part.result for part in run.parts]
                message = answers if run.place else run.order
                run.place, run.is_running = place, True
                self._idle.remove(place)
                self._rota.note_a_turn(work)
                turn = (place, work, run, message)
                threading.Thread(target=self._attend, args=turn, daemon=True).start()

    def _attend(self, place: _Place, work: _Work, run: _Run, message: object) -> None:
        began = time.monotonic()
        lost: list[_Work] = []
        try:
            if not work.spent and began - work.asked > self.seconds:
                kind, value = "error", pickle.dumps(Busy())
            else:
                kind, value = self._turn(place, work, run, message)
        except (EOFError, OSError, TookTooLong) as error:
            fault = error if isinstance(error, TookTooLong) else Crashed()
            kind, value, lost = "error", pickle.dumps(fault), self._lose(place, run)
        with self._lock:
            work.spent += time.monotonic() - began
            has_ended = self._take(work, run, kind, value)
            self._idle.insert(len(self._idle) if place.worker else 0, place)
            self._hand_out()
        for other in lost:
            _tell(other, "error", pickle.dumps(Crashed()) if other is not work else value)
        if has_ended:
            _tell(work, kind, value)

    def _turn(self, place: _Place, work: _Work, run: _Run, message: object) -> tuple[str, Any]:
        if place.worker and not place.worker.process.is_alive():
            for other in self._lose(place, run):
                _tell(other, "error", pickle.dumps(Crashed()))
            if message is not run.order:
                raise EOFError
        place.worker = place.worker or import_string(settings.WORKER)()
        pipe, deadline = place.worker.pipe, time.monotonic() + self.seconds
        pipe.send((run.number, message))
        while pipe.poll(max(0, deadline - time.monotonic())):
            kind, value = pipe.recv()
            if kind != "progress":
                return kind, value
            work.progress = value
        raise TookTooLong

    def _take(self, work: _Work, run: _Run, kind: str, value: Any) -> bool:
        """Returns whether that turn has ended the job."""
        run.is_running = False
        if kind == "paused":
            run.parts = [] if work.is_over else [_Run(order, run) for order in value]
            work.runs += run.parts
            return False
        work.runs.remove(run)
        run.result = value
        has_ended = not work.is_over and (kind == "error" or run.parent is None)
        if has_ended and kind == "result" and work.is_kept and len(value) < _KEPT_BYTES:
            self._kept[work.order] = value
        if has_ended or work.is_over:
            self._end(work)
        return has_ended

    def _lose(self, place: _Place, running: _Run) -> list[_Work]:
        """Stops its worker. Returns the jobs that were paused there, which end with it."""
        if place.worker:
            place.worker.stop()
        with self._lock:
            place.worker, lost = None, []
            for work in list(self._works):
                left = [run for run in work.runs if run.place is not place or run is running]
                if left != work.runs:
                    lost += [] if work.is_over else [work]
                    work.runs = left
                    self._end(work)
            return lost


def _tell(work: _Work, kind: str, value: bytes) -> None:
    """Each asker gets a copy of their own."""
    for job in work.jobs:
        if not job.done() and job.set_running_or_notify_cancel():
            try:
                answer = pickle.loads(value)
            except Exception as error:
                kind, answer = "error", error
            (job.set_result if kind == "result" else job.set_exception)(answer)


# Two pools, so that printing never keeps a computer's move waiting.
PRINTERS = Pool(workers=2, waiting=200, seconds=120)
THINKERS = Pool(workers=2, waiting=200, seconds=60)
