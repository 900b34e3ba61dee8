"""Draw and guess, as the site sees it."""

from pathlib import Path

from games.titles.draw_and_guess.display import cover, panel
from games.titles.draw_and_guess.rules import RULES, SECONDS
from games.titles.draw_and_guess.sheet import SHEETS
from games.titles.families.parlour.panel import keepsake
from games.titles.title import Play, Title, Variation

DRAW_AND_GUESS = Title(
    key="draw-and-guess",
    folder=Path(__file__).parent,
    cover=cover,
    sheets=SHEETS,
    variations=(
        Variation(
            "untimed",
            "No timer",
            "Draw for as long as you like.",
            lambda options, chance: {**options, SECONDS.key: 0},
        ),
    ),
    play=Play(RULES, panel=panel, keepsake=keepsake),
)
