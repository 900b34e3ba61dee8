"""A quiz on paper: a sheet for each team, its pictures, a script for the leader, and a key."""

from collections.abc import Sequence
from functools import partial

from games.lists.kinds import PICTURE
from games.lists.question_kinds import wording
from games.rules.wording import counted
from games.titles.blocks import (
    Beside,
    Block,
    Dealt,
    Heading,
    Items,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Table,
    Text,
    how_to_play,
)
from games.titles.families.quiz import pictures
from games.titles.families.quiz.rounds import Round
from games.titles.families.sealed.estimates import in_full, with_unit
from games.titles.families.sealed.lists import Row
from games.titles.families.sealed.paper import tables
from games.titles.team_trivia import cards, quiz

_ROOM_MM = 205
_ROUND_HEADING_MM = 10
_STEPS_MM = 32
_MOST_WITH_STEPS = 20
"""A quiz with more questions needs the room for writing. The leader reads the rules out."""

_MOST_ON_A_PAGE, _LEAST_ROW_MM = 60, 9
_LONGEST_BESIDE_ANOTHER, _MOST_ON_A_LARGE_PAGE = 12, 15
_PICTURES_ACROSS = {False: 3, True: 2}
_SCORED_TEAMS = {False: 12, True: 8}
"""For ordinary and for large print."""

_TOTALS_SHARE = 0.18
"""Its column's width, as a share of all the others'."""

Deal = tuple[list[tuple[str, tuple[Row, ...]]], list[Row]]
"""Its rounds, and its tie-breaks."""


def _deal(order: Order, has_short_rounds: bool = True) -> Deal:
    rounds = quiz.rounds(order.content, order.options, order.chance, has_short_rounds)
    spares = quiz.tie_breaks(order.content, rounds, order.chance)
    return [(one.category, one.rows) for one in rounds], spares


def _sheet(deal: Deal, order: Order, has_questions: bool = True) -> Sheet:
    rounds, spares = [Round.of(*one) for one in deal[0]], deal[1]
    for_a_team = _with_questions if has_questions else _for_answers
    return Sheet(
        (*for_a_team(order, rounds, bool(spares)), *_handout(order, rounds)),
        answers=_key(rounds, spares),
        script=_script(order, rounds, spares),
        asks=tuple(wording(row) for one in rounds for row in one.rows),
    )


def _heading(number: int, one: Round) -> Heading:
    return Heading(f"Round {number}: {one.category}")


def _asked(row: Row) -> str:
    return cards.on_paper(cards.question_of(row).card)


def _total(rounds: Sequence[Round], has_spare: bool) -> Text:
    tie_break = "Tie-break: ____________ · " if has_spare else ""
    jokers = "Joker on round: ___ · " if any(one.has_joker for one in rounds) else ""
    out_of = "" if jokers else f" out of {sum(len(one.rows) for one in rounds)}"
    return Text(f"{jokers}{tie_break}Total: ______{out_of}", look="total")


def _for_answers(order: Order, rounds: Sequence[Round], has_spare: bool) -> tuple[Block, ...]:
    """With no questions, so that nobody reads ahead."""
    longest = max(len(one.rows) for one in rounds)
    across = 2 if rounds[1:] and not order.large and longest <= _LONGEST_BESIDE_ANOTHER else 1
    numbered = list(enumerate(rounds, 1))
    lines = [numbered[at : at + across] for at in range(0, len(rounds), across)]
    rows = sum(max(len(one.rows) for _, one in line) for line in lines)
    steps = how_to_play(order) if rows <= _MOST_WITH_STEPS // 2 + 5 else ()
    # Large print has its rounds one under another, and its rows must be no smaller.
    total = sum(len(one.rows) for one in rounds)
    pages = 1 if total <= _MOST_ON_A_LARGE_PAGE else 2
    room = _ROOM_MM * pages - _ROUND_HEADING_MM * len(rounds) - _STEPS_MM
    row_mm = min(18 if pages == 1 else 11, max(_LEAST_ROW_MM, room / total))

    def table(number: int, one: Round) -> Table:
        empty = tuple((f"{place}.", "", "") for place in range(1, len(one.rows) + 1))
        shares = (1, 7, 1.7) if across == 2 else (1, 13, 1.9)
        return Table(
            ("", _heading(number, one).text, "Point"), empty, shares, row_mm, ("", "line", "star")
        )

    blocks: list[Block] = []
    for line in lines:
        parts: tuple[Block, ...] = tuple(table(*one) for one in line)
        blocks.append(
            Beside(parts + (Text(""),) * (across - len(parts))) if across == 2 else parts[0]
        )
    return (*blocks, _total(rounds, has_spare), *steps)


