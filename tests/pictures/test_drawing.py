"""Pictures on a screen and on paper."""

import pickle
import re

import pytest

from games import typesetting
from games.drawing import svg
from games.drawing.art import Crayon, Style
from games.drawing.paths import Box
from games.drawing.picture import Label, Picture
from games.pictures import library, regions, shapes
from games.titles.blocks import Figure
from games.typesetting import pdf
from games.typesetting.emblem import emblem
from games.typesetting.panels import Panel
from tests.pdfs import DPI, pixels, texts

_BOX = Box(0, 0, 10, 10)


def _picture(*drawn):
    return Picture(10, 10, drawn, "A picture")


def _pdf(part):
    page = [Panel(part, Box(20, 20, 100, 100), 10)]
    return typesetting.as_pdf(typesetting.Document("A", typesetting.PAPERS["a4"], {}, [page]))


def _tones(*drawn):
    """The grey at any point of the picture, as it is printed."""
    image = pixels(_pdf(Figure(_picture(*drawn), 10)))
    return lambda *point: image.getpixel(tuple(round((20 + 10 * n) * DPI / 25.4) for n in point))


def test_a_screen_has_colour_and_paper_has_none():
    picture = _picture(shapes.art("red-apple", _BOX))
    assert 'fill="#f8312f"' in svg.render(picture, {})
    on_paper = svg.render(picture, {}, svg.Print(10, 3, lambda text, bold: 1))
    assert set(re.findall(r"#\w+", on_paper)) == {"#000", "#fff"}


@pytest.mark.parametrize("style", Style)
def test_markup_has_no_name_and_no_inline_style(style):
    markup = svg.render(_picture(shapes.art("giraffe", _BOX, style)), {})
    assert "giraffe" not in markup
    assert "style" not in markup


def test_the_twenty_heaviest_pictures_fit_in_a_match():
    sizes = [len(svg.render(_picture(shapes.art(one.key, _BOX)), {})) for one in library.subjects()]
    assert sum(sizes) / len(sizes) < 2500
    assert sum(sorted(sizes)[-20:]) < 110_000


def test_a_shape_can_be_kept_and_sent_to_a_worker():
    cat = shapes.art("cat", _BOX, turn=30)
    assert {pickle.loads(pickle.dumps(cat))} == {cat}
    assert cat != shapes.art("cat", _BOX, turn=30, mirrored=True)


def test_a_shadow_prints_grey_and_line_art_hides_what_is_under_it():
    shadow = shapes.art("red-apple", _BOX, Style.SHADOW)
    assert _tones(shadow)(5, 5) == pytest.approx(0x99, abs=2)
    assert _tones(shadow, shapes.art("egg", _BOX))(5, 5) == 255


@pytest.mark.parametrize(
    ("change", "shaded", "clear"),
    [
        ({}, (2, 2), (8, 2)),
        ({"mirrored": True}, (8, 2), (2, 2)),
        ({"turn": 180}, (8, 8), (2, 8)),
        ({"turn": 90}, (8, 2), (8, 8)),
        ({"half": "right"}, (7, 8), (2, 2)),
    ],
)
def test_a_printed_boot_points_the_way_that_it_is_put(change, shaded, clear):
    tone = _tones(shapes.art("womans-boot", _BOX, Style.SHADOW, **change))
    assert tone(*shaded) < 200 < tone(*clear)


def test_a_region_is_its_crayon_on_screen_and_a_grey_on_paper():
    apple = regions.colouring("red-apple", _BOX)
    flesh = apple.regions[0]
    assert flesh.crayon is Crayon.RED
    drawn = (flesh.patch(flesh.crayon), apple.lines)
    assert f'fill="{Crayon.RED.colour}"' in svg.render(_picture(*drawn), {})
    assert _tones(*drawn)(*flesh.label_at) == pytest.approx(0xAA, abs=2)


def test_a_number_on_white_stays_dark_on_a_dark_screen():
    assert 'class="art-ink"' in svg.render(_picture(Label("3", (5, 5), on_white=True)), {})


def test_pictures_among_labels_never_go_through_weasyprint(monkeypatch):
    asked, render = [], pdf.render_html
    monkeypatch.setattr(pdf, "render_html", lambda html: render(asked.append(html) or html))
    picture = _picture(Label("7", (1, 1)), shapes.art("cat", _BOX), Label("8", (9, 9)))
    assert re.findall(r"\d", texts(_pdf(Figure(picture, 10)))[0]) == ["7", "8"]
    assert asked
    assert "<path" not in "".join(asked)


def test_a_picture_can_be_a_mastheads_emblem():
    ornament, width, _ = emblem(_picture(shapes.art("cat", _BOX)), {})
    left, _, right, _ = pixels(_pdf(ornament)).point(lambda grey: grey < 128).getbbox()
    assert (right - left) * 25.4 / DPI == pytest.approx(width, abs=2)
