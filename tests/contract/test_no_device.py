"""Every hosted game, in a room where Gran has no device, and Bo and Cy share a tablet."""

import pytest
from django.test import Client

from games.catalogue.models import Game
from games.play.models import Device
from games.play.state import store
from games.titles.families.parlour import strokes
from games.titles.registry import TITLES
from tests.pages import Table, form_data, soup, words
from tests.rooms.leading import Led

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

# A game of cards that are handed out has no seats: a guest with no device has a printed one.
HOSTED = [
    key
    for key, title in TITLES.items()
    if title.play and title.play.rules.hosted and not title.play.handout
]
GUESTS = ("Gran", "Bo", "Cy")
MOST_STAGES = 12


class Party:
    def __init__(self, key):
        room = Led()
        room.do("add", name="Gran")
        tablet = Client()
        room.join("Bo", tablet)
        room.join("Cy", tablet)
        room.join("Ada")
        self.leader = room.start("together", Game.objects.get(title_key=key).slug)
        self.tablet = Table(self.leader.path, tablet)
        self.seats = {name: seat for seat, name in self.state.names.items()}
        self.phone = room.table("Ada")
        self.phones_visitor = next(
            visitor
            for visitor, seats in self.state.devices.items()
            if seats == (self.seats["Ada"],)
        )

    @property
    def state(self):
        return store.load(self.leader.path.split("/")[2])

    def on_a_phone(self, seat):
        """The page that this seat would have on a device of its own."""
        lent = Device.objects.filter(visitor=self.phones_visitor)
        players = self.state.players
        store.rearrange(
            self.state.match.pk, lambda state: lent.update(player=players[seat]) and state
        )
        page = self.phone.get()
        back = players[self.seats["Ada"]]
        store.rearrange(self.state.match.pk, lambda state: lent.update(player=back) and state)
        return page

    def in_public(self):
        return Table(self.leader.path).get()


def shown(page):
    """Each heading and drawing on its stage."""
    panel = soup(page).select_one("#panel")
    headings = {one.get_text(" ", strip=True) for one in panel.select(".block-heading")}
    return headings | {one["d"] for one in panel.select(".stroke-pen")}


def offered(page):
    """What a player is given to type in, draw on or choose from."""
    found = soup(page).select("#play .entry [name=prefix], #play .one-of button")
    return [one["value"] for one in found if not one.find_parent(id="hosting")]


def take(device, seat):
    """With the button that the page has for it, unless it is already this seat's go."""
    page = device.get()
    if button := soup(page).select_one(f"#look-{seat}"):
        assert not button.find_parent("details"), "They should not have to hunt for it."
        page = device.post(
            **form_data(page, f"#{button.find_parent('form')['id']}") | {"seat": seat}
        )
    assert form_data(page, "#board-form")["seat"] == str(seat)
    return page


def make_a_move(device, page, seat):
    parts = soup(page)
    if parts.select_one(".pad"):
        line = strokes.stroke((seat, 1), (90, 20 * seat))
        return device.post(**form_data(page, ".pad") | {"move": line})
    if choice := parts.select_one(".one-of button"):
        return device.post(**form_data(page, "#board-form") | {"press": choice["value"]})
    form = form_data(page, ".entry")
    for typed in (f"zebu {'xyzw'[seat % 4]}", "1234"):
        if (answer := device.post(**form | {"move": typed})).status_code != 422:
            break
    return answer


@pytest.mark.parametrize("key", HOSTED)
def test_each_guest_is_shown_what_their_phone_would_show_and_can_move(key):
    party, moved = Party(key), set()
    for _ in range(MOST_STAGES):
        for name in GUESTS:
            seat, device = party.seats[name], party.leader if name == "Gran" else party.tablet
            if seat not in party.state.to_act:
                continue
            phone = party.on_a_phone(seat)
            secrets = shown(phone) - shown(party.in_public())
            assert not secrets & (shown(party.leader.get()) | shown(party.tablet.get()))

            page = take(device, seat)
            assert words(page, "#panel") == words(phone, "#panel")
            assert (shown(page), offered(page)) == (shown(phone), offered(phone))

            before = len(party.state.rows)
            answer = make_a_move(device, page, seat)
            assert answer.status_code in (200, 302), words(answer, "#message")
            assert [row.seat for row in party.state.rows[before:]] == [seat]
            if seat in party.state.to_act:
                assert_the_turn_stays_open(device, page, answer, seat)
            moved.add(name)
        if party.state.outcome:
            break
        main = next(one for one in party.state.referee.prompt(1).buttons if one.main)
        assert party.leader.post(seat=1, press=main.press).status_code == 302
    assert moved == set(GUESTS)


def assert_the_turn_stays_open(device, page, answer, seat):
    """Also when the news of a stroke overtakes the answer to it."""
    answer = device.get() if answer.status_code == 302 else answer
    pages = [answer]
    if soup(page).select_one(".pad"):
        form = form_data(page, "#board-form")
        headers = {"X-Seen": form["seen"], "X-Look": str(seat) if "look" in form else ""}
        pages.append(device.client.get(f"{device.path}changes?after=0", headers=headers))
    for one in pages:
        assert form_data(one, "#board-form")["seat"] == str(seat)
        assert len(offered(one)) == len(offered(page))
        assert bool(soup(one).select("#uncovered")) == bool(soup(page).select("#uncovered"))
