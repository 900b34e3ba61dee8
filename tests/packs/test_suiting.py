"""A book or a pack has what its readers know, and nothing twice."""

import io
from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest
from django.core.management import CommandError, call_command

from games.catalogue.models import ContentList, Game
from games.pacing import unreported
from games.packs import planning
from games.packs.booklets import changing, hands, keeping, topics
from games.packs.booklets.dealt import all_on, pictures_on, words_on
from games.packs.forms import drafted
from games.packs.models import Booklet
from games.titles.blocks import Figure
from games.titles.families.spelling.fitness import is_fit
from games.titles.registry import TITLES
from tests import pdfs
from tests.packs.books import dealt

pytestmark = pytest.mark.django_db


def texts(change):
    return pdfs.texts(pdfs.pdf_of(change.setting))


def test_every_shipped_game_says_whom_it_suits_and_suits_someone():
    for game in Game.objects.all():
        assert {"suits", "known"} <= set(game.shipped), game
        assert any(map(game.suits, range(3, 100))), game


@pytest.mark.slow
def test_a_four_year_old_has_ten_kinds_and_one_big_thing_to_a_page():
    (book,) = dealt(age1=4, pages=24).plan.books
    kinds = Counter(leaf.kind for leaf in book)
    assert (len(kinds) >= 10, max(kinds.values()) <= 3) == (True, True)
    assert {leaf.recipe.boards for leaf in book if leaf.recipe.kind.name_lines == 1} == {1}


@pytest.mark.slow
@pytest.mark.parametrize("seed", "123")
def test_an_older_adult_has_what_they_know_in_adults_words(seed):
    change = dealt(seed, way="club", age1=85, pages=24)
    (book,) = change.plan.books
    assert {"word-search", "quick-crossword", "sudoku", "quiz", "proverbs"} <= change.plan.kinds
    known = [Game.objects.get(title_key=leaf.recipe.title_key).known for leaf in book]
    assert known[:3] == [Game.Known.TO_ALL] * 3
    assert len({leaf.kind for leaf, one in zip(book, known, strict=True) if one < 3}) <= 2
    childrens = {row["clue"] for row in ContentList.objects.get(name="Mixed bag").rows}
    rows = chain.from_iterable(leaf.recipe.content.get("words", ()) for leaf in book)
    assert childrens.isdisjoint(row.get("clue") for row in rows)


@pytest.mark.slow
@pytest.mark.parametrize("age", [4, 7, 10, 35, 85])
def test_nothing_comes_twice_in_a_book_or_in_the_next(age):
    first = dealt(age1=age, pages=24)
    second = first.to(changing.again((first, "next"), unreported))
    leaves = [*first.plan.books[0], *second.plan.books[0]]
    assert max(Counter(name for leaf in leaves for name in all_on(leaf)).values()) == 1
    # What is counted is really there.
    assert sum(len(pictures_on(leaf)) + len(words_on(leaf)) for leaf in leaves) > 50
    books = [one.setting.book(0) for one in (first, second)]
    assert [len(book.pages) for book in books] == [24, 24]
    for book, change in zip(books, (first, second), strict=True):
        inside = {key for leaf in change.plan.books[0] for key in pictures_on(leaf)}
        assert inside.isdisjoint(book.pictures)


def test_a_host_changes_whom_a_game_suits():
    Game.objects.filter(slug="sudoku").update(for_older=False)
    Game.objects.filter(slug="kakuro").update(for_older=True, known=Game.Known.TO_ALL)
    (offers,) = dealt(way="club", age1=85, pages=4).menu
    assert {"sudoku", "kakuro"} & {one.kind for one in offers} == {"kakuro"}


@pytest.mark.slow
@pytest.mark.parametrize(("age", "pages"), [(7, 4), (7, 8), (35, 9), (85, 12)])
def test_the_answers_are_inside_and_no_page_has_ruled_notes(age, pages):
    printed = texts(dealt(age1=age, pages=pages, folded=0, large=int(age > 80)))
    assert len(printed) == pages
    assert (printed[-2].startswith("Answers"), "Answers" in printed[-1]) == (True, False)
    assert not any("Notes" in page for page in printed)
    assert ("belongs to" in printed[0]) == (age == 7)


def test_the_command_takes_kinds_and_a_title(tmp_path):
    out, quiet = tmp_path / "book.pdf", {"stdout": io.StringIO(), "stderr": io.StringIO()}
    usual = ("booklet", "--age", "85", "--pages", "7", "-o", out)
    wishes = ("--with", "Tents", "--with", "hex", "--without", "sudoku", "--title", "Rose Court")
    call_command(*usual, *wishes, **quiet)
    kinds = keeping.plan_of(Booklet.objects.get()).kinds
    assert {"tents", "hex", "sudoku"} & kinds == {"tents", "hex"}
    assert "Rose Court" in pdfs.texts(out.read_bytes())[0]
    with pytest.raises(CommandError, match=r"cannot have “chess”\. Choose .*proverbs"):
        call_command(*usual, "--with", "chess")


def test_every_month_has_topics_whose_words_are_fit_to_hide():
    for month in range(1, 13):
        own = [one for one in topics.in_season(month, south=False) if one.month == month]
        assert len(own) == 5
        for topic in own:
            words = list(map(hands.name_of, topic.words.split()))
            assert len(set(words)) == 12, topic
            assert all(is_fit(word) and len(word) <= 12 for word in words), topic
            assert len(topic.talk) == 4


def test_the_south_has_its_own_seasons_and_the_same_festivals():
    names = [one.name for one in topics.in_season(12, south=True)[:6]]
    assert {"Christmas", "A picnic"} <= set(names)
    assert "Snow and ice" not in names


@pytest.mark.parametrize("age", [5, 8, 30, 85])
def test_a_pack_suggests_what_that_age_plays(age):
    group = planning.Group(12, age, 60)
    games = planning.suggested(planning.fitting(Game.objects.published(), group), group)
    assert all(game.suits(age) for game in games)
    assert age < 80 or "bingo" in [game.slug for game in games]


@pytest.mark.parametrize(("age", "name"), [(8, "Mixed bag"), (85, "Words for adults")])
def test_a_packs_puzzles_have_words_of_that_age(age, name):
    (part,) = drafted([Game.objects.get(slug="word-scramble")], planning.Group(4, age, 30), "a4")
    assert part.usual.recipe.content["words"] == ContentList.objects.get(name=name).rows


@pytest.mark.slow
@pytest.mark.parametrize("key", [key for key, title in TITLES.items() if title.folder])
def test_in_large_print_the_rules_never_cost_a_page(key):
    batch = pdfs.batch_for(Game.objects.get(title_key=key), large=1, key=0, paper="letter")
    bare = replace(batch, recipe=replace(batch.recipe, steps=()))
    assert batch.preview()[1] <= bare.preview()[1]


@pytest.mark.parametrize("key", ["pig", "five-dice"])
def test_large_print_has_larger_dice_that_are_still_fair(key):
    game = Game.objects.get(slug=key)
    usual, large = (
        next(
            one
            for one in pdfs.batch_for(game, large=n).first()[1].blocks
            if isinstance(one, Figure)
        )
        for n in (0, 1)
    )
    assert large.square_mm >= 1.5 * usual.square_mm
    assert set(Counter(filter(str.isdigit, large.picture.description)).values()) == {4}
