"""Changing a book keeps all of it that it can, and can be undone."""

import pytest
from django.test import Client

from games.catalogue.models import Game
from games.packs.booklets import keeping, topics
from games.packs.booklets.dealt import sheet_of
from games.packs.booklets.setting import Setting
from games.packs.models import Booklet
from tests import pdfs
from tests.packs.books import Making, dealt
from tests.pages import form_data, soup, words

pytestmark = pytest.mark.django_db


def puzzles(making):
    return [(leaf.kind, leaf.seed) for leaf in making.plan.books[0]]


def test_paper_print_and_a_name_keep_the_book_and_its_swap_and_each_is_undone(client):
    making = Making(client, age1=30, pages=8, folded=0)
    history = [making.form["booklet"]]
    swapped = puzzles(making.press(press="swap 0 1"))
    for change in ({"paper": "letter"}, {"large": 1}):
        history.append(making.form["booklet"])
        assert puzzles(making.press(name1="Ada", **change))[: len(swapped)] == swapped
    printed = pdfs.texts(making.pdf())
    assert (len(printed), "For Ada" in printed[0]) == (int(making.form["pages"]), True)
    assert f"{len(printed)} pages" in words(making.page, "#outcome")
    for earlier in reversed(history):
        assert making.press(undo="").form["booklet"] == earlier
    assert (making.form["name1"], making.form["paper"], making.form["pages"]) == ("Ada", "a4", "8")
    assert not soup(making.page).select("#undo")


@pytest.mark.slow
def test_the_days_example_is_kept_by_its_first_change_and_comes_back(client):
    form = form_data(client.get("/booklets/", {"pages": 8}), "#printer")
    example = puzzles(Making(client, **form))
    making = Making(client, **form | {"paper": "letter"})
    assert puzzles(making)[: len(example)] == example
    assert puzzles(making.press(age1=12)) != example
    assert puzzles(making.press(undo="").press(undo="")) == example


@pytest.mark.slow
@pytest.mark.parametrize(
    "fields", [{"age1": 9, "folded": 1}, {"age1": 80, "folded": 0, "large": 1}]
)
def test_no_swap_changes_the_number_of_pages(client, fields):
    making = Making(client, pages=12, **fields)
    for at, before in enumerate(puzzles(making)):
        assert puzzles(making.press(press=f"swap 0 {at}"))[at] != before
        assert "12 pages" in words(making.page, "#outcome")
    assert len(pdfs.texts(making.pdf())) == 12 // (1 + fields["folded"])


@pytest.mark.slow
def test_the_ticks_are_the_books_kinds_and_changing_one_keeps_the_rest(client):
    making = Making(client, age1=10, pages=12, folded=0)
    before = puzzles(making)
    ticked = {
        name[5:] for name, value in making.form.items() if name[:5] == "kind-" and "1" in value
    }
    assert ticked == set(making.kinds)
    gone = making.kinds[0]
    making.press(**{f"kind-{gone}": 0})
    assert gone not in making.kinds
    assert [one for one in before if one[0] != gone] == [
        one for one in puzzles(making) if one in before
    ]
    before = puzzles(making)
    assert "kakuro" in making.press(**{"kind-kakuro": 1}).kinds
    assert len(set(before) - set(puzzles(making))) == 1
    assert {gone, "kakuro"} & set(making.press(again="").kinds) == {"kakuro"}


@pytest.mark.slow
def test_a_day_is_dropped_or_swapped_at_every_level_and_friday_stays(client):
    making = Making(client, way="week", age1=9).press(press="drop 1 1").press(press="swap 2 0")
    plan = making.plan
    assert [day.label for day in plan.days] == ["Monday", "Wednesday", "Thursday", "Friday"]
    assert len({tuple(leaf.kind for leaf in book) for book in plan.books}) == 1
    sheets = [page for page in pdfs.texts(making.pdf()) if not page.startswith("Answers")]
    assert [sum(day in page for page in sheets) for day in ("Tuesday", "Friday")] == [0, 3]


