"""How well the engine plays, and that what it claims is true."""

from functools import cache
from itertools import count

import pytest

from games.engines.placement import Layout, Solver
from games.engines.protocol import Budget, Level
from games.rules import Referee, Setup
from games.rules.chance import Chance
from games.rules.grid import Grid
from games.titles.tetrominoes.engine import ENGINE
from games.titles.tetrominoes.rules import RULES
from games.titles.tetrominoes.shapes import KIT

SMALL = Budget(nodes=200)
NO_SEARCH = Budget(nodes=0)


def board(columns, rows, blocked=""):
    options = {"columns": columns, "rows": rows, "blocked": blocked}
    return Referee.start(RULES, Setup(options=options))


def play_any(game, chance):
    piece = chance.pick(RULES.legal_moves(game.state), len(game.steps))
    return game.play(RULES.format(piece))


def analyse(game, budget):
    return ENGINE.analyse(game.state, game.state.mover, budget)


def winner(first, second, chance):
    """A level of None plays at random."""
    game = board(8, 8)
    while game.to_act:
        (seat,) = game.to_act
        if level := (first, second)[seat - 1]:
            game = game.play(ENGINE.choose(game.state, seat, level, chance, SMALL))
        else:
            game = play_any(game, chance)
    return game.outcome.winners[0]


@cache
def slow_value(pieces):
    reached = {
        slow_value(frozenset(other for other in pieces if other.isdisjoint(piece)))
        for piece in pieces
    }
    return next(value for value in count() if value not in reached)


def slow_value_of(game):
    return slow_value(frozenset(map(frozenset, game.state.fits())))


@pytest.mark.parametrize(
    ("columns", "rows", "value"),
    [
        (2, 4, 2),
        (3, 3, 2),
        (3, 4, 3),
        (3, 5, 1),
        (3, 6, 1),
        (3, 7, 5),
        (4, 4, 1),
        (4, 5, 5),
        (4, 6, 3),
        (5, 5, 1),
    ],
)
def test_the_values_of_empty_rectangles(columns, rows, value):
    layout = Layout.of(list(KIT.placements(Grid(columns, rows)).values()))
    assert Solver(layout).value(layout.whole) == value


def test_results_match_a_slow_search():
    results = []
    for seed in range(120):
        chance = Chance(str(seed))
        blocked = chance.pick(["", "C3", "A1 D4"], "blocked")
        game = board(5 + seed % 3, 5 + seed % 4, blocked)
        while len(RULES.legal_moves(game.state)) > 50:
            game = play_any(game, chance)
        analysis = analyse(game, Budget())
        assert analysis.result == ("win" if slow_value_of(game) else "loss")
        if analysis.result == "win":
            assert slow_value_of(game.play(analysis.move)) == 0
        assert analyse(game, Budget(nodes=3)).result in (None, analysis.result)
        results.append(analysis.result)
    assert set(results) == {"win", "loss"}


@pytest.mark.parametrize(
    ("columns", "rows", "blocked", "seat"),
    [
        (8, 8, "", 1),
        (12, 12, "", 1),
        (8, 9, "", 1),
        (8, 8, "B2 G7", 1),
        pytest.param(8, 8, "A2 B1 G8 H7 H8", 1, id="only a dead square lacks its image"),
        (9, 9, "E5", 2),
    ],
)
def test_the_mirror_strategy_wins_with_no_search(columns, rows, blocked, seat):
    game = board(columns, rows, blocked)
    while game.to_act:
        analysis = analyse(game, NO_SEARCH)
        if game.to_act == (seat,):
            assert analysis.result == "win"
            game = game.play(analysis.move)
        else:
            assert analysis.result == "loss"
            game = play_any(game, Chance("mirror"))
    assert game.outcome.winners == (seat,)


@pytest.mark.parametrize(("side", "blocked"), [(9, ""), (8, "B2"), (9, "A1 I9")])
def test_no_mirror_is_claimed_where_it_fails(side, blocked):
    assert analyse(board(side, side, blocked), NO_SEARCH).result is None


def test_an_opening_piece_is_mirrored_once_the_middle_is_closed():
    game = board(10, 10).play_all(["A1-A2-A3-B1", "E5-E6-F5-F6"])
    analysis = analyse(game, NO_SEARCH)
    assert (analysis.move, analysis.result) == ("I10-J8-J9-J10", "win")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("budget", [NO_SEARCH, Budget(seconds=0)])
def test_every_level_finishes_a_game_with_no_budget(level, budget):
    for game in (board(5, 12, "C3 C4"), board(12, 11, "A1 F6 L2")):
        while game.to_act:
            game = game.play(ENGINE.choose(game.state, game.state.mover, level, Chance(""), budget))
        assert game.outcome


@pytest.mark.parametrize("level", Level)
def test_play_varies_with_chance_and_nothing_else(level):
    def openings():
        view = board(9, 9).state
        return [ENGINE.choose(view, 1, level, Chance(str(seed)), SMALL) for seed in range(6)]

    first = openings()
    assert len(set(first)) > 2
    assert openings() == first


@pytest.mark.parametrize(
    ("stronger", "weaker", "least"),
    [
        (Level.STRONGEST, Level.STEADY, 28),
        (Level.STEADY, Level.GENTLE, 28),
        pytest.param(None, Level.GENTLE, 21, id="even random play beats gentle"),
    ],
)
@pytest.mark.slow
def test_each_level_beats_the_one_below(stronger, weaker, least):
    wins = 0
    for number in range(20):
        wins += winner(stronger, weaker, Chance(f"first/{number}")) == 1
        wins += winner(weaker, stronger, Chance(f"second/{number}")) == 2
    assert wins >= least
