"""Hints during a game, and remarks after it."""

import pytest

from games.engines.protocol import Budget, Remark
from games.rules import Referee, Setup
from games.titles.four_in_a_row.engine import FourInARowEngine
from games.titles.four_in_a_row.rules import RULES

NAMES = {1: "Ada", 2: "Ben"}
ENGINE = FourInARowEngine()


def play(moves, **options):
    return Referee.start(RULES, Setup(options=options)).play_all(moves.split())


def hint(moves, nodes=2000, **options):
    position = play(moves, **options).state
    return ENGINE.hint(position, position.mover, NAMES, Budget(nodes=nodes))


def remarks(moves, **options):
    game = play(moves, **options)
    return ENGINE.remarks([game.after(n).state for n in range(len(game.steps) + 1)], NAMES)


@pytest.mark.parametrize(
    ("moves", "words", "places"),
    [
        ("A G B G C G", "You can win now, in column D.", ("D1",)),
        ("A A B B C", "Ada can win in column D next turn. Block it.", ("D1",)),
        (
            "C C D D E",
            "Ada can win in column B or F next turn. You can block only one, so pick one and hope.",
            ("B1",),
        ),
        (
            "C C E E",
            "Play in column D. It makes two threats at once, at B1 and F1.",
            ("D1",),
        ),
    ],
)
def test_hints_name_the_column_and_mark_the_squares(moves, words, places):
    assert hint(moves) == Remark(words, places)


def test_a_hint_counts_the_moves_of_a_longer_win():
    assert hint("G E E F D D D C E C D F D D").words == (
        "Play in column E. From there you can win in 3 moves, counting this one."
    )


def test_a_hint_promises_nothing_without_a_proof():
    assert hint("", nodes=0) == Remark(
        "Try column D: D1 is on 7 lines where you could make four.", ("D1",)
    )


def test_a_hint_warns_against_playing_under_a_threat():
    advice = hint("A A B B G C G C", nodes=0)
    assert advice.words.endswith("Keep out of column D: Ben could win on top of your mark.")
    assert advice.places == ("C3",)


def test_a_hint_promises_a_proven_draw():
    assert "at least a draw" in hint("A B C D", nodes=20_000, columns=4, rows=4).words


def test_hints_alone_lead_to_a_diagonal():
    moves = []
    while play(" ".join(moves), goal="diagonal").to_act:
        advice = hint(" ".join(moves), goal="diagonal")
        assert "diagonal" in advice.words
        moves.append(advice.places[0])
    assert advice.words.startswith("You can finish the diagonal now")


def test_remarks_on_two_threats_side_by_side_once():
    words = "Ada played D1 and made two threats at once, at B1 and F1."
    assert remarks("C C E E D G G B F") == {5: Remark(words, ("B1", "F1"))}


def test_remarks_on_one_threat_above_another():
    words = "Ben played E3 and made two threats, one above the other, at F2 and F3."
    assert remarks("D C B C E C C C F G D D E D D E")[16] == Remark(words, ("F2", "F3"))


def test_no_remark_on_a_single_threat_or_between_partners():
    assert remarks("A A B B C D") == {}
    assert remarks("C C E E D", goal="diagonal") == {}
