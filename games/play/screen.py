"""Everything that a match's page needs, for one browser."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from games.drawing.picture import Scene
from games.engines.protocol import Remark
from games.play import commentary, seating, unsent
from games.play.board import Controls, board_view, controls_of, for_a_scribe
from games.play.cover import AtTheScreen, turn_at
from games.play.models import Match, Move
from games.play.standing import Kind, Standing
from games.rules import HOST, Draft, Prompt, Referee, Seat
from paperplay import addresses


@dataclass(frozen=True)
class Moment:
    """What this request adds to a match. None of it is stored."""

    draft: Draft = ()
    refusal: str = ""
    hint: Remark | None = None

    uncovered: Seat | None = None
    """On a shared device, the player who has asked the others to look away."""

    asks_who: bool = False
    """Someone wants to see their own side, and has yet to say who they are."""

    handed_over: bool = False
    """The next player has the device, so the last move's result is no longer wanted."""

    typed: Mapping[str, str] = field(default_factory=dict)
    """What was in each box of a form that was refused, by the box's prefix."""


def prompt_for(standing: Standing, seat: Seat, viewer: Seat | None, draft: Draft) -> Prompt:
    referee = standing.referee
    prompt = referee.rules.prompt(referee.view(viewer), seat, draft)
    return for_a_scribe(prompt) if standing.match.scribe and standing.match.play.is_open else prompt


def context_of(request: HttpRequest, standing: Standing, moment: Moment) -> dict[str, Any]:
    match = standing.match
    context = {
        **_links(request, standing),
        "standing": standing,
        "match": match,
        "game": match.game,
        "headline": commentary.headline(standing),
        "refusal": moment.refusal,
    }
    if not match.started:
        guests = [standing.players[seat] for seat in standing.contestants]
        return {**context, "guests": guests, "has_room": seating.free_seat(standing) is not None}

    at = turn_at(standing, moment.uncovered, moment.asks_who, moment.handed_over)
    seat = at.prompted
    prompt = _prompt(standing, at, moment)
    scene = Scene(prompt, seat or at.lingering, live=True, refused=bool(moment.refusal))
    view = standing.referee.view(HOST if at.masked else at.viewer)
    log = standing.referee.log(standing.viewer, standing.names)
    lit = moment.hint.places if moment.hint else ()
    mover = next(iter(standing.players_to_act), None)
    spoken_for = [standing.players[s] for s in standing.contestants if s in standing.speaks_for]
    context |= {
        "at": at,
        "latest": commentary.latest(standing, log),
        "announcer": standing.announcer(seat or mover) if mover and not match.hosted else "",
        "verdict": commentary.verdict(standing),
        "offer_words": commentary.request(standing),
        "refusal": moment.refusal or (prompt.refusal if prompt else ""),
        "hint": moment.hint,
        "outcome": standing.outcome,
        "board": board_view(match.play, view, scene, standing.names, standing.looks, lit),
        "seat": seat or standing.usual_seat,
        "turn": f"{seat}-{standing.turn_number(seat)}" if seat else "",
        "typed": moment.typed.get("", ""),
        "log": log,
        "players": _players(standing),
        "may_leave": [one for one in spoken_for if one.seat not in standing.left],
        "may_return": [one for one in spoken_for if one.seat in standing.left],
        "waited_for": [standing.players[one] for one in standing.holding_things_up],
        "can_take_back": standing.take_back_to(standing.usual_seat or 0) is not None,
        "can_hint": bool(seat and can_hint(standing)),
        "must_answer": bool(
            standing.offer and standing.mine and standing.offer.seat not in standing.mine
        ),
        "following": Match.objects.filter(previous=match).first() if match.continued else None,
        **_hosting(standing, at, moment),
        **_timer(standing),
    }
    return {**context, "news": _news(standing, context)}


def can_hint(standing: Standing) -> bool:
    match = standing.match
    return match.play.has_computer and len(standing.players) == 2 and not match.games


