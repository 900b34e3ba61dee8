import pytest
from django.test import Client

from games.play.models import Match, Move
from tests.pages import Table, soup, words

pytestmark = pytest.mark.django_db


def test_a_match_starts_with_no_choices_and_is_played_to_the_end():
    table = Table.start().play("G F F E D E E D A D D")
    assert table.says() == "X wins Four in a row: D4, E3, F2 and G1."
    assert table.post(move="A").status_code == 409


def test_the_same_form_sent_twice_makes_one_mark():
    table = Table.start()
    form = {**table.form(), "move": "D"}
    assert [table.post(**form).status_code for _ in range(2)] == [302, 409]
    assert table.moves == ["D"]


def test_a_stale_tab_cannot_play_even_when_its_seat_has_come_round_again():
    table = Table.start()
    old = table.form()
    table.play("A B")
    assert table.post(**{**old, "move": "C"}).status_code == 409
    assert table.moves == ["A", "B"]


def test_a_form_from_before_an_undo_is_stale():
    table = Table.start().play("A")
    old = table.form()
    table.post(do="take-back")
    table.play("B")
    assert table.post(**{**old, "move": "C"}).status_code == 409


def test_an_illegal_move_is_explained_and_keeps_the_turn_and_the_text():
    table = Table.start().play("A A A A A A")
    response = table.post(move="a")
    assert response.status_code == 422
    assert words(response, "#status") == "X’s turn Column A is full. Choose another."
    assert soup(response).select_one("#move")["value"] == "a"


@pytest.mark.parametrize(
    "fields", [{"move": "D"}, {"press": "D"}, {"do": "resign"}, {"do": "take-back"}]
)
def test_only_the_browser_that_started_it_can_act(fields):
    table = Table.start().play("A")
    assert Table(table.path).post(**fields).status_code == 403
    assert Move.objects.count() == 1


def test_undo_adds_a_row_and_a_double_tap_undoes_one_move():
    table = Table.start().play("A B")
    form = {**table.form("#undo-form"), "do": "take-back"}
    assert [table.post(**form).status_code for _ in range(2)] == [302, 409]
    assert table.moves == ["A"]
    assert Move.objects.count() == 3


def test_undo_can_be_turned_off():
    table = Table.start(take_backs="0").play("A")
    assert "without take-backs" in words(table.post(do="take-back"), "#message")
    assert not soup(table.get()).select("#take-back")


def test_a_rematch_after_resigning_swaps_the_starter_and_keeps_the_marks():
    table = Table.start(name1="Zoë", mark1="star", name2="Łucja").play("A")
    table.post(do="resign", seat=2)
    assert table.says() == "Zoë wins Łucja resigned."
    first, second = (table.post(do="rematch").url for _ in range(2))
    assert first == second
    rematch = Table(first, table.client)
    assert rematch.says("#headline") == "Łucja’s turn"
    assert [player.mark for player in Match.objects.get(number=2).players.all()] == ["o", "star"]


def test_names_stay_text():
    name = "<script>x</script>"
    table = Table.start(name1=name, mark1="initial").play("A")
    for route in ("", "moves/1/"):
        assert name not in table.get(route).text
    assert name in table.says("#players")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"mark1": "star", "mark2": "star"}, "has that mark"),
        ({"name1": "x" * 25}, "up to 24 characters"),
        ({"board": "9x9"}, "no board “9x9”. Choose 7x6."),
        ({"mode": "post"}, "Mode must be hotseat, invite or computer."),
        ({"games": "0"}, "whole number from 1 to 20"),
    ],
)
def test_a_bad_set_up_is_explained_and_keeps_what_was_typed(client, fields, reason):
    response = client.post("/games/four-in-a-row/play/", {"name2": "Sam", **fields})
    assert response.status_code == 400
    assert reason in words(response, ".problem")
    assert soup(response).select_one("[name=name2]")["value"] == "Sam"


def test_someone_who_chose_no_mark_does_not_get_the_one_that_the_other_chose():
    Table.start(mark2="x")
    assert [player.mark for player in Match.objects.get().players.all()] == ["o", "x"]


def test_the_home_page_offers_only_this_browser_its_unfinished_matches():
    table = Table.start().play("A B A B A B")
    assert table.path in table.client.get("/").text
    assert table.path not in Client().get("/").text
    table.play("A")
    assert table.path not in table.client.get("/").text


def test_a_scribe_reads_back_a_tap_or_a_typed_move_before_it_is_marked():
    table = Table.start(scribe="1")
    for fields, square in (({"press": "D"}, "D1"), ({"move": "d"}, "D2")):
        before = table.moves
        page = table.client.get(table.post(**fields).url)
        assert words(page, "#message") == f"{square}?"
        assert table.moves == before
        table.post(do="confirm", draft="D")
    assert table.moves == ["D", "D"]


def test_teams_rotate_their_announcers_and_get_a_timer_that_pairs_do_not():
    table = Table.start(name1="Owls", members1="Ada, Bo and Cy", members2="Di; Ed")
    seen = []
    for column in "ABCDEFG":
        seen.append(table.says(".announcer").removeprefix("(").split()[0])
        table.play(column)
    assert seen == ["Ada", "Di", "Bo", "Ed", "Cy", "Di", "Ada"]
    assert "s to discuss" in table.says("[role=timer]")
    assert Table.start().says("[role=timer]") == ""


def test_a_timer_that_has_run_out_only_prompts():
    table = Table.start(timer="15").play("A")
    Move.objects.update(played="2020-01-01T00:00Z")
    Match.objects.update(updated="2020-01-01T00:00Z")
    assert table.says("[role=timer]") == "Time to choose"
    assert table.play("B").moves == ["A", "B"]


def test_a_scored_match_keeps_score_has_no_undo_and_stops():
    table = Table.start(games="2", name1="Ada", name2="Bo").play("A B A B A B A")
    assert table.post(do="take-back").status_code == 422
    assert table.path in table.client.get("/").text
    table.path = table.post(do="rematch").url
    table.play(
        "B E G G G A C A D G D D F D G B A D A E D F A G F C C F B C C A C F E F E E E B B B"
    )
    assert "Ada wins the match, 1½ to ½." in table.says()
    assert "last game" in words(table.post(do="rematch"), "#message")


def test_no_edit_to_the_page_or_its_boards_alters_a_match(tetrominoes):
    table = Table.start("tetrominoes")
    tetrominoes.boards.update(options={"columns": 5, "rows": 5}, retired=True)
    tetrominoes.status = "draft"
    tetrominoes.save()
    assert table.play("H8-H9-I8-I9").moves == ["H8-H9-I8-I9"]


def test_the_number_of_queries_does_not_grow_with_the_moves(django_assert_num_queries):
    table = Table.start()
    for moves in ("A", "B C D A B C D A B C"):
        table.play(moves)
        # Who is asking, whether the match has changed, the site's look, and the header's count.
        with django_assert_num_queries(4):
            table.get()
