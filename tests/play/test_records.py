import io

import pdfplumber
import pytest

from games.play.models import Match
from games.titles.registry import TITLES
from tests import pdfs
from tests.pages import Table, form_data, words
from tests.playing import random_game

pytestmark = pytest.mark.django_db


def test_a_downloaded_record_continues_on_the_same_board():
    table = Table.start("tetrominoes", board="8x8", blocked="1")
    options = Match.objects.get().options
    move = TITLES["tetrominoes"].play.start(options).legal_moves()[0]
    record = table.play(move).get("record.txt").text
    assert record.startswith("# game: tetrominoes\n# options: columns=8 rows=8 blocked=")
    assert Table.start("tetrominoes", record=record).moves == [move]
    assert [match.options for match in Match.objects.all()] == [options, options]


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        ("d d q", "Move 3, “Q”: There is no column Q."),
        ("# game: tetrominoes\nA", "That record is of “tetrominoes”"),
        ("# options: rows=99\nA", "Rows must be a whole number from 4 to 10."),
    ],
)
def test_a_wrong_paste_is_explained_and_kept_and_starts_nothing(client, record, reason):
    response = client.post("/games/four-in-a-row/play/", {"record": record})
    assert reason in words(response, ".problem")
    assert form_data(response, "form")["record"] == record.replace("\n", "\r\n")
    assert not Match.objects.exists()


def test_a_pasted_game_can_go_on_by_invitation():
    first = Table.start(mode="invite", record="DDE")
    assert first.post(move="A").status_code == 409
    assert first.invite().play("A").moves == list("DDEA")


def test_any_position_has_an_address_and_can_be_played_on_from():
    table = Table.start().play("A B C")
    page = Table(table.path).get("moves/2/")
    assert words(page, ".status") == "Move 2 of 3 O played B1."
    assert Table.start(**form_data(page, "#side form")).moves == ["A", "B"]
    assert table.get("moves/4/").status_code == 404


@pytest.mark.parametrize("key", ["tetrominoes", "four-in-a-row", "dots-and-boxes"])
def test_the_record_of_a_long_game_is_one_page_with_numbered_moves(key):
    play = TITLES[key].play
    options = {option.key: option.highest for option in play.rules.options[:2]}
    game = random_game(play.start(options))
    size = " ".join(f"{name}={value}" for name, value in options.items())
    record = "\n".join([f"# options: {size}", *(step.text for step in game.steps)])
    pdf = Table.start(key, record=record, name1="Łucja", name2="小明").get("record.pdf").content
    (text,) = pdfs.texts(pdf)
    assert f"{len(game.steps)}. {game.steps[-1].text}" in text
    assert "Łucja" in text
    assert "fonts lack" in text


def test_a_short_game_has_its_moves_in_columns_on_paper():
    pdf = Table.start(record="d d c c e e b").get("record.pdf").content
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        assert "1. D 3. C 5. E 7. B" in opened.pages[0].extract_text()


def test_a_pasted_record_brings_its_names_unless_others_are_typed():
    record = "# player 1: Ann\n# player 2: Bob\nD"
    assert Table.start(record=record).says("#players") == "Ann Bob"
    assert Table.start(record=record, name2="Cy").says("#players") == "Ann Cy"
    assert Table.start(record="# player 1: O\n# player 2: X\nD").says("#players") == "X O"


def test_a_lesson_judges_a_move_and_stores_nothing(client):
    step = "/games/four-in-a-row/learn/2/"
    assert "Not quite" in words(client.get(step, {"press": "A"}), "#message")
    assert "Well done" in words(client.get(step, {"press": "D"}), "#message")
    assert not Match.objects.exists()


def test_the_diagonal_challenge_has_no_loser(client):
    step = "/games/four-in-a-row/learn/5/"
    assert "to move" in words(client.get(step, {"moves": "A B A B A B", "press": "A"}), "#message")
    done = client.get(step, {"moves": "B A C B C C D D D", "press": "D"})
    assert "You built it together" in words(done, "#message")


@pytest.mark.parametrize(
    ("fields", "log"),
    [
        ({"record": "Bob: D, Ann: D", "name1": "Ann", "name2": "Bob"}, "Ann Bob"),
        ({"record": "Bob: D, Ann: D"}, "Ann Bob"),
        ({"record": "Ada Bea: D, Ed: D", "name1": "Ed", "name2": "Ada Bea"}, "Ed Ada Bea"),
        ({"record": "O D1 X D2"}, "X O"),
        ({"record": "Noughts: D, Crosses: D"}, "X O"),
        ({"record": "Bob:\nD\nAnn:\nD", "name1": "Ann", "name2": "Bob"}, "Ann Bob"),
        ({"record": "# player 1: Bob\nD D", "name1": "Ann", "name2": "Bob"}, "Ann Bob"),
        ({"record": "O D1 X D2", "name1": "Ann", "name2": "Bob"}, "Ann Bob"),
        ({"record": "X D1 O D2", "starter": "2"}, "O X"),
    ],
)
def test_a_pasted_game_follows_its_labels(fields, log):
    said = Table.start(**fields).says(".log li")
    assert said.replace(" played D2.", "").replace(" played D1.", "") == log


def test_labels_that_name_other_people_are_refused(client):
    fields = {"record": "Zoë: D, Ann: D", "name1": "Ann", "name2": "Bob"}
    response = client.post("/games/four-in-a-row/play/", fields)
    assert "The moves say “Zoë”, but the players are Ann and Bob" in words(response, ".problem")


@pytest.mark.parametrize("starter", ["1", "2"])
def test_playing_on_from_a_position_keeps_the_computer_and_the_sides(starter):
    table = Table.start(mode="computer", level="steady", starter=starter, name1="Ada")
    table.get()
    table.play("D E")
    form = form_data(table.get(f"moves/{starter}/"), "#side form")
    again = Table(table.client.post("/games/four-in-a-row/play/", form).url, table.client)
    assert again.says("#headline") == "Your turn"
    assert again.says("#players") == table.says("#players") == "Ada (you) Computer"
    assert again.moves[: int(starter)] == table.moves[: int(starter)]


def test_a_review_begins_with_a_resignation():
    table = Table.start("noughts-and-crosses", name1="Ada").play("A1 B1 B2 C3")
    table.post(do="resign", seat=1)
    review = words(table.get("review/"))
    assert "Ada resigned after move 4 With best play, Ada would have won." in review
