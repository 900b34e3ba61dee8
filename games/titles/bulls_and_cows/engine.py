"""A computer that sees only the answers to its own guesses. Weaker levels forget the older ones."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from games.engines.protocol import Level
from games.rules import Seat
from games.rules.chance import Chance
from games.titles.bulls_and_cows.codes import DIGITS, LENGTH, Clue, drawn, marks
from games.titles.bulls_and_cows.rules import RULES
from games.titles.bulls_and_cows.view import CodeView
from games.titles.families.guessing.engine import GuessingEngine

_CODES = tuple(map("".join, permutations(DIGITS, LENGTH)))
_MEMORY = {Level.GENTLE: 1, Level.STEADY: 3}

_COMPARISONS = 40_000
"""The most pairs of a guess and a code that the strongest level weighs for one move."""


def codes_that_fit(clues: Sequence[Clue]) -> Sequence[str]:
    codes: Sequence[str] = _CODES
    for clue in clues:
        codes = [code for code in codes if marks(clue.guess, code) == (clue.bulls, clue.cows)]
    return codes


def _most_telling(codes: Sequence[str], chance: Chance) -> str:
    """The guess whose answer leaves the fewest codes, on average."""

    def left_after(guess: str) -> int:
        return sum(size**2 for size in Counter(marks(guess, code) for code in codes).values())

    return min(chance.shuffled(codes, "guesses")[: _COMPARISONS // len(codes)], key=left_after)


def _guess(view: CodeView, seat: Seat, level: Level, chance: Chance) -> str:
    clues = view.clues_of(seat)
    if not clues:
        return drawn(chance)
    if level is Level.STRONGEST:
        return _most_telling(codes_that_fit(clues), chance)
    tried = {clue.guess for clue in clues}
    codes = codes_that_fit(clues[-_MEMORY[level] :])
    return chance.pick([code for code in codes if code not in tried], "guess")


def _hint(view: CodeView, seat: Seat) -> str:
    clues = view.clues_of(seat)
    if not clues:
        return "Every first guess is as good as any other. Try 1234."
    codes = codes_that_fit(clues)
    if len(codes) == 1:
        return f"Only {codes[0]} fits all your answers."
    return f"{len(codes):,} codes fit all your answers. Try {_most_telling(codes, Chance(''))}."


ENGINE = GuessingEngine(
    is_hiding=RULES.is_private,
    hide=lambda view, level, chance: drawn(chance),
    guess=_guess,
    hiding_hint="Keep away from patterns like 1234. A code may start with 0.",
    guessing_hint=_hint,
)
