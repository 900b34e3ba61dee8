"""Word search on screen and on paper."""

import pytest

from games.drawing.picture import Role, Scene
from games.material import content
from games.rules import Refusal
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.word_search.title import WORD_SEARCH

WORDS = {"words": [{"word": word} for word in ("cream", "ice cream", "level", "hippopotamus")]}
OPTIONS = WORD_SEARCH.settle({"columns": 8, "rows": 8, "diagonals": True})
START = WORD_SEARCH.play.start(OPTIONS, 1, "seed", WORDS)
ENDS = [(str(one.run[0]), str(one.run[-1])) for one in START.state.puzzle.hidden]


def test_tapping_both_ends_of_every_word_in_either_order_finishes():
    for way in (1, -1):
        game = START.play_all(START.prompt(1, ends[::way]).move for ends in ENDS)
        assert (game.outcome.ranks, game.outcome.scores) == ((1,), (3,))


def test_a_found_word_is_ticked_and_a_word_left_out_is_named():
    shown = WORD_SEARCH.draw(START.play(" to ".join(ENDS[0])), Scene())
    ticks = [one for one in shown.picture.shapes if getattr(one, "role", None) is Role.PEN]
    assert ticks[0].data.count("M") == 1
    assert "Still to find: ICE CREAM and LEVEL." in shown.picture.description
    assert "HIPPOPOTAMUS (too long" in shown.blocks[0].text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A1-B3", "straight line"),
        ("A1-A1", "two different"),
        ("A1-A2", "not on the list"),
        ("A1-A9", "off the board"),
        ("level", "first and last"),
        ("-".join(ENDS[0]), "found CREAM already"),
    ],
)
def test_a_slip_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        START.play("-".join(ENDS[0])).play(text)


def test_a_second_tap_can_let_go_or_start_somewhere_else():
    assert START.prompt(1, ("A1", "A1")).picked == ()
    assert START.prompt(1, ("A1", "B3")).picked == ("B3",)


def test_giving_up_asks_first_and_then_shows_the_rest():
    game = START.play("-".join(ENDS[0]))
    assert game.view(1).missed == ()
    assert game.prompt(1, ("give-up",)).move is None
    assert game.prompt(1, ("give-up", "carry-on")) == game.prompt(1)
    ended = game.play(game.prompt(1, ("give-up", "show")).move)
    assert [one.word for one in ended.view(1).missed] == ["ICE CREAM", "LEVEL"]
    assert ended.outcome.ranks == (2,)


def test_only_the_key_has_loops_and_large_print_has_the_same_grid():
    def loops(picture):
        pens = (one for one in picture.shapes if getattr(one, "role", None) is Role.FINE_PEN)
        return sum(pen.data.count("Z") for pen in pens)

    make = WORD_SEARCH.sheets[0].makers[1]
    sheet, large = (
        make(Order(OPTIONS, Chance("seed"), large=large, content=WORDS)) for large in (False, True)
    )
    assert sheet.blocks[0] == large.blocks[0]
    assert loops(sheet.blocks[0].pictures[0]) == 0
    assert loops(large.answers[0].blocks[0].picture) == 3
    assert "HIPPOPOTAMUS" in sheet.blocks[-1].blocks[-1].text


def test_more_typed_words_than_a_short_list_has_are_all_accounted_for():
    words = [f"W{first}{second}Z" for first in "BCDFGHJ" for second in "KLMNPQR"]
    rows = content.chosen(WORD_SEARCH, OPTIONS, {content.TYPED: ", ".join(words)})
    puzzle = WORD_SEARCH.play.start(OPTIONS, 1, "seed", rows).state.puzzle
    assert sorted(one.word for one in (*puzzle.hidden, *puzzle.left_out)) == words


def test_a_word_counts_in_its_own_place_or_inside_its_relative_and_twins_need_one_each():
    rows = {"words": [{"word": word} for word in ("play", "played", "was", "saw")]}
    game = WORD_SEARCH.play.start({}, content=rows, edition=2)
    runs = {one.word: one.run for one in game.state.puzzle.hidden}
    assert not set(runs["PLAY"]) <= set(runs["PLAYED"])

    def circle(game, run):
        return game.play(f"{run[0]}-{run[-1]}")

    game = circle(circle(game, runs["PLAYED"][:4]), runs["WAS"])
    for again in (runs["PLAY"], runs["WAS"][::-1]):
        with pytest.raises(Refusal, match="already"):
            circle(game, again)
    assert circle(circle(game, runs["SAW"]), runs["PLAYED"]).outcome.ranks == (1,)
