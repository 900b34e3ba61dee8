"""Closest guess on paper: a sheet for each player, a script for the leader, and a key."""

from collections.abc import Sequence

from games.lists.question_kinds import wording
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
from games.titles.closest_guess.rules import MOST_QUESTIONS, drawn
from games.titles.families.sealed.estimates import in_full, with_unit
from games.titles.families.sealed.lists import Row
from games.titles.families.sealed.paper import tables

_WRITING_ROOM_MM = 150
_SCORED_PLAYERS = 8


def _deal(order: Order) -> Sequence[Row]:
    return drawn(order.content, order.options, order.chance)


def _sheet(rows: Sequence[Row], order: Order) -> Sheet:
    lines = [(f"{n}. {in_full(row)}", "", "", "") for n, row in enumerate(rows, 1)]
    head = ("Question", "My guess", "Out by", "Point")
    row_mm = min(22, _WRITING_ROOM_MM / min(len(rows), MOST_QUESTIONS))
    blocks = (
        *tables(
            head, lines, (6.2, 2.2, 1.7, 1.15), order.large, row_mm, ("", "line", "line", "star")
        ),
        Text(f"Total: ______ out of {len(rows)}", look="total"),
        *how_to_play(order),
    )
    answers = tuple(
        Text(f"{n}. {row['question']}\n{with_unit(row['answer'], row.get('unit', ''))}")
        for n, row in enumerate(rows, 1)
    )
    return Sheet(blocks, answers, script=_script(order, rows), asks=tuple(map(wording, rows)))


def _script(order: Order, rows: Sequence[Row]) -> tuple[Block, ...]:
    scores = [("", "", "")] * _SCORED_PLAYERS
    return (
        Heading("Read this out"),
        Text(
            f"“I will ask {counted(len(rows), 'question')}. Every answer is a number, and you are "
            "not expected to know it. Write your guess where nobody can see. The nearest guess "
            "scores a point, whether it is over or under. Anyone may pass.”"
        ),
        Text(
            "When the pencils are down, have everyone say their guess. Then read the answer from "
            "the key. Guesses that are equally near each score, and a tie at the end is shared.",
            small=True,
        ),
        Heading("The questions"),
        *(Items((in_full(row),), number) for number, row in enumerate(rows, 1)),
        Heading("Scores"),
        *tables(("Name", "Tally", "Total"), scores, (3, 5, 1.5), order.large, 10),
    )


SHEETS = (
    SheetKind(
        "play",
        "Guessing sheets",
        {1: Dealt(_deal, _sheet)},
        fresh=True,
        one_for_all=True,
        has_key=True,
        name_lines=1,
    ),
)
