"""What a small child's page shows in place of the usual board."""

from typing import Any

from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe

from games.drawing import svg
from games.drawing.paths import units
from games.drawing.picture import Picture, Scene
from games.play.screen.board import board_view
from games.play.screen.board_html import board_html
from games.play.state.match_state import MatchState
from games.puzzles.progress import PuzzleView
from games.rules import Prompt


def picked_board(
    state: MatchState, view: PuzzleView, prompt: Prompt | None, nonce: object
) -> SafeString:
    """Without a prompt, nothing on it can be pressed."""
    scene = Scene(prompt, 1 if prompt else None)
    board = board_view(state.match.play, view, scene, state.names, state.looks)
    assert board.picture is not None
    html = board_html(board, nonce)
    over = _areas(board.picture) if prompt else ""
    lit = _lit(view, board.picture)
    return mark_safe(html.replace('<div role="grid"', f'{lit}{over}<div role="grid"', 1))


def finale_of(view: PuzzleView) -> dict[str, Any]:
    picture = view.puzzle.finale()
    return {"finale": mark_safe(svg.render(picture, {}))} if picture else {}


def _overlay(picture: Picture, name: str, inside: str) -> str:
    size = f"0 0 {units(picture.width)} {units(picture.height)}"
    return f'<svg id="{name}" class="overlay" viewBox="{size}" aria-hidden="true">{inside}</svg>'


def _areas(picture: Picture) -> str:
    spots = ((spot.name, spot.area) for spot in picture.spots if spot.area)
    paths = format_html_join("", '<path data-for="at-{}" d="{}"/>', spots)
    return _overlay(picture, "areas", paths) if paths else ""


def _lit(view: PuzzleView, picture: Picture) -> str:
    """A ring round each spot of the place that a hint is about."""
    names = [view.puzzle.places[place].name for place in view.hint.look] if view.hint else []
    boxes = (spot.box for spot in picture.spots if spot.press.partition("=")[0] in names)
    rings = format_html_join(
        "",
        '<rect x="{}" y="{}" width="{}" height="{}" rx="30"/>',
        (map(units, box) for box in boxes),
    )
    return _overlay(picture, "look-here", rings) if rings else ""
