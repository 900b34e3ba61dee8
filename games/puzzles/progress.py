"""How far someone has got with a puzzle, and how much of that a screen may know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from games.engines.protocol import Grade
from games.puzzles.moves import Command, Written
from games.puzzles.puzzle import Entries, Hint, Puzzle
from games.rules import Content
from games.rules.wording import counted, listed

KIND = "puzzle"
"""The key in a `Setup`'s or a sheet's content."""

SET = "set"
"""A key of its row. See `Progress.is_set`."""

HINT_TAPS = 3

TIDY_PENCIL = 2
"""From this edition on, pencil marks tidy themselves, and leave digits and hints alone."""

_MOST_NAMED = 5

StoredPuzzle = Mapping[str, str]


def as_row(puzzle: Puzzle, answer: Sequence[int], grade: Grade | None) -> dict[str, str]:
    """What a match stores, so that replay never makes or solves it again."""
    return {"clues": puzzle.text, "answer": " ".join(map(str, answer)), "grade": grade or ""}


def answer_in(row: StoredPuzzle) -> tuple[int, ...]:
    return tuple(map(int, row["answer"].split()))


def as_content(row: StoredPuzzle, is_set: bool = False) -> Content:
    """As the rules and a sheet take it."""
    return {KIND: [{**row, SET: "yes"} if is_set else row]}


@dataclass(frozen=True)
class Page:
    """What has been written. Undo and redo keep whole pages, each pointing to the next."""

    entries: tuple[int | None, ...]
    notes: tuple[int, ...]
    behind: "Page | None" = field(default=None, compare=False, repr=False)

    put_by: frozenset[tuple[int, int]] = field(default=frozenset(), compare=False, repr=False)
    """Each place and digit whose pencil mark has been tidied away."""

    @property
    def candidates(self) -> tuple[int, ...]:
        """For a hint. A digit pencilled alone is a guess, and not the last that is left."""
        tidied = {place for place, _ in self.put_by}
        return tuple(
            marks if marks.bit_count() > 1 or place in tidied else 0
            for place, marks in enumerate(self.notes)
        )


@dataclass(frozen=True)
class PuzzleView:
    puzzle: Puzzle
    entries: tuple[int | None, ...]
    notes: tuple[int, ...]
    last: Command | tuple[Written, ...] | None = None
    can_undo: bool = False
    can_redo: bool = False
    can_give_up: bool = False
    is_a_lesson: bool = False
    is_over: bool = False

    pen: str = ""
    """The symbol that was last written."""

    wrong: tuple[int, ...] = ()
    """Just after a check."""

    checked: tuple[int, ...] = ()
    can_reveal: bool = False

    taps: int = 0
    most_taps: int = HINT_TAPS
    hint: Hint | None = None
    """With only as much in it as the taps so far have asked for."""


@dataclass(frozen=True)
class Progress:
    puzzle: Puzzle
    answer: tuple[int, ...]
    page: Page
    undone: Page | None = None
    last: Command | tuple[Written, ...] | None = None
    pen: str = ""

    edition: int = 1

    asked_at: Page | None = None
    """The page that the hint is about. Pencil marks may have been made since."""

    taps: int = 0
    hints: int = 0
    checks: int = 0
    checked: tuple[int, ...] = ()
    """The places that the latest check was about, unless it was about them all."""

    on_paper: bool = False
    is_a_lesson: bool = False

    is_set: bool = False
    """Whether someone has set it for others, so that not even a hint may tell an answer."""

    @property
    def most_taps(self) -> int:
        return HINT_TAPS - self.is_set

    @property
    def right(self) -> tuple[int, ...]:
        return self.puzzle.nearest_answer(self.page.entries, self.answer)

    @property
    def gave_up(self) -> bool:
        return self.last is Command.GIVE_UP

    @property
    def is_solved(self) -> bool:
        blank = self.puzzle.blank
        pairs = zip(self.page.entries, self.right, strict=True)
        return all(right == (blank if value is None else value) for value, right in pairs)

    @property
    def wrong(self) -> tuple[int, ...]:
        return _wrong(self.puzzle, self.page.entries, self.right)

    @property
    def _found_wrong(self) -> tuple[int, ...]:
        return tuple(place for place in self.wrong if place in self.checked or not self.checked)

    def view(self) -> PuzzleView:
        page, is_over = self.page, self.gave_up or self.is_solved
        entries, hint = page.entries, self._hint()
        if is_over:
            entries = tuple(None if value == self.puzzle.blank else value for value in self.right)
        return PuzzleView(
            self.puzzle,
            entries,
            (0,) * len(entries) if is_over else page.notes,
            self.last,
            can_undo=page.behind is not None,
            can_redo=self.undone is not None,
            can_give_up=not (self.on_paper or self.is_a_lesson or self.is_set),
            is_a_lesson=self.is_a_lesson,
            is_over=is_over,
            pen=self.pen,
            wrong=self._found_wrong if self.last is Command.CHECK else (),
            checked=self.checked,
            can_reveal=not self.is_set,
            taps=self.taps if hint else 0,
            most_taps=self.most_taps,
            hint=hint,
        )

    def _hint(self) -> Hint | None:
        if not (self.taps and self.asked_at):
            return None
        hint = hint_at(self.puzzle, self.asked_at, self.right)
        if self.taps < self.most_taps or hint.entries:
            return as_far_as(hint, self.taps)
        # Pencil marks tell no answer, and the next hint needs them, so even set work has them.
        is_done = all(self.page.notes[place] == marks for place, marks in hint.notes)
        return None if is_done and self.last is not Command.HINT else as_far_as(hint, HINT_TAPS)


def hint_at(puzzle: Puzzle, page: Page, answer: tuple[int, ...]) -> Hint:
    notes = page.candidates if puzzle.entered_by == "keys" else page.notes
    return hint_for(puzzle, page.entries, answer, notes)


@lru_cache(maxsize=512)
def hint_for(
    puzzle: Puzzle,
    entries: tuple[int | None, ...],
    answer: tuple[int, ...],
    notes: tuple[int, ...] = (),
) -> Hint:
    """A mistake comes first, since nothing sound can be deduced from it."""
    if not (wrong := _wrong(puzzle, entries, answer)):
        return puzzle.hint(entries, notes or (0,) * len(entries), answer)
    if puzzle.entered_by == "trail":
        return Hint(
            "Your line has taken a wrong turning.",
            ("The part that is lit up leads nowhere.",),
            "Go back to where that part begins.",
            wrong,
            tuple((place, None) for place in wrong),
        )
    broken = (fault.words for fault in puzzle.faults(entries) if set(fault.places) & set(wrong))
    names = listed(puzzle.places[place].name for place in wrong)
    is_named = puzzle.has_labels and not puzzle.runs and len(wrong) <= _MOST_NAMED
    unseen = "No rule is broken yet, but the puzzle cannot be finished from here."
    return Hint(
        f"First, you have {counted(len(wrong), 'mistake')} to put right.",
        (next(broken, "What is lit up is not right." if puzzle.runs else unseen),),
        f"Rub out {names}." if is_named else "Rub out what is lit up.",
        wrong,
        tuple((place, None) for place in wrong),
    )


def _wrong(puzzle: Puzzle, entries: Entries, answer: Sequence[int]) -> tuple[int, ...]:
    return tuple(
        place
        for place, value in enumerate(entries)
        if value is not None and not puzzle.may_become(value) >> answer[place] & 1
    )


def as_far_as(hint: Hint, taps: int) -> Hint:
    if taps == 1:
        is_a_mistake = any(value is None for _, value in hint.entries)
        return Hint(hint.where, (), "", () if is_a_mistake else hint.look, (), named=hint.named)
    if taps < HINT_TAPS:
        return hint._replace(answer="", entries=(), deduction="", notes=())
    return hint
