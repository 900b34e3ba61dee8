"""A newspaper's crossword: `rows` of . and #, and `across` and `down`, each of numbers and clues.

One from a file may also have an `alphabet`, `circles`, words `about` it, a clue's `lengths`, and
letters that are given in its rows.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from games.drawing import paths
from games.drawing.picture import Path, Role, Shape
from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.puzzle import BadPuzzle, Entries, Hint, Run
from games.rules import Content, Options
from games.titles.families.lettered.hints import by_its_letters, most_helped
from games.titles.families.newspaper import bank
from games.titles.families.newspaper.filling import filled
from games.titles.families.newspaper.pattern import BLOCK, OPEN, Slot
from games.titles.families.newspaper.puzzle import SIZE, Gridded
from games.titles.families.spelling.letters import LATIN

WAYS = ("across", "down")

_HARDER_EVERY = 3
"""In a medium one."""


class QuickCrossword(Gridded):
    reads_files = True

    def __init__(self, data: Mapping[str, Any]) -> None:
        reading.part(data, "rows", list, "a list of strings")
        alphabet = reading.part(data, "alphabet", str, "text") if "alphabet" in data else LATIN
        rows = reading.rows(data, OPEN + BLOCK + alphabet)
        super().__init__(data, rows)
        self._clues = _clues_in(data, self.pattern.slots)
        self.runs = [_run(*pair) for pair in zip(self.pattern.slots, self._clues, strict=True)]
        self.corners = {run.places[0]: run.number for run in self.runs}
        self._circled = (
            reading.cells(data["circles"], "circles", self.pattern.squares)
            if "circles" in data
            else []
        )
        self.places = self.pattern.places(self._about)
        squares = "".join(rows).replace(BLOCK, "")
        self.givens = [None if one == OPEN else self.value_of(one) for one in squares]

    def _about(self, place: int) -> str:
        is_circled = self.pattern.cells[place] in self._circled
        return f"circled, {self.within(place)}" if is_circled else self.within(place)

    @classmethod
    def from_words(
        cls, lists: Content, options: Options, grade: Grade, dice: Dice
    ) -> tuple[Self, str]:
        pattern, letters = filled(SIZE.of(options), grade, dice)
        data: dict[str, Any] = {"rows": list(pattern.rows), "across": [], "down": []}
        words = pattern.words_in(letters)
        for at, (slot, word) in enumerate(zip(pattern.slots, words, strict=True), 1):
            is_harder = grade is Grade.HARD or (grade is Grade.MEDIUM and at % _HARDER_EVERY == 0)
            clue = bank.harder_clue(word) if is_harder else bank.plain_clues()[word]
            data[slot.way].append({"number": slot.number, "clue": clue})
        return cls(data), letters

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        run = most_helped(self.runs, entries)
        word = self.letters_in(run, answer)
        plain = bank.plain_clues().get(word)
        if plain and plain != self._clues[self.runs.index(run)]["clue"]:
            why = f"Here is a plainer clue: “{plain}”."
        else:
            why = by_its_letters(self, run, entries, answer)
        missing = tuple((place, answer[place]) for place in run.places if entries[place] is None)
        return Hint(f"Look at {run.label}.", (why,), f"It is {word}.", run.places, missing)

    def marks(self) -> Sequence[Shape]:
        centres = (self.pattern.squares.box(cell).centre for cell in self._circled)
        circles = "".join(paths.circle(centre, 0.47) for centre in centres)
        return [Path(Role.GRID, circles)] if circles else []


def _clues_in(data: Mapping[str, Any], slots: Sequence[Slot]) -> list[Mapping[str, Any]]:
    """One for each slot."""
    clues: dict[tuple[int, str], Mapping[str, Any]] = {}
    room = {(slot.number, slot.way) for slot in slots}
    for way in WAYS:
        for one in reading.part(data, way, list, "a list of numbers and clues"):
            number = reading.part(one, "number", int, "a whole number")
            reading.part(one, "clue", str, "text")
            if (number, way) in clues:
                raise BadPuzzle(f"There are two clues for {number} {way}.")
            if (number, way) not in room:
                raise BadPuzzle(
                    f"There is a clue for {number} {way}, but no such word in the grid."
                )
            clues[number, way] = one
    for slot in slots:
        if (slot.number, slot.way) not in clues:
            raise BadPuzzle(f"There is no clue for {slot.number} {slot.way}.")
    return [clues[slot.number, slot.way] for slot in slots]


def _run(slot: Slot, clue: Mapping[str, Any]) -> Run:
    return Run(
        f"{slot.number}-{slot.way.upper()}",
        f"{slot.number} {slot.way}",
        slot.places,
        f"{clue['clue']}\N{NO-BREAK SPACE}({clue.get('lengths') or len(slot.places)})",
        slot.way.capitalize(),
        slot.number,
    )
