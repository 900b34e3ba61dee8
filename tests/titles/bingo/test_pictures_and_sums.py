import re

import pytest

from games.catalogue.models import Game
from games.drawing.art import Art
from games.drawing.picture import Scene
from games.pictures import library
from games.pictures.casting import THEME
from games.rules import BadOptions
from games.rules.chance import Chance
from games.titles.bingo.cards import FREE, CardSet
from games.titles.bingo.title import BINGO
from games.titles.blocks import Figure, Order, Table
from games.titles.families.sums.sums import TOPIC
from tests import pdfs
from tests.titles.sums.working import worked_out

FRENCH = ["chat", "chien", "vache", "cheval", "poule", "lapin", "ours", "loup", "cerf"]
ENGLISH = ["cat", "dog", "cow", "horse", "hen", "rabbit", "bear", "wolf", "stag"]
WITH_CLUES = {"words": [{"word": a, "clue": b} for a, b in zip(FRENCH, ENGLISH, strict=True)]}


def set_of(content=None, **options):
    return CardSet.of(BINGO.settle(options), content or {})


def sheet_of(content=None, **options):
    order = Order(BINGO.settle(options), Chance("0"), content=content or {})
    return BINGO.sheets[0].makers[1](order)


def all_that_is_said(game):
    """On the stage, in the log and on a phone."""
    view = game.view(None)
    blocks = BINGO.play.show(view, Scene(live=True), {}).blocks
    shown = (one.picture.description if isinstance(one, Figure) else one.text for one in blocks)
    return " ".join((*shown, *game.log(None, {1: "Host"}), BINGO.play.handout.news(view)))


def works_of(pictures):
    return [one.work for picture in pictures for one in picture.shapes if isinstance(one, Art)]


@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_theme_has_enough_pictures_and_none_could_be_taken_for_another(size):
    for theme in THEME.choices:
        cards = set_of(size=size, cards="themed", theme=theme)
        subjects = list(map(library.subject, cards.pictures))
        # The two dinosaurs share a card, under names of their own.
        looks = {one.key if one.like == "dinosaur" else one.like for one in subjects}
        assert len(looks) == len(set(cards.pool)) >= 1.5 * size**2
        assert theme == "any" or sum(theme in one.themes for one in subjects) >= 12
        assert cards.card_with(cards.card(7).code) == cards.card(7)


def test_the_picture_that_is_called_is_on_the_stage_on_a_phone_and_in_the_script():
    options = {"size": 3, "cards": "themed", "theme": "space"}
    view = BINGO.play.start(options).play("CALL").view(None)
    (called,) = works_of([BINGO.play.show(view, Scene(live=True), {}).blocks[0].picture])
    on_a_phone = BINGO.play.handout.card(view, 1)
    assert works_of([on_a_phone])[9:] == [called]
    assert all(spot.box.y + 1 <= on_a_phone.height for spot in on_a_phone.spots)
    script = works_of(one.picture for one in sheet_of(**options).script if isinstance(one, Figure))
    assert called in script
    assert len(script) == len(view.card_set.pool)


@pytest.mark.parametrize("topic", TOPIC.choices)
def test_each_sum_that_is_called_has_a_different_answer_and_they_fill_every_card(topic):
    options = {"cards": "sums", "topic": topic, "tables": "6,7"}
    cards = set_of(**options)
    game = BINGO.play.start(options).play_all(["CALL"] * len(cards.pool))
    view = game.view(None)
    assert [str(worked_out(one)) for one in view.said] == list(view.called)
    assert set(cards.card(3).squares) - {FREE} <= set(view.called)
    assert game.play(f"CHECK {cards.card(3).code}").view(None).claim.full_card
    (table,) = (one for one in sheet_of(**options).script if isinstance(one, Table))
    calls = [row[at + 1 : at + 3] for row in table.rows for at in (0, 3) if row[at]]
    assert all(worked_out(said) == int(answer) for said, answer in calls)
    assert sorted(answer for _, answer in calls) == sorted(cards.pool)


def test_the_card_is_as_large_as_the_answers_allow():
    assert set_of(cards="sums", topic="divide").size == 3
    assert set_of(cards="sums", topic="times", tables="6,7").size == 4
    assert set_of(cards="sums", up_to=100).size == 5
    with pytest.raises(BadOptions, match=r"needs 9 .* has 4\. Choose larger"):
        set_of(cards="sums", up_to=5)


def test_nothing_shows_a_sums_answer_with_its_call():
    game = BINGO.play.start({"cards": "sums", "topic": "times", "tables": "17"})
    view = (game := game.play_all(["CALL"] * 12)).view(None)
    said = all_that_is_said(game)
    assert view.said[-1] in said
    assert set(re.findall(r"\d+", said)) & set(view.called) == {"17"}


def test_a_list_is_called_by_its_clues_on_the_same_cards():
    options = {"size": 3, "cards": "words", "clues": True}
    assert set_of(WITH_CLUES, **options).card(1) == set_of(WITH_CLUES, size=3).card(1)
    game = BINGO.play.start(options, content=WITH_CLUES).play_all(["CALL"] * 9)
    said = all_that_is_said(game)
    assert all(clue in said for clue in ENGLISH)
    assert not any(word in said for word in FRENCH)
    (table,) = (one for one in sheet_of(WITH_CLUES, **options).script if isinstance(one, Table))
    assert {row[1:] for row in table.rows} == set(zip(ENGLISH, FRENCH, strict=True))


def test_words_that_share_a_clue_or_have_none_can_still_be_told_apart():
    rows = [{"word": word, "clue": "A pet"} for word in FRENCH[:2]]
    cards = set_of({"words": rows + [{"word": word} for word in FRENCH[2:]]}, size=3, clues=True)
    assert sorted(cards.clues) == sorted(["A pet (cha…)", "A pet (chi…)", *FRENCH[2:]])


def test_a_list_of_sums_is_called_by_them_without_being_asked():
    rows = [{"word": str(6 * n), "clue": f"6 × {n}"} for n in range(1, 13)]
    assert BINGO.for_a_list(rows)["clues"] == "1"
    assert "clues" not in BINGO.for_a_list(WITH_CLUES["words"])


@pytest.mark.slow
@pytest.mark.parametrize("large", [0, 1])
def test_the_longest_scripts_can_be_printed(db, large):
    game = Game.objects.get(title_key="bingo")
    clue = "A clue that goes on and on, for quite as long as anyone is likely to write one"
    words = "\n".join(f"word{a}{b}: {clue} {a}{b}" for a in "abcdefgh" for b in "klmnopqrs")
    for choices in (
        {"board": "sums", "topic": "fractions", "up_to": 1000},
        {"board": "5x5-words", "clues": 1, "words": words},
    ):
        assert "Answer" in pdfs.texts(pdfs.pdf_of(pdfs.batch_for(game, large=large, **choices)))[1]


def test_printed_cards_of_pictures_and_sums_never_change():
    def start_of(**options):
        card = set_of(size=3, **options).card(0)
        return card.code, card.squares[:3]

    assert start_of(cards="themed") == ("F3333C", ("banana", "flamingo", "zebra"))
    assert start_of(cards="themed", theme="space") == ("F3333C", ("comet", "moon", "rocket"))
    assert start_of(cards="sums", topic="times") == ("M3333V", ("90", "18", "40"))
