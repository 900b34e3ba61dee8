"""Puzzles for paper: marked guesses that leave one real word. Printed codes depend on this."""

from itertools import islice

from games.puzzles.dice import Dice
from games.rules.chance import Chance
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.fitness import is_fit
from games.titles.five_letters.words import LETTERS, Guess, answers, fitting, marked, placed

CLUES = 3

_TRIES = 400
_MOST_PLACED = 2
_MOST_UNSEEN = 1


def puzzles(chance: Chance, count: int, version: int) -> list[list[str]]:
    """Each is its guesses, and then its word. No two have the same word."""
    dice = Dice(chance)
    made = (_puzzle_for(word, dice) for word in dice.shuffled(answers()))
    kept = (one for one in made if one and (version == 1 or all(map(is_fit, one))))
    return list(islice(kept, count))


def _puzzle_for(word: str, dice: Dice) -> list[str] | None:
    for _ in range(_TRIES):
        tried = [dice.pick(answers()) for _ in range(CLUES)]
        # Most of a random draw shows too few letters, and that is quick to see.
        if len(set(word).difference(*tried)) > _MOST_UNSEEN:
            continue
        clues = sorted((marked(one, word) for one in tried), key=lambda clue: sum(clue.marks))
        if _is_a_puzzle(clues):
            return [*(clue.word for clue in clues), word]
    return None


def _is_a_puzzle(clues: list[Guess]) -> bool:
    """Each guess marks something, there is still work to do, and one real word is left."""
    return (
        len(set(clues)) == CLUES
        and all(any(clue.marks) for clue in clues)
        and len(placed(clues)) <= _MOST_PLACED
        and len(fitting(dictionary.real(LETTERS), clues)) == 1
    )
