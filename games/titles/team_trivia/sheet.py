"""A quiz on paper: a sheet for each team, a script for the leader, and a key."""

from collections.abc import Sequence
from functools import partial

from games.lists.kinds import choices_of
from games.rules.wording import counted
from games.titles.blocks import (
    Block,
    Dealt,
    Heading,
    Items,
    Order,
    Sheet,
    SheetKind,
    Text,
    how_to_play,
)
from games.titles.families.sealed.estimates import in_full, with_unit
from games.titles.families.sealed.lists import Row, wording
from games.titles.families.sealed.paper import tables
from games.titles.families.sealed.rounds import Card
from games.titles.team_trivia import quiz
from games.titles.team_trivia.answers import spoken

_ROOM_MM = 205
_ROUND_HEADING_MM = 10
_STEPS_MM = 32
_MOST_WITH_STEPS = 20
"""A quiz with more questions needs the room for writing. The leader reads the rules out."""

_MOST_ON_A_PAGE, _LEAST_ROW_MM = 60, 9

_SCORED_TEAMS = 8

Deal = tuple[list[tuple[str, tuple[Row, ...]]], list[Row]]
"""Its rounds, and its tie-breaks."""


def _deal(order: Order, has_short_rounds: bool = True) -> Deal:
    rounds = quiz.rounds(order.content, order.options, order.chance, has_short_rounds)
    spares = quiz.tie_breaks(order.content, rounds, order.chance)
    return [(one.category, one.rows) for one in rounds], spares


def _sheet(deal: Deal, order: Order) -> Sheet:
    rounds, spares = [quiz.Round(*one) for one in deal[0]], deal[1]
    return Sheet(
        _for_a_team(order, rounds, bool(spares)),
        answers=_key(rounds, spares),
        script=_script(order, rounds, spares),
        asks=tuple(wording(row) for one in rounds for row in one.rows),
    )


def _heading(number: int, one: quiz.Round) -> Heading:
    return Heading(f"Round {number}: {one.category}")


def _asked(row: Row) -> str:
    options = " · ".join(Card("", choices=choices_of(row)).lettered.values())
    return f"{row['question']}\n{options}".strip()


def _for_a_team(order: Order, rounds: Sequence[quiz.Round], has_spare: bool) -> tuple[Block, ...]:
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
    tie_break = "Tie-break: ____________ · " if has_spare else ""
    blocks.append(Text(f"{tie_break}Total: ______ out of {total}", look="total"))
    return (*blocks, *steps)


def _script(order: Order, rounds: Sequence[quiz.Round], spares: Sequence[Row]) -> tuple[Block, ...]:
    blocks: list[Block] = [
        Heading("Read this out"),
        Text(
            f"“Choose a team name and someone to write. We will play "
            f"{counted(len(rounds), 'round')}. Whisper, and write one answer to each question. A "
            "right answer scores a point, and spelling does not matter. Anyone may pass.”"
        ),
        Text(
            "Read each question twice. After a round, have the teams swap sheets, and read the "
            "answers from the key. You have the last word on any mark.",
            small=True,
        ),
    ]
    for number, one in enumerate(rounds, 1):
        blocks.append(_heading(number, one))
        blocks += _numbered([_asked(row) for row in one.rows])
    if spares:
        blocks.append(Heading("Tie-break: only the leaders guess, and the nearest wins"))
        blocks += _numbered([in_full(row) for row in spares])
        blocks.append(Text("Go on to the next one only if they are equally near.", small=True))
    head = ("Team", *(str(number) for number in range(1, len(rounds) + 1)), "Total")
    rows = [("",) * len(head)] * _SCORED_TEAMS
    shares = (4, *(1,) * len(rounds), 1.5)
    return (*blocks, Heading("Scores for each round"), *tables(head, rows, shares, order.large, 7))


def _key(rounds: Sequence[quiz.Round], spares: Sequence[Row]) -> tuple[Block, ...]:
    blocks: list[Block] = []
    for number, one in enumerate(rounds, 1):
        answers = [spoken(row["answer"], choices_of(row)) for row in one.rows]
        blocks += [_heading(number, one), *_numbered(answers)]
    if spares:
        answers = [with_unit(row["answer"], row.get("unit", "")) for row in spares]
        blocks += [Heading("Tie-break"), *_numbered(answers)]
    return (*blocks, Text("Words in brackets may be left out.", small=True))


def _numbered(lines: Sequence[str]) -> list[Items]:
    """One block a line, so that a page can break between them."""
    return [Items((line,), number) for number, line in enumerate(lines, 1)]


SHEETS = (
    SheetKind(
        "play",
        "Quiz sheets",
        {1: Dealt(partial(_deal, has_short_rounds=False), _sheet), 2: Dealt(_deal, _sheet)},
        fresh=True,
        one_for_all=True,
        has_key=True,
        name_lines=1,
    ),
)
