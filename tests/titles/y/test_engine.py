import random
from itertools import combinations

import pytest

from games.engines.protocol import Budget, Level
from games.engines.tree_search import TreeSearch
from games.rules.chance import Chance
from games.titles.y.engine import ENGINE
from games.titles.y.field import field_of
from games.titles.y.rules import RULES, joins_all_sides
from tests.titles.y.test_rules import after


def chosen(game, level=Level.STRONGEST):
    return ENGINE.choose(game.state, game.to_act[0], level, Chance(""), Budget(nodes=0))


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_win(level):
    assert chosen(after("A4 B3 B4 D2 C1 D1 C2 C4 B5 A2", size=6), level) == "C3"


def test_it_blocks_with_no_budget():
    assert chosen(after("B2 A3 D2 B3 D1 C3 A4 D3 B4 C1", size=6)) == "C2"


def test_it_swaps_a_strong_opening_and_would_not_swap_its_own():
    start = after("", size=7, swap=True)
    assert chosen(start.play("C3")) == "SWAP"
    assert chosen(start.play(chosen(start))) != "SWAP"


def test_an_imagined_game_names_the_true_winner():
    field, rng = field_of(7), random.Random(1)
    for _ in range(50):
        board = field.empty.copy()
        winner = field.play_out(board, 1, None, rng)
        marks = {cell: board[place] for cell, place in field.places.items()}
        assert list(marks.values()).count(1) == list(marks.values()).count(2) == 14
        assert RULES.chain(marks, winner, 7)


def test_the_shortest_ways_are_those_found_by_trying_every_set_of_cells():
    field, rng = field_of(5), random.Random(2)
    for _ in range(40):
        position = after(" ".join(rng.sample(after("").legal_moves(), 6))).state
        own = {cell for cell, seat in position.marks.items() if seat == 1}
        free = [cell for cell in position.grid if cell not in position.marks]
        needed = field.marks_needed(field.board(position), 1)
        for count in range(1, len(free) + 1):
            tries = combinations(free, count)
            if ways := [way for way in tries if joins_all_sides({*own, *way}, position.grid)]:
                assert min(needed.values()) == count
                on_the_way = {field.places[cell] for way in ways for cell in way}
                assert {place for place in needed if needed[place] == count} == on_the_way
                break
        else:
            pytest.fail("Three marks cannot block every way on this board.")


def test_what_it_calls_proven_agrees_with_a_full_search():
    rng, results = random.Random(3), set()
    for _ in range(20):
        game = after("", size=4)
        while game.to_act:
            seat = game.to_act[0]
            if result := ENGINE.analyse(game.state, seat, Budget(nodes=0)).result:
                results.add(result)
                assert TreeSearch(RULES).analyse(game.state, seat, Budget()).result == result
            game = game.play(rng.choice(game.legal_moves()))
    assert results == {"win", "loss"}
