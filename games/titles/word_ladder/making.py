"""Drawing ladders. Stored matches and printed codes depend on all of this."""

from collections.abc import Iterator

from games.puzzles.dice import Dice
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Number
from games.titles.families.spelling.fitness import is_fit
from games.titles.word_ladder import words

LETTERS = Number("letters", "Letters in a word", 4, 3, 5)
PAR = Number("par", "Steps in the shortest ladder", 4, 3, 7)

Ladder = tuple[str, ...]

_UNLIKE = {3: 3, 4: 4, 5: 3}
"""The fewest places in which the ends differ. Too few ladders of five letters change them all."""


def ladders(options: Options, chance: Chance, version: int) -> Iterator[Ladder]:
    """Par ladders in familiar words. No two share an end, and a match has the first."""
    return (one for one in _drawn(options, chance) if version == 1 or all(map(is_fit, one)))


def model_answer(ladder: Ladder) -> Ladder:
    """One of the first version may have an unfit rung. This goes round it, or else is empty."""
    if all(map(is_fit, ladder[1:-1])):
        return ladder
    start, goal = ladder[0], ladder[-1]
    steps = words.steps_from(goal, words.fit(len(goal)) | {start})
    if start not in steps:
        return ()
    rungs = [start]
    for left in reversed(range(steps[start])):
        nearer = [word for word in words.beside(rungs[-1]) if steps.get(word) == left]
        rungs.append(min(nearer, key=lambda word: word not in words.familiar(len(goal))))
    return tuple(rungs)


def _drawn(options: Options, chance: Chance) -> Iterator[Ladder]:
    letters, par, dice = LETTERS.of(options), PAR.of(options), Dice(chance)
    unused = set(words.ends(letters))
    for goal in dice.shuffled(words.ends(letters)):
        if goal not in unused:
            continue
        steps = words.steps_from(goal, words.familiar(letters), par)
        starts = [word for word in _starts(goal, steps, par) if word in unused]
        if starts:
            ladder = [dice.pick(starts)]
            for left in reversed(range(par)):
                nearer = [word for word in words.beside(ladder[-1]) if steps.get(word) == left]
                ladder.append(dice.pick(nearer))
            unused -= {ladder[0], goal}
            yield tuple(ladder)


def _starts(goal: str, steps: dict[str, int], par: int) -> list[str]:
    """They look unlike the goal, and no common word gives a short cut."""
    unlike = min(par, _UNLIKE[len(goal)])
    far = [word for word in steps if steps[word] == par]
    far = [word for word in far if len(words.changes(word, goal)) >= unlike]
    near = words.steps_from(goal, words.common(len(goal)), par - 1) if far else {}
    return [word for word in far if word not in near]
