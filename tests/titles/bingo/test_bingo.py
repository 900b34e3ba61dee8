import re

import pytest

from games.catalogue.models import Game
from games.drawing.picture import Label
from games.rules import BadNotation, BadOptions, IllegalMove
from games.rules.code_letters import ALPHABET
from games.titles.bingo.cards import FREE, SERIALS, CardSet, read_code
from games.titles.bingo.diagram import card_picture
from games.titles.bingo.rules import Claim
from games.titles.bingo.title import BINGO
from games.titles.blocks import CannotPrint, Figure
from games.typesetting.panels import Cells
from tests import pdfs

NINE = ["Zoë", "Łucja", "crème brûlée", "ёжик", "owl", "fox", "elk", "bee", "ant"]


def words(listed):
    return {"words": [{"word": word} for word in listed]}


def pack_of(size=5, cards="numbers", content=None):
    return CardSet.of({"size": size, "cards": cards}, content or {})


def parts_of(page, kind):
    return [panel.part for panel in page if isinstance(panel.part, kind)]


def labels_on(page):
    (figure,) = parts_of(page, Figure)
    return tuple(shape.text for shape in figure.picture.shapes if isinstance(shape, Label))


@pytest.fixture
def game(db):
    return Game.objects.get(title_key="bingo")


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("cards", ["numbers", "pictures"])
def test_a_card_repeats_nothing_and_comes_back_from_its_code(size, cards):
    pack = pack_of(size, cards)
    for serial in (0, 1, 4711, SERIALS - 1):
        card = pack.card(serial)
        assert len(set(card.squares)) == size**2
        assert set(card.squares) - set(pack.pool) == ({FREE} if size == 5 else set())
        assert pack.card_with(read_code(card.printed_code)) == card


def test_printed_cards_never_change():
    assert pack_of().card_with("673XDP").squares[:5] == ("11", "22", "40", "57", "65")
    assert pack_of(4, "pictures").card_with("99XF6P").squares[:2] == ("anchor", "clock")


def test_each_column_of_numbers_keeps_to_its_range():
    for place, item in enumerate(pack_of().card(99).squares):
        assert item == FREE or (int(item) - 1) // 15 == place % 5


def test_codes_give_different_cards_even_from_nine_words():
    pack = pack_of(3, "words", words(NINE))
    serials = range(0, SERIALS, 29)
    assert len({pack.card(serial).squares for serial in serials}) == len(serials)


def test_the_order_and_composition_of_typed_words_do_not_matter():
    again = ["Zoe\N{COMBINING DIAERESIS}", *reversed(NINE[1:]), "OWL"]
    assert pack_of(3, "words", words(again)) == pack_of(3, "words", words(NINE))


def test_too_few_words_are_refused_with_the_number_to_add():
    with pytest.raises(BadOptions, match=r"needs 16 .* Add 7 more"):
        pack_of(4, "words", words(NINE))


def test_every_single_slip_and_swap_in_a_code_is_caught():
    code = pack_of().card(4711).code
    slips = {code[:at] + char + code[at + 1 :] for at in range(6) for char in ALPHABET}
    swaps = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(5)}
    for wrong in (slips | swaps) - {code}:
        with pytest.raises(BadNotation, match="Read it again"):
            read_code(wrong)


def test_a_card_from_another_board_is_refused():
    with pytest.raises(IllegalMove, match="another board or list"):
        BINGO.play.start({}).play(f"check {pack_of(4).card(1).printed_code}")


@pytest.mark.parametrize("line", [(0, 1, 2, 3, 4), (2, 7, 17, 22), (0, 6, 18, 24), (4, 8, 16, 20)])
def test_a_line_wins_from_the_call_that_completed_it(line):
    card = pack_of().card(7)
    called = tuple(card.squares[place] for place in line)
    assert "needs 1 more call" in Claim(card, called[:-1]).verdict
    assert Claim(card, (*called, card.squares[11])).first_line == len(line)


def test_everything_is_called_once_and_no_view_holds_a_call_to_come():
    game = BINGO.play.start({"size": 3}, seed="one")
    assert game.view(1) == BINGO.play.start({"size": 3}, seed="two").view(1)
    game = game.play_all(["call"] * 30)
    assert sorted(map(int, game.view(None).called)) == list(range(1, 31))
    assert game.play(f"check {pack_of(3).card(5).code}").view(None).claim.full_card
    with pytest.raises(IllegalMove, match="Everything has been called"):
        game.play("call")
    assert game.play("end").outcome.reason == "There were 30 calls."


def test_a_long_phrase_is_wrapped_and_loses_no_letters():
    phrase = "Donaudampfschifffahrt mit Kapitän"
    pack = pack_of(3, "words", words([phrase, *NINE[1:]]))
    shapes = card_picture(pack, pack.card(0), large=True).shapes
    pieces = [shape.text.rstrip("-") for shape in shapes if isinstance(shape, Label)]
    assert phrase.replace(" ", "") in "".join(pieces).replace(" ", "")


def test_seven_copies_are_seven_different_cards_and_one_full_list_of_calls(game):
    cards, (script,) = pdfs.batch_for(game, copies=7).parts()
    assert len(cards) == len({labels_on(page) for (page,) in cards}) == 7
    (calls,) = parts_of(script[0], Cells)
    assert len({cell.text for row in calls.rows for cell in row[1:]}) == 75


def test_typed_words_are_used_whichever_board_is_chosen(game):
    cards, _ = pdfs.batch_for(game, board="3x3", words=", ".join(NINE)).parts()
    assert {"Zoë", "Łucja", "ёжик"} <= set(labels_on(cards[0][0]))


def test_a_word_that_the_fonts_lack_is_refused(game):
    batch = pdfs.batch_for(game, board="3x3-words", key=0, words=", ".join(["قطة", *NINE[1:]]))
    with pytest.raises(CannotPrint, match="cannot draw"):
        batch.document()


def test_the_page_of_a_printed_sheet_starts_a_caller_who_knows_its_card(game, client):
    chosen = {"board": "3x3-words", "words": ", ".join(NINE)}
    page = client.post("/games/bingo/sheet.html", chosen, follow=True).text
    sheet_code = re.search(r"Sheet ([0-9A-Z]{10,})", page)[1]
    card_code = re.search(r"Card code (\S{7})", page)[1]
    match = client.post("/games/bingo/play/", {"sheet": sheet_code}).url
    for _ in NINE:
        client.post(match, {"move": "call"})
    checked = client.post(match, {"prefix": "CHECK", "move": card_code.lower()}, follow=True)
    assert f"Card {card_code} is full, since call 9." in checked.text
