"""Look at a tray, then recall it. Every second round asks which one object is missing."""

import math
from collections.abc import Mapping, Sequence

from games.rules import LEADER, Draft, IllegalMove, Names, Prompt, Seat, Setup
from games.rules.chance import Chance
from games.rules.options import Number
from games.rules.seats import CROWD
from games.titles.families.party.moves import Move
from games.titles.families.score_card.marking import (
    awaits_points,
    read_with_points,
    with_boxes_for_points,
)
from games.titles.families.sealed.rounds import Card, Question, RoundView
from games.titles.families.sealed.rules import SealedRounds
from games.titles.memory_tray.objects import EDITION, thing_for
from games.titles.memory_tray.recall import objects_in
from games.titles.memory_tray.trays import Tray, fill

SPARE_GUESSES = 4
"""A wrong guess costs nothing, so without a limit the longest list would win."""

SECONDS_TO_SPOT = 30
_OBJECTS_A_MINUTE = 6


def minutes_to_recall(objects: int) -> int:
    return math.ceil(objects / _OBJECTS_A_MINUTE)


def _recalling(tray: Tray, heading: str, seconds: int) -> Question:
    size = len(tray.objects)
    card = Card(
        "What was on the tray?",
        heading,
        "lines",
        f"As many of the {size} as you can, in any order",
        seconds=60 * minutes_to_recall(size) if seconds else 0,
        most_points=size,
    )
    return Question(card, exhibit=tray.objects, show_seconds=seconds)


def _spotting(tray: Tray, heading: str, seconds: int) -> Question:
    card = Card(
        "Which one is missing?",
        heading,
        label="The missing object",
        items=tray.left,
        seconds=SECONDS_TO_SPOT if seconds else 0,
    )
    return Question(card, thing_for(tray.missing).name, tray.objects, seconds)


class MemoryTray(SealedRounds):
    seats = range(2, CROWD + 2)
    example = "SAY APPLE, KEY"
    edition = EDITION
    noun = "tray"
    longest_answer = 600
    options = (
        Number("objects", "Objects on a tray", 12, 8, 20),
        Number("seconds", "Seconds to look, or 0 for no timer", 45, 0, 300),
        Number("rounds", "Trays", 4, 1, 5),
    )

    def questions(self, setup: Setup) -> Sequence[Question]:
        size, seconds, rounds = (
            int(setup.options[key]) for key in ("objects", "seconds", "rounds")
        )
        questions = []
        trays = fill(Chance(setup.seed), size, rounds, setup.edition)
        for number, tray in enumerate(trays, 1):
            ask = _recalling if number % 2 else _spotting
            questions.append(ask(tray, f"Tray {number} of {rounds}", seconds))
        return questions

    def accept(self, question: Question, words: str) -> str:
        named = len(objects_in(words, question.card.edition))
        if question.answer and named > 1:
            raise IllegalMove("Only one object is missing. Name just that one.")
        size = len(question.exhibit)
        if named > size + SPARE_GUESSES:
            raise IllegalMove(
                f"The tray held {size} objects, and you have named {named}. "
                f"Keep the {size + SPARE_GUESSES} that you are surest of."
            )
        return words

    def mark(self, question: Question, answers: Mapping[Seat, str]) -> Mapping[Seat, int]:
        on_the_tray = {thing_for(one).name for one in question.exhibit}
        wanted = {question.answer} if question.answer else on_the_tray
        return {
            seat: len(wanted.intersection(objects_in(words, question.card.edition)))
            for seat, words in answers.items()
        }

    def narrate(self, view: RoundView, mover: Seat, names: Names) -> str:
        if awaits_points(view):
            news = f"The answer is {view.answer}." if view.answer else "Here is the tray again."
            return f"{news} Count up the points."
        return super().narrate(view, mover, names)

    def parse(self, text: str) -> Move:
        return read_with_points(text)

    def prompt(self, view: RoundView, seat: Seat, draft: Draft) -> Prompt:
        prompt = super().prompt(view, seat, draft)
        return with_boxes_for_points(prompt, view) if seat == LEADER else prompt


RULES = MemoryTray()
