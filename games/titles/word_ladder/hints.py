"""The way on from any ladder, told in three steps."""

from dataclasses import dataclass

from games.rules import IllegalMove
from games.titles.families.spelling.speller import HINT_STEPS
from games.titles.word_ladder import words
from games.titles.word_ladder.making import Ladder

_PLACES = ("first", "second", "third", "fourth", "fifth")
_RUNS = ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXYZ")


@dataclass(frozen=True)
class Hint:
    rung: str
    """The word to go on from, which may be some way back."""

    word: str
    is_dead_end: bool = False
    """Whether no common words lead on from where it was asked for."""

    told: int = 1


def find(rungs: Ladder, answer: Ladder, edition: int) -> Hint:
    """The fewest moves to the goal in common words, counting each step back as one.

    So following hints never goes in a circle. Raises IllegalMove if no way can be shown, which
    only a ladder from a sheet of the first version allows.
    """
    letters = len(rungs[0])
    through = words.common(letters) if edition == 1 else words.fit(letters)
    steps = words.steps_from(answer[-1], through - set(rungs))
    ways = [
        (steps[word] + back, back, word not in answer, word not in words.familiar(letters), word)
        for back, rung in enumerate(reversed(rungs))
        for word in words.beside(rung)
        if word in steps
    ]
    if not ways:
        raise IllegalMove("We have no hint for this ladder. Try any word that changes one letter.")
    _, back, _, _, word = min(ways)
    return Hint(rungs[-1 - back], word, steps.keys().isdisjoint(words.beside(rungs[-1])))


def tell(hint: Hint, rungs: Ladder) -> str:
    (place,) = words.changes(hint.rung, hint.word)
    is_here = hint.rung == rungs[-1]
    if hint.told == HINT_STEPS:
        return f"Try {hint.word}." if is_here else f"Step back to {hint.rung}, and try {hint.word}."
    if is_here:
        run = next(run for run in _RUNS if hint.word[place] in run)
        more = f" to one from {run[0]} to {run[-1]}" * (hint.told > 1)
        return f"Change the {_PLACES[place]} letter of {hint.rung}{more}."
    if hint.told > 1:
        return f"Step back to {hint.rung}, and change its {_PLACES[place]} letter."
    why = "No common word leads on from here" if hint.is_dead_end else "This is a long way round"
    return f"{why}. Step back to {hint.rung}."
