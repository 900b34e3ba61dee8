"""What a match's page says about it."""

from games.play.standing import Kind, Standing
from games.rules import Outcome
from games.rules.wording import listed

_AT_THE_TABLE: dict[str, str] = {
    Kind.RESIGN: "",
    Kind.TAKE_BACK: "That was taken back.",
    Kind.LEAVE: "{} has left.",
    Kind.RETURN: "{} is back.",
}


def points(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


def headline(standing: Standing) -> str:
    """Whose turn it is, or who won."""
    if standing.outcome:
        return _result(standing, standing.outcome)
    if not standing.match.started:
        return "Guests are joining"
    if standing.left.intersection(standing.mine) and not standing.is_shared:
        return "You have left this game"
    if standing.my_turn and not standing.is_shared:
        return "Your turn"
    waiting = [standing.players[seat] for seat in standing.players_to_act or standing.to_act]
    if not all(player.seated for player in waiting):
        return "Waiting for a guest"
    if len(waiting) == 1:
        name = waiting[0].name
        return f"{name}’ turn" if waiting[0].members and name.endswith("s") else f"{name}’s turn"
    return f"Waiting for {listed(waiting) if len(waiting) < 4 else f'{len(waiting)} players'}"


def _result(standing: Standing, outcome: Outcome) -> str:
    winners = [standing.players[seat] for seat in outcome.winners]
    if outcome.together:
        return "You did it together"
    if len(standing.contestants) == 1 and not standing.match.hosted:
        return "Well done" if winners else "Not this time"
    if not winners:
        return "The game is over"
    if len(winners) == len(standing.contestants) > 1:
        return "A draw"
    if len(winners) > 1 or winners[0].members:
        return f"A win for {listed(winners)}"
    return f"{winners[0].name} wins"


def verdict(standing: Standing) -> str:
    """The result of a scored match, once its last game is over."""
    if not (standing.outcome and standing.is_last_game):
        return ""
    (top, leader), (bottom, _) = sorted(
        ((halves, seat) for seat, halves in standing.half_points.items()), reverse=True
    )
    if top == bottom:
        return f"The match is drawn, {points(top)} each."
    return f"{standing.names[leader]} wins the match, {points(top)} to {points(bottom)}."


def request(standing: Standing) -> str:
    """The open offer, or the news that it was turned down."""
    if standing.match.continued:
        return ""
    if offer := standing.offer:
        wish = "to take back a move"
        if offer.kind == Kind.ASK_REMATCH:
            wish = "for the next game" if standing.match.games else "for a rematch"
        if offer.seat in standing.mine:
            return f"You have asked {wish}. Waiting for an answer."
        return f"{standing.names[offer.seat]} asks {wish}."
    if standing.rows and standing.rows[-1].kind == Kind.DECLINE:
        asked, answered = standing.rows[-2:]
        return "" if asked.seat == answered.seat else f"{standing.names[answered.seat]} said no."
    return ""


def latest(standing: Standing, log: list[str]) -> str:
    """What last happened on the board, or at the table."""
    moves = list(zip(standing.referee.steps, log, strict=True))
    for row in reversed(standing.rows):
        if row.kind == Kind.LEAVE and row.text:
            return f"{standing.names[int(row.text)]} carried on without {standing.names[row.seat]}."
        if row.kind in _AT_THE_TABLE:
            return _AT_THE_TABLE[row.kind].format(standing.names[row.seat])
        if row.kind == Kind.MOVE:
            then = standing.referee.after(len(moves)).to_act
            step, line = moves.pop()
            # A pass that is made for someone who has left is no news, unless it ends a round.
            if step.seat not in standing.left or step.seat in then or not then:
                return line
    return ""
