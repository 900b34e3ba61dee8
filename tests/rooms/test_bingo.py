"""Cards on phones and on paper, in one game."""

import pytest

from games.play.state import store
from tests.pages import form_data, soup, words
from tests.rooms.leading import Led
from tests.rooms.teaching import Taught

pytestmark = pytest.mark.django_db


def calling(*names, on_paper=()):
    led = Led(*names)
    for name in on_paper:
        led.do("add", name=name)
    return led, led.start("together", "bingo", board="3x3")


def shout(led, name):
    assert led.phones[name].post(led.path, {"do": f"shout {led.number(name)}"}).status_code == 302


def test_each_phone_has_its_own_card_and_is_told_how_its_shout_did():
    led, caller = calling("Ada", "Bo")
    cards = {str(soup(one.get(led.path)).select_one(".to-mark svg")) for one in led.phones.values()}
    assert len(cards) == 2
    caller.play("CALL")
    shout(led, "Bo")
    assert "has no line yet" in words(led.phones["Bo"].get(led.path), ".notice")
    assert not soup(led.phones["Bo"].get(led.path)).select(".has-won")
    caller.play("CALL " * 29)
    shout(led, "Ada")
    assert "You got it!" in words(led.phones["Ada"].get(led.path), ".notice.has-won")
    assert "is full" in words(led.phones["Ada"].get(led.path), ".notice")
    led.move_on("end")
    assert led.points == {"Ada": 3, "Bo": 1}
    assert words(led.stage(), "#winner") == "Ada wins!"


def test_the_caller_is_told_of_every_shout_and_keeps_what_they_were_typing():
    led, caller = calling("Ada", "Bo")
    caller.play("CALL " * 29)
    form = caller.form("#hosting .entry")
    shout(led, "Ada")
    shout(led, "Bo")
    assert caller.says("#claims strong") == "Bo shouted. Ada shouted."
    assert caller.form("#hosting .entry")["seen"] == form["seen"]


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_printed_card_wins_points_for_whoever_holds_it(has_ended):
    led, caller = calling("Ada", on_paper=["Di"])
    caller.play("CALL " * 30)
    card = store.load(caller.path.split("/")[2]).referee.view(None).card_set.card(5)
    assert caller.post(move=f"CHECK {card.printed_code}").status_code == 302
    if has_ended:
        caller.play("END")
    naming = form_data(caller.get(), "#claims form") | {"owner": led.number("Di")}
    assert led.leader.post(f"{led.path}cards/", naming).url == caller.path
    led.move_on("end")
    assert led.points == {"Di": 3, "Ada": 1}


def test_a_child_with_work_to_do_keeps_their_card_after_a_shout():
    taught = Taught()
    taught.set_work("sums")
    tablet = taught.scan("Ada")
    taught.start("together", "bingo", board="3x3").play("CALL")
    page = tablet.post(taught.path, {"do": f"shout {taught.number('Ada')}"}, follow=True)
    assert "Not yet" in words(page, ".notice")
