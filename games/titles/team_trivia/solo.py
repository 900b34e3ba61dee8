"""A page of questions for one person, as in a puzzle book."""

from games.lists.kinds import PICTURE
from games.lists.question_kinds import wording
from games.rules import BadOptions
from games.titles.blocks import Dealt, Order, Sheet, SheetKind, Table, Text
from games.titles.families.sealed.lists import Row, deck
from games.titles.families.sealed.rounds import Question
from games.titles.families.sums import sums
from games.titles.team_trivia import cards
from games.titles.team_trivia.quiz import OF_SUMS

_QUESTIONS = 8
_ROW_MM = 20
_SPACES_HELD = 3


def _deal(order: Order) -> list[Row]:
    rows = order.content.get("trivia", ())
    if OF_SUMS.of(order.options):
        rows = sums.as_questions(order.options, _QUESTIONS, order.chance)
    if not (worded := [row for row in rows if not row.get(PICTURE)]):
        raise BadOptions("This sheet has no room for pictures. Choose another.")
    return deck(worded, order.chance)[:_QUESTIONS]


def _asked(question: Question) -> str:
    """A line breaks between choices, and not inside a short one."""
    text = cards.on_paper(question.card)
    for choice in question.card.lettered.values():
        text = text.replace(choice, choice.replace(" ", "\N{NO-BREAK SPACE}", _SPACES_HELD))
    return text


def _answer(question: Question) -> str:
    card, answer = question.card, question.answer
    return answer if card.choices == ("True", "False") else cards.announced(card, answer)


def _present(rows: list[Row], order: Order) -> Sheet:
    numbered = list(enumerate(map(cards.question_of, rows), 1))
    lines = tuple((f"{number}. {_asked(one)}", "") for number, one in numbered)
    answers = (f"{number}. {_answer(one)}" for number, one in numbered)
    return Sheet(
        (Table(("Question", "Answer"), lines, (7, 3.6), _ROW_MM, ("", "line")),),
        (Text("\n".join(answers)),),
        asks=tuple(map(wording, rows)),
    )


SOLO = SheetKind(
    "solo",
    "A page of questions for one",
    {1: Dealt(_deal, _present)},
    fresh=True,
    has_key=True,
    name_lines=1,
    for_one=True,
)
