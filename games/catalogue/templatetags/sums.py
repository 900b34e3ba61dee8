"""Links between the games that can be made of sums, which carry the choice of topic."""

from typing import Any
from urllib.parse import urlencode

from django import forms, template
from django.urls import reverse

from games.catalogue.models import Game
from games.titles.families.sums.sums import OPTIONS, TOPIC

register = template.Library()

_BOARD = "sums"


@register.inclusion_tag("parts/same_sums.html")
def same_sums(form: forms.Form, route: str) -> dict[str, Any]:
    game: Game = form.game  # type: ignore[attr-defined]
    if TOPIC.key not in form.fields or not (game.key == _BOARD or form["board"].value() == _BOARD):
        return {}
    chosen = {option.key: form[option.key].value() for option in OPTIONS}
    others = Game.objects.published().filter(boards__key=_BOARD).exclude(pk=game.pk)
    links = [
        (one.name, f"{reverse(route, args=[one.slug])}?{urlencode({'board': _BOARD, **chosen})}")
        for one in others
        if TOPIC in one.title.options and any(board.key == _BOARD for board in one.open_boards())
    ]
    return {"links": links, "carried": " ".join(chosen)}
