"""The words that fill grids, in capitals, and their clues, which are model-written.

Printed codes depend on the words of the numbered files, and on their order. To change those, add
files with the next number, and a new version of each sheet that reads them. No grid depends on the
wording of a clue, or on anything in harder-clues.psv, whose lines may come and go.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

DATA = Path(__file__).with_name("data")


def _read(name: str) -> dict[str, str]:
    lines = (line.partition("|") for line in (DATA / name).read_text("utf-8").splitlines())
    return {word.upper(): rest for word, _, rest in lines}


@cache
def plain_clues() -> Mapping[str, str]:
    """For every word, in alphabetical order."""
    return _read("1-clues.psv")


@cache
def harder_clues() -> Mapping[str, str]:
    """For those that fill grids most often."""
    return _read("harder-clues.psv")


@cache
def rests() -> Mapping[str, float]:
    """The share of grids that a word sits out, if its letters would fit it into too many."""
    return {word: int(percent) / 100 for word, percent in _read("1-rests.psv").items()}


def harder_clue(word: str) -> str:
    """Or its plain one, if it has no other."""
    return harder_clues().get(word) or plain_clues()[word]
