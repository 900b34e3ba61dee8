"""What a match's page says about it."""

from itertools import islice, takewhile

from games.play.state.match_state import Kind, MatchState
from games.play.state.viewer import Viewer
from games.rules import Outcome, Seat
from games.rules.wording import listed, ordinal

_AT_THE_TABLE: dict[str, str] = {
    Kind.RESIGN: "",
    Kind.TAKE_BACK: "That was taken back.",
    Kind.LEAVE: "{name} has left.",
    Kind.RETURN: "{name} is back.",
}


_REQUESTS = {
    "take-back": ("You have asked to take back a move.", "{name} asks to take back a move."),
    "next game": ("You have asked for the next game.", "{name} asks for the next game."),
    "rematch": ("You have asked for a rematch.", "{name} asks for a rematch."),
}

_LOG_LINES = 40


def points(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


def headline(viewer: Viewer) -> str:
    """Whose turn it is, or who won."""
    state = viewer.state
    if state.outcome:
        return _result(state, state.outcome)
    if not state.match.started:
        return "Guests are joining"
    if state.left.intersection(viewer.mine) and not viewer.is_shared:
        return "You have left this game"
    if viewer.my_turn and not viewer.is_shared:
        return "Your turn"
    if viewer.is_one_of_a_crowd and state.players_to_act:
        return "Waiting for the others"
    waiting = [state.players[seat] for seat in state.players_to_act or state.to_act]
    if not all(player.seated for player in waiting):
        return "Waiting for a guest"
    if state.match.hosted and not state.players_to_act and not viewer.leads:
        return "Waiting for the host"
    if len(state.players) == 1 and not viewer.mine:
        return "Someone else’s game"
    if len(waiting) == 1:
        name = waiting[0].name
        return f"{name}’ turn" if waiting[0].members and name.endswith("s") else f"{name}’s turn"
    return f"Waiting for {listed(waiting) if len(waiting) < 4 else f'{len(waiting)} players'}"


def _result(state: MatchState, outcome: Outcome) -> str:
    winners = [state.players[seat] for seat in outcome.winners]
    if state.match.is_unranked:
        return "Well played, everyone"
    if outcome.together:
        return "You did it together"
    if len(state.contestants) == 1 and not state.match.hosted:
        return "Well done" if winners else "Not this time"
    if not winners:
        return "The game is over"
    if len(winners) == len(state.contestants) > 1:
        return "A draw"
    if len(winners) > 1 or winners[0].members:
        return f"A win for {listed(winners)}"
    return f"{winners[0].name} wins"


def standing(state: MatchState, seat: Seat) -> str:
    """As in "2nd of 12", once anyone has scored."""
    scores = state.referee.rules.scores(state.view(None))
    if seat not in scores or not any(scores.values()):
        return ""
    place = 1 + sum(other > scores[seat] for other in scores.values())
    joint = "joint " if list(scores.values()).count(scores[seat]) > 1 else ""
    return f"{joint}{ordinal(place)} of {len(scores)}"


def moment(state: MatchState) -> str:
    """For show.js."""
    return "end" if state.outcome else state.referee.rules.moment(state.view(None))


def verdict(state: MatchState) -> str:
    """The result of a scored match, once its last game is over."""
    if not (state.outcome and state.is_last_game):
        return ""
    (top, leader), (bottom, _) = sorted(
        ((halves, seat) for seat, halves in state.half_points.items()), reverse=True
    )
    if top == bottom:
        return f"The match is drawn, {points(top)} each."
    return f"{state.names[leader]} wins the match, {points(top)} to {points(bottom)}."


def request(viewer: Viewer) -> str:
    """The open offer, or the news that it was turned down."""
    state = viewer.state
    if state.match.continued:
        return ""
    if offer := state.offer:
        wish = "take-back"
        if offer.kind == Kind.ASK_REMATCH:
            wish = "next game" if state.match.games else "rematch"
        ours, theirs = _REQUESTS[wish]
        if offer.seat in viewer.mine:
            return f"{ours} Waiting for an answer."
        return theirs.format(name=state.names[offer.seat])
    if state.rows and state.rows[-1].kind == Kind.DECLINE:
        asked, answered = state.rows[-2:]
        return "" if asked.seat == answered.seat else f"{state.names[answered.seat]} said no."
    return ""


def log(state: MatchState, side: Seat | None) -> tuple[str, ...]:
    """The last few moves, the latest first. Only those new to this side are put in words."""
    known_from, known = state.told.get(side, (None, ()))
    steps = state.referee.steps
    fresh = takewhile(lambda step: step is not known_from, islice(reversed(steps), _LOG_LINES))
    lines = tuple(state.sentence(step, side) for step in fresh)
    lines = (lines + known)[: min(len(steps), _LOG_LINES)]
    state.told[side] = (steps[-1] if steps else None, lines)
    return lines


def latest(state: MatchState, side: Seat | None) -> str:
    """What last happened on the board, or at the table."""
    referee = state.referee
    for row in reversed(state.rows):
        if row.kind == Kind.LEAVE and row.text:
            return f"{state.names[int(row.text)]} carried on without {state.names[row.seat]}."
        if row.kind in _AT_THE_TABLE:
            return _AT_THE_TABLE[row.kind].format(name=state.names[row.seat])
        if row.kind == Kind.MOVE:
            step = referee.steps[-1]
            # A pass that is made for someone who has left is no news, unless it ends a round.
            if step.seat not in state.left or step.seat in referee.to_act or not referee.to_act:
                return state.sentence(step, side)
            referee = step.before
    return ""
