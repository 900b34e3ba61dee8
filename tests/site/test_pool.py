import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from games.web import pool
from tests.serving import wait_for

_ASKS_TO_THE_LAST = """
import atexit, contextlib, multiprocessing.util, operator, threading, time

# It runs after the pool's own tidying, and before multiprocessing waits for its children.
atexit.register(time.sleep, 0.5)
from games.web import pool

def ask():
    while True:
        with contextlib.suppress(pool.Interrupted):
            pool.PRINTERS.run(operator.is_, None)

if __name__ == "__main__":
    threading.Thread(target=ask, daemon=True).start()
    while not multiprocessing.active_children():
        time.sleep(0.01)
"""


def process_id(argument, report):
    report(0.5)
    return os.getpid()


def crash(argument, report):
    os._exit(1)


def never_end(argument, report):
    report(0.1)
    time.sleep(600)


def fail(argument, report):
    raise ValueError(argument)


@pytest.mark.slow
def test_a_worker_is_kept_after_an_error_and_replaced_after_a_crash():
    workers = pool.Pool(workers=1, waiting=0, seconds=60)
    first = workers.run(process_id, None)
    with pytest.raises(ValueError, match="the reason"):
        workers.run(fail, "the reason")
    assert workers.run(process_id, None) == first != os.getpid()
    with pytest.raises(pool.Crashed):
        workers.run(crash, None)
    assert workers.run(process_id, None) != first


def test_a_task_is_stopped_at_the_time_limit():
    with pytest.raises(pool.TookTooLong):
        pool.Pool(workers=1, waiting=0, seconds=0.2).run(never_end, None)


@pytest.mark.slow
def test_a_full_pool_refuses_and_an_abandoned_task_frees_its_place():
    workers = pool.Pool(workers=1, waiting=0, seconds=60)
    job = workers.submit(never_end, None, is_long=True)
    wait_for(lambda: job.progress == 0.1)
    with pytest.raises(pool.Busy):
        workers.run(process_id, None)
    job.abandon()
    assert isinstance(job.exception(), pool.Interrupted)
    assert workers.run(process_id, None)


def test_a_short_task_does_not_wait_behind_long_ones():
    workers = pool.Pool(workers=2, waiting=9, seconds=60)
    long_ones = [workers.submit(never_end, None, is_long=True) for _ in range(3)]
    assert workers.run(process_id, None)
    assert [job.ahead() for job in long_ones] == [0, 1, 2]
    for job in reversed(long_ones):
        job.abandon()


def test_a_worker_that_is_still_starting_outlives_a_signal_meant_for_the_server():
    others = set(multiprocessing.active_children())
    job = pool.Pool(workers=1, waiting=0, seconds=60).submit(process_id, None)
    wait_for(lambda: set(multiprocessing.active_children()) - others)
    (worker,) = set(multiprocessing.active_children()) - others
    worker.terminate()
    assert job.result() == worker.pid


def test_a_program_ends_although_a_thread_goes_on_asking_for_workers(tmp_path):
    (tmp_path / "asking.py").write_text(_ASKS_TO_THE_LAST)
    environment = {**os.environ, "PYTHONPATH": str(Path.cwd())}
    ended = subprocess.run([sys.executable, "asking.py"], cwd=tmp_path, env=environment, timeout=60)
    assert ended.returncode == 0
