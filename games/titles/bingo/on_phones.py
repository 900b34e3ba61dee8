"""A card for each member of a room, which is checked by its code like a printed one."""

from dataclasses import replace
from itertools import accumulate

from games.drawing.paths import Box
from games.drawing.picture import Picture, Spot
from games.titles.bingo.cards import FREE, SERIALS, Card, CardSet
from games.titles.bingo.diagram import card_picture
from games.titles.bingo.rules import Claim, View
from games.titles.bingo.strip_sheet import ticket_picture
from games.titles.bingo.tickets import Ticket
from games.titles.title import Handout, Verdict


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


def _judge(view: View, code: str, calls: int) -> Verdict:
    """A full card beats two lines of a ticket, which beat a line. Then the earlier call wins."""
    claim = Claim(view.card_set.card_with(code), view.called[:calls])
    lines = sorted(filter(None, map(claim.completed_by, claim.lines)))
    if claim.full_card:
        return Verdict(claim.verdict, (0, claim.full_card))
    if isinstance(claim.card, Ticket) and lines[1:]:
        return Verdict(claim.verdict, (1, lines[1]))
    return Verdict(claim.verdict, (2, lines[0]) if lines else ())


def _checks(view: View) -> list[tuple[str, int]]:
    calls = accumulate(move.verb == "CALL" for move in view.moves)
    return [
        (move.code, int(so_far))
        for move, so_far in zip(view.moves, calls, strict=True)
        if move.verb == "CHECK"
    ]


def _news(view: View) -> str:
    if not view.called:
        return "Listen for the first call."
    latest, *before = map(view.card_set.spoken, reversed(view.called[-4:]))
    return f"{latest}." + f" Before it: {', '.join(before)}." * bool(before)


HANDOUT: Handout[View] = Handout(
    card=_picture,
    code=lambda view, number: _card(view, number).code,
    shout="Bingo!",
    calls=lambda view: len(view.called),
    judge=_judge,
    check=lambda code: f"CHECK {code}",
    checks=_checks,
    news=_news,
)
