from collections import Counter
from functools import lru_cache
from html import escape
from itertools import chain, repeat
from typing import Any

from django import template
from django.db.models import Count, Q
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from games.catalogue.models import Game
from games.catalogue.templatetags.pictures import picture
from games.drawing import qr
from games.play.models import Match, Player
from games.play.screen import board
from games.play.screen.board import ControlGroup
from games.play.screen.board_html import board_html
from games.play.screen.parts import Scored
from games.rules import Entry
from games.rules.controls import BETWEEN_PARTS

register = template.Library()

_qr_code = lru_cache(maxsize=256)(qr.qr_code)


@register.simple_tag
def games_with_counts() -> list[dict[str, Any]]:
    groups = Match.objects.order_by().values_list("game", "finished").annotate(count=Count("*"))
    counts = Counter({(game, finished): count for game, finished, count in groups})
    counts.subtract(_never_begun())
    return [
        {
            "game": game,
            "finished": counts[game.pk, True],
            "started": counts[game.pk, True] + counts[game.pk, False],
        }
        for game in Game.objects.all()
    ]


def _never_begun() -> Counter[tuple[int, bool]]:
    """Lobbies that were never started, and invitations that nobody took."""
    waiting = Player.objects.filter(seated=False).values("match")
    seated = Player.objects.filter(seated=True, match__in=waiting).order_by().values("match")
    taken = seated.annotate(people=Count("*")).filter(people__gt=1).values("match")
    idle = Match.objects.filter(Q(started=False) | (Q(pk__in=waiting) & ~Q(pk__in=taken)))
    return Counter(idle.order_by().values_list("game", "finished"))


@register.simple_tag
def badge(player: Player | Scored) -> SafeString:
    return picture(*board.badge(player.look))


@register.simple_tag
def qr_code(address: str, description: str) -> SafeString:
    return mark_safe(_qr_code(address, description))


@register.simple_tag(takes_context=True)
def control_group(context: template.Context, group: ControlGroup, place: str) -> SafeString:
    """A leader has two for each of forty guests, and most are as for the last question."""
    controls, has_icons = context["controls"], any(one.icon for one in group.controls)
    html = _control_group(
        (group.label, group.about_a_player, tuple(group.controls), tuple(group.entries)),
        tuple(context["board"].looks.items()) if has_icons else (),
        form=context["form"],
        place=place,
        number=context["forloop"]["counter"],
        pen=controls.pen,
        masked=bool(context.get("at") and context["at"].masked),
    )
    return mark_safe(html.replace("<turn>", escape(str(context.get("turn", "")))))


@lru_cache(maxsize=4096)
def _control_group(group: tuple[Any, ...], looks: tuple[Any, ...], **rest: object) -> str:
    """It is drawn from its arguments alone, so nothing can cross between viewers."""
    given = {"row": ControlGroup(*group), "board": {"looks": dict(looks)}, **rest}
    return render_to_string("play/row.html", given)


@register.filter
def boxes(entry: Entry) -> list[tuple[str, str]]:
    """The label and the text of each of its parts."""
    texts = [text.strip() for text in entry.text.split(BETWEEN_PARTS.strip())]
    return list(zip(entry.parts, chain(texts, repeat("")), strict=False))


register.simple_tag(board_html)
