import io
import re
from itertools import combinations

import pdfplumber
import pikepdf
import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageFilter, ImageStat

from games.catalogue.models import Game
from games.typesetting import as_page
from games.typesetting import pdf as pdf_module
from games.typesetting.renderer import RenderFault, render_html
from tests import pdfs


@pytest.fixture
def pdf(tetrominoes):
    return pdfs.pdf_of(pdfs.batch_for(tetrominoes, copies=2, title="<b>Zoë & Łucja</b> 四格棋"))


def tags(element):
    yield element
    for kid in element.K:
        if not isinstance(kid, int):
            yield from tags(kid)


def test_it_is_a_titled_vector_a4_with_embedded_fonts_and_no_scaling(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        page = opened.pages[0]
        assert opened.docinfo.Title == "<b>Zoë & Łucja</b> 四格棋"
        assert opened.Root.ViewerPreferences.PrintScaling == "/None"
        assert [round(float(side)) for side in page.MediaBox] == [0, 0, 595, 842]
        assert not [
            one
            for one in opened.objects
            if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image"
        ]
        for font in page.Resources.Font.values():
            assert {"/FontFile2", "/FontFile3"} & set(font.DescendantFonts[0].FontDescriptor.keys())
        assert opened.check_pdf_syntax() == []


def test_every_page_has_its_own_tags_and_every_mark_has_an_owner(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        root = opened.Root.StructTreeRoot
        assert opened.Root.MarkInfo.Marked
        for number, page in enumerate(opened.pages):
            own = [tag for top in root.K[0].K for tag in tags(top) if tag.Pg.objgen == page.objgen]
            roles = [str(tag.S) for tag in own]
            assert (roles[0], roles.count("/LI")) == ("/H1", 4)
            assert all(str(tag.Alt) for tag in own if tag.S == "/Figure")
            drawn = sorted(map(int, re.findall(rb"/MCID (\d+)", page.Contents.read_bytes())))
            owners = root.ParentTree.Nums[2 * number + 1]
            assert drawn == list(range(len(owners)))
            assert all(mark in list(owner.K) for mark, owner in enumerate(owners))


def test_unusual_letters_are_drawn_as_themselves_and_not_as_boxes(pdf):
    image = pdfs.pixels(pdf, dpi=288)
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        chars = [char for char in opened.pages[0].chars if char["text"] in "四格棋"]
    boxes = [[round(4 * char[side]) for side in ("x0", "top", "x1", "bottom")] for char in chars]
    glyphs = [image.crop(box).resize((8, 8), Image.BOX).tobytes() for box in boxes]
    assert len(glyphs) == 3
    for one, other in combinations(glyphs, 2):
        assert sum(abs(a - b) for a, b in zip(one, other, strict=True)) / 64 > 20


def test_the_qr_code_scans_and_leads_to_that_pages_code(pdf):
    (found,) = zxingcpp.read_barcodes(pdfs.pixels(pdf, 1, dpi=200))
    assert found.text == f"https://games.example.org/s/{pdfs.codes_in(pdf)[1]}/"


def test_there_is_no_qr_code_without_a_reachable_address(tetrominoes):
    pdf = pdfs.pdf_of(pdfs.batch_for(tetrominoes, address=""))
    assert zxingcpp.read_barcodes(pdfs.pixels(pdf, dpi=200)) == []


def test_it_uses_little_toner(pdf):
    assert ImageStat.Stat(pdfs.pixels(pdf)).mean[0] > 0.9 * 255


def test_the_longest_steps_and_name_still_fit_one_page(tetrominoes):
    tetrominoes.name, tetrominoes.steps = "W" * 60, "\n".join(["Wide words wrap. " * 4] * 8)
    pdf = pdfs.pdf_of(pdfs.batch_for(tetrominoes, paper="letter", title="M" * 60))
    assert len(pdfs.texts(pdf)) == 1
    assert min(pdfs.margins_mm(pdfs.pixels(pdf))) >= 11.7


def test_the_fetcher_loads_no_file_but_the_fonts(tmp_path):
    private = tmp_path / "private.svg"
    private.write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    with pytest.raises(RenderFault, match="may not load"):
        render_html(f'<html lang="en"><img alt="x" src="{private.as_uri()}">')


def test_a_sheet_looks_the_same_whatever_its_worker_printed_before(tetrominoes, four):
    """Panels are kept between jobs, each with the fonts of the job that first drew it."""
    batch = pdfs.batch_for(tetrominoes, title="Ωμέγα")
    pdfs.pdf_of(pdfs.batch_for(four, title="Другой"))
    pdfs.pdf_of(pdfs.batch_for(tetrominoes, seed="4444444"))
    after_others = pdfs.pdf_of(batch)
    pdf_module._kept.clear()
    alone = pdfs.pdf_of(batch)
    assert pdfs.texts(after_others) == pdfs.texts(alone)
    assert pdfs.pixels(after_others).tobytes() == pdfs.pixels(alone).tobytes()


def test_each_subset_of_a_font_has_a_name_of_its_own(tetrominoes, pdf):
    later = pdfs.pdf_of(pdfs.batch_for(tetrominoes, title="Quiz"))
    with pikepdf.open(io.BytesIO(later)) as opened:
        names = [str(font.BaseFont) for font in opened.pages[0].Resources.Font.values()]
    assert len(set(names)) == len(names) > len({name.partition("+")[2] for name in names})


def test_large_print_gives_two_grids_a_page_each(db):
    fleet = Game.objects.get(slug="grid-fleet-search")
    pages = pdfs.batch_for(fleet, large=1, address="").document().pages
    squares = [max(one.part.square_mm for one in page if one.kind == "figure") for page in pages]
    assert len(squares) == 2
    assert squares[0] == squares[1] > 13


def test_a_list_that_is_split_keeps_its_numbers(db):
    batch = pdfs.batch_for(Game.objects.get(slug="closest-guess"), board="12-questions")
    script = next(text for text in pdfs.texts(pdfs.pdf_of(batch)) if text.startswith("Host"))
    assert re.findall(r"(?m)^(\d+)\.", script)[-12:] == [str(n) for n in range(1, 13)]


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["tetrominoes", "word-search", "bingo", "hex"])
def test_a_stamped_page_looks_as_weasyprint_would_draw_it_whole(db, slug):
    batch = pdfs.batch_for(Game.objects.get(slug=slug), copies=3, key=1)
    document = batch.document()
    last = len(document.pages) - 1
    whole = render_html(re.sub("<(script|link)[^>]*>", "", as_page(document)))
    ours, theirs = (
        pdfs.pixels(one, last, dpi=150).convert("L").filter(ImageFilter.BoxBlur(2))
        for one in (pdfs.pdf_of(batch), whole)
    )
    assert ImageStat.Stat(theirs).extrema[0][0] < 100
    assert ImageStat.Stat(ImageChops.difference(ours, theirs)).extrema[0][1] < 70
