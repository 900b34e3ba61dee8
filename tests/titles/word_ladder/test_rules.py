import random
from dataclasses import replace

import pytest

from games.drawing.picture import Scene
from games.rules import IllegalMove
from games.titles.families.spelling import dictionary
from games.titles.word_ladder.rules import State
from games.titles.word_ladder.title import WORD_LADDER
from tests.titles.word_ladder.judge import fewest_steps, one_away

PLAY = WORD_LADDER.play
COMMON = set(dictionary.common())
ANSWER = ("COLD", "CORD", "CARD", "WARD", "WARM")


def played(moves="", answer=ANSWER, on_paper=False):
    game = replace(PLAY.start({}), state=State(answer, answer[:1], on_paper))
    return game.play_all(moves.split())


def three_hints(game):
    return [game.play_all(["ASK-HINT"] * n).view(None).hint for n in (1, 2, 3)]


def test_any_ladder_counts_and_the_last_step_takes_itself():
    game = played("cord word worm")
    assert game.view(None).rungs == ("COLD", "CORD", "WORD", "WORM", "WARM")
    assert game.outcome.reason == "You reached WARM in 4 steps. That is par."
    assert game.view(None).answer == ()


def test_a_long_ladder_wins_too_and_is_shown_a_shorter_one():
    game = played("BOLD BALD BARD WARD")
    assert game.outcome.winners == (1,)
    assert "1 over par" in game.outcome.reason
    assert game.view(None).answer == ANSWER


def test_a_rare_word_can_beat_par():
    answer = ("WORK", "WORD", "WARD", "CARD", "CARE")
    assert "CARK" not in COMMON
    assert "1 under par" in played("CORK CARK", answer).outcome.reason


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("CORDS", "has 5 letters"),
        ("C", "has 1 letter"),
        ("CORD", "You are on CORD"),
        ("COLD", "already"),
        ("WARM", "changes 3 letters"),
        ("CROD", "changes 2 letters"),
        ("CQRD", "not in our dictionary"),
    ],
)
def test_each_wrong_word_is_told_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        played("CORD").play(move)


def test_a_step_back_costs_nothing_and_stops_at_the_start():
    assert "That is par" in played("BOLD STEP-BACK CORD CARD WARD").outcome.reason
    assert played("BOLD").prompt(1, ("back",)).move == "STEP-BACK"
    assert played().prompt(1, ("back",)).move is None
    with pytest.raises(IllegalMove, match="at the start"):
        played().play("step back")


def test_keys_spell_a_word_with_no_script():
    prompt = played().prompt(1, ("C", "O", "O", "X", "rub-out", "L"))
    assert prompt.entries[0].text == "COOL"


def test_a_hint_tells_more_each_time_and_counts_once():
    assert three_hints(played()) == [
        "Change the third letter of COLD.",
        "Change the third letter of COLD to one from P to T.",
        "Try CORD.",
    ]
    assert "with 1 hint." in played("ASK-HINT " * 4 + "CORD CARD WARD").outcome.reason


def test_a_hint_leads_on_from_off_the_par_ladder():
    assert three_hints(played("BOLD BALD"))[-1] == "Try BARD."


def test_at_a_dead_end_a_hint_leads_back_and_lasts_until_it_is_used():
    game = played("OLD", ("ODD", "ADD", "AID", "BID", "BED"))
    assert fewest_steps("OLD", "BED", COMMON - {"ODD"}) is None
    assert three_hints(game) == [
        "No common word leads on from here. Step back to ODD.",
        "Step back to ODD, and change its first letter.",
        "Step back to ODD, and try ADD.",
    ]
    back = game.play_all(["ASK-HINT", "STEP-BACK"])
    assert back.view(None).hint == "Change the first letter of ODD."


@pytest.mark.parametrize("letters", [3, 4, 5])
@pytest.mark.parametrize("seed", range(6))
def test_hints_reach_the_goal_in_common_words_after_any_wandering(letters, seed):
    game, rng = PLAY.start({"letters": letters}, seed=str(seed)), random.Random(seed)
    real, goal = dictionary.real(letters), game.view(None).goal
    for _ in range(seed * 2):
        rungs = game.state.rungs
        if ways := sorted(one_away(rungs[-1], real) - set(rungs) - one_away(goal, real)):
            game = game.play(rng.choice(ways))
    for _ in range(len(game.state.rungs) - 1 + game.view(None).par):
        if game.to_act:
            game = game.play_all(["ASK-HINT"] * 3)
            told = game.view(None).hint.rstrip(".").split()
            assert told[-1] in COMMON
            game = game.play(told[-1] if told[0] == "Try" else "STEP-BACK")
    assert game.outcome.winners == (1,)


@pytest.mark.parametrize("on_paper", [False, True])
def test_giving_up_shows_a_par_ladder_unless_it_came_from_a_sheet(on_paper):
    game = played("BOLD", on_paper=on_paper)
    assert "CARD" not in repr(game.view(None))
    for over in (game.play("GIVE UP"), replace(game, given_up=True)):
        assert ("CARD" in repr(WORD_LADDER.draw(over, Scene()))) != on_paper
    assert game.play("GIVE UP").outcome.winners == ()


def test_the_board_keeps_its_size_and_the_latest_word_as_a_ladder_grows():
    long = played("BOLD BOLT BOAT COAT COST CAST")
    sizes = set()
    for game in map(long.after, range(7)):
        picture = WORD_LADDER.draw(game, Scene(game.prompt(1), 1)).picture
        sizes.add((picture.width, picture.height))
        assert game.state.rungs[-1] in "".join(getattr(one, "text", "") for one in picture.shapes)
    assert len(sizes) == 1
