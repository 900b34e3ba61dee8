import csv
import io

import pytest

from games.catalogue.models import Game
from games.play.models import Match
from games.rooms.choosing import ways_to_play
from games.rooms.models import Activity
from tests import pdfs
from tests.fixtures.examples import moves_to
from tests.pages import soup, words
from tests.play.test_solving import puzzle_of
from tests.rooms.leading import Led

pytestmark = pytest.mark.django_db

GAME = "noughts-and-crosses"


def test_a_win_is_scored_and_the_next_round_has_new_pairs():
    led = Led("Ada", "Bo", "Cy", "Di")
    led.start("pairs", GAME)
    first = led.pairs
    for pair in first:
        led.win_noughts_and_crosses(*pair)
    assert led.points == {name: 3 - 2 * pair.index(name) for pair in first for name in pair}
    stamp = led.overview.stamp
    led.move_on()
    assert sorted(map(sorted, led.pairs)) == sorted(map(sorted, zip(*first, strict=True)))
    assert led.leader.post(led.path, {"do": f"next {stamp}"}).status_code == 409
    assert led.overview.activity.round == 2


def test_a_form_sent_twice_starts_one_game():
    led = Led("Ada", "Bo")
    form = led.form("pairs", GAME)
    for _ in range(2):
        led.leader.post(f"{led.path}next/", form)
    assert Activity.objects.count() == 1


def test_the_odd_one_out_plays_the_computer_until_a_latecomer_comes():
    led = Led("Ada", "Bo", "Cy")
    led.start("pairs", GAME)
    ((odd,),) = (pair for pair in led.pairs if len(pair) == 1)
    assert "Computer" in led.table(odd).says("main")
    led.join("Di")
    assert [odd, "Di"] in led.pairs
    assert led.table(odd).path == led.table("Di").path


def test_people_with_no_device_play_on_paper_and_the_leader_enters_the_result():
    led = Led()
    for name in ("Ada", "Bo"):
        led.do("add", name=name)
    led.start("pairs", GAME)
    (shown,) = led.overview.bouts
    assert shown.where == "on paper"
    for result, points in (("second", [1, 3]), ("draw", [2, 2])):
        led.do(f"bout {shown.bout.pk} {result}")
        assert [led.points[name] for name in shown.names] == points


def test_every_pair_has_a_tablet_however_those_who_share_are_paired():
    led = Led(*"ABCD")
    for name, partner in zip("EFGH", "ABCD", strict=True):
        led.join(name, led.phones[partner])
    led.start("pairs", GAME)
    for _ in range(3):
        assert len({led.table(name).path for name in "ABCD"} - {led.path}) == 4
        led.table("A").play("A1 A2 B1 B2 C1")
        led.move_on()


def test_a_knockout_ends_with_one_winner_and_a_draw_keeps_both_in():
    led = Led(*"ABCDE")
    led.start("pairs", GAME, format="knockout", with_the_computer="0")
    led.move_on()
    assert sum(map(len, led.pairs)) == 5
    sizes = []
    while not led.overview.activity.ended:
        sizes.append(sum(map(len, led.pairs)))
        for shown in led.overview.bouts:
            if shown.names[1:]:
                led.do(f"bout {shown.bout.pk} first")
        led.move_on()
    assert sizes == [5, 3, 2]


def test_people_are_paired_again_as_soon_as_two_are_free():
    led = Led("Ada", "Bo", "Cy")
    led.start("pairs", GAME, format="free")
    (pair,) = led.pairs
    (waiting,) = set(led.phones) - set(pair)
    led.win_noughts_and_crosses(*pair)
    assert waiting in led.pairs[-1]
    assert led.table(waiting).path.startswith("/m/")


