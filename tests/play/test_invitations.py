import pytest
from django.test import Client

from games.play.models import Match
from tests.pages import Table, soup, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def pair():
    first = Table.start(mode="invite", name1="Ada")
    return first, first.invite(name="Bo")


def test_a_link_preview_does_not_take_the_seat_and_a_latecomer_can_only_watch():
    first = Table.start(mode="invite")
    link = first.link("invite")
    assert Client().get(link).status_code == 200
    first.invite()
    late = Table(first.path)
    assert late.client.post(link).status_code == 409
    assert late.post(move="D").status_code == 403


def test_opening_your_own_invitation_does_not_use_it_up():
    first = Table.start(mode="invite")
    assert first.client.post(first.link("invite")).url == first.path
    assert first.invite().says("#headline") == "X’s turn"


def test_each_side_moves_only_for_itself(pair):
    first, second = pair
    assert second.post(move="D").status_code == 409
    assert second.post(move="D", seat=1).status_code == 403
    first.play("D")
    assert soup(second.get()).title.text.startswith("Your turn")
    assert second.play("E").moves == ["D", "E"]


def test_no_private_link_reaches_anyone_else(pair):
    first, second = pair
    match = Match.objects.get()
    secrets = [match.invitation, match.seed, match.players.get(seat=1).token]
    for table in (second, Table(first.path)):
        for route in ("", "changes?after=0", "record.txt", "moves/0/"):
            assert not [secret for secret in secrets if secret in table.get(route).text]


def test_a_private_link_brings_a_seat_to_another_device_and_follows_a_rematch(pair):
    first, second = pair
    link = first.link("seat")
    second.post(do="resign")
    first.post(do="rematch")
    rematch = second.post(do="agree").url
    laptop = Table(rematch)
    assert "Play here as Ada" in words(laptop.client.get(link))
    assert laptop.client.post(link).url == rematch
    Table(rematch, second.client).play("A")
    assert laptop.play("B").moves == ["A", "B"]


def test_a_poll_is_one_query_until_something_changes(pair, django_assert_num_queries):
    first, second = pair
    route = f"changes?after={Match.objects.get().revision}"
    with django_assert_num_queries(1):
        assert second.get(route).status_code == 204
    assert second.get(f"{route}&other=1").status_code == 204
    assert second.client.head(second.path + route).status_code == 204
    first.play("D")
    assert "Ada played D1." in words(second.get(route), "#status")


def test_a_take_back_needs_the_other_side_and_undoes_their_reply_too(pair):
    first, second = pair
    first.play("A")
    second.play("B")
    first.post(do="take-back")
    assert first.post(do="agree").status_code == 403
    assert first.moves == ["A", "B"]
    second.post(do="agree")
    assert first.moves == []


def test_a_request_ends_when_it_is_declined_or_a_move_is_made(pair):
    first, second = pair
    first.play("A").post(do="take-back")
    second.post(do="decline")
    assert first.says("#requests") == "Bo said no."
    first.post(do="take-back")
    second.play("B")
    assert second.post(do="agree").status_code == 409


def test_agreeing_to_one_request_cannot_agree_to_a_later_one(pair):
    first, second = pair
    first.play("A").post(do="take-back")
    form = second.form("#requests")
    first.post(do="decline")
    first.post(do="resign")
    first.post(do="rematch")
    assert second.post(**form, do="agree").status_code == 409


def test_a_rematch_waits_for_consent(pair):
    first, second = pair
    first.post(do="resign")
    assert first.post(do="rematch").url == first.path
    assert Match.objects.count() == 1
    assert second.post(do="rematch").url != first.path


def test_links_use_the_public_address(settings):
    settings.PUBLIC_URL = "https://games.example.org"
    link = soup(Table.start(mode="invite").get()).select_one("#invite-link")["value"]
    assert link.startswith("https://games.example.org/join/")


def test_three_devices_play_dots_and_boxes():
    first = Table.start("dots-and-boxes", mode="invite", players="3")
    tables = [first, first.invite(), first.invite()]
    for table, move in zip(tables, ["A1-B1", "C1-D1", "A5-B5"], strict=True):
        table.play(move)
    assert first.says("#headline") == "Your turn"


@pytest.mark.parametrize("allowed", [{}, {"hints": "on"}])
def test_there_is_no_hint_against_a_friend_unless_it_was_allowed(allowed):
    table = Table.start(mode="invite", **allowed)
    table.invite()
    assert bool(soup(table.get()).select("[value=hint]")) == bool(allowed)
    assert ("Play in column" in words(table.post(do="hint"), "#message")) == bool(allowed)
