from dataclasses import replace
from functools import lru_cache
from html import escape
from itertools import zip_longest

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.catalogue.models import Game
from games.drawing import svg
from games.drawing.marks import Look, Looks
from games.drawing.picture import Picture
from games.rules import Options, Seat
from games.rules.options import Value
from games.titles.blocks import Beside, Block, Figure, Stack, Table
from games.titles.registry import TITLES
from games.titles.title import Title

register = template.Library()

_STEPS = 5
_NARROW = 4
"""The columns that fit a phone."""


@register.simple_tag
def picture(drawing: Picture, looks: Looks | None = None) -> SafeString:
    return mark_safe(svg.render(drawing, looks or {}))


@register.simple_tag
def empty_board(title: Title, options: Options) -> SafeString | str:
    return picture(title.blank(title.settle(options)), title.looks) if title.blank else ""


@register.simple_tag
def showcase(game: Game) -> SafeString | str:
    boards = game.open_boards()
    return _card_picture(game.title_key, tuple(boards[0].options.items() if boards else ()))


@lru_cache(maxsize=256)
def _card_picture(key: str, options: tuple[tuple[str, Value], ...]) -> SafeString | str:
    title = TITLES[key]
    drawn = title.card_picture(dict(options))
    return picture(drawn, title.looks) if drawn else ""


@register.simple_tag
def blocks(parts: tuple[Block, ...], looks: Looks | None) -> SafeString:
    """Blocks as a screen shows them."""
    looks = looks or {}
    return mark_safe(
        "".join(_block(one, tuple(looks.items()) if _draws(one) else ()) for one in parts)
    )


def _draws(block: Block) -> bool:
    inside = block.blocks if isinstance(block, Beside | Stack) else ()
    return isinstance(block, Figure) or any(map(_draws, inside))


@lru_cache(maxsize=512)
def _block(block: Block, looks: tuple[tuple[Seat, Look], ...]) -> str:
    """A crowd is shown much the same, so each is drawn once, and from nothing but itself."""
    return "".join(
        _table(one)
        if isinstance(one, Table) and kind == "table"
        else render_to_string(
            "parts/block.html", {"kind": kind, "block": one, "looks": dict(looks)}
        )
        for kind, one in _as_shown(block)
    )


def _table(table: Table) -> str:
    """Each guest's results are their own, and a template would be a fifth of their page's time."""
    head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in table.head)
    rows = "\n".join(_row(row, bar) for row, bar in zip_longest(table.rows, table.bars))
    opening = '<table class="with-bars">' if table.bars else "<table>"
    html = f"{opening}<thead><tr>{head}</tr></thead>\n<tbody>{rows}</tbody></table>\n"
    wide = '<div class="block-wide" tabindex="0" role="group" aria-label="A wide table">'
    return f"{wide}{html}</div>" if len(table.head) > _NARROW else html


def _row(row: tuple[str, ...], bar: float | None) -> str:
    cells = [escape(cell) for cell in row]
    if bar is not None:
        cells[0] += f'<meter value="{bar:.2f}" aria-hidden="true"></meter>'
    return f"<tr><td>{'</td><td>'.join(cells)}</td></tr>"


def _as_shown(block: Block) -> list[tuple[str, Block]]:
    if not (isinstance(block, Table) and block.podium):
        return [(type(block).__name__.lower(), block)]
    # A tie that the steps cannot hold stays together below them.
    places = [row[0] for row in block.rows]
    stand = [p for p in "123" if sum(places.count(above) for above in "123"[: int(p)]) <= _STEPS]
    top = sum(map(places.count, stand))
    parts = (("podium", block.rows[:top]), ("table", block.rows[top:]))
    return [(kind, replace(block, rows=rows)) for kind, rows in parts if rows]
