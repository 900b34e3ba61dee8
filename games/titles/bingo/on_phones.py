"""A card for each member of a room, which is checked by its code like a printed one."""

from dataclasses import replace

from games.drawing.paths import Box
from games.drawing.picture import Picture, Spot
from games.titles.bingo.cards import FREE, SERIALS, Card, CardSet
from games.titles.bingo.diagram import card_picture
from games.titles.bingo.rules import Claim, View
from games.titles.bingo.strip_sheet import ticket_picture
from games.titles.title import Handout


def _card(view: View, number: int) -> Card:
    return view.card_set.card(number % SERIALS)


def _picture(view: View, number: int) -> Picture:
    card, card_set = _card(view, number), view.card_set
    is_square = isinstance(card_set, CardSet)
    picture = (
        card_picture(card_set, card, large=True)
        if isinstance(card_set, CardSet)
        else ticket_picture(card)
    )
    rows = card.size if is_square else len(card.lines)
    left = (picture.width - card.size) / 2
    top = picture.height - left - rows
    spots = tuple(
        Spot(str(at), Box(left + at % card.size, top + at // card.size, 1, 1), item)
        for at, item in enumerate(card.squares)
        if item != FREE
    )
    return replace(picture, spots=spots)


def _standing(view: View, number: int) -> tuple[int, ...] | None:
    """At its last check: a full card beats a line, and then the earlier call wins."""
    card = _card(view, number)
    checks = [at for at, move in enumerate(view.moves) if move.code == card.code]
    if not checks:
        return None
    calls = sum(move.verb == "CALL" for move in view.moves[: checks[-1]])
    claim = Claim(card, view.called[:calls])
    if claim.first_line is None:
        return None
    return (0, claim.full_card) if claim.full_card else (1, claim.first_line)


def _news(view: View) -> str:
    if not view.called:
        return "Listen for the first call."
    latest, *before = map(view.card_set.spoken, reversed(view.called[-4:]))
    return f"{latest}." + f" Before it: {', '.join(before)}." * bool(before)


HANDOUT = Handout(
    _picture, "Bingo!", lambda view, number: f"CHECK {_card(view, number).code}", _standing, _news
)