def _prompt(standing: Standing, at: AtTheScreen, moment: Moment) -> Prompt | None:
    if at.prompted is None:
        return None
    prompt = prompt_for(standing, at.prompted, at.viewer, moment.draft)
    if at.masked:
        buttons = (replace(button, chosen=None) for button in prompt.buttons)
        prompt = replace(prompt, buttons=tuple(buttons))
    if at.prompted in standing.mine:
        return _holding(unsent.put_back(prompt, standing, at.prompted), moment.typed)
    # The host may answer for a guest, but not read what the guest has answered.
    return _holding(
        prompt, {one.prefix: moment.typed.get(one.prefix, "") for one in prompt.entries}
    )


def _holding(prompt: Prompt, typed: Mapping[str, str]) -> Prompt:
    entries = (replace(one, text=typed.get(one.prefix, one.text)) for one in prompt.entries)
    return replace(prompt, entries=tuple(entries))


def _hosting(standing: Standing, at: AtTheScreen, moment: Moment) -> dict[str, Controls | str]:
    if not standing.hosting or HOST not in standing.may_move or at.uncovered:
        return {}
    prompt = _holding(standing.referee.prompt(HOST), moment.typed)
    return {
        "host": controls_of(standing.match.play, prompt, HOST, standing.names, standing.looks),
        "host_turn": f"{HOST}-{standing.turn_number(HOST)}",
    }


def _players(standing: Standing) -> list[dict[str, Any]]:
    """In the order of their pens, so that a rematch does not move them about."""
    match, referee = standing.match, standing.referee
    active = standing.outcome.winners if standing.outcome else standing.to_act
    scores = referee.rules.scores(referee.view(None))
    return [
        {
            "player": standing.players[seat],
            "active": seat in active,
            "you": seat in standing.mine and not standing.is_shared and len(standing.players) > 1,
            "left": seat in standing.left,
            "score": scores.get(seat),
            "points": commentary.points(standing.half_points[seat]) if match.games else "",
        }
        for seat in sorted(standing.contestants, key=lambda seat: standing.players[seat].pen)
    ]


def _news(standing: Standing, said: dict[str, Any]) -> str:
    """For screen readers and spoken moves."""
    sentences = (
        said["latest"],
        f"{said['headline']}.",
        f"{said['announcer']} announces." if said["announcer"] else "",
        standing.outcome.reason if standing.outcome else "",
        said["verdict"],
        said["offer_words"],
    )
    return " ".join(filter(None, sentences))


def _timer(standing: Standing) -> dict[str, Any]:
    match, referee = standing.match, standing.referee
    if not (standing.to_act and standing.everyone_is_here):
        return {}
    if seconds := referee.rules.clock(referee.view(None)):
        since = _clock_started(standing)
        words = ("left", "Time is up")
    elif match.timer and not standing.computer_seat:
        seconds, since, words = match.timer, standing.last_change, ("to discuss", "Time to choose")
    else:
        return {}
    gone = (timezone.now() - (since.played if since else match.updated)).total_seconds()
    return {"timer": {"left": max(0, seconds - int(gone)), "running": words[0], "up": words[1]}}


def _clock_started(standing: Standing) -> Move | None:
    """The host's last move that changed the clock or who is to act, as a correction does not."""

    def stage(referee: Referee) -> tuple[int, tuple[Seat, ...]]:
        return referee.rules.clock(referee.view(None)), referee.to_act

    after = standing.referee
    for row in (row for row in reversed(standing.rows) if row.kind == Kind.MOVE):
        before = after.steps[-1].before
        if row.seat == HOST and stage(before) != stage(after):
            return row
        after = before
    return None


def _links(request: HttpRequest, standing: Standing) -> dict[str, Any]:
    match = standing.match
    paths = {"watch_link": match.get_absolute_url()}
    if match.by_invitation and standing.mine:
        paths["seat_link"] = reverse("seat", args=[standing.players[standing.mine[0]].token])
        if seating.free_seat(standing):
            paths["invite_link"] = reverse("join", args=[match.invitation])
    links = {name: addresses.absolute(request, path) for name, path in paths.items()}
    return {**links, "reachable": bool(addresses.reachable(request))}
