"""Four groups, as the site sees it."""

from pathlib import Path

from games.titles.four_groups.diagram import boast, cover, diagram
from games.titles.four_groups.rules import RULES
from games.titles.four_groups.sheet import SHEETS
from games.titles.title import Play, Title

FOUR_GROUPS = Title(
    key="four-groups",
    folder=Path(__file__).parent,
    cover=cover,
    sheets=SHEETS,
    play=Play(RULES, diagram, boast=boast),
)
