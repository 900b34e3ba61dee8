"""A board as HTML. It changes with every move, and a template would double a page's time."""

from functools import lru_cache
from html import escape
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from games.drawing import svg
from games.drawing.marks import Look
from games.drawing.picture import Picture, Spot
from games.play.screen.board import BoardView, badge
from games.rules import Prompt


class _Cell(NamedTuple):
    row: float
    css: str
    html: str


def board_html(board: BoardView, nonce: object) -> SafeString:
    """Its spots are buttons of the form around it."""
    picture, prompt = board.picture, board.prompt
    if picture is None:
        return mark_safe("")
    quick = board.controls.quick_presses if board.controls else frozenset()
    cells = [_cell_for(spot, picture, prompt, quick) for spot in picture.spots]
    classes = f"board pen-{(board.controls and board.controls.pen) or 1}"
    if prompt:
        classes += " live" + " sweep" * prompt.sweep + " instant" * (not prompt.confirm)
        classes += " stretch" * prompt.stretch
    rows = "".join(
        f'<div role="row">{"".join(cell.html for cell in row)}</div>'
        for _, row in groupby(cells, lambda cell: cell.row)
    )
    grid = f'<div role="grid" aria-label="The board">{rows}</div>' if rows else ""
    mark = _mark(board.looks[board.controls.seat]) if board.controls else ""
    shape = f".lens{{--shape:{picture.width:.3f} / {picture.height:.3f}}}"
    return mark_safe(
        f'<style id="spots" nonce="{nonce}">{shape}{"".join(cell.css for cell in cells)}</style>'
        f'<div id="lens" class="lens"><div id="board" class="{classes}">'
        f"{svg.render(picture, board.looks)}{grid}</div></div>{mark}"
    )


@lru_cache(maxsize=256)
def _mark(look: Look) -> str:
    """For the script to show under a finger."""
    return f'<span id="my-mark" hidden>{svg.render(*badge(look))}</span>'


def _cell_for(spot: Spot, picture: Picture, prompt: Prompt | None, quick: frozenset[str]) -> _Cell:
    state = None
    if prompt and spot.press:
        is_picked = spot.press in prompt.picked
        state = ""
        if prompt.confirm or prompt.picked:
            state = f' aria-pressed="{str(is_picked).lower()}"'
        if not is_picked and spot.press not in prompt.pickable:
            state += ' data-closed=""'
        elif spot.shows and not prompt.confirm:
            state += f' data-shows="{spot.shows}"'
        if spot.types or spot.press in quick:
            state += " data-quick"
    return _cell(spot, picture.width, picture.height, state)


@lru_cache(maxsize=8192)
def _cell(spot: Spot, width: float, height: float, state: str | None) -> _Cell:
    """A spot with no state cannot be pressed."""
    x, y, across, down = spot.box
    place = f"left:{x / width:.2%};top:{y / height:.2%};"
    size = f"width:{across / width:.2%};height:{down / height:.2%}"
    use = 'type="button" aria-disabled="true"'
    if state is not None:
        use = f'name="press" value="{escape(spot.press)}"{state}'
        if spot.types:
            use += f' data-types="{escape(spot.types)}"'
    button = (
        f'<button id="at-{escape(spot.name)}" aria-label="{escape(spot.label)}" {use} '
        f'class="spot{" diamond" * spot.diamond}"></button>'
    )
    css = f"#at-{spot.name}{{{place}{size}}}"
    return _Cell(round(spot.box.centre[1], 2), css, f'<div role="gridcell">{button}</div>')
