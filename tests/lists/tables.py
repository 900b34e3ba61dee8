"""A list's table, at /make/ or in the admin, as a browser with no scripts uses it."""

from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.pages import form_data, soup, words

PASTES = Path(__file__).parent / "pastes"
ADD = "/admin/catalogue/contentlist/add/"


class Editing:
    def __init__(self, client, path=ADD, **fields):
        self.client, self.path = client, path
        self.page = client.get(path)
        if fields:
            self.send(**fields)

    def send(self, **changes):
        if isinstance(changes.get("file"), bytes):
            changes["file"] = SimpleUploadedFile("list.csv", changes["file"])
        self.page = self.client.post(self.path, form_data(self.page, ".list-editor") | changes)
        return self

    def press(self, name):
        return self.send(do=soup(self.page).select_one(f"#{name}")["value"])

    def save(self, **changes):
        self.send(save="", **changes)
        assert self.page.status_code == 302, self.says(".problem, .fault, .errorlist, .notice")
        return self.page.url

    def says(self, selector):
        return words(self.page, selector)

    def column(self, name):
        cells = soup(self.page).select(f".cells .{name}")
        return [cell.get("value", cell.text) for cell in cells]
