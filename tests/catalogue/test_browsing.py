import pytest

from games.catalogue.guides import render_guide
from games.catalogue.models import Game
from tests.pages import soup, words

pytestmark = pytest.mark.django_db


def found(client, **query):
    cards = soup(client.get("/games/", query)).select(".card")
    if query and "lots" not in query.values():
        assert soup(client.get("/", query)).select(".card h3") == [card.h3 for card in cards]
    return [card["id"].removeprefix("card-") for card in cards]


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        ("四格棋", "tetrominoes"),
        ("  TETRIS ", "tetrominoes"),
        ("tetronimoes", "tetrominoes"),
        ("connect four", "four-in-a-row"),
        ("connect4", "four-in-a-row"),
        ("battleship", "grid-fleet-search"),
        ("batleships game", "grid-fleet-search"),
        ("wordserch", "word-search"),
        ("hang man", "guess-the-word"),
        ("bigno", "bingo"),
        ("catagories", "categories"),
    ],
)
def test_search_knows_other_names_and_forgives_spelling(client, query, slug):
    assert found(client, q=query) == [slug]


def test_filters_narrow_the_catalogue(client, tetrominoes):
    assert "tetrominoes" in found(client, players=28, age=8, minutes=45, style="strategy")
    for query in ({"players": 1}, {"age": 5}, {"minutes": 5}, {"style": "words"}):
        assert "tetrominoes" not in found(client, **query)


def test_a_bad_filter_is_named_and_left_out(client):
    assert "Players must be a whole number" in words(client.get("/?players=lots"))
    assert found(client, players="lots") == found(client)


def test_a_game_page_has_its_parts_and_keeps_brands_out(client):
    response = client.get("/games/tetrominoes/")
    page = soup(response)
    assert len(page.select("#tactics figure svg")) == 5
    assert "half" in page.select_one("#guide details").text
    assert page.select_one("link[rel=canonical]")["href"] == "http://testserver/games/tetrominoes/"
    assert page.select_one("[property='og:title']")["content"] == "Tetrominoes"
    assert "Including everybody" in words(response)
    assert "Tetris" not in response.text


def test_the_number_of_queries_does_not_grow_with_the_games(client, django_assert_num_queries):
    for kept in (Game.objects.all(), Game.objects.all()[:1]):
        Game.objects.exclude(pk__in=[game.pk for game in kept]).update(status="draft")
        with django_assert_num_queries(6):
            client.get("/")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[x](javascript:alert(1))",
        "![x](https://example.org/x.png)",
        "::: spoiler <script>x</script>\nx\n:::",
        "<figure></figure>",
        "```board\ncaption: <script>x</script>\n```",
    ],
)
def test_a_guide_cannot_hold_html_scripts_or_images(text):
    html = render_guide(text, "four-in-a-row").html
    assert not any(
        bad in html for bad in ("<script", "<img", 'href="javascript', "<figure></figure>")
    )


@pytest.mark.parametrize(
    ("figure", "problem"),
    [
        ("caption: Oh\nmoves: A A A A A A A", "Line 5: Move 7, “A”: Column A is full."),
        ("board: huge", "Line 4: Write the board as columns by rows"),
        ("moves: A\nmark: Z9", "Line 5: “Z9” is not on this board."),
        ("refused: D", "Line 4: “D” is shown as refused, but it is a legal move."),
        ("colour: red", "Line 4: “colour: red” should start with"),
    ],
)
def test_a_wrong_figure_is_reported_at_its_line(figure, problem):
    (reported,) = render_guide(f"Words.\n\n```board\n{figure}\n```", "four-in-a-row").problems
    assert reported.startswith(problem)
