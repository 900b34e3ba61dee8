from games.rules import Referee, TakingTurns
from games.titles.registry import TITLES

ROUTES = ("A-B", "B-A", "A-B-C-A")


class Routes(TakingTurns):
    """Each route can be taken once."""

    ordered, ask, example = True, "Pick a route.", "A-B"

    def opening(self, setup):
        return ROUTES

    def moves(self, board, seat):
        return board

    def after(self, board, seat, move):
        return tuple(route for route in board if route != move)

    def refusal(self, board, seat, move):
        return "That route has gone."

    def parse(self, text):
        return text

    def format(self, move):
        return move

    def picks(self, move):
        return tuple(move.split("-"))


def test_ordered_picks_tell_directions_apart_and_can_be_of_any_length():
    def after(presses):
        prompt = Referee.start(Routes()).prompt(1, tuple(presses))
        return prompt.move, "".join(prompt.picked), "".join(sorted(prompt.pickable))

    assert after("") == (None, "", "AB")
    assert after("AB") == ("A-B", "AB", "C")
    assert after("BA") == ("B-A", "BA", "")
    assert after("ABCA") == ("A-B-C-A", "ABCA", "")
    assert after("ABCB") == (None, "A", "B")


def test_turns_alternate_until_someone_cannot_move_and_the_record_is_the_moves():
    game = Referee.start(Routes()).play_all(ROUTES)
    assert game.outcome.winners == (1,)
    assert game.record(None) == list(zip(ROUTES, (1, 2, 1), strict=True))


def test_a_typed_move_becomes_the_presses_that_make_it_however_it_was_written():
    assert TITLES["four-in-a-row"].play.start({}).draft_of("d1", 1) == ("D",)
