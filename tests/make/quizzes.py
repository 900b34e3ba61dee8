"""A quiz, built through Django's test client."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from games.make.quiz.building import rounds_of
from games.material.models import VisitorList
from tests.pages import Table, form_data, words

TURNED, WHERE_TAKEN = 274, 34853


def photo(colour="red", size=(2400, 1600)):
    """As from a phone that was held upright: on its side, with a note of that and of the place."""
    picture, exif = Image.new("RGB", size, colour), Image.Exif()
    picture.paste("black", (0, 0, size[0] // 4, size[1]))
    exif[TURNED], exif[270] = 6, "At home in Acacia Avenue"
    exif.get_ifd(WHERE_TAKEN)[1] = "N"
    picture.save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


class Built:
    def __init__(self, client=None, **fields):
        self.client = client or Client()
        route = "/make/" if "text" in fields else "/quiz/"
        response = self.client.post(route, {"kind": "trivia", "save": "", **fields})
        assert response.status_code == 302, words(response)
        self.path = response.url

    @property
    def stored(self):
        return VisitorList.objects.get(pk=self.path.split("/")[2])

    @property
    def rounds(self):
        return rounds_of(self.stored)

    @property
    def form(self):
        return form_data(self.client.get(self.path), "#building")

    def do(self, order, **fields):
        response = self.client.post(f"{self.path}rounds/", self.form | {"do": order, **fields})
        assert response.status_code == 302, words(response)

    def upload(self, at, place, data=None, **fields):
        address = f"{self.path}picture/{at}/{place}/"
        form = form_data(self.client.get(address), "#picture")
        file = SimpleUploadedFile("granny.jpg", photo() if data is None else data)
        return self.client.post(address, form | {"file": file, **fields})

    def play(self, *names):
        """The leader's table, and each guest's."""
        leader = Table(self.client.post(f"{self.path}?play=team-trivia").url, self.client)
        guests = [leader.invite(name=name) for name in names]
        assert leader.post(do="start").status_code == 302
        return leader, *guests
