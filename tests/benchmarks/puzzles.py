"""How long puzzles take to make: `python -m tests.benchmarks.puzzles [SLUG ...]`.

With --peer, ten are timed beside Simon Tatham's, from Debian's sgt-puzzles. With --cases FOLDER,
every line of its SLUG.jsonl files is solved and compared with its `solution`.
"""

import argparse
import json
import resource
import statistics
import subprocess
import time
from pathlib import Path

from games.engines.protocol import Grade
from games.rules.chance import Chance
from games.titles.registry import TITLES
from tests.playing import boards_of

PEERS = {
    "sudoku": ("9x9", "solo", "3x3di"),
    "calcudoku": ("6x6", "keen", "6dn"),
    "futoshiki": ("5x5", "unequal", "5dk"),
    "skyscrapers": ("5x5", "towers", "5dh"),
    "binary-grid": ("8x8", "unruly", "8x8dn"),
    "nonogram": ("10x10", "pattern", "10x10"),
    "tents": ("8x8", "tents", "8x8dt"),
    "light-up": ("7x7", "lightup", "7x7b20s4d1"),
    "bridges": ("7x7", "bridges", "7x7i30e10m2d1"),
    "loop": ("7x7", "loopy", "7x7t0dn"),
}


def times(title, options, grade, count):
    """In milliseconds of CPU, after one to warm up."""
    found = []
    for seed in range(count + 1):
        began = time.process_time()
        title.puzzle.make(options, grade, Chance(f"benchmark {seed}"))
        found.append(1000 * (time.process_time() - began))
    return found[1:]


def tails(titles, count):
    for title in titles:
        for board, options in boards_of(title).items():
            for grade in title.puzzle.grades(options):
                found = times(title, options, grade, count)
                median, slowest = statistics.median(found), max(found)
                verdict = "A LONG TAIL" if slowest > max(500, 10 * median) else ""
                print(
                    f"{title.key} {board} {grade}: median {median:.0f} ms, mean "
                    f"{statistics.mean(found):.0f}, slowest {slowest:.0f} {verdict}",
                    flush=True,
                )


def beside_the_peer(titles, count):
    totals = []
    for title in (one for one in titles if one.key in PEERS):
        board, program, setting = PEERS[title.key]
        ours = statistics.mean(times(title, boards_of(title)[board], Grade.MEDIUM, count))
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run(
            [f"/usr/games/sgt-{program}", "--generate", "200", setting],
            capture_output=True,
            check=True,
        )
        theirs = 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) / 200
        totals.append((ours, theirs))
        print(
            f"{title.key}: {ours:.1f} ms against {theirs:.2f}, ratio {ours / theirs:.1f}",
            flush=True,
        )
    ours, theirs = map(sum, zip(*totals, strict=True))
    print(f"In all: {ours:.0f} ms against {theirs:.1f}, ratio {ours / theirs:.1f}")


def cases(titles, folder):
    for title in titles:
        if (file := folder / f"{title.key}.jsonl").exists():
            verdicts = []
            for case in map(json.loads, file.read_text().splitlines()):
                puzzle = title.puzzle(case["puzzle"])
                _, answer, grade = puzzle.solved()
                is_right = answer and puzzle.solution(answer) == case["solution"]
                verdicts.append(str(grade or "by search") if is_right else "WRONG")
            print(f"{title.key}: {', '.join(verdicts)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("slugs", nargs="*")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--peer", action="store_true")
    parser.add_argument("--cases", type=Path)
    asked = parser.parse_args()
    chosen = [
        one
        for key, one in TITLES.items()
        if one.puzzle and not one.needs and key in (asked.slugs or [key])
    ]
    if asked.cases:
        cases(chosen, asked.cases)
    else:
        (beside_the_peer if asked.peer else tails)(chosen, asked.count)
