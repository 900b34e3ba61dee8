"""A codeword's JSON: a filled grid in code, and the letters that leave it one answer."""

import contextlib
from collections import Counter
from collections.abc import Sequence
from typing import Any

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.rules import BadOptions
from games.titles.codeword import cracking
from games.titles.codeword.cracking import Coded, Key
from games.titles.families.newspaper.filling import filled

_GRIDS = 80
_STEPS = 400
"""A start that takes a program longer than this would give a person nowhere to begin."""

_SMALL = 9
_USEFUL = 8
"""A letter that is given to start with is one of this many commonest in its grid."""


def given_at(size: int, grade: Grade) -> int:
    """A small grid has fewer words to go by, and so gives more away."""
    return {Grade.EASY: 5, Grade.MEDIUM: 3, Grade.HARD: 2}[grade] + (size <= _SMALL)


def made(size: int, grade: Grade, dice: Dice) -> tuple[dict[str, Any], str]:
    """With its letters, in reading order."""
    for _ in range(_GRIDS):
        pattern, letters = filled(size, grade, dice)
        key = dict(enumerate(dice.shuffled(sorted(set(letters))), 1))
        code_for = {letter: code for code, letter in key.items()}
        codes = [code_for[letter] for letter in letters]
        words = [tuple(codes[place] for place in slot.places) for slot in pattern.slots]
        with contextlib.suppress(cracking.TooLong):
            if given := _given(words, key, given_at(size, grade), dice):
                at = pattern.place_at
                squares = [codes[at[cell]] if cell in at else 0 for cell in range(size * size)]
                return {
                    "rows": [squares[start : start + size] for start in range(0, size**2, size)],
                    "given": [{"number": code, "letter": key[code]} for code in sorted(given)],
                }, letters
    raise BadOptions("No codeword could be made with those choices. Try again.")


def _given(words: Sequence[Coded], key: Key, count: int, dice: Dice) -> Key:
    """So many letters, which rule out every other answer. Empty if it takes more."""
    uses = Counter(code for word in words for code in word)
    if len(uses) < 2 * count:
        return {}
    useful = dice.shuffled(code for code, _ in uses.most_common(_USEFUL))
    needed: list[int] = []
    while len(needed) < count:
        codes = [*dict.fromkeys((*needed, *useful))][:count]
        given = {code: key[code] for code in codes}
        rivals = [one for one in cracking.keys(words, given, _STEPS) if one != key]
        if not rivals:
            return given
        needed.append(
            max((code for code in key if rivals[0][code] != key[code]), key=uses.__getitem__)
        )
    return {}
