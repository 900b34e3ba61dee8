"""A club's own logo, colour, heading and large print."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageFile

from games.catalogue import colours
from games.catalogue.accent import BadColour, checked
from games.catalogue.models import SiteSettings, StoredPicture
from tests import pdfs
from tests.pages import form_data, soup, words

PATH = "/admin/catalogue/sitesettings/1/change/"


def picture(kind="PNG", size=(900, 600), mode="RGB", tail=b"", **options):
    Image.new(mode, size, "navy").save(file := io.BytesIO(), kind, **options)
    return SimpleUploadedFile("logo.png", file.getvalue() + tail)


def save(host, **changes):
    host.get("/admin/catalogue/sitesettings/")
    return host.post(PATH, form_data(host.get(PATH), "#sitesettings_form") | changes)


def test_the_heading_colour_and_logo_reach_the_site(client, host):
    changes = {"heading": "Tuesday <club>", "accent": " Dark Green ", "new_logo": picture()}
    assert save(host, **changes).status_code == 302
    page = client.get("/")
    assert words(page, "h1") == "Tuesday <club>"
    assert "--accent: #006400;" in page.text
    logo = client.get(soup(page).select_one(".logo")["src"])
    assert (logo["Content-Type"], Image.open(io.BytesIO(logo.content)).size) == (
        "image/png",
        (300, 200),
    )


@pytest.mark.parametrize("accent", ["#000", "1c4fb8", "maroon", "#7a35b0"])
def test_an_accent_can_be_read_on_dark_paper_too(accent):
    lighter = bytes.fromhex(colours.for_dark_paper(checked(accent))[1:])
    assert colours.contrast(tuple(lighter), (0x23, 0x26, 0x2E)) >= 4.5


@pytest.mark.parametrize(
    ("accent", "reason"), [("gold", "too pale"), ("red;}", "not a colour"), ("#12", "not a colour")]
)
def test_a_bad_colour_is_refused_and_the_logo_sent_with_it_is_not_lost(host, accent, reason):
    refused = save(host, accent=accent, new_logo=picture())
    assert reason in words(refused, ".errorlist")
    assert SiteSettings.load().logo is None
    assert soup(refused).select(".field-new_logo img")
    host.post(PATH, form_data(refused, "#sitesettings_form") | {"accent": ""})
    assert SiteSettings.load().logo.width == 300


def test_the_colour_that_a_refusal_offers_is_accepted():
    with pytest.raises(BadColour) as refusal:
        checked("orange")
    offered = str(refusal.value).split()[-1].rstrip(".")
    assert checked(offered) == offered


def test_only_the_pixels_are_kept_and_a_phones_photo_is_turned_upright(host):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "taken at home"})
    save(host, new_logo=picture("JPEG", (4000, 3000), tail=b"<script>" * 300_000, exif=exif))
    logo = SiteSettings.load().logo
    assert (logo.width, logo.height) == (150, 200)
    assert not any(secret in bytes(logo.png) for secret in (b"<script>", b"at home"))


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (lambda: SimpleUploadedFile("a.png", b"<svg onload='x'/>"), "not a whole PNG"),
        (lambda: SimpleUploadedFile("a.png", picture().read()[:200]), "not a whole PNG"),
        (lambda: picture(size=(6000, 6000), mode="1"), "over 25 million dots"),
        (lambda: picture(tail=bytes(10_100_000)), "up to 10 MB"),
    ],
)
def test_a_bad_picture_is_refused_by_its_cause(host, file, reason, monkeypatch):
    # WeasyPrint switches this on, but only a test has it in the same process as the site.
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", False)
    assert reason in words(save(host, new_logo=file()), "body")
    assert not StoredPicture.objects.exists()


def test_the_logo_is_printed_on_every_copy_and_on_a_packs_front_until_it_is_removed(client, host):
    def is_printed(address, page):
        image = pdfs.pixels(client.get(address).content, page)
        return image.crop((image.width - 145, 70, image.width - 135, 100)).getextrema()[1] < 60

    save(host, new_logo=picture())
    pack = client.post("/packs/", {"people": 2, "age": 9, "minutes": 20}).url.rstrip("/")
    assert is_printed("/games/hex/sheet.pdf?copies=2", 1)
    assert is_printed(f"{pack}.pdf", 0)
    save(host, no_logo=1)
    assert not is_printed("/games/hex/sheet.pdf", 0)
    assert not StoredPicture.objects.exists()


def test_large_print_by_default_can_be_switched_off(client, host):
    save(host, large=1)
    assert pdfs.smallest_type(client.get("/games/hex/sheet.pdf").content) == 16
    assert pdfs.smallest_type(client.get("/games/hex/sheet.pdf?large=0").content) == 8
    assert "large=0" in client.post("/games/hex/print/", {"large": 0}).url
    assert "in large print" in words(client.get("/packs/?people=4&age=70&minutes=20"))
