"""Bingo, as the site sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from games.drawing.picture import Picture
from games.lists.kinds import CLUE
from games.pictures.casting import THEME
from games.titles.bingo import pools
from games.titles.bingo.cards import CLUES, CardSet
from games.titles.bingo.diagram import card_picture, panel
from games.titles.bingo.on_phones import HANDOUT
from games.titles.bingo.rules import RULES, Claim
from games.titles.bingo.sheet import SHEETS
from games.titles.families.sums import sums
from games.titles.title import Ask, Need, Play, Title, switched_on

_PICTURED = [f"{size}x{size}-{cards}" for cards in ("themed", "pictures") for size in (3, 4, 5)]


def _cover() -> Picture:
    card_set = CardSet.of({"size": 5, "cards": "numbers"}, {})
    card = card_set.card(0)
    called = tuple(card.squares[place] for place in (0, 3, 6, 10, 14, 18, 21))
    return card_picture(card_set, card, claim=Claim(card, called))


def _board_for(rows: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """A list of sums is called by them, since to call their answers would be no game."""
    size = pools.size_for(len(rows))
    fields = {"board": f"{size}x{size}-words"}
    are_sums = all(row.get(CLUE) and row["word"].isdecimal() for row in rows)
    return {**fields, CLUES.key: "1"} if rows and are_sums else fields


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
    variations=(
        switched_on(
            CLUES, "For a list with clues. The caller reads one, and the card has its word."
        ),
    ),
    asks=(
        Ask(THEME, shown_with=("board", *_PICTURED)),
        *sums.asks("board", "sums"),
    ),
    for_a_list=_board_for,
    play=Play(RULES, panel=panel, showcase="CALL CALL CALL", handout=HANDOUT),
)
