"""A puzzle that is solved by deductions, and the hints that come of them."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from games.engines.protocol import Grade
from games.puzzles.engine import (
    GRADES,
    Deduction,
    Impossible,
    Logic,
    Masks,
    Step,
    TooMuchWork,
    is_settled,
    take,
    value_of,
)
from games.puzzles.puzzle import BadPuzzle, Entries, Hint, Puzzle, Solved
from games.rules.wording import listed

MOST_WORK = 400_000
"""Checks tried in a search. That is a second or two."""

_MOST_NAMED = 6


class Deduced(Puzzle):
    deductions: ClassVar[Sequence[Deduction]]

    @abstractmethod
    def build(self) -> Logic:
        """Its checks. The places are its first unknowns, and it may have more of its own."""

    def start(self) -> Masks:
        """A mask for every unknown. A kind with more unknowns than places adds theirs."""
        every = sum(1 << value.number for value in self.values)
        return [every if given is None else 1 << given for given in self.givens]

    def why_only(self, place: int, value: int, entries: Entries) -> str:
        """Why a place has one value left, when silent deductions alone have ruled out the rest."""
        return f"Only one thing can go in {self.places[place].name} without breaking a rule."

    @cached_property
    def logic(self) -> Logic:
        return self.build()

    def deduced(self) -> Solved | None:
        masks = self.start()
        try:
            grade, _ = self.logic.deduce(masks)
        except Impossible:
            return Solved(0)
        if not all(map(is_settled, masks[: len(self.places)])):
            return None
        return Solved(1, self._answer(masks), grade) if self._is_right(masks) else Solved(0)

    def solved(self) -> Solved:
        if solved := self.deduced():
            return solved
        masks = self.start()
        self.logic.deduce(masks)
        try:
            answers = self.logic.answers(masks, len(self.places), self._is_right, MOST_WORK)
        except TooMuchWork:
            raise BadPuzzle(f"Its answers could not be counted in {MOST_WORK:,} steps.") from None
        return Solved(1, self._answer(answers[0])) if len(answers) == 1 else Solved(len(answers))

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        """The easiest deductions, up to the first that gives the player something to write."""
        start = self.start()
        for place, value in enumerate(entries):
            start[place] = start[place] if value is None else 1 << value
        masks, steps = list(start), []
        for step in self.logic.steps(masks):
            steps.append(step)
            if news := self._news(step, masks, entries):
                return self._hint(_needed(steps, start, news), news, entries, answer)
        empty = (n for n, value in enumerate(entries) if value is None and answer[n] != self.blank)
        place = min(empty, key=lambda n: masks[n].bit_count())
        return Hint(
            f"Look at {self.places[place].name}.",
            ("No step that we can explain works here, so this one comes from the answer.",),
            self._statement([place], answer),
            (place,),
            ((place, answer[place]),),
        )

    def _answer(self, masks: Masks) -> tuple[int, ...]:
        return tuple(map(value_of, masks[: len(self.places)]))

    def _is_right(self, masks: Masks) -> bool:
        return not any(self.faults(self._answer(masks)))

    def _news(self, step: Step, masks: Masks, entries: Entries) -> list[int]:
        """The empty places that it has settled. Plain blanks are not worth a hint."""
        changed = dict.fromkeys(unknown for unknown, _ in step.found.keep)
        settled = [n for n in changed if n < len(entries) and is_settled(masks[n])]
        if not step.check.deduction.silent:
            return settled
        return [n for n in settled if value_of(masks[n]) != self.blank][:1]

    def _hint(
        self, steps: list[Step], news: list[int], entries: Entries, answer: Sequence[int]
    ) -> Hint:
        spoken = [step for step in steps if step.why]
        why = [step.why for step in spoken]
        if steps[-1].check.deduction.silent:
            why.append(self.why_only(news[0], answer[news[0]], entries))
        where, look, key = self.places[news[0]].name, news, steps[-1].check.deduction.key
        if spoken:
            where = listed(dict.fromkeys(step.check.where for step in spoken))
            look = [n for step in spoken for n in step.found.look or step.check.watched]
            hardest = max(spoken, key=lambda step: self._rank(step.check.deduction))
            key = hardest.check.deduction.key
        return Hint(
            f"Look at {where}.",
            tuple(dict.fromkeys(why)),
            self._statement(news, answer),
            tuple(sorted({n for n in look if n < len(entries)})),
            tuple((place, answer[place]) for place in news),
            key,
        )

    def _rank(self, deduction: Deduction) -> tuple[int, int]:
        return GRADES.index(deduction.level), self.deductions.index(deduction)

    def _statement(self, places: Sequence[int], answer: Sequence[int]) -> str:
        sentences = []
        for value in dict.fromkeys(answer[place] for place in places):
            names = [self.places[place].name for place in places if answer[place] == value]
            if len(names) > _MOST_NAMED:
                names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
            verb = "is" if len(names) == 1 else "are each"
            sentences.append(f"{listed(names)} {verb} {self.words[value]}.")
        return " ".join(sentences)


def _needed(steps: list[Step], start: Masks, news: Sequence[int]) -> list[Step]:
    """Without those that the last can do without."""
    wanted, kept = {*steps[-1].check.watched, *news}, [steps[-1]]
    for step in reversed(steps[:-1]):
        if step.check.deduction.silent or any(one in wanted for one, _ in step.found.keep):
            kept.insert(0, step)
            wanted.update(step.check.watched)
    for step in [step for step in reversed(kept[:-1]) if step.why]:
        if again := _taken_again([one for one in kept if one is not step], start, news):
            kept = again
    return kept


def _taken_again(steps: list[Step], start: Masks, news: Sequence[int]) -> list[Step] | None:
    """The same steps, if each still holds for the same reason and they still settle the news."""
    masks = list(start)
    for step in steps:
        again = take(step.check, masks)
        if step.why and (again is None or again.why != step.why):
            return None
    return steps if all(is_settled(masks[place]) for place in news) else None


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
