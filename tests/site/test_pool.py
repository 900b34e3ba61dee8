import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from games import pacing
from games.web import pool
from games.web.fairness import Claim, Rota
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


def go_on_for_ever(ended, report):
    try:
        while True:
            report(0.1)
            time.sleep(0.05)
    finally:
        ended.touch()


def go_on_for(seconds, report):
    for _ in range(seconds * 10):
        time.sleep(0.1)
        pacing.give_way()
    return "done"


def slowly(number):
    if number == 13:
        raise ValueError("unlucky")
    if number < 0:
        os._exit(1)
    began = time.thread_time()
    while time.thread_time() < began + 0.1:
        pass
    return number, os.getpid()


def spread(numbers, report):
    return list(pacing.each(slowly, numbers))


def a_fresh_number(argument, report):
    return os.urandom(8)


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
def test_a_full_pool_refuses_and_a_job_that_is_left_frees_its_place(tmp_path):
    workers = pool.Pool(workers=1, waiting=0, seconds=60)
    job = workers.submit(go_on_for_ever, tmp_path / "ended")
    wait_for(lambda: job.progress == 0.1)
    with pytest.raises(pool.Busy):
        workers.run(process_id, None)
    job.cancel()
    assert workers.run(process_id, None)
    wait_for((tmp_path / "ended").exists)


@pytest.mark.slow
def test_big_jobs_keep_no_small_one_waiting_and_outlast_the_limit_on_a_turn(tmp_path):
    workers = pool.Pool(workers=2, waiting=9, seconds=60)
    big = [workers.submit(go_on_for_ever, tmp_path / str(number)) for number in range(3)]
    wait_for(lambda: all(job.progress for job in big))
    assert workers.run(process_id, None)
    assert not any(job.done() for job in big)
    for job in big:
        job.cancel()
    workers.seconds = 3
    assert workers.run(go_on_for, 4) == "done"


def test_forty_of_one_sort_do_not_come_before_one_of_another():
    rota = Rota()
    claims = [Claim(asker=f"child {number}", like="hard puzzle") for number in range(40)]
    class_sets = [Claim(asker=f"teacher {n // 2}", like="pdf", spent=9) for n in range(12)]
    rota.note_a_turn(claims.pop(0))
    move = Claim(asker="someone else", like="a move")
    assert rota.in_order([*class_sets, *claims, move]) == [move, *claims, *class_sets[:8:2]]


@pytest.mark.slow
def test_one_job_uses_every_idle_worker_and_a_parts_fault_is_the_jobs():
    workers = pool.Pool(workers=2, waiting=0, seconds=60)
    numbers, processes = zip(*workers.run(spread, range(12)), strict=True)
    assert (numbers, len(set(processes))) == (tuple(range(12)), 2)
    with pytest.raises(ValueError, match="unlucky"):
        workers.run(spread, range(8, 20))
    with pytest.raises(pool.Crashed):
        workers.run(spread, [1, 2, -1, 3, 4, 5, 6, 7, 8, 9])
    assert len(workers.run(spread, range(9))) == 9


@pytest.mark.slow
def test_equal_requests_share_one_result_which_outlasts_them_only_if_it_is_kept():
    workers = pool.Pool(workers=1, waiting=1, seconds=60)
    leaver, *jobs = [workers.submit(a_fresh_number, "today") for _ in range(40)]
    leaver.cancel()
    (shared,) = {job.result() for job in jobs}
    kept = workers.submit(a_fresh_number, "today", keep=True).result()
    assert workers.submit(a_fresh_number, "today", keep=True).result() == kept != shared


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
