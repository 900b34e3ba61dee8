import math
from itertools import combinations
from string import ascii_letters, digits

import pytest

from games.catalogue.models import Game
from games.drawing.art import Art
from games.packs.booklets.menu import puzzles
from games.pictures import library
from games.pictures.casting import THEME
from games.rules import BadOptions
from games.rules.chance import Chance
from games.sheets.models import StoredRecipe
from games.titles.blocks import Order
from games.titles.families.handwriting import letters
from games.titles.tracing import dealing, drawing, pencil
from games.titles.tracing.title import TRACING
from tests import pdfs
from tests.packs import books


def dealt(seed="0", words=(), **options):
    content = {"words": [{"word": word, "typed": "yes"} for word in words]} if words else {}
    return dealing.deal(Order(TRACING.settle(options), Chance(seed), content=content))


@pytest.fixture
def game(db):
    return Game.objects.get(title_key="tracing")


def turning(stroke):
    """Positive if it goes anticlockwise, on a page whose y runs down."""
    steps = zip(stroke, (*stroke[1:], stroke[0]), strict=True)
    return sum(y * to_x - x * to_y for (x, y), (to_x, to_y) in steps)


def test_every_letter_and_digit_stands_on_the_line_and_starts_where_children_are_taught():
    for char in ascii_letters + digits:
        strokes = letters.letter(char).strokes
        lowest = max(y for stroke in strokes for _, y in stroke)
        assert lowest == pytest.approx(2.9 if char in "gjpqy" else 2, abs=0.11), char
        assert strokes[0][0][1] < (1.6 if char == "e" else 1.3), char
    assert all(len(letters.letter(char).strokes) == 1 for char in "abcdeghlmnopqrsuvwyz0236789")
    assert all(turning(letters.letter(char).strokes[0][:20]) > 0 for char in "acdgoqCGOQ069")


@pytest.mark.parametrize("name", ["Zoë", "Łucja", "Nguyễn", "Mary-Jane O’Neil", "Ірина", "Ζωή"])
def test_names_from_many_places_can_be_traced(name):
    assert not letters.unwritable(name)
    assert name in drawing.page(dealt(trace="name", words=[name])).description


def test_an_accent_takes_the_place_of_the_dot_on_an_i():
    assert [len(letters.letter(char).strokes) for char in "iíï"] == [2, 2, 3]


def test_a_line_that_is_gone_over_twice_has_one_row_of_dots():
    for char in "abdhmnpruB":
        dots = pencil.dots_along(letters.letter(char).strokes, 0.2)
        assert min(math.dist(*pair) for pair in combinations(dots, 2)) > 0.1, char


def test_what_cannot_be_traced_is_named_and_is_refused_if_there_is_nothing_else():
    typed = {"words": [{"word": word, "typed": "yes"} for word in ("Ada", "قطة")]}
    assert list(TRACING.left_out({}, typed)) == ["قطة"]
    with pytest.raises(BadOptions, match="cannot be traced"):
        dealt(trace="name", words=["قطة"])


@pytest.mark.slow
@pytest.mark.parametrize("trace", ["paths", "shapes", "digits", "letters", "capitals", "name"])
def test_every_theme_fills_a_page_at_every_grade_with_pictures_of_its_own(trace):
    for number, theme in enumerate(THEME.choices):
        how_hard = list(dealing.HOW_HARD.choices)[number % 4]
        deal = dealt(theme, trace=trace, theme=theme, how_hard=how_hard)
        keys = [*(key for item in deal.items for key in item.pictures), *deal.frieze]
        assert len(deal.items) >= 4
        assert len(set(keys)) == len(keys)
        assert theme == "any" or sum(theme in library.subject(key).themes for key in keys) >= 3, (
            theme
        )
        assert drawing.page(deal).description


def test_a_digit_has_that_many_pictures_beside_it():
    deal = dealt(trace="digits", how_hard="hard")
    drawn = [shape for shape in drawing.page(deal).shapes if isinstance(shape, Art)]
    assert len(drawn) == sum(int(item.traced) for item in deal.items)


def test_every_typed_word_is_traced_whichever_board_was_chosen(game):
    words = [f"{one}at" for one in "bcfhmprsv"]
    sheet = pdfs.batch_for(game, words="\n".join(words)).recipe.sheet("33333")
    said = " ".join(block.picture.description for block in sheet.blocks[:-1])
    assert all(word in said for word in words)


@pytest.mark.slow
def test_a_class_set_has_a_sheet_for_each_name(game):
    names = [f"{start}{end}" for start in "BDJKLMR" for end in ("ana", "en", "ody", "ia")]
    batch = pdfs.batch_for(game, board="name", words="\n".join(names), copies=28)
    said = [sheet.blocks[0].pictures[0].description for _, sheet in batch._sheets(batch.seed, 28)]
    assert sorted(said) == sorted(f"In dots, to trace: {name}." for name in names)


@pytest.mark.slow
def test_a_name_arrives_only_by_post_and_no_code_leads_to_it(client, game):
    fields = {"board": "name", "words": "Zebedee"}
    assert "Zebedee" not in client.get("/games/tracing/sheet.html", fields, follow=True).text
    assert "Zebedee" in client.post("/games/tracing/sheet.html", fields, follow=True).text
    assert not any("Zebedee" in str(one.recipe) for one in StoredRecipe.objects.all())


@pytest.mark.slow
def test_it_is_in_a_small_childs_booklet(game):
    assert game in puzzles()
    leaves = books.dealt(age1=4, pages=20).plan.books[0]
    assert {"tracing", "match-up"} <= {leaf.kind for leaf in leaves}
