"""A puzzle that is solved by deductions, and the hints that come of them."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from games.puzzles.engine import (
    GRADES,
    Deduction,
    Impossible,
    Inference,
    Logic,
    Masks,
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

    def holding(self, entries: Entries) -> Masks:
        masks = self.start()
        for place, value in enumerate(entries):
            masks[place] = masks[place] if value is None else self.may_become(value)
        return masks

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
        start = self.holding(entries)
        masks, steps = list(start), []
        for step in self.logic.steps(masks):
            steps.append(step)
            if news := self._news(step, masks, entries):
                return self._hint(_needed(steps, start, {n: masks[n] for n in news}), news, entries)
        empty = (n for n, value in enumerate(entries) if answer[n] not in (value, self.blank))
        place = min(empty, key=lambda n: masks[n].bit_count())
        return Hint(
            f"Look at {self.places[place].name}.",
            ("No step that we can explain works here, so this one comes from the answer.",),
            self.statement({place: answer[place]}),
            (place,),
            ((place, answer[place]),),
        )

    def _answer(self, masks: Masks) -> tuple[int, ...]:
        return tuple(map(value_of, masks[: len(self.places)]))

    def _is_right(self, masks: Masks) -> bool:
        return not any(self.faults(self._answer(masks)))

    def _news(self, step: Inference, masks: Masks, entries: Entries) -> dict[int, int]:
        """What it has given the player to write. Plain blanks are not worth a hint."""
        news = {}
        for place in (unknown for unknown, _ in step.found.keep if unknown < len(entries)):
            lowest = value_of(masks[place] & -masks[place])
            if not masks[place] & ~self.may_become(lowest) and entries[place] != lowest:
                news[place] = lowest
        if not step.check.deduction.silent:
            return news
        return dict([one for one in news.items() if one[1] != self.blank][:1])

    def _hint(self, steps: list[Inference], news: Mapping[int, int], entries: Entries) -> Hint:
        spoken, first = [step for step in steps if step.why], next(iter(news))
        why = [step.why for step in spoken]
        if steps[-1].check.deduction.silent:
            why.append(self.why_only(first, news[first], entries))
        where, look, key = self.places[first].name, list(news), steps[-1].check.deduction.key
        if spoken:
            where = listed(dict.fromkeys(step.check.where for step in spoken))
            look = [n for step in spoken for n in step.found.look or step.check.watched]
            hardest = max(spoken, key=lambda step: self._rank(step.check.deduction))
            key = hardest.check.deduction.key
        return Hint(
            f"Look at {where}.",
            tuple(dict.fromkeys(why)),
            self.statement(news),
            tuple(sorted({n for n in look if n < len(entries)})),
            tuple(news.items()),
            key,
        )

    def _rank(self, deduction: Deduction) -> tuple[int, int]:
        return GRADES.index(deduction.level), self.deductions.index(deduction)

    def statement(self, news: Mapping[int, int]) -> str:
        sentences = []
        for value in dict.fromkeys(news.values()):
            names = [self.places[place].name for place in news if news[place] == value]
            if len(names) > _MOST_NAMED:
                names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
            verb = "is" if len(names) == 1 else "are each"
            sentences.append(f"{listed(names)} {verb} {self.words[value]}.")
        return " ".join(sentences)


def _needed(steps: list[Inference], start: Masks, news: Mapping[int, int]) -> list[Inference]:
    """Without those that the last can do without. `news` has the masks that they must reach."""
    wanted, kept = {*steps[-1].check.watched, *news}, [steps[-1]]
    for step in reversed(steps[:-1]):
        if step.check.deduction.silent or any(one in wanted for one, _ in step.found.keep):
            kept.insert(0, step)
            wanted.update(step.check.watched)
    for step in [step for step in reversed(kept[:-1]) if step.why]:
        if again := _taken_again([one for one in kept if one is not step], start, news):
            kept = again
    return kept


def _taken_again(
    steps: list[Inference], start: Masks, news: Mapping[int, int]
) -> list[Inference] | None:
    """The same steps, if each still holds for the same reason and they still give the news."""
    masks = list(start)
    for step in steps:
        again = take(step.check, masks)
        if step.why and (again is None or again.why != step.why):
            return None
    return steps if all(masks[place] == mask for place, mask in news.items()) else None
