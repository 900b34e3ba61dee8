"""Chomp's rules, known results and computer player."""

from functools import cache
from itertools import combinations_with_replacement

import pytest

from games.engines.protocol import Budget, Level
from games.rules import Refusal
from games.rules.chance import Chance
from games.rules.grid import Cell
from games.rules.record import follow
from games.titles.blocks import Order
from games.titles.chomp.engine import ENGINE, winning_bites
from games.titles.chomp.rules import squares
from games.titles.chomp.title import CHOMP

NAMES = {1: "Ada", 2: "Ben"}


def game(moves="", columns=4, rows=3):
    reading = follow(CHOMP.play.start({"columns": columns, "rows": rows}), moves)
    assert reading.error is None
    return reading.referee


def without(cells, bite):
    return frozenset(cell for cell in cells if cell.column < bite.column or cell.row < bite.row)


@cache
def slow_win(cells):
    return not cells or any(not slow_win(without(cells, bite)) for bite in cells)


def test_a_bite_takes_all_above_and_to_the_right():
    assert set(game("C2 A3").legal_moves()) == {"A1", "B1", "C1", "D1", "A2", "B2"}


@pytest.mark.parametrize(("moves", "winner"), [("A1", 2), ("C2 A1", 1), ("A2 B1 A1", 2)])
def test_the_poison_is_a_legal_move_and_loses(moves, winner):
    assert game(moves).outcome.winners == (winner,)


@pytest.mark.parametrize(
    ("move", "words"), [("D3", "been eaten"), ("E1", "off the bar"), ("PASS", "not a square")]
)
def test_each_refusal_has_its_own_reason(move, words):
    with pytest.raises(Refusal, match=words):
        game("C2").play(move)


def test_a_bite_is_read_back_before_it_is_taken():
    assert game().prompt(1, ("C2",)).confirm
    assert game("D3").prompt(2, ("C2",)).ask == "Bite at C2, and eat 3 squares?"
    assert "poisoned" in game().prompt(1, ("A1",)).ask


@pytest.mark.parametrize(
    ("columns", "rows", "bite"),
    [(4, 3, "C2"), (3, 3, "B2"), (5, 5, "B2"), (7, 2, "G2"), (2, 6, "B6"), (5, 4, "C3")],
)
def test_bars_have_their_known_winning_first_bites(columns, rows, bite):
    assert winning_bites((columns,) * rows) == (Cell.named(bite),)


def test_the_first_player_wins_every_bar():
    assert all(winning_bites((columns,) * rows) for columns in range(2, 10) for rows in range(2, 7))


def test_every_shape_of_the_larger_bar_agrees_with_a_slow_search():
    for rows in combinations_with_replacement(range(7, -1, -1), 4):
        cells = frozenset(squares(rows))
        winning = {bite for bite in cells if not slow_win(without(cells, bite))}
        assert set(winning_bites(rows)) == winning


@pytest.mark.parametrize(
    ("moves", "columns", "rows", "words"),
    [
        ("D1 A2", 4, 3, "only the poisoned square"),
        ("", 4, 4, "two equal arms"),
        ("", 5, 2, "two rows"),
        ("", 2, 5, "two columns"),
        ("", 4, 3, "each has an answer"),
        ("D3 C2", 4, 3, "Ben can win"),
        ("A2 B1", 4, 3, "no way out"),
    ],
)
def test_a_hint_gives_the_reason_that_fits(moves, columns, rows, words):
    assert words in ENGINE.hint(game(moves, columns, rows).state, 1, NAMES, Budget()).words


@pytest.mark.parametrize("level", Level)
def test_the_computer_eats_the_poison_only_when_it_must(level):
    for seed in range(20):
        played = game()
        while played.to_act:
            move = ENGINE.choose(played.state, *played.to_act, level, Chance(str(seed)), Budget())
            played = played.play(move)
        assert played.state.board.bites[-1] == (Cell(0, 0),)


def test_the_sheets_two_bites_are_always_legal():
    for seed in range(40):
        moves = CHOMP.sheets[0].makers[1].deal(Order({}, Chance(str(seed))))
        assert game(" ".join(moves), 5, 3).to_act == (1,)
