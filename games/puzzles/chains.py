"""Which one step, of all that could be taken, a hint should give."""

from collections.abc import Callable, Collection, Iterator, Sequence

from games.puzzles.engine import GRADES, Check, Inference, Logic, Masks, narrow

News = Callable[[Inference, Masks], Collection[int]]
"""The places in which a step has given the player something to write."""


def plain_steps(logic: Logic, masks: Masks) -> Iterator[Inference]:
    """Narrows the masks by the silent deductions alone."""
    return logic.steps(masks, _if_silent)


def _if_silent(check: Check, masks: Masks) -> Inference | None:
    return narrow(check, masks) if check.deduction.silent else None


def leading_to(steps: Sequence[Inference], wanted: Collection[int]) -> list[Inference]:
    """Those that narrow any of these unknowns, or any that such a step reads."""
    read, kept = set(wanted), []
    for step in reversed(steps):
        if any(unknown in read for unknown, _ in step.found.keep):
            kept.append(step)
            read.update(step.check.watched)
    return kept[::-1]


def first_needed(logic: Logic, start: Masks, news: News) -> Check | None:
    """The first step on the way to something to write. None if the deductions find nothing.

    Silent deductions must have nothing left to find in `start`.
    """
    masks, steps = list(start), []
    for step in logic.steps(masks, narrow):
        steps.append(step)
        if places := news(step, masks):
            break
    else:
        return None
    goal = {place: masks[place] for place in places}
    chain = [one.check for one in leading_to(steps, goal)]
    for at in reversed(range(len(chain) - 1)):
        shorter = chain[:at] + chain[at + 1 :]
        if not chain[at].deduction.silent and _reaches(shorter, start, goal):
            chain = shorter
    first = next(filter(None, (narrow(check, list(start)) for check in chain)))
    return _easiest_like(first, steps, start)


def _reaches(chain: Sequence[Check], start: Masks, goal: dict[int, int]) -> bool:
    masks = list(start)
    for check in chain:
        narrow(check, masks)
    return all(masks[place] == mask for place, mask in goal.items())


def _easiest_like(first: Inference, steps: Sequence[Inference], start: Masks) -> Check:
    """A hard step can do an easy one's work as well, but the easy one has the better reason."""
    level = GRADES.index(first.check.deduction.level)
    narrowed = {unknown for unknown, _ in first.found.keep}
    for check in (step.check for step in steps):
        if GRADES.index(check.deduction.level) < level:
            easier = narrow(check, list(start))
            if easier and any(unknown in narrowed for unknown, _ in easier.found.keep):
                return check
    return first.check
