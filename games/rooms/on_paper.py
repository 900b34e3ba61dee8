"""Sheets of what a room is playing, for those who have no device. Nothing is stored for them."""

from dataclasses import dataclass
from typing import Any

from games.catalogue.models import Game
from games.play.terms import Terms
from games.puzzles import progress
from games.rooms.models import Activity
from games.rooms.roster import Roster
from games.sheets import codes
from games.sheets.batch import Batch
from games.sheets.bundle import Bundle
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from games.sheets.recipe import Recipe
from games.titles.blocks import Sheet, SheetKind


@dataclass(frozen=True)
class _AsOnScreen(Recipe):
    """Every copy has the deal of the room's matches."""

    seed: str = ""

    @property
    def fresh(self) -> bool:
        return False

    def sheet(self, seed: str) -> Sheet:
        return super().sheet(self.seed)


def has_a_sheet(activity: Activity) -> bool:
    """Where the screen deals in secret, no sheet could be the same game."""
    title = activity.game.title
    has_cards = title.play is not None and title.play.handout is not None
    is_open = bool(title.puzzle) or title.group_sheet.open_deal
    return bool(activity.setups) and (activity.is_in_pairs or has_cards or is_open)


def sheets(activity: Activity, roster: Roster, habits: Habits, imprint: Imprint) -> Bundle:
    """One for each person with no device, at their own level, and always at least one."""
    without = [one for one in roster.present if not roster.visitors([one.pk])]
    levels = [one.level if one.level in activity.setups else "" for one in without] or [""]
    batches = (
        Batch(
            _recipe(activity, activity.terms(level), habits),
            "",
            codes.fresh_seed(),
            levels.count(level),
            with_key=activity.format == Activity.Format.ALONE,
            imprint=imprint,
            two_sided=habits.sides == "2",
        )
        for level in dict.fromkeys(levels)
    )
    return Bundle(activity.game.name, tuple(batches))


def _recipe(activity: Activity, terms: Terms, habits: Habits) -> Recipe:
    game, kind = activity.game, activity.game.title.group_sheet
    if activity.is_in_pairs or not (kind.open_deal or terms.puzzle):
        return Recipe(**_parts(game, kind, terms, habits))
    return as_on_screen(game, kind, terms, activity.seed, habits)


def as_on_screen(game: Game, kind: SheetKind, terms: Terms, seed: str, habits: Habits) -> Recipe:
    return _AsOnScreen(**_parts(game, kind, terms, habits), seed=terms.sheet_seed or seed)


def _parts(game: Game, kind: SheetKind, terms: Terms, habits: Habits) -> dict[str, Any]:
    is_one_board = habits.large or kind.graded or kind.a_board_each
    brought = terms.puzzle and progress.as_content(terms.puzzle, bool(terms.set_at))
    return {
        "title_key": game.title_key,
        "game_name": game.name,
        "kind_key": kind.key,
        "version": terms.sheet_version or max(kind.makers),
        "options": terms.options,
        "board_name": terms.board_name,
        "boards": 1 if is_one_board else next(iter(kind.boards_a_page), 1),
        "steps": game.step_list,
        "content": brought or terms.content,
        "large": habits.large,
        "paper": habits.paper,
        "hook": game.hook,
    }
