"""A room, led and joined through Django's test client."""

from django.test import Client

from games.rooms.models import Member, Room
from games.rooms.overview import Overview
from tests.pages import Table, form_data, typed_answers, words


class Led:
    def __init__(self, *names, **fields):
        self.leader = Client()
        self.path = self.leader.post("/rooms/", fields).url
        self.code = self.path.split("/")[2]
        self.phones = {}
        for name in names:
            assert self.join(name).status_code == 302

    def join(self, name, client=None):
        client = client or Client()
        response = client.post(self.path, {"name": name})
        if response.status_code == 302:
            self.phones[name] = client
        return response

    @property
    def room(self):
        return Room.objects.get(pk=self.code)

    @property
    def overview(self):
        self.leader.get(self.path)
        return Overview(self.room)

    @property
    def points(self):
        return {one.member.name: one.points for one in self.overview.standings}

    @property
    def pairs(self):
        return [one.names for one in self.overview.bouts]

    def number(self, name):
        return Member.objects.get(room=self.code, name=name).pk

    def do(self, order, **fields):
        response = self.leader.post(self.path, {"do": order, **fields})
        assert response.status_code == 302, words(response, ".problem")

    def move_on(self, verb="next"):
        self.do(f"{verb} {self.overview.stamp}")

    def form(self, way, slug):
        return form_data(self.leader.get(f"{self.path}next/?way={way}&game={slug}"), "#next")

    def start(self, way, slug, **fields):
        response = self.leader.post(
            f"{self.path}next/", self.form(way, slug) | typed_answers(slug) | fields
        )
        assert response.status_code == 302, words(response, ".problem")
        return Table(response.url, self.leader)

    def news(self, name):
        return self.phones[name].get(f"{self.path}changes").json()

    def table(self, name):
        """Wherever their device has been sent."""
        return Table(self.news(name)["address"], self.phones[name])

    def stage(self):
        return Client().get(f"/rooms/stage/{self.room.stage_token}/")

    def win_noughts_and_crosses(self, first, second):
        tables = self.table(first), self.table(second)
        for turn, move in enumerate(["A1", "A2", "B1", "B2", "C1"]):
            tables[turn % 2].play(move)
