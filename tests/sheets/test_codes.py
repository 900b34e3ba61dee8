import pytest

from games.rules.code_letters import ALPHABET
from games.sheets import codes
from games.sheets.codes import BadCode, Code
from games.sheets.models import StoredRecipe
from tests import pdfs
from tests.pages import Table, words

CODE = Code("3467", "CDFHJ")


@pytest.mark.parametrize("typed", ["{}", " sheet {} ", "Sheet: {}.", "{0[0]}{0[1]} - {1}"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert Code.read(typed.format(str(CODE), str(CODE)[2:]).lower()) == CODE


def test_every_single_slip_and_every_swap_of_neighbours_is_caught():
    text = str(CODE)
    slips = {text[:at] + char + text[at + 1 :] for at in range(10) for char in ALPHABET}
    swaps = {text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(9)}
    for wrong in (slips | swaps) - {text}:
        with pytest.raises(BadCode):
            Code.read(wrong)


def test_a_code_reprints_its_own_page_after_the_host_has_changed_everything(client, tetrominoes):
    fields = {"copies": 3, "blocked": 1, "title": "Class 4", "paper": "letter"}
    pdf = client.post("/games/tetrominoes/sheet.pdf", fields).content
    code = pdfs.codes_in(pdf)[1]
    tetrominoes.name, tetrominoes.steps, tetrominoes.slug = "Blocks", "Just play.", "blocks"
    tetrominoes.save()
    tetrominoes.boards.update(options={"columns": 5, "rows": 5})
    again = client.get(f"/s/{code.lower()}.pdf").content
    assert pdfs.pixels(again).tobytes() == pdfs.pixels(pdf, 1).tobytes()


def test_a_code_leads_to_the_rules_and_to_play_on_that_very_board(client, tetrominoes):
    (code,) = pdfs.codes_in(client.get("/games/tetrominoes/sheet.pdf?blocked=1&board=8x8").content)
    assert "Play on this board" in words(client.get(f"/s/{code}/"))
    blocked = StoredRecipe.objects.get().recipe.options_for(Code.read(code).seed)["blocked"]
    assert f"blocked={blocked}\n" in Table.start("tetrominoes", sheet=code).get("record.txt").text


def test_the_key_starts_a_new_leaf_and_no_players_code_leads_to_it(client, four):
    pdf = client.get("/games/four-in-a-row/sheet.pdf?sheet=puzzle&copies=3&sides=2").content
    *players, key = pdfs.codes_in(pdf)[::2]
    assert (len(players), pdfs.codes_in(pdf)[1::2]) == (3, [None] * 3)
    answers = pdfs.texts(pdf)[6]
    for code in players:
        assert f"{code} · " in answers
        (text,) = pdfs.texts(client.get(f"/s/{code}.pdf").content)
        assert " plays " not in text + client.get(f"/s/{code}/").text
    assert pdfs.texts(client.get(f"/s/{key}.pdf").content) == [answers]


def test_a_mistyped_code_gets_a_helpful_page(client, four):
    (code,) = pdfs.codes_in(client.get("/games/four-in-a-row/sheet.pdf").content)
    for wrong, advice in ((code[:-1] + "O", "never has O"), (code[:-1], "this one has 9")):
        response = client.get(f"/s/{wrong}/")
        assert response.status_code == 404
        assert advice in words(response)
        assert "starts like a sheet for Four in a row" in words(response)


def test_crawling_does_not_grow_the_database(client, four):
    client.get("/games/four-in-a-row/sheet.html")
    for number in range(5):
        junk = {"title": number, "seed": codes.fresh_seed(), "copies": number + 1, "x": number}
        for route in ("sheet.html", "print/", ""):
            assert client.get(f"/games/four-in-a-row/{route}", junk).status_code == 200
        client.post("/games/four-in-a-row/print/", junk)
    assert StoredRecipe.objects.count() == 1


def test_recipes_whose_keys_would_clash_get_different_ones(client, four):
    client.get("/games/four-in-a-row/sheet.html")
    StoredRecipe.objects.update(digest="another recipe")
    client.get("/games/four-in-a-row/sheet.html")
    assert len({one.key for one in StoredRecipe.objects.all()}) == 2
