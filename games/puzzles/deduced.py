"""A puzzle that is solved by deductions, and the hints that come of them."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import ClassVar

from games.puzzles import chains, mentions
from games.puzzles.engine import (
    Deduction,
    Impossible,
    Inference,
    Logic,
    Masks,
    TooMuchWork,
    is_settled,
    take,
    value_of,
    values_in,
)
from games.puzzles.moves import MOST_WRITTEN
from games.puzzles.puzzle import BadPuzzle, Entries, Hint, Notes, Puzzle, Solved, is_brief
from games.rules.wording import listed

MOST_WORK = 400_000
"""Checks tried in a search. That is a second or two."""

_MOST_NAMED = 4
_DRAWN = "The board shows what follows."


class Deduced(Puzzle):
    deductions: ClassVar[Sequence[Deduction]]

    no_repeats_in = "row or column"
    """For one with pencil marks. Finishes "already in its …"."""

    @abstractmethod
    def build(self) -> Logic:
        """Its checks. The places are its first unknowns, and it may have more of its own."""

    def start(self) -> Masks:
        """A mask for every unknown. A kind with more unknowns than places adds theirs."""
        every = sum(1 << value.number for value in self.values)
        return [every if given is None else 1 << given for given in self.givens]

    def why_only(self, place: int, value: int, entries: Entries) -> str:
        """Why a place has one value left, when silent deductions alone have ruled out the rest."""
        name = self.places[place].name
        return f"All but one of the digits that {name} could be are in its {self.no_repeats_in}."

    @cached_property
    def logic(self) -> Logic:
        return self.build()

    @property
    def teaching(self) -> Logic:
        """The checks that hints use, where a person needs smaller steps than a maker does."""
        return self.logic

    def sharing(self, place: int) -> Collection[int]:
        return self._sharing[place]

    @cached_property
    def _sharing(self) -> list[set[int]]:
        others: list[set[int]] = [set() for _ in self.places]
        for check in self.logic.silent_checks if self.entered_by == "keys" else ():
            for place in check.watched:
                others[place].update(one for one in check.watched if one != place)
        return others

    def holding(self, entries: Entries) -> Masks:
        masks = self.start()
        for place, value in enumerate(entries):
            masks[place] = masks[place] if value is None else self.may_become(value)
        return masks

    def heeding(self, entries: Entries, notes: Notes, answer: Sequence[int]) -> Masks:
        """What the board shows. Pencil marks that leave out the answer count for nothing."""
        masks = self.holding(entries)
        for place, marks in enumerate(notes if self.entered_by == "keys" else ()):
            if marks >> answer[place] & 1:
                masks[place] &= marks
        return masks

    def noted(self, masks: Masks, place: int) -> int:
        """The pencil marks that show what these masks know of a place. `heeding` reads them."""
        return masks[place] if self.entered_by == "keys" and not is_settled(masks[place]) else 0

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
        return self.hint(entries, (0,) * len(entries), answer)

    def hint(self, entries: Entries, notes: Notes, answer: Sequence[int]) -> Hint:
        """One step towards something to write, which relies on nothing that the board lacks."""
        shown = self.heeding(entries, notes, answer)
        for place, marks in enumerate(notes):
            if self.entered_by == "keys" and marks == 1 << answer[place]:
                why = "It has just one pencil mark left. Everything else has been ruled out."
                return self._at(place, answer[place], why)
        known, plain = list(shown), []
        for step in chains.plain_steps(self.teaching, known):
            plain.append(step)
            for place, value in self._news(entries, step, known).items():
                only = self._at(place, value, self.why_only(place, value, entries))
                return only._replace(deduction=step.check.deduction.key)
        check = chains.first_needed(self.teaching, known, partial(self._news, entries))
        if check is None or (full := take(check, list(known))) is None:
            return self._from_the_answer(entries, known, answer)
        as_shown = take(check, seen := list(shown))
        is_misled = any(notes[n] & ~shown[n] for n in self._lit(full) if self.entered_by == "keys")
        needs_marks = is_misled or mentions.cites_pencil_marks(full.why)
        if as_shown and not needs_marks and _is_enough(as_shown, seen, full, known):
            return self._told(as_shown, entries, known)
        if self.entered_by == "keys":
            ready = self._pencilling(full, entries, notes, known)
        else:
            ready = self._crossing_off(full, plain, entries, shown)
        return ready or self._told(full, entries, known)

    def _at(self, place: int, value: int, why: str) -> Hint:
        where = self.places[place].name if self.has_labels else "the lit place"
        statement = self.statement({place: value})
        return Hint(f"Look at {where}.", (why,), statement, (place,), ((place, value),))

    def _from_the_answer(self, entries: Entries, masks: Masks, answer: Sequence[int]) -> Hint:
        empty = (n for n, value in enumerate(entries) if answer[n] not in (value, self.blank))
        place = min(empty, key=lambda n: masks[n].bit_count())
        why = "No step that we can explain works here, so this one comes from the answer."
        return self._at(place, answer[place], why)

    def _answer(self, masks: Masks) -> tuple[int, ...]:
        return tuple(map(value_of, masks[: len(self.places)]))

    def _is_right(self, masks: Masks) -> bool:
        return not any(self.faults(self._answer(masks)))

    def _news(self, entries: Entries, step: Inference, masks: Masks) -> dict[int, int]:
        """What it has given the player to write. Plain blanks are not worth a hint of their own."""
        news = self._to_write(entries, step, masks)
        if not step.check.deduction.silent:
            return news
        return dict([one for one in news.items() if one[1] != self.blank][:1])

    def _to_write(self, entries: Entries, step: Inference, masks: Masks) -> dict[int, int]:
        news = {}
        for place in self._places(unknown for unknown, _ in step.found.keep):
            lowest = value_of(masks[place] & -masks[place])
            if not masks[place] & ~self.may_become(lowest) and entries[place] != lowest:
                news[place] = lowest
        return news

    def _places(self, unknowns: Iterable[int]) -> list[int]:
        return sorted({one for one in unknowns if one < len(self.places)})

    def _lit(self, step: Inference) -> list[int]:
        return self._places(step.found.look or step.check.watched)

    def _relied_on(self, step: Inference) -> list[int]:
        narrowed = (unknown for unknown, _ in step.found.keep)
        return self._places((*self._lit(step), *step.reason.reads, *narrowed))

    def _pencilling(
        self, step: Inference, entries: Entries, notes: Notes, known: Masks
    ) -> Hint | None:
        """Puts in the pencil marks that a step reads, if any are missing."""
        lacking = [n for n in self._relied_on(step) if entries[n] is None and notes[n] != known[n]]
        if not (lacking := lacking[:MOST_WRITTEN]):
            return None
        why = (
            "The next step needs pencil marks there. In each lit square, pencil in every digit "
            f"that is not already in its {self.no_repeats_in}."
        )
        return Hint(
            "Look at what is lit up.",
            (why,),
            "Pencil in what is left for each.",
            tuple(lacking),
            (),
            self.teaching.silent_checks[-1].deduction.key,
            tuple((place, known[place]) for place in lacking),
        )

    def _crossing_off(
        self, step: Inference, plain: Sequence[Inference], entries: Entries, shown: Masks
    ) -> Hint | None:
        """The first of the plain steps that this one relies on, and that the board lacks."""
        unseen = (one for one in step.check.watched if one >= len(self.places))
        for earlier in chains.leading_to(plain, (*self._relied_on(step), *unseen)):
            again = take(earlier.check, after := list(shown))
            if again and again.why and self._to_write(entries, again, after):
                return self._told(again, entries, shown)
        return None

    def _told(self, step: Inference, entries: Entries, before: Masks) -> Hint:
        after = list(before)
        for unknown, keep in step.found.keep:
            after[unknown] &= keep
        news, narrowed = self._to_write(entries, step, after), dict(step.found.keep)
        notes = {
            place: marks
            for place in self._relied_on(step)
            if (marks := self.noted(after, place))
            and (marks != self.noted(before, place) or self._is_pencilled(place, narrowed))
        }
        said = [self.statement(news)] if news else []
        said += self._said_in_pencil(notes, before)
        hint = Hint(
            f"Look at {step.reason.where or step.check.where}.",
            (step.why,),
            " ".join(said),
            tuple(self._lit(step)),
            tuple(news.items()),
            step.check.deduction.key,
            tuple(notes.items()),
            tuple(step.reason.named),
            tuple(step.reason.traces),
        )
        return hint if is_brief(*hint.why, hint.answer) else hint._replace(answer=_DRAWN)

    def _is_pencilled(self, place: int, narrowed: Collection[int]) -> bool:
        """A step may rule out a digit that was plainly out already, but still had its mark."""
        return self.entered_by == "keys" and place in narrowed

    def statement(self, news: Mapping[int, int]) -> str:
        if not self.has_labels:
            return f"It is {listed(self.words[value] for value in news.values())}."
        return " ".join(
            self._are([place for place in news if news[place] == value], self.words[value])
            for value in dict.fromkeys(news.values())
        )

    def _are(self, places: Sequence[int], word: str) -> str:
        return f"{self._called(places)} {'are each' if places[1:] else 'is'} {word}."

    def _called(self, places: Sequence[int]) -> str:
        names = [self.places[place].name for place in places]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
        return listed(names)

    def _said_in_pencil(self, notes: Mapping[int, int], before: Masks) -> list[str]:
        words = {one.number: one.word for one in self.pencil_marks}
        if self.entered_by != "keys":
            return [self._are([place], words[value_of(marks)]) for place, marks in notes.items()]
        alike: dict[str, list[int]] = {}
        for place, marks in notes.items():
            lost = before[place] & ~marks
            is_shorter = 0 < lost.bit_count() < marks.bit_count()
            verb, said = ("cannot be", lost) if is_shorter else ("can only be", marks)
            digits = listed((words[digit] for digit in values_in(said)), "or")
            alike.setdefault(f"{verb} {digits}", []).append(place)
        return [f"{self._called(places)} {said}." for said, places in alike.items()]


def _is_enough(as_shown: Inference, seen: Masks, full: Inference, known: Masks) -> bool:
    """Whether a step does as much from the board alone, for the same reason."""
    if as_shown.why != full.why:
        return False
    for unknown, keep in full.found.keep:
        after = known[unknown] & keep
        if seen[unknown] & known[unknown] != after or is_settled(after) != is_settled(
            seen[unknown]
        ):
            return False
    return True
