"""Tracing, as the site sees it."""

from pathlib import Path

from games.drawing.picture import Picture
from games.pictures.casting import THEME
from games.rules import Options
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.title import Ask, Need, Title
from games.titles.tracing import dealing, drawing
from games.titles.tracing.dealing import HOW_HARD, NAME, TRACE, WORDS, Item
from games.titles.tracing.sheet import SHEETS


def _cover() -> Picture:
    items = (Item("waves 1", ("rabbit", "carrot")), Item("zigzag 2", ("dog", "bone")))
    return drawing.paths_page(items, 5.4, 3.2)


def _specimen(options: Options) -> Picture:
    """For a guide's figures, and as a page with nothing else on it."""
    words = [{"word": word} for word in ("cat", "dog", "hen", "pig", "fox", "bee")]
    content = {"words": words} if TRACE.of(options) == WORDS else {}
    return drawing.page(dealing.deal(Order(options, Chance("specimen"), content=content)))


TRACING = Title(
    key="tracing",
    folder=Path(__file__).parent,
    blank=_specimen,
    cover=_cover,
    sheets=SHEETS,
    paper_options=(TRACE, HOW_HARD, THEME),
    asks=(Ask(HOW_HARD), Ask(THEME)),
    needs=(
        Need(
            "words",
            "List for the board of words",
            fewest=1,
            most=500,
            drawn=False,
            usual="Animals",
            when=lambda options: TRACE.of(options) in (NAME, WORDS),
        ),
    ),
    is_of_names=lambda options: TRACE.of(options) == NAME,
    left_out=dealing.left_out,
)