def test_a_pause_stops_moves_until_the_leader_carries_on():
    led = Led("Ada", "Bo")
    led.start("pairs", GAME)
    table = led.table(led.pairs[0][0])
    led.do("set paused 1")
    assert led.news("Ada")["paused"]
    assert table.post(move="A1").status_code != 302
    led.do("set paused 0")
    assert table.play("A1").moves == ["A1"]


def test_everyone_alone_has_the_same_puzzle_unless_they_have_a_level_and_a_race_has_one_winner():
    led = Led("Ada", "Bo", "Cy")
    led.do(f"edit {led.number('Cy')}", name="Cy", level="medium")
    led.start("alone", "maze", grade="easy", own_levels="1", is_a_race="1")
    led.join("Di")
    tables = {name: led.table(name) for name in led.phones}
    puzzles = {name: Match.objects.get(pk=one.path[3:-1]).puzzle for name, one in tables.items()}
    assert puzzles["Ada"] == puzzles["Bo"] == puzzles["Di"] != puzzles["Cy"]
    for name in ("Bo", "Cy"):
        tables[name].play(moves_to(*puzzle_of(tables[name])))
    assert led.points == {"Bo": 3, "Cy": 2, "Ada": 0, "Di": 0}
    assert words(led.leader.get(led.path), ".status") == "playing done done playing"


def test_a_quiz_takes_a_latecomer_goes_on_without_a_dead_phone_and_the_stage_keeps_its_secrets():
    led = Led("Ada", "Bo", "Dead")
    quiz = led.start("together", "closest-guess", board="5-questions")
    while not soup(led.table("Ada").get()).select(".entry"):
        press_on(quiz)
    led.join("Late")
    for name, guess in (("Ada", "987654"), ("Late", "876543")):
        table = led.table(name)
        assert table.post(**table.form(".entry") | {"move": guess}).status_code == 302
    assert "987654" not in led.stage().text.replace(",", "")
    press_on(quiz)
    assert "987654" in words(led.stage()).replace(",", "")
    while soup(quiz.get()).select("#hosting .primary"):
        press_on(quiz)
    assert led.points["Late"] == 3


def press_on(table):
    button = soup(table.get()).select_one("#hosting .primary")
    assert table.post(**table.form("#hosting form"), **{button["name"]: button["value"]}).url


def test_rankings_can_be_kept_off_the_stage():
    led = Led("Ada", "Bo", **{"for": "class"})
    led.start("pairs", GAME, rounds="1")
    led.win_noughts_and_crosses(*led.pairs[0])
    assert "won" not in words(led.stage())
    led.move_on("podium")
    assert not soup(led.stage()).select("#standings, #panel")
    led.do("set shows_rankings 1")
    assert led.pairs[0][0] in words(led.stage(), "#panel")


def test_results_download_with_corrections_and_print_with_certificates():
    led = Led("=Ada", "Bo", title="Year four")
    led.start("pairs", GAME)
    led.move_on("end")
    led.do(f"more {led.number('Bo')}")
    sheet = led.leader.get(f"{led.path}results.csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(sheet)))[1:] == [
        ["1", "Bo", "2", "1", "3"],
        ["2", "'=Ada", "2", "0", "2"],
    ]
    pages = pdfs.texts(led.leader.get(f"{led.path}results.pdf").content)
    assert len(pages) == 3
    assert "First place" in pages[1]
    assert "=Ada" in pages[2]


@pytest.mark.slow
def test_every_game_starts_in_a_room_in_every_way_that_is_offered():
    led = Led(*"ABCDE")
    for game in Game.objects.published():
        for way in ways_to_play(game):
            led.start(way, game.slug)
            assert led.stage().status_code == 200
            assert led.overview.is_on, (game, way)
            for name in "AE":
                assert led.table(name).get().status_code == 200, (game, way)


def test_the_games_that_seat_everyone_are_offered_first():
    led = Led("Ann")
    page = led.leader.get(f"{led.path}next/").text
    assert page.index("together-fill-in-stories") < page.index("together-dots-and-boxes")
