import random
from itertools import count

import pytest

from games.engines import protocol, tree_search
from games.engines.protocol import Budget, Level
from games.engines.tree_search import TreeSearch
from games.rules import Referee, Setup
from games.rules.chance import Chance
from games.rules.record import follow
from games.titles.dots_and_boxes.rules import RULES as DOTS
from games.titles.five_in_a_row.engine import ENGINE as FIVE_ENGINE
from games.titles.five_in_a_row.rules import RULES as FIVE
from games.titles.hex.engine import ENGINE as HEX_ENGINE
from games.titles.hex.rules import RULES as HEX
from games.titles.nine_board.rules import RULES as NINE
from games.titles.noughts_and_crosses.title import RULES as NOUGHTS
from tests.benchmarks.levels import match, winning_moves

SMALL_DOTS = Referee.start(DOTS, Setup(options={"columns": 2, "rows": 2}))
RESULTS = {1: "win", 0: "draw", -1: "loss"}
KNOWN = {}


def value(rules, state):
    """For the first seat, by trying everything."""
    if rules is DOTS:
        key = (frozenset(state.lines), *rules.scores(state).values(), state.mover)
    else:
        key = frozenset(state.marks.items())
    if key not in KNOWN:
        if outcome := rules.outcome(state):
            KNOWN[key] = outcome.ranks[1] - outcome.ranks[0]
        else:
            afters = (rules.apply(state, state.mover, move) for move in rules.legal_moves(state))
            KNOWN[key] = (max if state.mover == 1 else min)(value(rules, one) for one in afters)
    return KNOWN[key]


def positions(start, games):
    rng = random.Random(1)
    for _ in range(games):
        game = start
        while game.to_act:
            yield game
            game = game.play(rng.choice(game.legal_moves()))


def chosen(game, level, nodes):
    engine = TreeSearch(game.rules)
    return engine.choose(game.state, game.to_act[0], level, Chance(""), Budget(nodes=nodes))


@pytest.mark.parametrize("start", [Referee.start(NOUGHTS), SMALL_DOTS], ids=["noughts", "dots"])
@pytest.mark.parametrize("solving", [True, False], ids=["alpha-beta", "monte-carlo"])
def test_what_it_calls_proven_is_right_and_its_move_achieves_it(start, solving, monkeypatch):
    if not solving:
        monkeypatch.setattr(tree_search, "_PROVING_POWER", 0)
    rules, seen = start.rules, set()
    for game in positions(start, 16):
        if len(game.steps) < 4:
            continue
        seat = game.to_act[0]
        best = TreeSearch(rules).analyse(game.state, seat, Budget(nodes=200))
        if best.result:
            seen.add(best.result)
            truth = value(rules, game.state)
            assert best.result == RESULTS[truth if seat == 1 else -truth]
            assert value(rules, game.play(best.move).state) == truth
    assert seen == set(RESULTS.values())


def test_it_proves_that_the_first_player_wins_on_two_by_two_boxes():
    assert TreeSearch(DOTS).analyse(SMALL_DOTS.state, 1, Budget(nodes=100_000)).result == "win"


@pytest.mark.parametrize("seat", [1, 2])
def test_the_strongest_never_loses_at_noughts_and_crosses_whatever_is_played(seat):
    games, seen = [Referee.start(NOUGHTS)], set()
    while games:
        game = games.pop()
        if (key := frozenset(game.state.marks.items())) in seen:
            continue
        seen.add(key)
        if game.outcome:
            assert seat in game.outcome.winners
        elif game.to_act == (seat,):
            games.append(game.play(chosen(game, Level.STRONGEST, 4000)))
        else:
            games += map(game.play, game.legal_moves())


@pytest.mark.parametrize("rules", [NOUGHTS, NINE], ids=["noughts", "nine"])
def test_with_no_nodes_it_still_takes_a_win_and_blocks_a_loss(rules):
    blocks = 0
    for game in positions(Referee.start(rules), 8):
        if wins := winning_moves(rules, game.state):
            assert all(rules.parse(chosen(game, level, 0)) in wins for level in Level)
        elif len(moves := game.legal_moves()) < 15:
            safe = [move for move in moves if not winning_moves(rules, game.play(move).state)]
            if 0 < len(safe) < len(moves):
                blocks += 1
                assert chosen(game, Level.STEADY, 0) in safe
                assert chosen(game, Level.STRONGEST, 0) in safe
    assert blocks


def test_it_blocks_even_when_it_knows_that_it_will_lose():
    game = follow(Referee.start(NOUGHTS), "A1 B1 B2").referee
    best = TreeSearch(NOUGHTS).analyse(game.state, 2, Budget(nodes=5000))
    assert (best.move, best.result) == ("C3", "loss")


@pytest.mark.parametrize(
    ("rules", "engine"),
    [(DOTS, TreeSearch(DOTS)), (NINE, TreeSearch(NINE)), (FIVE, FIVE_ENGINE), (HEX, HEX_ENGINE)],
    ids=["dots", "nine", "five", "hex"],
)
@pytest.mark.parametrize("seconds", [0, 0.2])
def test_it_stops_in_time_by_a_clock_that_ticks_when_it_is_read(
    rules, engine, seconds, monkeypatch
):
    ticks = count()

    class Clock:
        @staticmethod
        def monotonic():
            return next(ticks) / 1000

    monkeypatch.setattr(tree_search, "time", Clock)
    monkeypatch.setattr(protocol, "time", Clock)
    game = Referee.start(rules)
    assert engine.analyse(game.state, 1, Budget(seconds)).move in game.legal_moves()
    assert seconds / 2 <= Clock.monotonic() <= max(seconds, 0.01)


def test_a_node_budget_gives_the_same_move_every_time():
    game = Referee.start(NINE)
    assert len({chosen(game, Level.STRONGEST, 500) for _ in range(3)}) == 1


def test_steady_beats_gentle_at_dots_and_boxes():
    start = Referee.start(DOTS, Setup(options={"columns": 3, "rows": 3}))
    assert match(TreeSearch(DOTS), start, Level.STEADY, Level.GENTLE, 6, Budget(nodes=600)).won >= 5


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("A1 A2 B2 C1", "C3 wins at once."),
        ("A1 B1 B2 C3", "You can force a win from there."),
        ("A1 B1 B2", "C3 stops Ann winning next turn. Ann can still win, but only with best play."),
        ("A1", "With best play it is a draw."),
    ],
)
def test_a_hint_claims_what_is_proven(moves, words):
    game, names = follow(Referee.start(NOUGHTS), moves).referee, {1: "Ann", 2: "Bo"}
    hint = TreeSearch(NOUGHTS).hint(game.state, game.to_act[0], names, Budget(nodes=10_000))
    assert hint.words.endswith(words)
