"""A title's last turn costs about what its first does. Calls are counted, so nothing is timed."""

import pytest

from games.titles.draw_and_guess import rules as draw_and_guess
from games.titles.registry import TITLES
from tests.growing import calls, in_a_match, whole_game
from tests.playing import start

MOST, SAMPLES, PLAYERS = 1.2, 1, 7
REFEREED = [key for key, title in TITLES.items() if title.play]


@pytest.mark.slow
@pytest.mark.parametrize("key", REFEREED)
def test_a_late_move_and_everyones_page_cost_little_more_than_early_ones(db, key):
    # The first time through fills the shared caches, whatever other tests have left in them.
    for early, late in in_a_match(key, SAMPLES, PLAYERS):
        early()
        late()
    counts = [(calls(early), calls(late)) for early, late in in_a_match(key, SAMPLES, PLAYERS)]
    if not counts:
        pytest.skip("This game was over too soon to have an early move and a late one.")
    assert sum(late for _, late in counts) <= MOST * sum(early for early, _ in counts)


def test_no_view_marks_a_guess_again(monkeypatch):
    steps = whole_game(start("draw-and-guess", seats=4))
    ended = steps[-1].before.play(steps[-1].text, steps[-1].seat)

    def marked_again(*arguments):
        raise AssertionError(f"{arguments} was marked again.")

    monkeypatch.setattr(draw_and_guess, "is_right", marked_again)
    monkeypatch.setattr(draw_and_guess, "gives_away", marked_again)
    games = [*(step.before for step in steps), ended]
    shown = [piece for game in games for piece in game.view(2).show.pieces]
    assert any(piece.words for piece in shown)
