"""Star battle, as the site sees it."""

from pathlib import Path

from games.titles.families.logic.title import puzzle_title
from games.titles.star_battle.puzzle import StarBattle

STAR_BATTLE = puzzle_title("star-battle", Path(__file__).parent, StarBattle, "C4=STAR")
