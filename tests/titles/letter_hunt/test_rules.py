"""The grid of the empty seed, which the guide shows too, is CNFI / GCOD / HASE / RTNT."""

import pytest

from games.drawing.picture import Scene
from games.rules import IllegalMove, Turn
from games.rules.chance import Chance
from games.rules.protocol import Printed
from games.titles.blocks import Order
from games.titles.letter_hunt import letters
from games.titles.letter_hunt.title import LETTER_HUNT
from tests.pages import Table

PLAY = LETTER_HUNT.play
NAMES = {1: "Ann", 2: "Bo", 3: "Cy"}
WORDS = letters.common_words("CNFIGCODHASERTNT")
SHOWN = letters.fit_words("CNFIGCODHASERTNT")


def hunted(*lists):
    turns = (Turn(move, seat) for seat, moves in enumerate(lists, 1) for move in moves.split())
    return PLAY.start({}, len(lists)).play_all(turns)


def panel(game, viewer=None):
    return [block.text for block in PLAY.panel(game.view(viewer), Scene(), NAMES)]


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("cat", "already"),
        ("AT", "too short"),
        ("CAB", "no B"),
        ("HAND", "After HAN, no free D"),
        ("TART", "After TAR, no free T"),
        ("DODO", "another D"),
        ("CNF", "not in our dictionary"),
    ],
)
def test_each_wrong_word_is_told_why(word, why):
    with pytest.raises(IllegalMove, match=why):
        hunted("CAT").play(word)


def test_longer_words_score_more_and_a_rare_one_counts():
    assert "ETNA" not in WORDS
    scores = [hunted(f"{word} GIVE-UP").outcome.scores for word in ("CAT", "ETNA", "CONFIDENT")]
    assert scores == [(1,), (2,), (7,)]


def test_each_rank_is_announced_once_and_the_last_word_ends_the_hunt():
    game = hunted(" ".join(reversed(WORDS)))
    praise = [line.partition(". ")[2] for line in game.log(1, NAMES) if "!" in line]
    assert praise == ["Good!", "Very good!", "Excellent!"]
    assert "every common word" in game.outcome.reason
    assert (game.outcome.ranks, hunted("CAT GIVE-UP").outcome.ranks) == ((1,), (2,))


def test_a_hint_tells_more_each_time_counts_once_and_is_not_for_a_group():
    games = [hunted("ASK-HINT " * n) for n in (1, 2, 3, 4)]
    word = games[0].state.hinted
    told = [game.prompt(1).ask.split()[-1] for game in games]
    assert told == [f"{word[:n]}." for n in (1, 2, 4, 4)]
    assert games[3].play(word).view(1).hint == ""
    assert "with 1 hint" in games[3].play("GIVE UP").outcome.reason
    with pytest.raises(IllegalMove, match="alone"):
        hunted("ASK-HINT", "")


def test_the_missed_words_are_shown_only_at_the_end():
    assert (hunted("ANT").view(1).missed, hunted("ANT").view(1).longest) == ((), "")
    assert hunted("ANT GIVE-UP").view(1).missed == SHOWN[1:]


def test_a_sheets_code_opens_its_grid_and_keeps_its_key_secret():
    grid = LETTER_HUNT.sheets[0].makers[1].deal(Order({}, Chance("sheet")))
    over = PLAY.start({}, seed="another", printed=Printed("sheet", 1)).play("GIVE UP")
    assert over.view(1).grid == grid
    assert letters.common_words(grid)[-1] not in f"{over.view(1)} {over.outcome}"


@pytest.mark.parametrize("viewer", [None, 2, 3])
def test_a_list_is_secret_until_everyone_has_finished(viewer):
    games = [hunted("", "CAT GIVE-UP", "").play(word, 1) for word in ("CAT", "CONFIDENT")]
    seen = [(game.view(viewer), game.log(viewer, NAMES), game.record(viewer)) for game in games]
    assert seen[0] == seen[1]
    assert "CONFIDENT" in panel(games[1], 1)
    assert games[1].prompt(1).ask == "You have 1 word."
    assert games[1].record(2) == [Turn("CAT", 2), Turn("GIVE-UP", 2)]


def test_shared_words_cancel_and_are_set_apart():
    game = hunted("CAT CODE GIVE-UP", "CHASE CAT RAT GIVE-UP", "RAT GIVE-UP")
    assert (game.outcome.scores, game.outcome.ranks) == ((2, 3, 0), (2, 1, 3))
    assert panel(game)[:3] == ["Bo: 3 points", "CHASE\u00a03", "Shared, so cancelled: CAT, RAT"]
    assert set(game.view(None).missed) == set(SHOWN) - {"CAT", "CODE", "CHASE", "RAT"}


def test_whoever_steps_out_is_not_waited_for_but_can_come_back_until_the_end():
    game = hunted("CHASE STEP-OUT", "CAT GIVE-UP", "")
    assert game.to_act == (3,)
    assert game.play("CODE", 1).to_act == (1, 3)
    with pytest.raises(IllegalMove):
        game.play("CODE", 2)
    over = game.play("GIVE-UP", 3)
    assert (over.outcome.scores, over.may_move) == ((3, 1, 0), ())


@pytest.mark.slow
def test_a_guest_who_leaves_does_not_hold_up_the_rest(db):
    ann = Table.start("letter-hunt", mode="invite", players="3")
    bo, cy = ann.invite(), ann.invite()
    cy.post(do="resign")
    ann.play("GIVE-UP")
    assert "A draw" not in bo.says()
    assert "A draw" in bo.play("GIVE-UP").says()
