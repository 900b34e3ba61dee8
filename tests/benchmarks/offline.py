"""What play with no signal costs in Chromium, against bare Pyodide and against the server."""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.offline.phones import Phone, begin, frame_of
from tests.serving import Site

STARTS = 5
MOVES = "A B C D E F G B A D C F E A G C B E D G"

BARE = """async address => {
    const began = performance.now();
    const { loadPyodide } = await import(address);
    (await loadPyodide()).runPython("1");
    return (performance.now() - began) / 1000;
}"""
A_MOVE = """async move => {
    const body = new URLSearchParams(new FormData(document.getElementById("typed")));
    body.set("move", move);
    const began = performance.now();
    const text = await (await fetch(location.href, { method: "POST", body })).text();
    const taken = performance.now() - began;
    const form = new DOMParser().parseFromString(text, "text/html").getElementById("typed");
    document.getElementById("typed").replaceWith(form);
    return taken;
}"""


def a_move(frame):
    path = begin(frame, "four-in-a-row")
    taken = median(frame.evaluate(A_MOVE, move) for move in MOVES.split())
    return path, taken


def cold_start(phone, path):
    """Seconds until something shows, and until the board does."""
    phone.restart()
    began = time.perf_counter()
    phone.page.goto(path)
    shown = time.perf_counter() - began
    phone.page.frame_locator("iframe").locator("#at-A6").wait_for(state="attached")
    phone.page.wait_for_function("() => document.getElementById('starting').hidden")
    return shown, time.perf_counter() - began


def main(playwright, folder):
    with Site(folder / "site") as site:
        phone = Phone(playwright.chromium, folder / "phone", site.start().url, bypass_csp=True)
        phone.keep()
        copy = phone.ask("state")["result"]["copy"]
        print(f"The download: {copy['size'] / 1e6:.1f} MB")
        _, online = a_move(phone.page)
        bare = []
        for _ in range(STARTS):
            phone.restart()
            phone.page.goto("/offline/licences.txt")
            bare.append(phone.page.evaluate(BARE, copy["parts"]["pyodide.mjs"]))
    path, offline = a_move(phone.offline_at("/"))
    print(f"A move: {offline:.0f} ms, against {online:.0f} ms: {offline / online:.1f} times")
    shown, ready = map(median, zip(*(cold_start(phone, path) for _ in range(STARTS)), strict=True))
    print(f"Something shows in {shown:.2f} s, and the board in {ready:.2f} s.")
    print(f"Bare Pyodide takes {median(bare):.2f} s: {ready / median(bare):.2f} times")
    frame = frame_of(phone.page)
    for slug in ("sudoku", "quick-crossword", "colour-by-number", "word-ladder", "five-letters"):
        begin(frame, slug)
    begin(frame, "four-in-a-row", mode="computer", level="strongest")
    print(f"The strongest computer: {median(frame.evaluate(A_MOVE, one) for one in 'DDC'):.0f} ms")
    heap = phone.page.workers[0].evaluate("() => self.python._module.HEAPU8.length")
    print(f"The heap: {heap / 1e6:.0f} MB")
    phone.close()


if __name__ == "__main__":
    with sync_playwright() as started, tempfile.TemporaryDirectory() as scratch:
        main(started, Path(scratch))
