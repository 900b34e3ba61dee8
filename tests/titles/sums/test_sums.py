import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalogue.models import Game
from games.drawing.picture import Label, Scene
from games.rules import BadNotation, BadOptions
from games.rules.chance import Chance
from games.titles.blocks import Figure, Order
from games.titles.families.sums import sums
from games.titles.registry import TITLES
from games.titles.sums.hints import hint_for
from tests import pdfs
from tests.pages import soup, words
from tests.playing import start
from tests.titles.sums.working import worked_out

SUMS = TITLES["sums"]
CHOICES = st.fixed_dictionaries(
    {
        "topic": st.sampled_from(list(sums.TOPIC.choices)),
        "up_to": st.sampled_from([5, 10, 20, 37, 100, 1000]),
        "tables": st.sampled_from(["1", "6-7", "2-5-10", "12-20"]),
        "count": st.sampled_from([10, 20, 48]),
        "how_hard": st.sampled_from(["easy", "medium", "hard"]),
    }
)


def sheet(kind, seed="seed", **options):
    maker = next(one for one in SUMS.sheets if one.key == kind).makers[1]
    return maker(Order(SUMS.settle(options), Chance(seed)))


def printed(page):
    rows = (block.picture.description for block in page.blocks if isinstance(block, Figure))
    return [one.replace("what", "?") for row in rows for one in row.rstrip(".").split("; ")]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(options=CHOICES, seed=st.text("abc", max_size=3))
def test_every_printed_sum_has_the_answer_that_its_key_gives(options, seed):
    page = sheet("play", seed, **options)
    key = [int(one.split("\xa0")[1]) for one in page.answers[0].split(" · ")]
    assert list(map(worked_out, printed(page))) == key
    assert len(key) == options["count"]
    figures = (block.picture for block in page.blocks if isinstance(block, Figure))
    labels = [one.text for figure in figures for one in figure.shapes if isinstance(one, Label)]
    drawn = "".join(one for one in labels if not one.endswith(")")).replace(" ", "")
    assert drawn == re.sub("[ ?]", "", "".join(printed(page)))
    assert all(map(hint_for, printed(page)))


def test_no_sum_comes_twice_while_others_remain():
    assert len(set(printed(sheet("play", topic="times", tables="6-7", count=30)))) == 30
    assert len(set(printed(sheet("play", topic="divide", tables="3", count=20)))) == 12


def test_easy_sums_have_smaller_numbers_than_hard_ones():
    easy, hard = (printed(sheet("play", how_hard=one)) for one in ("easy", "hard"))
    assert max(map(worked_out, easy)) <= min(map(worked_out, hard))


def test_a_grids_key_is_right_and_a_topic_that_has_no_grid_or_columns_is_refused():
    table = sheet("grid", topic="times", tables="6-7").answers[0]
    for side, *row in table.rows:
        assert list(map(int, row)) == [int(side) * int(top) for top in table.head[1:]]
    for kind in ("grid", "columns"):
        with pytest.raises(BadOptions, match="adding"):
            sheet(kind, topic="halves")


def test_a_missed_sum_comes_round_again_and_counts_once():
    game = start("sums", "10-sums", topic="times", tables="7")
    first = game.view(1).item.asked
    game, asked = game.play("HINT").play("1"), []
    assert ", not 1." in repr(SUMS.play.show(game.view(1), Scene(), {1: "You"}))
    while game.to_act:
        asked.append(game.view(1).item.asked)
        assert not game.view(1).item.answer
        game = game.play(str(worked_out(asked[-1])))
    assert asked.index(first) == 3
    assert game.outcome.reason == "9 out of 10 right first time, with 1 hint."
    (missed,) = SUMS.play.marking(game)[1].missed
    assert (missed.asked, missed.wrote) == (first, ("1",))


@pytest.mark.parametrize("typed", ["-3", "4.5", "six", "123456"])
def test_what_is_no_whole_number_is_refused_and_is_no_miss(typed):
    with pytest.raises(BadNotation, match="whole number"):
        start("sums").play(typed)


def test_the_sheet_takes_its_topic_from_the_address(db, client):
    response = client.get("/games/sums/sheet.pdf?topic=times&tables=6,7")
    page, key = pdfs.texts(response.content)
    assert "Times tables: 6, 7" in page
    assert len(re.findall(r"\b(?:[67] × \d+|\d+ × [67]) =", page)) == 20
    assert "Answers" in key


def test_each_game_of_sums_is_a_tap_away_with_the_same_topic(db, client):
    page = client.get("/games/sums/play/?topic=times&tables=6,7")
    links = {one.text: one["href"] for one in soup(page).select("#same-sums a")}
    assert set(links) == {"Bingo", "Colour by number", "Match up", "Code breaker", "Team trivia"}
    for address in links.values():
        form = soup(client.get(address))
        assert form.select_one("[name=board][checked]")["value"] == "sums"
        assert form.select_one("[name=topic] [selected]")["value"] == "times"
        assert form.select_one("[name=tables]")["value"] == "6,7"


def test_a_quiz_of_sums_asks_them_and_marks_them():
    questions = start("team-trivia", "sums", topic="times", tables="6-7").state.questions
    assert len({one.card.text for one in questions}) == 12
    assert all(worked_out(one.card.text) == int(one.answer) for one in questions)


@pytest.mark.parametrize("wanted", ["multiplication", "times tables", "number bonds"])
def test_a_teacher_finds_it(db, client, wanted):
    assert Game.objects.get(slug="sums").name in words(client.get("/games/", {"q": wanted}))
