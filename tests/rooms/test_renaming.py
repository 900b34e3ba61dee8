"""Saving a member: their name reaches every game, at a cost that does not grow with the rounds."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.play.models import Match, Player
from games.rooms import running
from tests.growing import calls, in_a_room
from tests.rooms.leading import Led


@pytest.mark.slow
@pytest.mark.parametrize("renames", [False, True])
def test_saving_a_member_in_round_forty_costs_what_it_does_in_the_first(db, renames):
    counted, queried = in_a_room(samples=2, renames=renames, rounds=40, members=4)
    early, late = map(calls, counted)
    assert late <= 1.2 * early
    queries = []
    for save in queried:
        with CaptureQueriesContext(connection) as asked:
            save()
        queries.append(len(asked))
    # By now they have sat in the other seat too.
    assert queries[1] <= queries[0] + 1


def test_a_new_name_reaches_a_finished_game_whose_points_stand(db):
    led = Led("Ann", "Bo")
    led.start("pairs", "noughts-and-crosses")
    first, second = led.pairs[0]
    table = led.table(second)
    led.win_noughts_and_crosses(first, second)
    assert table.says().startswith(f"{first} wins")
    assert led.points == {first: 3, second: 1}
    seen = Match.objects.get().revision

    led.do(f"edit {led.number(first)}", name="Cy")

    assert not running._overtaken(led.code).exists()
    assert "Cy wins" in table.get(f"changes?after={seen}").text
    assert led.points == {"Cy": 3, second: 1}


def test_a_new_name_reaches_a_hosted_game_and_no_other_seat(db):
    led = Led(*(f"Guest {number}" for number in range(12)))
    led.start("together", "team-trivia")
    led.do(f"edit {led.number('Guest 0')}", name="Cy")
    names = list(Player.objects.values_list("name", flat=True))
    assert names == ["Leader", "Cy", *(f"Guest {number}" for number in range(1, 12))]
