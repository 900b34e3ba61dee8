"""Mixed-up words to put in order. Any real word that uses all of the letters is right."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self

from games.drawing.paths import Point
from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.puzzle import Artwork, Entries, Fault, Hint, Place, Run
from games.puzzles.squares import EDGE
from games.rules import Content, Options
from games.rules.wording import counted, listed
from games.titles.families.lettered.puzzle import Lettered
from games.titles.families.spelling.fitness import is_fit
from games.titles.families.spelling.small_letters import SMALL
from games.titles.word_scramble import anagrams, drawing, making
from games.titles.word_scramble.drawing import Scramble

_ACROSS = 11
"""Squares of a size for a thumb, on a phone. Two words share a line if each needs under half."""

_LINE = drawing.HEIGHT + 0.3
_ENDINGS = ("TION", "IGHT", "NESS", "ING", "FUL", "OUS", "ER", "LY", "ED", "LE")


class WordScramble(Lettered):
    options = (making.SIZE, SMALL)
    can_be_mixed = staticmethod(anagrams.can_be_scrambled)
    marks: ClassVar[Mapping[str, bool]] = {"filtered": True}
    """Added to its JSON. A stored match without this replays its hints as they were given."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.scrambles = [
            Scramble(
                number,
                self.shown(one["mixed"]),
                self.shown(one["given"]),
                one["lengths"],
                one["clue"],
            )
            for number, one in enumerate(data["words"], 1)
        ]
        self._width = max(_ACROSS, *(one.width for one in self.scrambles))
        self._placed = list(zip(self.scrambles, self._corners(), strict=True))
        places, runs = list[Place](), list[Run]()
        for one, corner in self._placed:
            label, start = f"word {one.number}", len(places)
            places += (
                Place(f"W{one.number}-{at}", box, f"letter {at} of {label}")
                for at, box in enumerate(one.boxes(corner), 1)
            )
            clue = " · ".join(filter(None, (one.spelt_out, one.clue)))
            within = tuple(range(start, len(places)))
            runs.append(Run(f"WORD-{one.number}", label, within, clue, "Words", one.number))
        self.places, self.runs = places, runs
        given = "".join(one["given"] for one in data["words"])
        self.givens = [None if one == "." else self.value_of(one) for one in given]

    def _corners(self) -> Iterator[Point]:
        half, line, has_room = (self._width + 1) / 2, -1, False
        for one in self.scrambles:
            is_short = one.width <= half - 1
            is_second = has_room and is_short
            line += not is_second
            has_room = is_short and not is_second
            yield EDGE + half * is_second, EDGE + line * _LINE

    @classmethod
    def from_words(
        cls, lists: Content, options: Options, grade: Grade, dice: Dice
    ) -> tuple[Self, str]:
        data, letters = making.made(lists, options, grade, dice, cls.can_be_mixed)
        return cls({**data, **cls.marks}), letters

    @classmethod
    def left_out(cls, options: Options, lists: Content) -> Mapping[str, str]:
        return making.left_out(lists)

    @classmethod
    def named_for(cls, options: Options, lists: Content) -> str:
        count = making.count(options, lists)
        return "" if count == making.SIZE.of(options) else counted(count, "word")

    def right_words(self, run: Run, answer: Sequence[int], written: str = "") -> list[str]:
        """The one that was set comes first. A rare or unfit one is here only once it is `written`
        whole, so that no hint or key ever offers it."""
        word, given = self.letters_in(run, answer), self.letters_in(run, self.givens)
        alike = (other for other in self.runs if len(other.places) == len(word))
        set_words = (self.letters_in(other, answer) for other in alike)
        others = [one for one in set_words if sorted(one) == sorted(word)]
        if self.data["english"]:
            real = anagrams.real_words(word)
            others += (one for one in real if one == written or self._offers(one, written))
        return [one for one in dict.fromkeys((word, *others)) if not _misses(one, given)]

    def _offers(self, word: str, written: str) -> bool:
        is_an_earlier_match = bool(written) and "filtered" not in self.data
        return anagrams.is_common(word) and (is_fit(word) or is_an_earlier_match)

    def nearest_answer(self, entries: Entries, answer: tuple[int, ...]) -> tuple[int, ...]:
        nearest = ""
        for run in self.runs:
            written, word = self.letters_in(run, entries), self.letters_in(run, answer)
            if _misses(word, written):
                right = self.right_words(run, answer, written)
                word = next((one for one in right if not _misses(one, written)), word)
            nearest += word
        return tuple(map(self.value_of, nearest))

    def faults(self, entries: Entries) -> Iterator[Fault]:
        for run, one in zip(self.runs, self.data["words"], strict=True):
            written = self.letters_in(run, entries)
            for letter in Counter(written.replace("_", "")) - Counter(one["mixed"]):
                count = one["mixed"].count(letter)
                has = {0: "no", 1: "only one"}.get(count, f"only {count} of")
                yield Fault(
                    [at for at, held in zip(run.places, written, strict=True) if held == letter],
                    f"Word {run.number} has {has} {self.shown(letter)}. Use the letters above it.",
                )

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        """A word that has been begun comes first, and then the shortest."""
        unfilled = [run for run in self.runs if "_" in self.letters_in(run, entries)]
        begun = (
            run for run in unfilled if any(entries[at] != self.givens[at] for at in run.places)
        )
        run = next(begun, unfilled[0])
        word = self.letters_in(run, answer)
        return Hint(
            f"Look at {run.label}.",
            (self._nudge(word, self.letters_in(run, entries)),),
            f"It is {self.shown(word)}.",
            run.places,
            tuple((at, answer[at]) for at in run.places if entries[at] is None),
        )

    def _nudge(self, word: str, written: str) -> str:
        if written.count("_") <= 2:
            return "Cross off the letters that are in place, and try what is left."
        for ending in _ENDINGS if self.data["english"] else ():
            is_news = written[-len(ending) :] == "_" * len(ending)
            if word.endswith(ending) and is_news and written[: -len(ending)].count("_") > 2:
                return f"Many words end in {self.shown(ending)}, and so does this one."
        start = word[: written.index("_") + 1]
        rest = (one for one, held in zip(word, written, strict=True) if held == "_")
        left = sorted(list(rest)[1:])
        return f"It starts with {self.shown(start)}. That leaves {listed(map(self.shown, left))}."

    def paper(self) -> Artwork:
        height = self.places[-1].box.y + 1 + EDGE
        shapes = drawing.shapes(self._placed)
        return Artwork(self._width + 2 * EDGE, height, shapes, drawing.TEXT_ROOM)


class SecondWordScramble(WordScramble):
    """As the codes on sheets of the second version deal it."""

    marks: ClassVar[Mapping[str, bool]] = {}


class FirstWordScramble(SecondWordScramble):
    """As the codes on sheets of the first version deal it."""

    can_be_mixed = staticmethod(anagrams.could_be_scrambled_at_first)


def _misses(word: str, written: str) -> bool:
    return any(held not in ("_", one) for one, held in zip(word, written, strict=True))
