"""The twelve boxes of a score card, and what five dice score in each."""

from collections.abc import Callable
from dataclasses import dataclass

Dice = tuple[int, ...]


@dataclass(frozen=True)
class ScoreBox:
    key: str
    name: str
    pays: str
    score: Callable[[Dice], int]


def _faces(face: int, name: str) -> ScoreBox:
    return ScoreBox(name.upper(), name, f"Add the {face}s", lambda dice: face * dice.count(face))


def _run(key: str, low: int) -> ScoreBox:
    faces = set(range(low, low + 5))
    return ScoreBox(key, f"{low} to {low + 4}", "30", lambda dice: 30 * (set(dice) == faces))


def _house(dice: Dice) -> int:
    return sum(dice) * (sorted(map(dice.count, set(dice))) == [2, 3])


def _four(dice: Dice) -> int:
    return max(4 * face * (dice.count(face) >= 4) for face in dice)


_NUMBERS = ("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes")

BOXES = (
    *(_faces(face, name) for face, name in enumerate(_NUMBERS, 1)),
    ScoreBox("HOUSE", "Full house", "3 and 2 alike: add all", _house),
    ScoreBox("FOUR", "Four alike", "Add those four", _four),
    _run("LOW", 1),
    _run("HIGH", 2),
    ScoreBox("CHOICE", "Choice", "Anything: add all", sum),
    ScoreBox("FIVE", "Five alike", "50", lambda dice: 50 * (len(set(dice)) == 1)),
)

PLACES = {box.key: place for place, box in enumerate(BOXES)}
