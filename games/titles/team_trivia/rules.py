"""Team trivia: a point for each right answer, and a number question to break a tie."""

from collections.abc import Mapping
from dataclasses import replace

from games.rules import Content, Seat, Setup
from games.rules.chance import Chance
from games.rules.options import Number
from games.titles.families.sealed import estimates
from games.titles.families.sealed.lists import not_yet_asked, wording
from games.titles.families.sealed.rules import SealedRounds
from games.titles.families.sealed.table import Card, Question, Sight, Table
from games.titles.team_trivia import quiz
from games.titles.team_trivia.marking import is_right, spoken

TIE_BREAK = "Tie-break: the nearest guess wins"


def is_tie_break(card: Card) -> bool:
    return card.heading == TIE_BREAK


def _lists(setup: Setup) -> Content:
    questions = int(setup.options["rounds"]) * int(setup.options["questions"])
    return not_yet_asked(setup, {"trivia": questions, "estimates": quiz.MOST_TIE_BREAKS})


class TeamTrivia(SealedRounds):
    options = (
        Number("rounds", "Rounds", 3, 1, 6),
        Number("questions", "Questions a round", 5, 1, 10),
    )

    def questions(self, setup: Setup) -> list[Question]:
        rounds = quiz.rounds(_lists(setup), setup.options, Chance(setup.seed))
        questions = []
        for number, one in enumerate(rounds, 1):
            name = f"Round {number} of {len(rounds)}: {one.category}"
            for place, row in enumerate(one.rows, 1):
                card = Card(row["question"], f"{name} · Question {place} of {len(one.rows)}")
                questions.append(Question(card, row["answer"], name=wording(row)))
        return questions

    def spares(self, setup: Setup) -> list[Question]:
        chance, content = Chance(setup.seed), _lists(setup)
        rows = quiz.tie_breaks(content, quiz.rounds(content, setup.options, chance), chance)
        return [estimates.estimate(row, TIE_BREAK) for row in rows]

    def decider(self, table: Table) -> Question | None:
        played = sum(is_tie_break(question.card) for question in table.questions)
        # Teams that all pass a tie-break have chosen to share the win.
        declined = played and not any(table.sealed.opened().values())
        if len(table.leaders) < 2 or played == len(table.spares) or declined:
            return None
        spare = table.spares[played]
        return replace(spare, card=replace(spare.card, only=table.leaders))

    def accept(self, question: Question, words: str) -> str:
        card = question.card
        return estimates.accept_guess(card, words) if is_tie_break(card) else words

    def mark(self, question: Question, answers: Mapping[Seat, str]) -> dict[Seat, int]:
        if is_tie_break(question.card):
            return estimates.nearest(question.answer, answers)
        return {
            seat: int(is_right(question.card.text, question.answer, words))
            for seat, words in answers.items()
        }

    def spoken_answer(self, view: Sight) -> str:
        if view.card and is_tie_break(view.card):
            return estimates.with_unit(view.answer, view.card.unit)
        return spoken(view.answer)


RULES = TeamTrivia()
