"""Teams, unsent words and keepsakes in the party games."""

import pytest
from django.test import Client

from games.play import keepsakes
from games.play.state import store
from games.titles.letter_hunt import letters
from games.typesetting import PAPERS
from tests.pages import Table, soup
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db


def under_way(slug, *steps, **fields):
    host = Table.start(slug, mode="invite", **fields)
    guests = [host.invite(name=name) for name in ("Ada", "Bo", "Cy")]
    host.post(do="start")
    for step in steps:
        host.post(move=step, seat=1)
    return host, *guests


def state_of(table):
    return store.load(table.path.split("/")[2])


def teammate(guest):
    other = Table(guest.path, Client())
    assert other.client.post(guest.link("seat")).status_code == 302
    return other


def types(guest, text, form=".entry", **fields):
    return guest.post(**guest.form(form) | {"move": text, "do": "keep"} | fields)


def said(table, seat):
    return state_of(table).moves_since(0, seat)


def kept(table):
    state = state_of(table)
    keepsake = keepsakes.of([state], PAPERS["a4"])
    assert keepsakes.has_anything(state) == (keepsake is not None)
    return repr(keepsake.games) if keepsake else ""


def test_five_teammates_guess_at_once_and_a_form_sent_twice_counts_once():
    host, _, bo, _ = under_way("draw-and-guess", "next")
    team = [bo, *(teammate(bo) for _ in range(4))]
    forms = [(one, one.form(".entry") | {"move": f"zz{n}"}) for n, one in enumerate(team)]
    assert {one.post(**form).status_code for one, form in forms * 2} == {302}
    assert said(host, 3) == [f"SAY ZZ{n}" for n in range(5)]
    host.post(move="next", seat=1)
    assert bo.post(**forms[0][1] | {"move": "late"}).status_code == 409


def test_teammates_hunt_for_letters_at_once():
    host, ada, *_ = under_way("letter-hunt", players="4")
    found = letters.common_words(state_of(host).referee.state.grid)[:2]
    forms = [(one, one.form(".entry")) for one in (ada, teammate(ada))]
    for (one, form), word in zip(forms, found, strict=True):
        assert one.post(**form | {"move": word}).status_code == 302
    assert state_of(host).referee.state.lists[2] == tuple(found)


def test_teammates_add_to_one_open_drawing():
    host, ada, *_ = under_way("draw-and-guess", "next")
    mate, form = teammate(ada), ada.form(".pad")
    changes = [(ada, "~/0AAA"), (mate, "~/1BBB"), (ada, "~0AAA/0AAACCC"), (mate, "~/1BBB")]
    for one, change in changes:
        assert one.post(**form | {"move": change}).status_code == 302
    assert set(state_of(host).referee.view(None).show.pieces[0].drawing) == {"0AAACCC", "1BBB"}


@pytest.mark.parametrize("is_sent", [False, True])
def test_teammates_add_to_one_sealed_drawing(is_sent):
    host, ada, *_ = under_way("consequences", board="monster")
    mate = teammate(ada)
    types(ada, "~/0AAA", ".pad")
    assert types(mate, "~/1BBB", ".pad", pad=1).text == "0AAA.1BBB"
    assert types(host, "~/", "#host-form", seat=2, prefix="DRAW 1", pad=1).text == ""
    if is_sent:
        assert ada.post(**ada.form(".pad") | {"move": "~/"}).status_code == 302
    types(mate, "~/2CCC", ".pad")
    host.post(move="next", seat=1)
    assert said(host, 2)[-1] == "DRAW 1 0+0AAA.1BBB.2CCC"


def test_each_unsent_name_goes_into_the_hat_and_a_sent_one_only_once():
    host, ada, bo, cy = under_way("charades", hat="on")
    mate = teammate(ada)
    types(ada, "Elvis")
    types(mate, "Cleopatra")
    assert [one.form(".entry")["move"] for one in (ada, mate)] == ["Elvis", "Cleopatra"]
    types(bo, "Batmann")
    form = bo.form(".entry")
    bo.post(**form | {"move": "Batman"})
    bo.post(**form | {"move": "Batm", "do": "keep"})
    types(cy, "")
    host.post(move="next", seat=1)
    assert [said(host, seat) for seat in (2, 3, 4)] == [
        ["SAY ELVIS", "SAY CLEOPATRA"],
        ["SAY BATMAN"],
        [],
    ]


