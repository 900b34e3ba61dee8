"""Looks back over a game for two: where the result changed hands, and what else is worth a look."""

import time
from dataclasses import dataclass
from typing import Any

from games.engines.protocol import Analysis, Budget, Engine, Remark
from games.pacing import give_way
from games.rules import Names, OpenRules, Referee, Seat

_VALUES = {"win": 1, "draw": 0, "loss": -1}


@dataclass(frozen=True)
class Game:
    rules: OpenRules[Any, Any]
    views: tuple[Any, ...]
    """The position after each number of moves, from 0."""

    moves: tuple[tuple[Seat, str], ...]
    names: Names
    resigned: Seat | None = None

    @classmethod
    def of(cls, referee: Referee, names: Names, resigned: Seat | None = None) -> "Game":
        assert isinstance(referee.rules, OpenRules)
        views = tuple(referee.after(n).view(None) for n in range(len(referee.steps) + 1))
        moves = tuple((step.seat, step.text) for step in referee.steps)
        return cls(referee.rules, views, moves, names, resigned)


@dataclass(frozen=True)
class Note:
    heading: str
    position: int
    """How many moves to show."""

    remark: Remark


def notes_on(game: Game, engine: Engine[Any], budget: Budget, total_seconds: float) -> list[Note]:
    remarks = engine.remarks(game.views, game.names)
    return [
        *([_resignation(game, game.resigned, engine, budget)] if game.resigned else []),
        _turning_point(game, engine, budget, time.monotonic() + total_seconds),
        *(Note(f"Move {number}", number, remarks[number]) for number in sorted(remarks)),
    ]


def _resignation(game: Game, seat: Seat, engine: Engine[Any], budget: Budget) -> Note:
    played, name, other = len(game.moves), game.names[seat], game.names[3 - seat]
    value, _ = _value(game, played, engine, budget)
    if value is None:
        words = "The computer cannot prove who would have won, so it was worth playing on."
    elif not value:
        words = f"With best play, {name} could still have drawn."
    elif (value > 0) == (seat == 1):
        words = f"With best play, {name} would have won."
    else:
        words = f"{other} could force a win from here."
    when = f"after move {played}" if played else "before the first move"
    return Note(f"{name} resigned {when}", played, Remark(words))


def _turning_point(game: Game, engine: Engine[Any], budget: Budget, deadline: float) -> Note:
    """Works back from the end, for as long as positions can be proven."""
    settled_from = len(game.moves)
    result, _ = _value(game, settled_from, engine, budget)
    while result is not None and settled_from and time.monotonic() < deadline:
        give_way()
        value, best = _value(game, settled_from - 1, engine, budget)
        if value is None or best is None:
            break
        if value != result:
            return _slip(game, settled_from, best, result)
        settled_from -= 1
    if result is None:
        words = "The game stopped at a point where the computer cannot prove who would have won."
        return Note("No turning point was found", settled_from, Remark(words))
    prospect = (
        f"{game.names[1 if result > 0 else 2]} could force a win" if result else "best play drew"
    )
    if not settled_from:
        words = f"From the very start, {prospect}, and no move changed that."
        return Note("The result never changed hands", 0, Remark(words))
    words = (
        f"From move {settled_from} on, {prospect}, and no later move changed that. "
        "Before that, the game was too hard for the computer to prove."
    )
    return Note("Where it was settled", settled_from, Remark(words))


def _value(
    game: Game, number: int, engine: Engine[Any], budget: Budget
) -> tuple[int | None, Analysis | None]:
    """For the first seat, with best play from the position after this many moves."""
    view = game.views[number]
    if outcome := game.rules.outcome(view):
        return (None if outcome.together else outcome.ranks[1] - outcome.ranks[0]), None
    seat = game.rules.to_act(view)[0]
    best = engine.analyse(view, seat, budget)
    if best.result is None:
        return None, best
    return _VALUES[best.result] * (1 if seat == 1 else -1), best


def _slip(game: Game, number: int, best: Analysis, result: int) -> Note:
    rules, before = game.rules, game.views[number - 1]
    seat, played = game.moves[number - 1]
    better = rules.parse(best.move)
    then = f"let {game.names[3 - seat]} force a win" if result else "left only a draw"
    instead = "would have won" if best.result == "win" else "would have held the draw"
    said = rules.read_back(before, better)
    words = (
        f"{game.names[seat]} chose {rules.read_back(before, rules.parse(played))}, which {then}. "
        f"{said} {instead}, with best play."
    )
    remark = Remark(words, rules.places(before, better))
    return Note(f"Move {number}: the result changed hands", number - 1, remark)
