"""Bingo, as the site sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from games.drawing.picture import Picture
from games.titles.bingo.cards import CardSet
from games.titles.bingo.diagram import card_picture, panel
from games.titles.bingo.on_phones import HANDOUT
from games.titles.bingo.rules import RULES, Claim
from games.titles.bingo.sheet import SHEETS
from games.titles.title import Need, Play, Title


def _cover() -> Picture:
    card_set = CardSet.of({"size": 5, "cards": "numbers"}, {})
    card = card_set.card(0)
    called = tuple(card.squares[place] for place in (0, 3, 6, 10, 14, 18, 21))
    return card_picture(card_set, card, claim=Claim(card, called))


def _board_for(rows: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """With words to spare, so that the cards differ in more than their order."""
    size = 5 if len(rows) >= 36 else 4 if len(rows) >= 22 else 3
    return {"board": f"{size}x{size}-words"}


BINGO = Title(
    key="bingo",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    needs=(
        Need(
            "words",
            "List for cards of words",
            fewest=9,
            most=500,
            drawn=False,
            usual="Animals",
            when=lambda options: options["cards"] == "words",
        ),
    ),
    for_a_list=_board_for,
    play=Play(RULES, panel=panel, showcase="CALL CALL CALL", handout=HANDOUT),
)
