"""Word search, as the site sees it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from games.drawing.picture import Picture, Scene
from games.titles.families.spelling.small_letters import SMALL_LETTERS
from games.titles.title import Need, Play, Title, Variation
from games.titles.word_search.diagram import diagram, letters, panel
from games.titles.word_search.making import SHORT_LIST, left_out
from games.titles.word_search.rules import RULES
from games.titles.word_search.sheet import SHEETS

_SAMPLE = ("otter", "zebra", "panda", "tiger", "koala", "frog")
_PLAY = Play(RULES, diagram, panel=panel, sample={"words": [{"word": word} for word in _SAMPLE]})


def _cover() -> Picture:
    game = _PLAY.start({"columns": 8, "rows": 8, "diagonals": True})
    view = replace(game.view(None), found=game.state.puzzle.hidden[:4])
    return letters(view, Scene(coordinates=False, mark_last=False))


def _board_for(rows: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """The words fill about half of it. A long list is drawn from, and suits any."""
    letters = sum(len(row["word"]) for row in rows) if len(rows) <= SHORT_LIST else 60
    side = min(15, max(8, math.ceil(math.sqrt(1.8 * letters))))
    return {"board": f"{side}x{side}"}


WORD_SEARCH = Title(
    key="word-search",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=SHEETS,
    needs=(
        Need(
            "words",
            "Words",
            fewest=1,
            most=200,
            usual="Everyday words",
            by_age={0: "Everyday words", 14: "Words for adults"},
            spelt=True,
        ),
    ),
    variations=(
        Variation(
            "diagonals",
            "Diagonal words",
            "Words may slope up or down, as well as run across and down.",
            lambda options, chance: {**options, "diagonals": True},
            usual=True,
        ),
        Variation(
            "backwards",
            "Backwards words",
            "Words may also run from right to left, or upwards.",
            lambda options, chance: {**options, "backwards": True},
        ),
        SMALL_LETTERS,
    ),
    play=_PLAY,
    left_out=left_out,
    for_a_list=_board_for,
)
