"""Spellings on paper: look, cover, write, check; missing letters; and a test."""

from collections.abc import Sequence
from functools import partial

from games.titles.blocks import (
    Block,
    Dealt,
    Figure,
    Heading,
    Items,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Table,
    Text,
)
from games.titles.families.practice.rules import Item
from games.titles.spelling_practice import drawing, words
from games.titles.title import HOW_HARD

_ROOM_MM, _LEAST_ROW_MM, _MOST_ROW_MM, _GAP_MM = 196, 13, 26, 3.5
_CLUE_MM = 6
_SHARE_HIDDEN = {"easy": 0.2, "medium": 0.35, "hard": 0.5}

Gapped = tuple[Item, list[int]]
"""With the places of its missing letters."""


def _deal(order: Order) -> list[Item]:
    return words.dealt(order.content, order.chance)


def _row_mm(rows: int) -> float:
    return min(_MOST_ROW_MM, max(_LEAST_ROW_MM, _ROOM_MM / rows))


def _to_copy(deal: Sequence[Item], order: Order) -> Sheet:
    spellings = [word for word, _, _ in deal]
    height, longest = _row_mm(len(deal)) - _GAP_MM, max(map(len, spellings))
    rows = (Figure(drawing.to_copy(word, longest, height), 1) for word in spellings)
    advice = Text("Look at the word and say it. Cover it, write it, and check each letter.")
    return Sheet((Heading("Look, cover, write, check"), advice, *rows))


def _deal_gaps(order: Order) -> list[Gapped]:
    """A word keeps its first letter."""
    share, gapped = _SHARE_HIDDEN[HOW_HARD.of(order.options)], []
    for number, item in enumerate(_deal(order)):
        places = [at for at, char in enumerate(item.answer) if at and char.isalpha()]
        hidden = order.chance.shuffled(places, f"gaps/{number}")
        gapped.append((item, sorted(hidden[: max(1, round(share * len(item.answer)))])))
    return gapped


def _with_gaps(deal: Sequence[Gapped], order: Order) -> Sheet:
    longest = max(len(word) for (word, _, _), _ in deal)
    has_clues = any(clue for (_, _, clue), _ in deal)
    height = max(9, _row_mm(len(deal)) - _GAP_MM - (_CLUE_MM if has_clues else 0))
    rows = (
        Stack(
            (
                Figure(drawing.with_gaps(number, word, hidden, longest, height), 1),
                *([Text(clue, small=True)] if clue else ()),
            )
        )
        for number, ((word, _, clue), hidden) in enumerate(deal, 1)
    )
    advice = Text("Fill each box with a letter. Then write the whole word.")
    return Sheet((Heading("Missing letters"), advice, *rows), (_key([item for item, _ in deal]),))


def _test(deal: Sequence[Item], order: Order) -> Sheet:
    table = Table(
        ("", "Write each word that you hear", "Right"),
        tuple((f"{number}.", "", "") for number in range(1, len(deal) + 1)),
        (0.8, 9, 1.3),
        _row_mm(len(deal)),
        ("", "line", "star"),
    )
    total = Text(f"Score: ______ out of {len(deal)}", look="total")
    lines = (f"{word} ({clue})" if clue else word for word, _, clue in deal)
    script: tuple[Block, ...] = (
        Heading("Read these out"),
        Text("Say the number and the word. Use it in a sentence, and say it again.", small=True),
        *(Items((line,), number) for number, line in enumerate(lines, 1)),
    )
    return Sheet((Heading("Spelling test"), table, total), script=script)


def _key(deal: Sequence[Item]) -> str:
    return " · ".join(f"{at}.\N{NO-BREAK SPACE}{one[0]}" for at, one in enumerate(deal, 1))


_kind = partial(SheetKind, fresh=True, name_lines=1)

SHEETS = (
    _kind(
        "play",
        "Look, cover, write, check",
        {1: Dealt(_deal, _to_copy)},
        one_for_all=True,
        open_deal=True,
    ),
    _kind("gaps", "Missing letters", {1: Dealt(_deal_gaps, _with_gaps)}, has_key=True),
    _kind(
        "test", "A test, with its script", {1: Dealt(_deal, _test)}, one_for_all=True, has_key=True
    ),
)