@pytest.mark.slow
def test_a_month_has_a_sheet_for_each_chosen_day_and_its_answers_apart(client):
    days = {f"day{day}": int(day == 2) for day in range(7)}
    making = Making(client, way="month", copies1=2, **days)
    plan, pdf = making.plan, making.pdf()
    pages, dates = pdfs.texts(pdf), plan.wish.dates
    assert {one.weekday() for one in dates} == {2}
    for at, day in enumerate(dates):
        puzzle, together = pages[2 + 2 * at : 4 + 2 * at]
        assert f"Wednesday {day.day} {day:%B}" in puzzle
        assert f"Wednesday {day.day} {day:%B} · All together" in together
    answers = [at for at, page in enumerate(pages) if page.startswith("Answers, for the leader")]
    assert answers[0] == 2 + 2 * len(dates)
    assert pages[-2:] == pages[answers[0] - 2 : answers[0]]
    assert (len(pages) % 2, pdfs.smallest_type(pdf) >= 16) == (0, True)
    assert plan.books[0][0].recipe.heading == topics.in_season(dates[0].month, False)[0].name
    later = making.press(again="").plan
    assert later.wish.dates[0].month == dates[0].month % 12 + 1
    assert "Tick at least one day" in words(making.press(400, day2=0).page, ".problem")


@pytest.mark.slow
def test_every_day_of_a_month_fits_its_one_sheet(client):
    making = Making(client, way="month", paper="letter", **{f"day{day}": 1 for day in range(7)})
    pages, count = pdfs.texts(making.pdf()), len(making.plan.days)
    assert all("All together" in page for page in pages[3 : 2 + 2 * count : 2])
    assert pages[2 + 2 * count].startswith("Answers")


@pytest.mark.slow
def test_a_game_that_is_put_away_is_named_and_every_other_page_keeps_its_number(client):
    making = Making(client, age1=9, pages=8, folded=0)
    address, leaf = f"/booklets/{making.form['booklet']}", making.plan.books[0][1]
    before = pdfs.texts(client.get(f"{address}.pdf").content)
    Game.objects.filter(title_key=leaf.recipe.title_key).update(status="draft")
    after = pdfs.texts(client.get(f"{address}.pdf").content)
    assert leaf.recipe.game_name in words(client.get(f"{address}/"), "#put-away")
    assert (len(after), after[1], after[3]) == (8, before[1], before[3])
    assert f"put {leaf.recipe.game_name} away" in after[2]
    assert "Page 3" not in after[6]


def added(client, slug, route="", **fields):
    form = form_data(client.get(f"/games/{slug}/print/"), "#printer") | fields
    for _ in range(1 if route else 2):
        response = client.post(f"/games/{slug}/print/book/{route}", form)
    assert response.status_code == 302, words(response)
    return keeping.plan_of(Booklet.objects.get(pk=response.url.split("/")[2])), response.url


@pytest.mark.slow
def test_any_sheet_is_added_once_to_the_book_in_hand_and_goes_with_its_words(client):
    added(client, "tetrominoes")
    added(client, "team-trivia")
    plan, address = added(client, "word-search", words="granny, caravan, picnic")
    assert [leaf.kind for leaf in plan.books[0]] == ["tetrominoes", "team-trivia", "word-search"]
    assert set(sheet_of(plan.books[0][2]).words) == {"GRANNY", "CARAVAN", "PICNIC"}
    page = client.get(address)
    assert "That sheet is in your book" in words(page, "#outcome")
    named = Making(client, **form_data(page, "#printer") | {"name1": "Zoë"})
    assert named.plan.books == plan.books
    assert any("to read out" in page for page in pdfs.texts(named.pdf()))
    assert len(added(client, "maze", "?new")[0].books[0]) == 1
    client.post(f"/mine/sheets/{plan.books[0][2].key}/delete/")
    assert Client().get(address).status_code == 404


@pytest.mark.slow
def test_two_books_stay_full_on_other_paper_and_a_sheet_joins_the_one_that_is_open(client):
    making = Making(client, age1=4, age2=9, pages=8, folded=1).press(large=1, press="page 1 1")
    setting = Setting(before := making.plan)
    assert all(setting.used(number) >= before.wish.pages - 1 for number in (0, 1))
    plan, address = added(client, "noughts-and-crosses")
    assert (plan.books[0], plan.books[1][:-1]) == before.books
    assert words(client.get(address), "#books [aria-pressed=true]") == "Age 9"


@pytest.mark.slow
def test_someone_who_comes_on_one_day_of_the_week_gets_several_kinds():
    plan = dealt(way="month", day0=1, day1=0, day3=0, day4=1).plan
    for weekday in (0, 4):
        pairs = zip(plan.books[0], plan.wish.dates, strict=True)
        assert len({leaf.kind for leaf, day in pairs if day.weekday() == weekday}) >= 3
