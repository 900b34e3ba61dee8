"""A hint for an open game for two: a move, and a reason that a child can check on the board."""

from collections.abc import Callable
from dataclasses import replace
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
    said = rules.read_back(view, move)
    after = rules.apply(view, seat, move)
    if (outcome := rules.outcome(after)) and outcome.winners == (seat,):
        return suggesting(rules, view, seat, move, f"{said} wins at once.")
    outlook = {
        "win": "You can force a win from there.",
        "draw": "With best play it is a draw.",
        "loss": f"{other} can still win, but only with best play.",
        None: "",
    }[best.result]
    if _blocks(rules, view, seat, move):
        reason = suggesting(rules, view, seat, move, f"{said} stops {other} winning next turn.")
    else:
        words = f"{said} came out best when the computer tried the moves ahead."
        ahead = suggesting(rules, view, seat, move, words)
        reason = (explain(view, seat, names, best) if explain else None) or ahead
    return replace(reason, words=f"{reason.words} {outlook}".strip())


def suggesting(rules: OpenRules[Any, Any], view: Any, seat: Seat, move: Any, words: str) -> Remark:
    """Lights the move's places, and presses any buttons that must come before them."""
    buttons = {button.press for button in rules.prompt(view, seat, ()).buttons}
    draft = tuple(press for press in rules.picks(move)[:-1] if press in buttons)
    return Remark(words, rules.places(view, move), draft)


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
