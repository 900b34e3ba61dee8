from dataclasses import replace
from functools import lru_cache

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
    named = [{"kind": kind, "block": one} for kind, one in _as_shown(block)]
    return render_to_string("parts/blocks.html", {"parts": named, "looks": dict(looks)})


def _as_shown(block: Block) -> list[tuple[str, Block]]:
    if not (isinstance(block, Table) and block.podium):
        return [(type(block).__name__.lower(), block)]
    # A tie that the steps cannot hold stays together below them.
    places = [row[0] for row in block.rows]
    stand = [p for p in "123" if sum(places.count(above) for above in "123"[: int(p)]) <= _STEPS]
    top = sum(map(places.count, stand))
    parts = (("podium", block.rows[:top]), ("table", block.rows[top:]))
    return [(kind, replace(block, rows=rows)) for kind, rows in parts if rows]