def _with_questions(order: Order, rounds: Sequence[Round], has_spare: bool) -> tuple[Block, ...]:
    total = sum(len(one.rows) for one in rounds)
    steps = how_to_play(order) if total <= _MOST_WITH_STEPS else ()
    room = _ROOM_MM - _ROUND_HEADING_MM * len(rounds) - (_STEPS_MM if steps else 0)
    row_mm = min(20, room / total if total <= _MOST_ON_A_PAGE else _LEAST_ROW_MM)
    blocks: list[Block] = []
    for number, one in enumerate(rounds, 1):
        rows = [(f"{place}. {_asked(row)}", "", "") for place, row in enumerate(one.rows, 1)]
        head = (_heading(number, one).text, "Our answer", "Point")
        blocks += tables(
            head,
            rows,
            (5.6, 4.2, 1.3) if order.large else (6.6, 3.4, 1.15),
            order.large,
            row_mm,
            ("", "line", "star"),
        )
    return (*blocks, _total(rounds, has_spare), *steps)


def _handout(order: Order, rounds: Sequence[Round]) -> list[Block]:
    blocks: list[Block] = []
    across = _PICTURES_ACROSS[order.large]
    for number, one in enumerate(rounds, 1):
        shown = [cards.question_of(row).card if row.get(PICTURE) else None for row in one.rows]
        frames: list[Block] = [
            Stack(
                (
                    Heading(str(place)),
                    pictures.on_paper(card.picture, card.described, order.content, order.large),
                ),
                framed=True,
            )
            for place, card in enumerate(shown, 1)
            if card
        ]
        blocks += [Heading(f"Pictures for round {number}: {one.category}")] if frames else []
        for first in range(0, len(frames), across):
            line = frames[first : first + across]
            blocks.append(Beside((*line, *[Text("")] * (across - len(line)))))
    return blocks


def _to_read_out(row: Row) -> str:
    card = cards.question_of(row).card
    if not card.picture:
        return _asked(row)
    if card.picture.startswith(pictures.FLAG):
        return f"{_asked(row)}\nTheir sheet describes it in words."
    aside = f" Do not read this to the room. Tell only a guest who cannot see: {card.described}."
    return f"{_asked(row)}\nIt is on their sheet of pictures.{aside if card.described else ''}"


def _script(order: Order, rounds: Sequence[Round], spares: Sequence[Row]) -> tuple[Block, ...]:
    jokers = [str(number) for number, one in enumerate(rounds, 1) if one.has_joker]
    on_jokers = (
        " Each team has one joker, which doubles a round. Tell me before that round begins."
        if jokers
        else ""
    )
    blocks: list[Block] = [
        Heading("Read this out"),
        Text(
            f"“Choose a team name and someone to write. We will play "
            f"{counted(len(rounds), 'round')}. Whisper, and write one answer to each question. A "
            f"right answer scores a point, and spelling does not matter. "
            f"Anyone may pass.{on_jokers}”"
        ),
        Text(
            "Read each question twice. After a round, have the teams swap sheets, and read the "
            "answers from the key. You have the last word on any mark.",
            small=True,
        ),
    ]
    for number, one in enumerate(rounds, 1):
        notes = [f"Allow {one.seconds} seconds for each."] if one.seconds else []
        notes += ["No jokers in this round."] if jokers and not one.has_joker else []
        blocks.append(_heading(number, one))
        blocks += [Text(" ".join(notes), small=True)] if notes else []
        blocks += _numbered([_to_read_out(row) for row in one.rows])
    if spares:
        blocks.append(Heading("Tie-break: only the leaders guess, and the nearest wins"))
        blocks += _numbered([in_full(row) for row in spares])
        blocks.append(Text("Go on to the next one only if they are equally near.", small=True))
    return (*blocks, _scores(order, rounds))


def _scores(order: Order, rounds: Sequence[Round]) -> Block:
    """One block, so that no empty rows are carried over to a page of their own."""
    head = ("Team", *(str(number) for number in range(1, len(rounds) + 1)), "Total")
    rows = (("",) * len(head),) * _SCORED_TEAMS[order.large]
    shares = (4, *(1,) * len(rounds))
    table = Table(head, rows, (*shares, _TOTALS_SHARE * sum(shares)), 7)
    return Stack((Heading("Scores for each round"), table))


def _key(rounds: Sequence[Round], spares: Sequence[Row]) -> tuple[Block, ...]:
    blocks: list[Block] = []
    for number, one in enumerate(rounds, 1):
        questions = map(cards.question_of, one.rows)
        answers = [
            each.answer
            if each.card.choices == ("True", "False")
            else cards.said(each.card, each.answer)
            for each in questions
        ]
        blocks += [_heading(number, one), *_numbered(answers)]
    if spares:
        answers = [with_unit(row["answer"], row.get("unit", "")) for row in spares]
        blocks += [Heading("Tie-break"), *_numbered(answers)]
    return (*blocks, Text("Words in brackets may be left out.", small=True))


def _numbered(lines: Sequence[str]) -> list[Items]:
    """One block a line, so that a page can break between them."""
    return [Items((line,), number) for number, line in enumerate(lines, 1)]


_kind = partial(SheetKind, fresh=True, one_for_all=True, has_key=True, name_lines=1)

SHEETS = (
    _kind(
        "play",
        "Answer sheets, with the questions read out",
        {
            1: Dealt(partial(_deal, has_short_rounds=False), _sheet),
            2: Dealt(_deal, _sheet),
            3: Dealt(_deal, partial(_sheet, has_questions=False)),
        },
    ),
    _kind("questions", "Sheets with the questions on them", {1: Dealt(_deal, _sheet)}),
)
