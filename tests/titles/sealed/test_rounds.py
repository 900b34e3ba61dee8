"""The flow that hosted games share, tried on a small game with an exhibit and a clock."""

import pytest

from games.rules import IllegalMove, Referee, Setup
from games.rules.record import follow
from games.titles.families.sealed.rounds import Card, Question
from games.titles.families.sealed.rules import SealedRounds

NAMES = {1: "Host", 2: "Blue", 3: "Red"}
OPEN = "1: NEXT 1: NEXT"


class Recall(SealedRounds):
    def questions(self, setup):
        card = Card("What did you see?", seconds=60, most_points=2)
        return [Question(card, "Two things", ("KITE", "DRUM"), show_seconds=20)] * 2

    def mark(self, question, answers):
        return {
            seat: len({*words.split()} & {*question.exhibit}) for seat, words in answers.items()
        }


def after(moves):
    reading = follow(Referee.start(Recall(), Setup(3)), moves)
    assert reading.error is None
    return reading.referee


def test_an_exhibit_is_shown_and_then_hidden_until_the_reveal():
    games = [after(moves) for moves in ("", "1: NEXT", OPEN, f"{OPEN} 1: REVEAL")]
    assert ["KITE" in repr(game.view(1)) for game in games] == [False, True, False, True]
    assert [game.rules.clock(game.view(None)) for game in games] == [0, 20, 60, 0]
    assert [game.to_act for game in games] == [(1,), (1,), (1, 2, 3), (1,)]


@pytest.mark.parametrize("ending", ["", "1: END"])
@pytest.mark.parametrize("viewer", [None, 1, 3])
def test_even_the_host_sees_nothing_that_is_not_revealed(viewer, ending):
    game = after(f"{OPEN} 2: OTTER 3: PASS {ending}")
    seen = repr((game.view(viewer), game.log(viewer, NAMES), game.record(viewer)))
    assert "OTTER" not in seen
    assert "Two things" not in seen


def test_a_missing_answer_is_a_pass():
    view = after(f"{OPEN} 2: KITE DRUM 1: REVEAL").view(None)
    assert (view.answers, view.totals) == ({2: "KITE DRUM", 3: ""}, {2: 2, 3: 0})


def test_the_host_corrects_marks_and_totals():
    game = after(f"{OPEN} 2: KITE DRUM 1: REVEAL 1: MARK 2 1 1: MARK 2 1 1: ADD 3 5 1: ADD 3 -1")
    assert game.view(None).totals == {2: 1, 3: 4}
    assert game.play("END").outcome.ranks == (0, 2, 1)


@pytest.mark.parametrize(
    ("moves", "seat", "text", "reason"),
    [
        (OPEN, 2, "REVEAL", "for the host"),
        (OPEN, 2, "ADD 2 9", "for the host"),
        (OPEN, 2, "X" * 121, "too long"),
        (OPEN, 1, "KITE", "does not answer"),
        (OPEN, 1, "NEXT", "Reveal the answers"),
        (OPEN, 1, "MARK 2 1", "once the answers are revealed"),
        ("", 1, "REVEAL", "nothing to reveal"),
        (f"{OPEN} 1: REVEAL", 1, "MARK 2 3", "from 0 to 2"),
        (f"{OPEN} 1: REVEAL", 1, "ADD 1 1", "No player has seat 1"),
    ],
)
def test_a_refusal_names_its_cause(moves, seat, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(moves).play(text, seat)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("say pass", "PASS"),
        ("say say", "SAY"),
        ("Mark Twain", "MARK TWAIN"),
        ("3: end #1", "3 END 1"),
    ],
)
def test_an_answer_cannot_be_mistaken_for_a_move(typed, kept):
    game = after(OPEN).play(typed, 2)
    assert game.view(2).answers == {2: kept}
    assert after(f"{OPEN} 2: {game.steps[-1].text}").state == game.state


def test_only_ending_before_the_last_reveal_is_early():
    played = f"{OPEN} 1: REVEAL {OPEN}"
    assert "early" in after(f"{played} 1: END").outcome.reason
    assert "early" not in after(f"{played} 1: REVEAL 1: NEXT").outcome.reason
