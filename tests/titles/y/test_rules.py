import random

import pyspiel
import pytest

from games.drawing.picture import Scene
from games.rules import IllegalMove
from games.rules.grid import Cell
from games.titles.y.rules import joins_all_sides
from games.titles.y.title import Y


def after(moves, size=5, swap=False):
    return Y.play.start({"size": size, "swap": swap}).play_all(moves.split())


@pytest.mark.parametrize(("size", "games"), [(3, 30), (7, 20), (9, 5), (11, 3)])
def test_random_games_agree_with_open_spiel(size, games):
    rng = random.Random(size)
    for _ in range(games):
        ours = after("", size=size)
        theirs = pyspiel.load_game("y", {"board_size": size}).new_initial_state()
        while not theirs.is_terminal():
            actions = {theirs.action_to_string(one).upper(): one for one in theirs.legal_actions()}
            assert set(ours.legal_moves()) == set(actions)
            move = rng.choice(list(actions))
            ours = ours.play(move)
            theirs.apply_action(actions[move])
        assert ours.outcome.ranks[1] - ours.outcome.ranks[0] == theirs.returns()[0]
        chain, triangle = set(ours.state.chain), ours.state.grid
        assert joins_all_sides(chain, triangle)
        assert not any(joins_all_sides(chain - {cell}, triangle) for cell in chain)


def test_a_corner_counts_for_both_its_sides():
    assert after("A1 A3 B1 C1 B2", size=3).outcome.winners == (1,)


def test_three_sides_touched_by_separate_chains_do_not_win():
    assert after("A1 B2 E1 C2 A5").outcome is None


def test_a_cell_beyond_the_slope_is_refused():
    with pytest.raises(IllegalMove, match="corners are A1, E1 and A5"):
        after("D3")


def test_a_swap_takes_over_the_first_mark_where_it_is():
    game = after("B3 SWAP", swap=True)
    assert game.state.marks == {Cell.named("B3"): 2}
    assert game.to_act == (1,)
    with pytest.raises(IllegalMove, match="without the swap"):
        after("B3 SWAP")


def test_spots_meet_exactly_where_cells_touch():
    game = after("")
    spots = Y.draw(game, Scene()).picture.spots
    for one in spots:
        met = {
            Cell.named(other.name)
            for other in spots
            if max(abs(one.box.x - other.box.x), abs(one.box.y - other.box.y)) == pytest.approx(1)
        }
        assert met == set(game.state.grid.touching(Cell.named(one.name)))
