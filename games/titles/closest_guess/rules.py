"""Closest guess: a point for the nearest guess, and for any that is just as near."""

from collections.abc import Mapping, Sequence

from games.rules import Content, Options, Seat, Setup
from games.rules.chance import Chance
from games.rules.options import Number
from games.titles.families.sealed import estimates
from games.titles.families.sealed.lists import IN_ORDER, Row, deck, fresh_rows, whole
from games.titles.families.sealed.rounds import Question, RoundView
from games.titles.families.sealed.rules import SealedRounds

MOST_QUESTIONS = 20


def drawn(content: Content, options: Options, chance: Chance) -> list[Row]:
    """Fewer than were asked for, if the list is short. Printed codes depend on this."""
    if IN_ORDER.of(options):
        return whole(content.get("estimates", ()))
    return deck(content.get("estimates", ()), chance)[: int(options["questions"])]


def unasked(options: Options, lists: Content, spent: Sequence[str]) -> Content:
    return fresh_rows(options, lists, spent, {"estimates": int(options["questions"])})


class ClosestGuess(SealedRounds):
    options = (Number("questions", "Questions", 8, 1, MOST_QUESTIONS), IN_ORDER)
    example = "250"

    def questions(self, setup: Setup) -> list[Question]:
        content = unasked(setup.options, setup.content, setup.spent)
        rows = drawn(content, setup.options, Chance(setup.seed))
        return [
            estimates.estimate(row, f"Question {number} of {len(rows)}")
            for number, row in enumerate(rows, 1)
        ]

    def accept(self, question: Question, words: str) -> str:
        return estimates.accept_guess(question.card, words)

    def mark(self, question: Question, answers: Mapping[Seat, str]) -> dict[Seat, int]:
        return estimates.nearest(question.answer, answers)

    def spoken_answer(self, view: RoundView) -> str:
        return estimates.with_unit(view.answer, view.card.unit if view.card else "")


RULES = ClosestGuess()
