"""Team trivia: a point for each right answer, and a number question to break a tie."""

from collections.abc import Mapping
from dataclasses import replace

from games.lists.kinds import choices_of
from games.rules import Content, IllegalMove, Seat, Setup
from games.rules.chance import Chance
from games.rules.notation import tidy
from games.rules.options import Number
from games.rules.wording import listed
from games.titles.families.sealed import estimates
from games.titles.families.sealed.lists import IN_ORDER, wording
from games.titles.families.sealed.rounds import Card, Query, Question, Rounds, RoundView
from games.titles.families.sealed.rules import SealedRounds
from games.titles.families.sums import sums
from games.titles.team_trivia import first_marking, quiz
from games.titles.team_trivia.answers import right_letters, spoken
from games.titles.team_trivia.marking import Verdict, verdict_on

TIE_BREAK = "Tie-break: the nearest guess wins"


def is_tie_break(card: Card) -> bool:
    return card.heading == TIE_BREAK


def _lists(setup: Setup) -> Content:
    return quiz.unasked(setup.options, setup.content, setup.spent)


def _verdict(question: Question, words: str) -> Verdict:
    card, answer = question.card, question.answer
    if card.choices:
        return Verdict.RIGHT if words in right_letters(answer, card.choices) else Verdict.WRONG
    if card.edition == 1:
        return Verdict.RIGHT if first_marking.is_right(card.text, answer, words) else Verdict.WRONG
    return verdict_on(card.text, answer, words)


def _letter_of(card: Card, words: str) -> str:
    by_text = dict(zip(map(tidy, card.choices), card.lettered, strict=True))
    letter = words if words in card.lettered else by_text.get(words)
    if letter is None:
        raise IllegalMove(f"Choose {listed(card.lettered, 'or')}.")
    return letter


class TeamTrivia(SealedRounds):
    edition = 3
    options = (
        Number("rounds", "Rounds", 3, 1, 6),
        Number("questions", "Questions a round", 5, 1, 10),
        IN_ORDER,
        quiz.OF_SUMS,
        *sums.OPTIONS,
    )

    def questions(self, setup: Setup) -> list[Question]:
        rounds = quiz.rounds(_lists(setup), setup.options, Chance(setup.seed), setup.edition > 2)
        questions = []
        for number, one in enumerate(rounds, 1):
            name = f"Round {number} of {len(rounds)}: {one.category}"
            for place, row in enumerate(one.rows, 1):
                heading = f"{name} · Question {place} of {len(one.rows)}"
                card = Card(row["question"], heading, choices=choices_of(row))
                questions.append(Question(card, row["answer"], name=wording(row)))
        return questions

    def spares(self, setup: Setup) -> list[Question]:
        chance, content = Chance(setup.seed), _lists(setup)
        rows = quiz.tie_breaks(content, quiz.rounds(content, setup.options, chance), chance)
        return [estimates.estimate(row, TIE_BREAK) for row in rows]

    def decider(self, table: Rounds) -> Question | None:
        played = sum(is_tie_break(question.card) for question in table.questions)
        # Teams that all pass a tie-break have chosen to share the win.
        declined = played and not any(table.sealed.opened().values())
        if len(table.leaders) < 2 or played == len(table.spares) or declined:
            return None
        spare = table.spares[played]
        return replace(spare, card=replace(spare.card, only=table.leaders))

    def accept(self, question: Question, words: str) -> str:
        card = question.card
        if is_tie_break(card):
            return estimates.accept_guess(card, words)
        return _letter_of(card, words) if card.choices else words

    def mark(self, question: Question, answers: Mapping[Seat, str]) -> dict[Seat, int]:
        if is_tie_break(question.card):
            return estimates.nearest(question.answer, answers)
        return {
            seat: int(_verdict(question, words) is Verdict.RIGHT) for seat, words in answers.items()
        }

    def queries(self, question: Question, answers: Mapping[Seat, str]) -> dict[Seat, Query]:
        if is_tie_break(question.card):
            return {}
        near = (
            seat for seat, words in answers.items() if _verdict(question, words) is Verdict.NEAR
        )
        return dict.fromkeys(near, Query("Near?", "Near: accept", 1))

    def spoken_answer(self, view: RoundView) -> str:
        if view.card and is_tie_break(view.card):
            return estimates.with_unit(view.answer, view.card.unit)
        return spoken(view.answer, view.card.choices if view.card else ())


RULES = TeamTrivia()
