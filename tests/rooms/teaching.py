"""A class, taught through Django's test client."""

from django.test import Client

from games.play.state import store
from games.rooms.models import Member, Work
from tests.pages import Table, form_data, soup, words
from tests.rooms.leading import Led

SPELLINGS = ["friend", "Monday", "don't", "island"]


class Taught(Led):
    def __init__(self, names="Ada\nBo\nCy"):
        super().__init__(**{"for": "class", "title": "Oak class", "names": names})
        self.path = f"/r/{self.code}/"

    def member(self, name):
        return Member.objects.get(room=self.code, name=name)

    def scan(self, name, tablet=None, **fields):
        self.phones[name] = tablet = tablet or Client()
        assert tablet.post(f"/rooms/link/{self.member(name).token}/", fields).status_code == 302
        return tablet

    def set_work(self, game, **fields):
        address = f"{self.path}work/set/"
        form = form_data(self.leader.get(address, {"game": game}), "#set")
        response = self.leader.post(address, form | fields)
        assert response.status_code == 302, words(response, ".problem")
        return Work.objects.get(pk=response.url.split("/")[-2])

    def set_spellings(self, **fields):
        listed = "\n".join(SPELLINGS)
        return self.set_work("spelling-practice", **{"words": listed, "board": "heard", **fields})

    def open(self, name, work):
        tablet = self.phones.get(name) or self.scan(name)
        response = tablet.post(f"{self.path}work/", {"open": f"{work.pk} {self.number(name)}"})
        assert response.status_code == 302, words(response, ".problem")
        return Table(response.url, tablet)

    def work_through(self, name, work, slips=None):
        """`slips` has their first try at some of the items, by place. Returns their table."""
        table, slips = self.open(name, work), dict(slips or {})
        while (state := store.load(table.path.split("/")[2]).referee.state).queue:
            place = state.queue[0]
            typed = slips.pop(place, state.items[place].answer)
            assert table.post(move=typed).status_code == 302
        return table

    def results(self, work):
        rows = soup(self.leader.get(work.get_absolute_url())).select("#children li")
        return {
            row.strong.text: " ".join(
                " ".join(one.text for one in row.select(".how, .misses")).split()
            )
            for row in rows
        }
