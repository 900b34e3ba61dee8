"""A hint for an open game for two: a move, and a reason that a child can check on the board."""

from collections.abc import Callable
from typing import Any

from games.engines.protocol import Analysis, Remark
from games.rules import Names, OpenRules, Seat

Explain = Callable[[Any, Seat, Names, Analysis], Remark | None]
"""A game's own reason for the best move. If that is not proven, it may give a plainer move."""

_OTHERS_TRIED = 6


def advice(
    rules: OpenRules[Any, Any],
    view: Any,
    seat: Seat,
    names: Names,
    best: Analysis,
    explain: Explain | None = None,
) -> Remark:
    move, other = rules.parse(best.move), names[3 - seat]
    said, places = rules.read_back(view, move), rules.places(view, move)
    after = rules.apply(view, seat, move)
    if (outcome := rules.outcome(after)) and outcome.winners == (seat,):
        return Remark(f"{said} wins at once.", places)
    outlook = {
        "win": "You can force a win from there.",
        "draw": "With best play it is a draw.",
        "loss": f"{other} can still win, but only with best play.",
        None: "",
    }[best.result]
    if _blocks(rules, view, seat, move):
        reason = Remark(f"{said} stops {other} winning next turn.", places)
    else:
        ahead = Remark(f"{said} came out best when the computer tried the moves ahead.", places)
        reason = (explain(view, seat, names, best) if explain else None) or ahead
    return Remark(f"{reason.words} {outlook}".strip(), reason.places)


def _blocks(rules: OpenRules[Any, Any], view: Any, seat: Seat, move: Any) -> bool:
    """Whether other moves lose at once, and this one does not."""
    others = [other for other in rules.legal_moves(view) if other != move][:_OTHERS_TRIED]
    is_forced = others and all(_loses_at_once(rules, view, seat, other) for other in others)
    return bool(is_forced) and not _loses_at_once(rules, view, seat, move)


def _loses_at_once(rules: OpenRules[Any, Any], view: Any, seat: Seat, move: Any) -> bool:
    after, other = rules.apply(view, seat, move), 3 - seat
    if rules.to_act(after) != (other,):
        return False
    ends = (rules.outcome(rules.apply(after, other, reply)) for reply in rules.legal_moves(after))
    return any(end and end.winners == (other,) for end in ends)
