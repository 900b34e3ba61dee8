"""Looking at real PDFs: their text, their tags and their pixels."""

import io
import re

import pdfplumber
import pypdfium2
from PIL import ImageOps

from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from games.typesetting.pdf import write_pdf

DPI = 100


def batch_for(game, seed="3333333", address="https://games.example.org", **choices):
    form = PrintForm(game, {"seed": seed, **choices}, Habits())
    assert form.is_valid(), form.faults
    return form.batch("3467", Imprint(address, "Paperplay"))


def pdf_of(job):
    return write_pdf(job.document(), lambda done: None)


def texts(pdf):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)]


def codes_in(pdf):
    """The code at the foot of each page, or None."""
    found = (re.search(r"Sheet ([0-9A-Z]{10,})", text) for text in texts(pdf))
    return [code and code[1] for code in found]


def pixels(pdf, page=0, dpi=DPI):
    return pypdfium2.PdfDocument(pdf)[page].render(scale=dpi / 72).to_pil().convert("L")


def margins_mm(image):
    left, top, right, bottom = ImageOps.invert(image).point(lambda v: 255 * (v > 60)).getbbox()
    return [gap * 25.4 / DPI for gap in (left, top, image.width - right, image.height - bottom)]


def smallest_type(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        return round(min(char["size"] for page in opened.pages for char in page.chars), 2)
