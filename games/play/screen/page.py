"""Everything that a match's page shows to one viewer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from games.drawing.marks import PENS
from games.drawing.picture import Scene
from games.engines.protocol import Remark
from games.play.screen import commentary, parts, talk
from games.play.screen.board import BoardView, Controls, board_view, controls_of, for_a_scribe
from games.play.screen.clock import Timer, timer_of
from games.play.screen.cover import AtTheScreen, Endings, endings, turn_at
from games.play.state import reactions, unsent
from games.play.state.match_state import MatchState
from games.play.state.viewer import Viewer
from games.rules import LEADER, Button, Draft, Prompt, Seat
from games.rules.wording import counted, listed

_MOST_NAMED = 4


@dataclass(frozen=True)
class Unstored:
    """What one request adds to a match's page."""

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


@dataclass(frozen=True)
class Skipping:
    """The leader's next step, while people are still waiting for the leader's own device."""

    who: str
    button: Button


@dataclass(frozen=True)
class Screen:
    """What changes with each move. The templates beside the board have it as their context."""

    at: AtTheScreen
    board: BoardView
    seat: Seat | None
    turn: str
    typed: str
    headline: str
    latest: str
    announcer: str
    verdict: str
    offer_words: str
    refusal: str
    hint: Remark | None
    log: tuple[str, ...]
    timer: Timer | None
    must_answer: bool
    leader: Controls | None
    leader_turn: str
    skipping: Skipping | None
    endings: Endings

    has_teammates: bool
    """Whether other devices are moving for the same seat."""

    news: str
    """For screen readers and spoken moves."""


def prompt_for(state: MatchState, seat: Seat, side: Seat | None, draft: Draft) -> Prompt:
    prompt = state.referee.rules.prompt(state.view(side), seat, draft)
    return for_a_scribe(prompt) if state.match.scribe and state.match.play.is_open else prompt


def screen_of(viewer: Viewer, unstored: Unstored) -> Screen:
    state = viewer.state
    match = state.match
    at = turn_at(viewer, unstored.uncovered, unstored.asks_who, unstored.handed_over)
    seat = at.prompted
    prompt = _prompt(viewer, at, unstored)
    scene = Scene(
        prompt,
        seat or at.lingering,
        live=True,
        refused=bool(unstored.refusal),
        unranked=match.is_unranked,
    )
    view = state.view(at.side)
    if at.masked:
        view = state.referee.rules.discreet(view)
    lit = unstored.hint.places if unstored.hint else ()
    mover = next(iter(state.players_to_act), None)
    headline, latest = commentary.headline(viewer), commentary.latest(state, viewer.side)
    if at.uncovered and at.prompted and not at.for_another:
        name = at.uncovered.name
        headline = f"Playing as {name}" if at.abreast else f"{name}’s turn"
    announcer = state.announcer(seat or mover) if mover and not match.hosted else ""
    verdict, offer_words = commentary.verdict(state), commentary.request(viewer)
    news = (
        latest,
        f"{headline}.",
        f"{announcer} announces." if announcer else "",
        state.outcome.reason if state.outcome else "",
        verdict,
        offer_words,
    )
    leader, skipping = _leading(viewer, at, unstored)
    return Screen(
        at=at,
        board=board_view(match.play, view, scene, state.names, state.looks, lit),
        seat=seat or (at.side if match.hosted and at.uncovered else viewer.usual_seat),
        turn=f"{seat}-{state.turn_number(seat)}" if seat else "",
        typed=unstored.typed.get("", ""),
        headline=headline,
        latest=latest,
        announcer=announcer,
        verdict=verdict,
        offer_words=offer_words,
        refusal=unstored.refusal or (prompt.refusal if prompt else ""),
        hint=unstored.hint,
        log=() if viewer.is_one_of_a_crowd else commentary.log(state, viewer.side),
        timer=timer_of(state),
        must_answer=bool(state.offer and viewer.mine and state.offer.seat not in viewer.mine),
        leader=leader,
        leader_turn=f"{LEADER}-{state.turn_number(LEADER)}" if leader else "",
        skipping=skipping,
        endings=endings(viewer, at, prompt),
        has_teammates=seat is not None and len(state.visitors_of(seat)) > 1,
        news=" ".join(filter(None, news)),
    )


def parts_of(viewer: Viewer, at: AtTheScreen, origin: str) -> list[parts.Part]:
    state = viewer.state
    match, game = state.match, state.match.game
    token = state.players[viewer.mine[0]].token if match.by_invitation and viewer.mine else ""
    is_alone = len(state.players) == 1
    return [
        *([] if is_alone else [_players(viewer)]),
        *([_actions(viewer, at)] if viewer.mine else []),
        *(
            []
            if match.is_unranked and not viewer.leads
            else [parts.RecordLinks(match.pk, match.previous_id)]
        ),
        parts.HowToPlay(tuple(game.step_list), game.slug if game.is_published else ""),
        *([] if match.is_set_work else [parts.Links(origin, match.pk, token, viewer.leads)]),
        *talk.parts_for(viewer, origin),
    ]


