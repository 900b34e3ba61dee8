"""Before each guess, hints name a letter, then its place, and then a word that fits."""

from dataclasses import dataclass, replace

from games.titles.families.spelling.speller import HINT_STEPS
from games.titles.five_letters.words import LETTERS, Guess, best_marks, fit_answers, fitting, placed

ORDINALS = ("first", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Told:
    count: int = 0
    letters: str = ""
    places: tuple[tuple[int, str], ...] = ()

    step: int = 0
    """How far the hints have got since the last guess."""

    saying: str = ""


def next_hint(told: Told, word: str, guesses: list[Guess]) -> Told:
    """A step that would tell nothing new is passed over."""
    told = replace(told, count=told.count + 1)
    known = {*best_marks(guesses), *told.letters}
    unknown = [letter for letter in word if letter not in known]
    if told.step < 1 and unknown:
        # Not the word's first, or the order of the hints would spell it.
        letter = min(unknown)
        return replace(told, letters=told.letters + letter, step=1, saying=f"{letter} is in it.")

    settled = {*placed(guesses), *dict(told.places)}
    open_places = [at for at in range(LETTERS) if at not in settled]
    if told.step < 2 and open_places:
        at = next((at for at in open_places if word[at] == told.letters[-1:]), open_places[0])
        saying = f"The {ORDINALS[at]} letter is {word[at]}."
        return replace(told, places=(*told.places, (at, word[at])), step=2, saying=saying)

    suggestion = next(
        one
        for one in fitting((*fit_answers(), word), guesses)
        if set(told.letters) <= set(one) and all(one[at] == letter for at, letter in told.places)
    )
    return replace(told, step=HINT_STEPS, saying=f"Try {suggestion}, which fits so far.")
