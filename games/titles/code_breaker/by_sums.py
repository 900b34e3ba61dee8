"""A code in which each letter is the answer to a sum. Printed codes depend on what is drawn."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.puzzle import Place
from games.rules import Options
from games.titles.families.sums.by_answer import by_answer, with_different_answers

TASK = "Each letter has a sum. Its answer is that letter’s code."

_SPARE_SUMS = {Grade.EASY: 0, Grade.MEDIUM: 0, Grade.HARD: 2}
"""For letters that the message lacks, so that the last cannot be had without working it out."""

_FEWEST_TO_CHOOSE_FROM = 8
_ROW, _TYPE = 0.86, 0.46
_WIDTH_ON_PAPER, _HEIGHT_ON_PAPER, _TO_WRITE_IN = 14.5, 7.4, 1.5


class LetterSum(NamedTuple):
    letter: str
    written: str

    @property
    def short(self) -> str:
        return self.written.removesuffix(" = ?")


def suiting(
    jokes: Sequence[tuple[str, str]], options: Options, grade: Grade
) -> list[tuple[str, str]]:
    """A harder one has more different letters, for as long as the topic has answers for them."""

    def needs(joke: tuple[str, str]) -> int:
        return len(set(filter(str.isalpha, joke[1].upper())))

    ranked = sorted(jokes, key=needs)
    fitting = sum(needs(joke) <= len(by_answer(options)) for joke in ranked)
    share = max(_FEWEST_TO_CHOOSE_FROM, fitting // len(Grade))
    start = max(0, min(share * list(Grade).index(grade), fitting - share))
    return ranked[start : start + share]


def coded(
    text: str, alphabet: str, cipher: dict[int, str], options: Options, grade: Grade, dice: Dice
) -> dict[str, Any]:
    """If there are too few answers to go round, the rarest letters are given away."""
    used = [letter for letter, _ in Counter(text).most_common()]
    spare = dice.shuffled(one for one in alphabet if one not in used)[: _SPARE_SUMS[grade]]
    drawn = with_different_answers(options, len(used) + len(spare), dice)
    sums = dict(zip([*used, *spare], drawn, strict=False))
    numbers = {one.translate(cipher): str(sums[one].answer) for one in used if one in sums}
    return {
        "given": {one.translate(cipher): one for one in sorted(used) if one not in sums},
        "numbers": dict(sorted(numbers.items())),
        "sums": [[one, sums[one].written] for one in alphabet if one in sums],
    }


def laid_out(
    sums: Sequence[LetterSum], left: float, top: float, width: float, spare: float = 0
) -> list[Place]:
    """In as many columns as have room, with some to spare after each sum."""
    across = max(1, min(4, int(width / (_width_of(sums) + 0.25 + spare))))
    each = width / math.ceil(len(sums) / math.ceil(len(sums) / across))
    across = round(width / each)
    return [
        Place(
            f"SUM-{at + 1}",
            Box(left + at % across * each, top + at // across * _ROW, each, _ROW),
            f"The sum for {one.letter}: {one.short}",
        )
        for at, one in enumerate(sums)
    ]


def shapes(sums: Sequence[LetterSum], places: Sequence[Place]) -> list[Shape]:
    rings, labels = "", list[Shape]()
    for one, place in zip(sums, places, strict=True):
        x, y = place.box.x, place.box.centre[1]
        rings += paths.circle((x + 0.38, y), 0.36)
        labels += (
            Label(one.letter, (x + 0.38, y), _TYPE, strong=True),
            Label(one.short, (x + 0.88, y), _TYPE, "start", strong=True),
        )
    return [Path(Role.GROUND, rings), Path(Role.GRID, rings), *labels]


def to_write_on(sums: Sequence[LetterSum]) -> Picture:
    """With a box after each sum. A few rows stand further apart than many can."""
    close = laid_out(sums, 0.05, 0, _WIDTH_ON_PAPER, _TO_WRITE_IN)
    stretch = max(1, min(1.45, _HEIGHT_ON_PAPER / (close[-1].box.y + _ROW)))
    places = [one._replace(box=one.box._replace(y=one.box.y * stretch + 0.05)) for one in close]
    after = min(_width_of(sums) + 0.25, close[0].box.width - _TO_WRITE_IN)
    boxes = (Box(one.box.x + after, one.box.y + 0.05, 1.1, _ROW - 0.1) for one in places)
    drawn = (
        *shapes(sums, places),
        Path(Role.GRID, "".join(paths.rounded(one, 0.1) for one in boxes)),
    )
    said = ". ".join(place.about for place in places)
    return Picture(
        _WIDTH_ON_PAPER + 0.1, places[-1].box.y + _ROW + 0.05, drawn, f"{said}.", text_room=_TYPE
    )


def _width_of(sums: Sequence[LetterSum]) -> float:
    """Of the longest, with its letter."""
    return 0.9 + 0.5 * _TYPE * max(len(one.short) for one in sums)
