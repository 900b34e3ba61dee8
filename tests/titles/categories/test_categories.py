import hashlib

import pytest

from games.rules import IllegalMove
from games.rules.chance import Chance
from games.titles.categories import deal
from games.titles.categories.answers import doubtful, points, read_list
from games.titles.categories.title import CATEGORIES
from tests.pages import Table
from tests.playing import start

PLAY = CATEGORIES.play


def test_the_categories_are_plenty_distinct_and_frozen():
    assert len(set(deal.CATEGORIES)) == len(deal.CATEGORIES) >= 60
    frozen = "\n".join((*deal.CATEGORIES, deal.LETTERS))
    assert hashlib.sha256(frozen.encode()).hexdigest()[:16] == "59fd7e89eabbe6f5"


def test_each_deal_is_fresh_and_repeats_nothing():
    deals = [deal.Deal.drawn({"categories": 10, "rounds": 4}, Chance(str(n))) for n in range(20)]
    assert len(set(deals)) == 20
    assert {(len(set(one.categories)), len(set(one.letters))) for one in deals} == {(10, 4)}


@pytest.mark.parametrize(
    "typed",
    [
        "BEAR, -, BIG BEN",
        "BEAR,,BIG BEN,",
        "BEAR; ?; BIG BEN.",
        "1. BEAR, 3) BIG BEN",
        "3 BIG BEN 1 BEAR",
    ],
)
def test_a_list_is_read_however_it_is_laid_out(typed):
    assert read_list(typed, 4) == ["BEAR", "-", "BIG BEN", "-"]


@pytest.mark.parametrize(
    ("typed", "why"), [("A,B,C,D,E", "5 answers"), ("7 BEAR", "no category 7")]
)
def test_a_list_that_does_not_fit_is_refused(typed, why):
    with pytest.raises(IllegalMove, match=why):
        read_list(typed, 4)


def test_a_unique_answer_scores_two_and_a_shared_one_scores_one():
    lists = {
        2: ["EAGLE", "ÉCLAIR", "EGYPT", "-"],
        3: ["AN EAGLE", "ECLAIRS", "FRANCE", "EGYPT"],
        4: ["EEL", "EEL", "ENGLAND", "-"],
    }
    assert points("E", lists) == {2: [1, 1, 2, 0], 3: [1, 1, 0, 2], 4: [2, 0, 2, 0]}


def test_the_host_can_overrule_the_marks_and_enter_those_made_on_paper():
    game = PLAY.start({"categories": 4, "rounds": 1}, 3).play("next")
    game = game.play("door, donkey", 2)
    assert "DONKEY" not in repr((game.view(1), game.view(3), game.record(3)))
    game = game.play("reveal")
    assert game.view(None).marks == {2: 4, 3: 0}
    assert [box.prefix for box in game.prompt(1).entries] == [
        "MARK 2",
        "MARK 3",
        "SCORE 2",
        "SCORE 3",
    ]
    with pytest.raises(IllegalMove, match="0 to 8"):
        game.play("mark 3 9")
    assert game.play_all(["mark 2 2", "mark 3 7", "next"]).outcome.ranks == (0, 2, 1)


def test_with_printed_sheets_the_screen_only_keeps_time_and_score():
    game = PLAY.start({"printed": True, "rounds": 1}, 3).play("next")
    assert game.to_act == (1,)
    assert game.view(None).card.items == ()
    assert game.rules.clock(game.view(None)) == 120
    assert game.play_all(["reveal", "mark 2 11", "next"]).outcome.scores == (0, 11, 0)


def test_words_that_differ_by_a_letter_are_different_answers():
    lists = {2: ["PLANE", "PEAR", "PLANET"], 3: ["PLANET", "PEARL", "PLANETS"]}
    assert points("P", lists) == {2: [2, 2, 2], 3: [2, 2, 0]}


def test_answers_typed_one_a_line_keep_their_places(db):
    table = Table.start("categories", board="5-categories")
    table.post(move="next", seat=1)
    table.post(prefix="SAY", move="xmas,\r\n\r\nxylophone, big\r\nxenon\r\n", seat=2)
    table.post(move="reveal", seat=1)
    assert table.says("#panel td:nth-child(2)") == "Xmas (0) – Xylophone big (0) Xenon (0) – 0"


def test_two_spellings_of_one_word_are_shared_and_a_doubtful_pair_is_put_to_the_host():
    lists = {2: ["COLOUR", "CROCODILE", "CAT"], 3: ["COLOR", "CROCADILE", "COT"]}
    assert points("C", lists, 1) == {2: [2, 2, 2], 3: [2, 2, 2]}
    assert points("C", lists, 2) == {2: [1, 2, 2], 3: [1, 2, 2]}
    assert doubtful("C", lists, 2) == {2: [1], 3: [1]}

    game = start("categories", seats=3).play("NEXT")
    letter = game.view(None).card.text[-1]
    game = game.play(f"{letter}AMBOLINE", 2).play(f"{letter}AMBALINE", 3).play("REVEAL")
    flagged = [button for button in game.prompt(1).buttons if button.flagged]
    assert [game.prompt(1, (one.press,)).move for one in flagged] == ["MARK 2 1", "MARK 3 1"]
