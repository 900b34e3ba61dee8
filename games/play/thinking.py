"""The engines' tasks. They run in a worker, or in a command, and never in the web process."""

from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any

from games.engines import review
from games.engines.protocol import Budget, Engine, Grade, Level, Problem, Remark
from games.engines.tree_search import TreeSearch
from games.pacing import Report, give_way
from games.rules import Names, OpenRules, Seat
from games.rules.chance import Chance
from games.titles.registry import TITLES


@cache
def engine_of(title_key: str) -> Engine[Any]:
    play = TITLES[title_key].play
    assert play is not None
    if play.engine:
        engine: Engine[Any] = resolve_name(play.engine)
    else:
        assert isinstance(play.rules, OpenRules)
        engine = TreeSearch(play.rules)
    engine.warm_up()
    return engine


@dataclass(frozen=True)
class Position:
    """An engine is sent a seat's view, and so cannot see anyone else's secrets."""

    title_key: str
    view: Any
    seat: Seat
    names: Names
    seconds: float
    level: str = Level.STRONGEST
    chance: Chance = Chance("")  # noqa: RUF009


def choose(asked: Position, report: Report) -> str:
    engine, budget = engine_of(asked.title_key), Budget(asked.seconds)
    return engine.choose(asked.view, asked.seat, Level(asked.level), asked.chance, budget)


def hint(asked: Position, report: Report) -> Remark:
    return engine_of(asked.title_key).hint(
        asked.view, asked.seat, asked.names, Budget(asked.seconds)
    )


def look_back(asked: tuple[str, review.Game, float], report: Report) -> list[review.Note]:
    title_key, game, seconds = asked
    return review.notes_on(game, engine_of(title_key), Budget(seconds / 5), seconds)


def puzzle(asked: tuple[str, Grade, str], report: Report) -> Problem:
    title_key, grade, seed = asked
    play = TITLES[title_key].play
    assert play is not None
    return play.puzzles[max(play.puzzles)](grade, Chance(seed))


def warm_up(title_keys: list[str], report: Report) -> None:
    for key in title_keys:
        give_way()
        engine_of(key)
