"""Memory tray, as the site sees it."""

from pathlib import Path

from games.titles.memory_tray.diagram import panel, tray_picture
from games.titles.memory_tray.objects import held_for
from games.titles.memory_tray.rules import RULES
from games.titles.memory_tray.sheet import SHEETS
from games.titles.title import Play, Title, Variation

_COVER = "red-apple key umbrella snail rocket socks crown fish scissors"

MEMORY_TRAY = Title(
    key="memory-tray",
    folder=Path(__file__).parent,
    cover=lambda: tray_picture(list(map(held_for, _COVER.split())), 3, pointing_out="rocket"),
    sheets=SHEETS,
    variations=(
        Variation(
            "untimed",
            "No timer",
            "Look and answer for as long as you like.",
            lambda options, chance: {**options, "seconds": 0},
        ),
    ),
    play=Play(RULES, panel=panel, showcase="1: NEXT"),
)