def _prompt(viewer: Viewer, at: AtTheScreen, unstored: Unstored) -> Prompt | None:
    if at.prompted is None:
        return None
    prompt = prompt_for(viewer.state, at.prompted, at.side, unstored.draft)
    if at.masked:
        buttons = (replace(button, chosen=None) for button in prompt.buttons)
        prompt = replace(prompt, buttons=tuple(buttons))
    if not at.for_another:
        return _holding(unsent.put_back(prompt, viewer, at.prompted), unstored.typed)
    if not viewer.state.is_private(at.prompted):
        return _holding(prompt, unstored.typed)
    # The leader may answer for a guest, but not read what the guest has answered.
    typed = {one.prefix: unstored.typed.get(one.prefix, "") for one in prompt.entries}
    return _holding(prompt, typed)


def _holding(prompt: Prompt, typed: Mapping[str, str]) -> Prompt:
    if not typed:
        return prompt
    entries = (replace(one, text=typed.get(one.prefix, one.text)) for one in prompt.entries)
    return replace(prompt, entries=tuple(entries))


def _leading(
    viewer: Viewer, at: AtTheScreen, unstored: Unstored
) -> tuple[Controls | None, Skipping | None]:
    state = viewer.state
    if not viewer.leads or LEADER not in state.may_move or at.uncovered:
        return None, None
    prompt, skipping = (
        _holding(state.referee.rules.prompt(state.view(LEADER), LEADER, ()), unstored.typed),
        None,
    )
    at_hand = viewer.at_hand
    queue = [state.names[seat] for seat in state.players_to_act if seat in at_hand]
    if queue and (step := next((one for one in prompt.buttons if one.skips), None)):
        who = listed(queue) if len(queue) <= _MOST_NAMED else counted(len(queue), "player")
        skipping = Skipping(who, step)
        rest = tuple(one for one in prompt.buttons if one != step)
        prompt = replace(prompt, ask=f"Still to have a go on this device: {who}.", buttons=rest)
    return controls_of(state.match.play, prompt, LEADER, state.names, state.looks), skipping


def _players(viewer: Viewer) -> parts.Players:
    """In the order of their pens, so that a rematch does not move them about."""
    state = viewer.state
    active = (
        state.outcome.winners if state.outcome and not state.match.is_unranked else state.to_act
    )
    # The leader’s screen may be on the wall.
    is_hidden = state.match.is_unranked and viewer.is_shared
    scores = {} if is_hidden else state.referee.rules.scores(state.view(None))
    points = state.half_points if state.match.games else {}
    sees_only_their_own = viewer.is_one_of_a_crowd or (state.match.is_unranked and not viewer.leads)
    is_a_guest = state.match.hosted and not (viewer.is_shared or state.match.is_unranked)
    is_asked = state.match.hosted and not state.outcome
    said = reactions.shown_to(viewer)
    scored = (
        parts.Scored(
            state.names[seat],
            state.looks[seat],
            active=seat in active,
            you=seat in viewer.mine and not viewer.is_shared and len(state.players) > 1,
            left=seat in state.left,
            score=scores.get(seat),
            points=commentary.points(points[seat]) if points else "",
            standing=commentary.standing(state, seat) if is_a_guest and seat in viewer.mine else "",
            answered=is_asked and seat not in active and seat in state.may_move,
            face=said[seat].face if seat in said else "",
        )
        for seat in sorted(
            viewer.mine if sees_only_their_own else state.contestants,
            key=lambda seat: ((seat - state.contestants[0]) // PENS, state.players[seat].pen),
        )
    )
    return parts.Players(tuple(scored))


def _actions(viewer: Viewer, at: AtTheScreen) -> parts.Actions:
    state = viewer.state
    match = state.match
    ours = [] if state.outcome else sorted(set(viewer.speaks_for).intersection(state.contestants))
    waited_for = viewer.waits_for
    named = {seat: parts.Named(seat, state.names[seat]) for seat in (*ours, *waited_for)}
    can_leave = state.everyone_is_here and len(state.players) > 1
    undo = "Ask to take back" if match.by_invitation else "Undo"
    return parts.Actions(
        undo=undo if match.take_backs and not match.continued else "",
        can_undo=not state.offer and state.take_back_to(viewer.usual_seat or 0) is not None,
        can_hint=bool(at.prompted and state.can_hint),
        can_peek=at.can_peek,
        seat=at.prompted or viewer.usual_seat,
        waited_for=tuple(named[one] for one in waited_for),
        may_return=tuple(named[one] for one in ours if one in state.left),
        may_leave=tuple(named[one] for one in ours if one not in state.left and can_leave),
        leads=viewer.leads,
        leaving_is_no_loss=bool(state.carries_on_without_one and match.play.rules.passing),
    )
