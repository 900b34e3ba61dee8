"""A card for each member of a room, which is checked by its code like a printed one."""

from dataclasses import replace
from itertools import accumulate

from games.drawing.paths import Box
from games.drawing.picture import Picture, Spot
from games.pictures.shapes import art
from games.titles.bingo.cards import FREE, SERIALS, Card, CardSet
from games.titles.bingo.diagram import card_picture
from games.titles.bingo.rules import Claim, View, as_a_sentence
from games.titles.bingo.strip_sheet import ticket_picture
from games.titles.bingo.tickets import Ticket
from games.titles.title import Handout, Verdict


def _card(view: View, number: int) -> Card:
    return view.card_set.card(number % SERIALS)


def _square(view: View, card_set: CardSet, card: Card) -> Picture:
    """Someone who cannot read the latest call has its picture, over their card."""
    if not card_set.pictures:
        return card_picture(card_set, card, large=True)
    side = card.size / 4
    picture = card_picture(card_set, card, large=True, above=1.1 * side)
    box = Box(0, 0, picture.width, side)
    latest = (art(card_set.picture_of(item), box) for item in view.called[-1:])
    return replace(picture, shapes=(*picture.shapes, *latest))


def _picture(view: View, number: int) -> Picture:
    card, card_set = _card(view, number), view.card_set
    is_square = isinstance(card_set, CardSet)
    picture = (
        _square(view, card_set, card) if isinstance(card_set, CardSet) else ticket_picture(card)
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
    latest, *before = reversed(view.said[-2 if view.card_set.is_asked else -4 :])
    if not before:
        return as_a_sentence(latest)
    return f"{as_a_sentence(latest)} Before it: {as_a_sentence(', '.join(before))}"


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
