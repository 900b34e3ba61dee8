from dataclasses import replace
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.catalogue.models import Game
from games.drawing import svg
from games.drawing.marks import Looks
from games.drawing.picture import Picture
from games.rules import Options
from games.rules.options import Value
from games.titles.blocks import Block, Table
from games.titles.registry import TITLES
from games.titles.title import Title

register = template.Library()

_STEPS = 5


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
def blocks(parts: tuple[Block, ...], looks: Looks) -> SafeString:
    """Blocks as a screen shows them."""
    shown = (one for block in parts for one in _as_shown(block))
    named = [{"kind": kind, "block": block} for kind, block in shown]
    return render_to_string("parts/blocks.html", {"parts": named, "looks": looks})


def _as_shown(block: Block) -> list[tuple[str, Block]]:
    if not (isinstance(block, Table) and block.podium):
        return [(type(block).__name__.lower(), block)]
    # A tie that the steps cannot hold stays together below them.
    places = [row[0] for row in block.rows]
    stand = [p for p in "123" if sum(places.count(above) for above in "123"[: int(p)]) <= _STEPS]
    top = sum(map(places.count, stand))
    parts = (("podium", block.rows[:top]), ("table", block.rows[top:]))
    return [(kind, replace(block, rows=rows)) for kind, rows in parts if rows]
