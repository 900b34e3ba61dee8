"""A board's name is shown only while it is true, and a list can overrule a board."""

import re

import pytest

from games.catalogue.models import Game
from games.material.board_names import board_name
from games.play.models import Match
from games.rules.chance import Chance
from games.titles.blocks import Order
from games.titles.registry import TITLES
from tests import pdfs
from tests.contract.test_lettered import SPELLINGS, typed
from tests.pages import Table

pytestmark = pytest.mark.django_db

QUESTIONS = [{"question": f"What is {n} times 7?", "answer": str(n * 7)} for n in range(2, 6)]


@pytest.mark.parametrize("key", [key for key, title in TITLES.items() if title.needs])
def test_no_board_claims_what_a_short_list_has_overruled(key):
    title = TITLES[key]
    kind = title.needs[0].kind
    lists = typed(SPELLINGS) if kind == "words" else {kind: QUESTIONS}
    for board in Game.objects.get(title_key=key).open_boards():
        options = title.settle(board.options)
        name = board_name(title, board.name, options, lists)
        assert not re.search("joke|saying|numbers|pictures|balls|rounds", name, re.IGNORECASE)
        if said := re.fullmatch(r"(\d+) words", name):
            puzzle, _ = title.puzzle.make(options, "easy", Chance("0"), lists)
            assert int(said[1]) == len(puzzle.runs)
        if said := re.fullmatch(r"(\d+) questions", name):
            sheet = title.sheets[0].makers[1](Order(options, Chance("0"), content=lists))
            assert int(said[1]) == len(sheet.asks)


@pytest.mark.parametrize(
    ("slug", "own", "usual"),
    [
        ("crossword", "15 words", "12 words"),
        ("word-scramble", "15 words", "10 words"),
        ("code-breaker", "Words from a list", "A joke"),
    ],
)
def test_a_footer_names_what_is_on_the_sheet(client, slug, own, usual):
    address = f"/games/{slug}/sheet.pdf"
    text = " ".join(pdfs.texts(client.post(address, {"words": "\n".join(SPELLINGS)}).content))
    assert own in text
    assert usual not in text
    assert usual in pdfs.texts(client.get(address).content)[0]


@pytest.mark.parametrize(
    ("slug", "name"),
    [
        ("crossword", "15 words"),
        ("word-scramble", "15 words"),
        ("code-breaker", "Words from a list"),
    ],
)
def test_a_match_is_named_for_the_words_that_were_typed(slug, name):
    Table.start(slug, words="\n".join(SPELLINGS))
    assert Match.objects.get().board_name == name
