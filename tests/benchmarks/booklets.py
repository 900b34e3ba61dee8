"""Whether a booklet's time grows with its pages: `python -m tests.benchmarks.booklets`."""

import os
import resource
import statistics
import tempfile

from tests.serving import Site

RUNS = 3


def seconds(site, *arguments):
    """Of CPU, for the whole command."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = site.run(*arguments)
    assert done.returncode == 0, done.err
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
        seconds(site, "print", "nim", "-o", os.devnull)
        start = seconds(site, "print", "nim", "-o", os.devnull)
        print(f"One sheet, with starting up: {start:.1f} s")
        for pages in (12, 24, 48, 96):
            asked = ("booklet", "--age", 10, "--pages", pages, "--folded", "-o", os.devnull)
            taken = statistics.median(seconds(site, *asked) for _ in range(RUNS)) - start
            print(f"{pages} pages: {taken:.1f} s more, {1000 * taken / pages:.0f} ms a page")
