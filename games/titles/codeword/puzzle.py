"""A grid in code: `rows` of numbers, with 0 for a black square, and some letters `given`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from games.engines.protocol import Grade
from games.puzzles import reading
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES
from games.puzzles.puzzle import BadPuzzle, Entries, Fault, Hint, Run, Solved
from games.rules import Content, Options
from games.rules.wording import listed
from games.titles.codeword import cracking, making
from games.titles.families.newspaper import bank
from games.titles.families.newspaper.pattern import BLOCK, OPEN
from games.titles.families.newspaper.puzzle import SIZE, Gridded
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.letters import LATIN

_MOST_STEPS = 20_000


class Codeword(Gridded):
    def __init__(self, data: Mapping[str, Any]) -> None:
        rows = _rows_in(data)
        super().__init__(data, ["".join(OPEN if code else BLOCK for code in row) for row in rows])
        self.codes = [code for row in rows for code in row if code]
        self.given = _given_in(data, self.codes)
        self.corners = dict(enumerate(self.codes))
        self.runs = list(self._runs())
        places = self.pattern.places(lambda at: f"number {self.codes[at]}, {self.within(at)}")
        self.places = [one._replace(twin=str(self.codes[at])) for at, one in enumerate(places)]
        self.givens = [
            self.value_of(self.given[code]) if code in self.given else None for code in self.codes
        ]

    def _runs(self) -> Iterator[Run]:
        """Its words have no numbers of their own, so they go by their line, from the top left."""
        width, lines = self.pattern.squares.width, []
        for slot in self.pattern.slots:
            y, x = divmod(self.pattern.cells[slot.places[0]], width)
            lines.append(f"row {y + 1}" if slot.way == "across" else f"column {x + 1}")
        for at, (slot, line) in enumerate(zip(self.pattern.slots, lines, strict=True)):
            label = f"{line}, word {lines[:at].count(line) + 1}" if lines.count(line) > 1 else line
            name = f"{self.pattern.names[slot.places[0]]}-{slot.way.upper()}"
            yield Run(name, label, slot.places, " ".join(str(self.codes[n]) for n in slot.places))

    @classmethod
    def from_words(
        cls, lists: Content, options: Options, grade: Grade, dice: Dice
    ) -> tuple[Self, str]:
        data, letters = making.made(SIZE.of(options), grade, dice)
        return cls(data), letters

    def _coded(self, run: Run) -> cracking.Coded:
        return tuple(self.codes[place] for place in run.places)

    def _found(self, entries: Entries) -> dict[int, str]:
        pairs = zip(self.codes, entries, strict=True)
        return {code: self.words[value] for code, value in pairs if value is not None}

    def solved(self) -> Solved:
        keys = cracking.keys([self._coded(run) for run in self.runs], self.given, _MOST_STEPS)
        if len(keys) != 1:
            return Solved(len(keys))
        size = self.pattern.squares.width
        grades = (one for one in GRADES if len(self.given) >= making.given_at(size, one))
        answer = tuple(self.value_of(keys[0][code]) for code in self.codes)
        return Solved(1, answer, next(grades, Grade.HARD))

    def faults(self, entries: Entries) -> Iterator[Fault]:
        found = self._found(entries)
        for letter, count in Counter(found.values()).items():
            if count > 1:
                codes = sorted(code for code in found if found[code] == letter)
                places = [at for at, code in enumerate(self.codes) if code in codes]
                yield Fault(places, f"Only one of {listed(codes)} can be {letter}. Change one.")
        for run in self.runs:
            word = self.letters_in(run, entries)
            if "_" not in word and not dictionary.is_real(word):
                yield Fault(run.places, f"{word} is not a word in our dictionary.")

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        """The word with the fewest that could be it, and of those the one that is most filled."""
        found = self._found(entries)

        def doubt(run: Run) -> tuple[int, float]:
            empty = self.letters_in(run, entries).count("_")
            return cracking.count_fitting(self._coded(run), found), empty / len(run.places)

        run = min((one for one in self.runs if "_" in self.letters_in(one, entries)), key=doubt)
        word, so_far = self.letters_in(run, answer), self.letters_in(run, entries)
        if doubt(run)[0] == 1:
            why = [f"With the letters that are left, only one word fits {so_far}."]
        else:
            why = [f"More than one word fits {so_far}."]
        if clue := bank.plain_clues().get(word):
            why.append(f"Here is a clue: “{clue}”.")
        own = [place for place in run.places if entries[place] is None]
        codes = {self.codes[place] for place in own}
        twins = (at for at, code in enumerate(self.codes) if code in codes)
        # A move holds only so many entries, and the word's own are enough to fill in the rest.
        written = tuple((at, answer[at]) for at in dict.fromkeys((*own, *twins)))
        where = "Look at the word that is lit up."
        return Hint(where, tuple(why), f"It is {word}.", run.places, written)


def _rows_in(data: Mapping[str, Any]) -> list[list[int]]:
    rows = reading.part(data, "rows", list, "a list of lists of numbers")
    if not rows or not all(isinstance(row, list) and row for row in rows):
        raise BadPuzzle("“rows” must be a list of lists of numbers, and none may be empty.")
    if len({len(row) for row in rows}) > 1:
        raise BadPuzzle("Every line of “rows” must be as long as the first.")
    return [[reading.number(code, "rows", 0, len(LATIN)) for code in row] for row in rows]


def _given_in(data: Mapping[str, Any], codes: Sequence[int]) -> dict[int, str]:
    given: dict[int, str] = {}
    for one in reading.part(data, "given", list, "a list of numbers and letters"):
        code = reading.part(one, "number", int, "a whole number")
        letter = reading.part(one, "letter", str, "a capital from A to Z")
        if len(letter) != 1 or letter not in LATIN:
            raise BadPuzzle("“letter” must be a capital from A to Z.")
        if code not in codes:
            raise BadPuzzle(f"“given” has the number {code}, which is not in the grid.")
        if code in given:
            raise BadPuzzle(f"“given” has the number {code} twice.")
        given[code] = letter
    return given
