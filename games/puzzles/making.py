"""Steps that many kinds take in making a puzzle: draw an answer, and take clues away."""

from collections.abc import Sequence

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.engine import Impossible, Logic, Masks, is_settled, values_in


def filled(logic: Logic, start: Masks, cells: int, dice: Dice, level: Grade = Grade.EASY) -> Masks:
    """A random answer, for a logic whose clues are not yet set."""
    while True:
        masks = list(start)
        try:
            for cell in range(cells):
                if masks[cell] & (masks[cell] - 1):
                    masks[cell] = 1 << dice.pick(values_in(masks[cell]))
                    logic.deduce(masks, level, changed=[cell])
        except Impossible:
            continue
        return masks


def thinned(
    logic: Logic,
    masks: Masks,
    clues: Sequence[Sequence[int]],
    without: Masks,
    grade: Grade,
    proof: Sequence[Sequence[int]] | None = None,
    fewest: int = 0,
) -> list[Sequence[int]]:
    """Takes each clue out of the masks, in turn, if this grade can still finish the puzzle.

    A clue is some unknowns, which get their masks from `without`. It is not missed if the
    deductions settle it again, or else its `proof`. Returns the clues that stay, of which there are
    `fewest` or more.
    """
    staying: list[Sequence[int]] = []
    for number, clue in enumerate(clues):
        trial, until = list(masks), proof[number] if proof else clue
        if len(clues) - number + len(staying) > fewest:
            for unknown in clue:
                trial[unknown] = without[unknown]
            logic.deduce(trial, grade, until=until)
            if all(is_settled(trial[unknown]) for unknown in until):
                for unknown in clue:
                    masks[unknown] = without[unknown]
                continue
        staying.append(clue)
    return staying
