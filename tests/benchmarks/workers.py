"""A small job's time beside other people's big ones, against its time on a quiet site."""

import contextlib
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.benchmarks.live import serving
from tests.benchmarks.printing import seconds
from tests.serving import Visitor

CLASS_SET = "/games/sudoku/sheet.pdf?grade=medium&copies=30"
FOUR_SHEETS = "/games/tetrominoes/sheet.pdf?copies=4"


def arrived(url):
    visitor = Visitor(url)
    visitor.get("/games/four-in-a-row/play/")
    return visitor


def fetching(visitor, path):
    return seconds(lambda: visitor.get(path).raise_for_status())


def a_computers_move(visitor):
    match = visitor.start("four-in-a-row", mode="computer", level="gentle")
    return seconds(lambda: visitor.send_form(match, move="D").raise_for_status())


def beside(name, small, big, count):
    quiet = statistics.median(small() for _ in range(5))
    with ThreadPoolExecutor(count) as threads:
        others = [threads.submit(seconds, big) for _ in range(count)]
        time.sleep(1.5)
        busy = []
        while not busy or (busy[4:] == [] and not all(one.done() for one in others)):
            busy.append(small())
        slowest = max(one.result() for one in others)
    print(f"{name}: {quiet:.2f} s alone, and {statistics.median(busy):.2f} s", end=" ")
    print(f"({max(busy):.2f} at worst) beside work that took {slowest:.1f} s")


def leave_a_booklet(url):
    visitor = arrived(url)
    fields = {"csrfmiddlewaretoken": visitor.cookies["csrftoken"], "pages": 96, "age1": 12}
    with contextlib.suppress(requests.Timeout):
        visitor.post("/booklets/", data=fields, timeout=1)


def main():
    with serving() as site:
        url, ours = site.url, arrived(site.url)
        for _ in range(2):
            print(f"Thirty pages of medium sudokus: {fetching(ours, CLASS_SET):.1f} s")
        beside(
            "A gentle move, as 40 start a hard Light up",
            lambda: a_computers_move(ours),
            lambda: arrived(url).start("light-up", board="10x10", grade="hard"),
            40,
        )
        beside(
            "Four sheets, during a class set",
            lambda: fetching(ours, FOUR_SHEETS),
            lambda: fetching(arrived(url), CLASS_SET),
            1,
        )
        beside(
            "One sheet, after two booklets were left",
            lambda: fetching(ours, "/games/tetrominoes/sheet.pdf"),
            lambda: leave_a_booklet(url),
            2,
        )


if __name__ == "__main__":
    main()
