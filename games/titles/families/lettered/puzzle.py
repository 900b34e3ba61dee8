"""What puzzles of words share. Each is made from words, and its answer is not deduced."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from games.drawing.picture import Label, Shape
from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.engine import GRADES
from games.puzzles.puzzle import PEN, BadPuzzle, Entries, Fault, Place, Puzzle, Run, Solved, Value
from games.rules import Content, Options
from games.rules.chance import Chance
from games.titles.families.spelling.letters import LATIN


class Lettered(Puzzle):
    """Its JSON has `Words.keys`, or else A to Z, and nothing that tells the answer."""

    entered_by = "letters"

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.alphabet: str = data.get("alphabet", LATIN)
        pairs = zip(self.alphabet, data.get("shown", self.alphabet), strict=True)
        self.values = [Value(number, *pair) for number, pair in enumerate(pairs, 1)]

    @classmethod
    @abstractmethod
    def from_words(
        cls, lists: Content, options: Options, grade: Grade, dice: Dice
    ) -> tuple[Self, str]:
        """A fresh one, and the letter for each of its places. Raises BadOptions."""

    @classmethod
    def left_out(cls, options: Options, lists: Content) -> Mapping[str, str]:
        """See `Title.left_out`."""
        return {}

    @classmethod
    def pictured(cls, options: Options, lists: Content, chance: Chance) -> tuple[str, ...]:
        """The library's pictures that this seed chooses from. Unlike `cast`, it knows the lists."""
        return ()

    @classmethod
    def grades(cls, options: Options) -> Sequence[Grade]:
        return GRADES

    @classmethod
    def make(
        cls, options: Options, grade: Grade, chance: Chance, lists: Content | None = None
    ) -> tuple[Self, tuple[int, ...]]:
        made, letters = cls.from_words(lists or {}, options, grade, Dice(chance))
        return made, tuple(map(made.value_of, letters))

    @classmethod
    def attempt(cls, options: Options, grade: Grade, dice: Dice) -> None:
        return None

    def deduced(self) -> None:
        return None

    def solved(self) -> Solved:
        raise BadPuzzle("Only whoever set a puzzle of words knows its answer.")

    def faults(self, entries: Entries) -> Iterable[Fault]:
        return ()

    def solution(self, answer: Sequence[int]) -> list[str]:
        return [self.shown(self.letters_in(run, answer)) for run in self.runs]

    def ink(self, value: int, place: Place) -> Sequence[Shape]:
        return [Label(self.words[value], place.box.centre, 0.62, seat=PEN)]

    def value_of(self, letter: str) -> int:
        return self.alphabet.index(letter) + 1

    def letters_in(self, run: Run, entries: Entries) -> str:
        """In capitals, with _ for each that is empty."""
        held = (entries[place] for place in run.places)
        return "".join("_" if value is None else self.alphabet[value - 1] for value in held)

    def shown(self, letters: str) -> str:
        """In small letters, if this puzzle has those."""
        return letters.translate({ord(value.symbol): value.word for value in self.values})
