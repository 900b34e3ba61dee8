"""Reading pages and playing matches through Django's test client."""

from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from django.test import Client


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def words(response, selector="main"):
    return " ".join(" ".join(one.get_text(" ") for one in soup(response).select(selector)).split())


def form_data(response, selector):
    """What a browser would send for a form as it stands."""
    data = {}
    for field in soup(response).select_one(selector).select("input, select, textarea"):
        name, kind = field.get("name"), field.get("type")
        if not name or "__prefix__" in name or kind in ("submit", "file"):
            continue
        if field.name == "textarea":
            data[name] = field.text.removeprefix("\n").replace("\r\n", "\n").replace("\n", "\r\n")
        elif field.name == "select":
            data[name] = (field.select_one("[selected]") or field.option)["value"]
        elif kind == "checkbox" and field.has_attr("checked"):
            data.setdefault(name, [])
            data[name] = [
                *(data[name] if isinstance(data[name], list) else []),
                field.get("value", "on"),
            ]
        elif kind == "text" and name in data:
            data[name] = [
                *([data[name]] if isinstance(data[name], str) else data[name]),
                field["value"],
            ]
        elif kind not in ("checkbox", "radio") or field.has_attr("checked"):
            data[name] = field.get("value", "")
    return data


TYPED_ANSWERS = "Finish the saying"
"""A quiz from the usual list may open with choices, where a test expects a box to type in."""


def typed_answers(slug):
    if slug != "team-trivia":
        return {}
    # The browser tests import this module, and have no database of their own.
    from games.catalogue.models import ContentList

    return {"trivia_list": ContentList.objects.get(name=TYPED_ANSWERS).pk}


class Table:
    """One browser at one match."""

    def __init__(self, path, client=None):
        self.path, self.client = path, client or Client()

    @classmethod
    def start(cls, slug="four-in-a-row", **fields):
        client = Client()
        response = client.post(f"/games/{slug}/play/", typed_answers(slug) | fields)
        assert response.status_code == 302, words(response, ".problem")
        return cls(response.url, client)

    def get(self, route=""):
        return self.client.get(self.path + route)

    def post(self, **fields):
        return self.client.post(self.path, fields)

    def play(self, moves):
        for move in moves.split():
            response = self.post(move=move)
            assert response.status_code == 302, words(response, "#message")
        return self

    def says(self, selector="#status"):
        return words(self.get(), selector)

    def form(self, selector="#typed"):
        return form_data(self.get(), selector)

    def link(self, name):
        return urlsplit(soup(self.get()).select_one(f"#{name}-link")["value"]).path

    def invite(self, **fields):
        guest = Table(self.path)
        assert guest.client.post(self.link("invite"), fields).status_code == 302
        return guest

    @property
    def moves(self):
        return [line for line in self.get("record.txt").text.splitlines() if line[0] != "#"]
