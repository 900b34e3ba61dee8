"""Domineering's rules, known results and hints."""

import pytest

from games.engines.protocol import Analysis, Budget
from games.rules import Refusal, Setup
from games.rules.chance import Chance
from games.rules.grid import Grid
from games.rules.record import follow
from games.titles.domineering.engine import ENGINE, explain
from games.titles.domineering.rules import RULES
from games.titles.domineering.title import DOMINEERING
from tests.titles.duels import at_random

NAMES = {1: "Ada", 2: "Ben"}
CORNER_LEFT = "B1-B2 C3-D3 B3-B4 C4-D4"


def game(moves="", side=4, **options):
    reading = follow(DOMINEERING.play.start({"columns": side, "rows": side, **options}), moves)
    assert reading.error is None
    return reading.referee


def mover_wins(state, known):
    key = state.taken, state.mover
    if key not in known:
        likely = RULES.plausible_moves(state)
        moves = sorted(RULES.legal_moves(state), key=lambda move: move not in likely)
        afters = (RULES.apply(state, state.mover, move) for move in moves)
        known[key] = any(not mover_wins(after, known) for after in afters)
    return known[key]


def upright_wins_going_first(columns, rows):
    start = RULES.start(Setup(options={"columns": columns, "rows": rows, "blocked": ""}))
    return mover_wins(start, {})


@pytest.mark.parametrize(
    ("columns", "rows", "winner"),
    [
        (2, 2, "first"),
        (3, 2, "first"),
        (4, 2, "flat"),
        (5, 2, "upright"),
        (6, 2, "first"),
        (3, 3, "first"),
        (4, 3, "flat"),
        (5, 3, "flat"),
        (4, 4, "first"),
        (5, 4, "upright"),
        pytest.param(5, 5, "second", marks=pytest.mark.slow),
    ],
)
def test_small_boards_have_their_known_winners(columns, rows, winner):
    assert upright_wins_going_first(columns, rows) == (winner in ("first", "upright"))
    # Flat going first is the same game with the board on its side.
    assert upright_wins_going_first(rows, columns) == (winner in ("first", "flat"))


@pytest.mark.parametrize("seed", range(5))
def test_random_games_agree_with_an_obvious_referee(seed):
    played, empty = game(side=6), set(Grid(6, 6))
    while True:
        step = (1, 0) if len(played.steps) % 2 else (0, 1)
        fits = {f"{cell}-{cell.shifted(*step)}" for cell in empty if cell.shifted(*step) in empty}
        if not fits:
            break
        assert set(played.legal_moves()) == fits
        move = at_random(played, Chance(str(seed)))
        played, empty = played.play(move), empty - set(RULES.parse(move))
    assert played.outcome.winners == (played.steps[-1].seat,)


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("", "A1-B1", "A1-B1 is flat, and your dominoes are upright"),
        ("A1-A2", "C2-C1", "C1-C2 is upright, and your dominoes are flat"),
        ("A1-A2", "A2-B2", "already shaded"),
        ("", "A1-B2", "Corners do not join"),
        ("", "A1", "exactly two squares"),
        ("", "A4-A5", "off the board"),
        ("", "D3-D4", "D4 is blocked"),
    ],
)
def test_each_refusal_has_its_own_reason(moves, move, words):
    with pytest.raises(Refusal, match=words):
        game(moves, blocked="D4").play(move)


def test_a_player_can_be_stuck_while_the_other_has_room():
    outcome = game(f"{CORNER_LEFT} C1-C2").outcome
    assert outcome.winners == (1,)
    assert outcome.reason.startswith("No flat domino fits")


def test_taps_follow_the_way_of_the_movers_dominoes():
    assert game().prompt(1, ("B2",)).pickable == {"B1", "B2", "B3"}
    assert "above or below B2" in game().prompt(1, ("B2", "C2")).refusal
    assert "side by side" in game("B1-B2").prompt(2, ()).ask
    assert "No flat domino fits on A1" in game("B1-B2").prompt(2, ("A1",)).refusal


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("", "B1-B2", "saves A1-A2 for you"),
        ("", "A1-A2", "spoils 2 places where Ben"),
        (CORNER_LEFT, "A1-A2", "a move that you had saved"),
    ],
)
def test_a_hint_says_what_its_move_does(moves, move, words):
    assert words in explain(game(moves).state, 1, NAMES, Analysis(move)).words


def test_the_computer_proves_a_win_on_the_smallest_board():
    best = ENGINE.analyse(game().state, 1, Budget(nodes=20_000))
    assert best.result == "win"
    assert not mover_wins(game(best.move).state, {})
