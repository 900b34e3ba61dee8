"""A message in which each letter has been swapped for another, the same one throughout."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from games.drawing.paths import Box
from games.drawing.picture import Label
from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.puzzle import Artwork, Entries, Fault, Hint, Place, Run
from games.puzzles.squares import EDGE
from games.rules import Content, Options
from games.rules.wording import listed
from games.titles.code_breaker import by_sums, drawing, hints, making
from games.titles.code_breaker.by_sums import LetterSum
from games.titles.code_breaker.drawing import Coded
from games.titles.families.lettered.puzzle import Lettered
from games.titles.families.spelling.small_letters import SMALL
from games.titles.families.sums import sums

_ACROSS = 11.5
"""Squares of a size for a thumb, on a phone."""

_LINE = drawing.HEIGHT + 0.15
_QUESTION_LINE, _QUESTION_LETTERS = 0.7, 36


class CodeBreaker(Lettered):
    options = (making.MESSAGE, SMALL, *sums.OPTIONS)

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.question: str = data["question"]
        self.coded = [
            Coded(self.shown(one["code"]), number if data["numbered"] else 0)
            for number, one in enumerate(data["words"], 1)
        ]
        self.given = {self.shown(code): self.shown(one) for code, one in data["given"].items()}
        self.sums = [LetterSum(self.shown(one), written) for one, written in data.get("sums", ())]
        self.answers = {self.shown(code): one for code, one in data.get("numbers", {}).items()}
        self._width = max(_ACROSS, *(word.width for word in self.coded))
        self._asked = textwrap.wrap(self.question, _QUESTION_LETTERS)
        top = EDGE + (_QUESTION_LINE * len(self._asked) + 0.35) * bool(self._asked)
        self._placed = [
            placed
            for at, line in enumerate(drawing.lines(self.coded, self._width))
            for placed in drawing.along(line, (EDGE, top + at * _LINE), self._width)
        ]
        places, runs = list[Place](), list[Run]()
        for number, (placed, word) in enumerate(zip(self._placed, data["words"], strict=True), 1):
            label, start = f"word {number}", len(places)
            places += (
                Place(
                    f"W{number}-{at}",
                    box,
                    f"code {self.code_for(code)}, letter {at} of {label}",
                    twin=code,
                )
                for at, (code, box) in enumerate(placed.squares(), 1)
            )
            within = tuple(range(start, len(places)))
            clue = word["clue"] or f"In code: {self.spelt_out(placed.word)}"
            heading = "Clues" if any(one["clue"] for one in data["words"]) else ""
            runs.append(Run(f"WORD-{number}", label, within, clue, heading, number))
        self.places, self.runs = places, runs
        values = {value.word: value.number for value in self.values}
        self.givens = [values.get(self.given.get(place.twin, "")) for place in places]
        if self.question:
            self.clues = [Place("QUESTION", Box(EDGE, 0, self._width, top - EDGE), self.question)]
        self._bottom = places[-1].box.y + drawing.HEIGHT
        if self.sums:
            listed_sums = by_sums.laid_out(self.sums, EDGE, self._bottom + 0.8, self._width)
            self.clues = [*self.clues, *listed_sums]

    def code_for(self, letter: str) -> str:
        """As a player sees it. Among sums, a letter that is given has none."""
        return self.answers.get(letter, "none") if self.sums else letter

    def spelt_out(self, word: Coded) -> str:
        return " ".join(map(self.code_for, word.letters))

    @classmethod
    def from_words(
        cls, lists: Content, options: Options, grade: Grade, dice: Dice
    ) -> tuple[Self, str]:
        data, letters = making.made(lists, options, grade, dice)
        return cls(data), letters

    @classmethod
    def left_out(cls, options: Options, lists: Content) -> Mapping[str, str]:
        return making.left_out(lists)

    @classmethod
    def named_for(cls, options: Options, lists: Content) -> str:
        return "" if making.MESSAGE.of(options) == making.WORDS else "Words from a list"

    def found(self, entries: Entries) -> dict[str, str]:
        """The letter that each code has been given, both as they are shown."""
        pairs = zip(self.places, entries, strict=True)
        return {place.twin: self.words[value] for place, value in pairs if value is not None}

    def _places_of(self, codes: Sequence[str]) -> tuple[int, ...]:
        return tuple(at for at, place in enumerate(self.places) if place.twin in codes)

    def faults(self, entries: Entries) -> Iterator[Fault]:
        found = self.found(entries)
        for letter in dict.fromkeys(found.values()):
            codes = [code for code in found if found[code] == letter]
            if codes[1:]:
                every = "all" if codes[2:] else "both"
                named = listed(map(self.code_for, codes))
                words = f"Codes {named} cannot {every} be {letter}. Change one."
                if self.sums and letter in self.given.values():
                    words = f"Every {letter} has been given. Try another letter."
                yield Fault(self._places_of(codes), words)
            elif codes == [letter] and not self.sums:
                words = f"Code {letter} cannot stand for itself. Try another letter."
                yield Fault(self._places_of(codes), words)

    def next_step(self, entries: Entries, answer: Sequence[int]) -> Hint:
        if self.sums:
            return self._next_sum(entries, answer)
        words = [self.letters_in(run, answer) for run in self.runs]
        known = {self.alphabet[value - 1] for value in entries if value is not None}
        step = hints.next_step(words, known, self.data["english"], self.shown)
        run, word = self.runs[step.word], words[step.word]
        if step.letter:
            own = [run.places[word.index(step.letter)]]
            code = self.places[own[0]].twin
            where, told = f"code {code}", f"{code} stands for {self.shown(step.letter)}."
        else:
            own = [at for at in run.places if entries[at] is None]
            where, told = f"{run.label}, which is lit up", f"It is {self.shown(word)}."
        twins = self._places_of([self.places[at].twin for at in own])
        # A move holds only so many entries, and the word's own are enough to fill in the rest.
        filled = tuple((at, answer[at]) for at in dict.fromkeys((*own, *twins)))
        look = twins if step.letter else run.places
        return Hint(f"Look at {where}.", (step.why,), told, look, filled)

    def _next_sum(self, entries: Entries, answer: Sequence[int]) -> Hint:
        place = entries.index(None)
        code, letter = self.places[place].twin, self.words[answer[place]]
        number, twins = self.answers[code], self._places_of([code])
        written = next(one.written for one in self.sums if one.letter == letter)
        why = f"One of the sums has the answer {number}. Its letter goes in every square marked so."
        told = f"{written.replace(sums.GAP, number)}, so {number} stands for {letter}."
        filled = tuple((at, answer[at]) for at in twins)
        return Hint(f"Look at code {number}.", (why,), told, twins, filled)

    def paper(self) -> Artwork:
        width = self._width + 2 * EDGE
        question = (
            Label(line, (width / 2, EDGE + _QUESTION_LINE * (at + 0.5)), 0.54, strong=True)
            for at, line in enumerate(self._asked)
        )
        shapes = (*drawing.shapes(self._placed, self.given, self.answers), *question)
        if not self.sums:
            return Artwork(
                width, self._bottom, shapes, 0.54 if self.question else drawing.TEXT_ROOM
            )
        places = self.clues[-len(self.sums) :]
        task = Label(by_sums.TASK, (width / 2, self._bottom + 0.35), 0.42)
        height = places[-1].box.y + places[-1].box.height + EDGE
        return Artwork(width, height, (*shapes, task, *by_sums.shapes(self.sums, places)), 0.42)