def test_an_unsent_guess_counts_when_the_word_is_shown():
    host, _, bo, _ = under_way("draw-and-guess", "next")
    types(bo, state_of(host).referee.state.deal[0])
    host.post(move="next", seat=1)
    assert state_of(host).referee.view(None).totals[3] == 2


def test_unsent_words_instead_of_a_drawing_count_and_an_emptied_box_spoils_no_drawing():
    host, ada, bo, _ = under_way("consequences", board="monster")
    types(ada, "two heads", ".pad", prefix="SAY")
    types(bo, "~/0AAA", ".pad")
    types(bo, "", ".pad", prefix="SAY")
    host.post(move="next", seat=1)
    assert [said(host, seat) for seat in (2, 3)] == [["SAY TWO HEADS"], ["DRAW 1 0+0AAA"]]


def test_a_story_is_kept_once_it_is_finished_though_nobody_pressed_finish():
    host, ada, *_ = under_way("fill-in-stories")
    assert not kept(host)
    ada.post(move="SAY zorbly")
    host.post(move="next", seat=1)
    assert not kept(host)
    host.post(move="next", seat=1)
    assert "ZORBLY" in kept(host)
    assert ada.get("keepsake.pdf").status_code == 404


def test_a_drawing_is_kept_once_its_word_has_been_shown():
    host, ada, *_ = under_way("draw-and-guess", "next")
    ada.post(move="DRAW 2 ~/0AAA")
    assert not kept(host)
    host.post(move="next", seat=1)
    assert state_of(host).referee.state.deal[0] in kept(host)


def test_what_is_in_the_boxes_is_kept_when_a_room_stops_the_game():
    room = Led("Ada", "Bo", "Cy")
    host = room.start("together", "consequences")
    types(room.table("Ada"), "a zorbly pirate")
    assert room.leader.get(f"{room.path}keepsake.pdf").status_code == 404
    room.move_on("end")
    assert len(state_of(host).rows) == 1
    assert room.leader.get(f"{room.path}keepsake.pdf").status_code == 200
    assert "A ZORBLY PIRATE" in kept(host)


def test_on_one_phone_moving_on_takes_two_presses_until_everyone_has_written():
    table = Table.start("consequences", name1="Ann", name2="Bob")
    for seat in state_of(table).contestants:
        page = soup(table.get())
        assert page.select_one("[value=next]").find_parent("details", class_="skipping")
        table.post(seat=seat, move="SAY words")
    assert not soup(table.get()).select_one("[value=next]").find_parent("details")


def test_a_quiz_that_is_played_on_paper_is_revealed_with_one_press():
    table = Table.start("team-trivia", name1="Ann", name2="Bob")
    table.post(seat=1, move="next")
    assert not soup(table.get()).select(".skipping")
    table.post(seat=2, move="SAY A")
    assert table.says(".skipping summary").startswith("Go on without Bob")


def test_a_host_who_answers_for_a_flat_phone_is_shown_its_card():
    host, *_ = under_way("charades", "next")
    card = state_of(host).referee.view(2).tasks[2].given[0].words
    assert card not in host.says("#panel")
    assert card in soup(host.post(do="look", seat=2)).select_one("#panel").text


def test_in_who_am_i_a_shared_device_shows_the_name_to_all_but_the_guesser():
    table = Table.start("charades", board="who", players="3")
    table.post(seat=1, move="next")
    seen = len(state_of(table).rows)
    assert [one["value"] for one in soup(table.get()).select("#cover button")] == ["3", "4"]
    table.post(seat=3, move="CHOOSE SKIP1")
    name = state_of(table).referee.view(4).show.heading
    for seat, sees_it in ((2, False), (4, True)):
        headers = {"X-Look": str(seat), "X-Seen": str(seen)}
        page = table.client.get(f"{table.path}changes?after=0", headers=headers)
        assert (name in soup(page).select_one("#panel").text) == sees_it
