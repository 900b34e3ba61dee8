import pytest

from games.catalogue.models import Game
from games.rules import IllegalMove
from games.titles.bingo.cards import CardSet
from games.titles.bingo.tickets import STRIPS, Tickets
from games.titles.bingo.title import BINGO
from tests import pdfs


@pytest.mark.parametrize("start", [0, 5000, STRIPS - 40])
def test_a_strip_has_each_number_once_on_six_proper_tickets(start):
    for strip in range(start, start + 40):
        tickets = [Tickets().card(6 * strip + place) for place in range(6)]
        assert sorted(int(n) for one in tickets for n in one.squares if n) == list(range(1, 91))
        for ticket in tickets:
            assert [sum(map(bool, ticket.squares[at : at + 9])) for at in (0, 9, 18)] == [5, 5, 5]
            for column in range(9):
                numbers = [int(one) for one in ticket.squares[column::9] if one]
                assert numbers == sorted(numbers)
                assert {min(8, number // 10) for number in numbers} == {column}


def test_a_ticket_wins_a_line_then_two_and_then_a_full_house():
    game, ticket = BINGO.play.start({"cards": "ninety"}, seed="s"), Tickets().card(77)
    order = game.state.to_come
    rows = [ticket.squares[at : at + 9] for at in (0, 9, 18)]
    one, two, three = sorted(1 + max(order.index(n) for n in row if n) for row in rows)

    def verdict(calls):
        return (
            game.play_all(["CALL"] * calls + [f"CHECK {ticket.printed_code}"])
            .view(None)
            .claim.verdict
        )

    assert "no line yet. Its best needs 1 more call" in verdict(one - 1)
    assert verdict(two - 1).endswith(f"has a line since call {one}.")
    assert f"has two lines since call {two}" in verdict(three - 1)
    assert f"has a full house since call {three}" in verdict(90)
    with pytest.raises(IllegalMove, match="not a ticket for 90"):
        game.play(f"CHECK {CardSet.of({'size': 5, 'cards': 'numbers'}, {}).card(1).code}")


def test_everyone_gets_a_whole_strip_of_their_own_whatever_cards_a_page_says(db):
    batch = pdfs.batch_for(Game.objects.get(slug="bingo"), board="90-ball", players=4, boards=4)
    pages = pdfs.texts(pdfs.pdf_of(batch))
    assert [page.count("Card code") for page in pages[:4]] == [6] * 4
    assert len(set(pages[:4])) == 4
