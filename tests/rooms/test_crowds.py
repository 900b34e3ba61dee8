"""Many at once, on a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from bs4 import BeautifulSoup

from tests.serving import Visitor

pytestmark = pytest.mark.slow


def test_forty_join_at_once_and_are_still_typing_when_the_room_is_deleted(own_site):
    url = own_site.start().url
    leader, guests = Visitor(url), [Visitor(url) for _ in range(40)]
    room = leader.send_form("/rooms/", follow=False).headers["Location"]
    with ThreadPoolExecutor(len(guests) + 1) as threads:
        joined = threads.map(lambda n: guests[n].send_form(room, name=f"Child {n}"), range(40))
        assert [one.status_code for one in joined] == [200] * 40

        fields = {"way": "together", "game": "team-trivia"}
        match = leader.send_form(f"{room}next/", follow=False, **fields).headers["Location"]
        while not (box := soup_of(guests[0].get(match)).select_one("[name=prefix]")):
            press = soup_of(leader.get(match)).select_one("#hosting .primary")["value"]
            leader.send_form(match, press=press)

        def type_on(number):
            seen, guest = set(), guests[number]
            for letters in range(1, 9):
                if (number, letters) == (0, 3):
                    seen.add(leader.send_form(room, do="delete").status_code)
                typed = guest.send_form(match, do="keep", prefix=box["value"], move="a" * letters)
                seen |= {typed.status_code, guest.get(match if number % 2 else room).status_code}
            return seen

        assert set().union(*threads.map(type_on, range(20))) == {200, 204, 404}


def soup_of(response):
    return BeautifulSoup(response.text, "html.parser")
