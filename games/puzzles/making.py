"""Steps that many kinds take in making a puzzle: draw an answer, and take clues away."""

from collections.abc import Iterator, Sequence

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
    proof = proof or clues
    for number, known in enumerate(lacking_each(logic, masks, clues, without, grade, proof)):
        if len(clues) - number + len(staying) <= fewest:
            return [*staying, *clues[number:]]
        if all(is_settled(known[unknown]) for unknown in proof[number]):
            for unknown in clues[number]:
                masks[unknown] = without[unknown]
        else:
            staying.append(clues[number])
    return staying


def lacking_each(
    logic: Logic,
    masks: Masks,
    clues: Sequence[Sequence[int]],
    without: Masks,
    grade: Grade,
    proof: Sequence[Sequence[int]],
) -> Iterator[Masks]:
    """For each clue in turn, what this grade deduces without it, or enough to settle its proof.

    The caller may take a clue out of the masks when its turn comes. What follows without a whole
    run of clues is deduced once, for both halves of the run to build on. That gives the same as
    starting afresh for each, so long as knowing more never makes the deductions find less.
    """

    def within(run: range, known: Masks) -> Iterator[Masks]:
        if len(run) < 2:
            yield from (known for _ in run)
            return
        first, second = run[: len(run) // 2], run[len(run) // 2 :]
        for half, other in ((first, second), (second, first)):
            trial = list(known)
            changed = [one for n in other for one in clues[n] if trial[one] & ~masks[one]]
            for unknown in changed:
                trial[unknown] &= masks[unknown]
            until = [unknown for n in half for unknown in proof[n]]
            logic.deduce(trial, grade, until=until, changed=changed)
            yield from within(half, trial)

    bare = list(masks)
    for clue in clues:
        for unknown in clue:
            bare[unknown] = without[unknown]
    logic.deduce(bare, grade)
    return within(range(len(clues)), bare)
