import pytest

from games.engines.protocol import Grade
from games.play.models import Match
from games.rules.chance import Chance
from games.titles.registry import TITLES
from games.web import pool
from tests.pages import Table, soup, words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "key", [k for k, title in TITLES.items() if title.play and title.play.has_computer]
)
def test_the_computer_can_move_first_in_every_game_for_two(key):
    table = Table.start(key, mode="computer", starter="2")
    assert "Computer" in table.says(".log")
    assert not Match.objects.get().computer_to_move


@pytest.mark.parametrize("level", ["steady", "strongest"])
@pytest.mark.parametrize(("record", "starter"), [("A A B B C C", "2"), ("A A B B C", "1")])
def test_above_the_easiest_level_it_wins_or_blocks(level, record, starter):
    table = Table.start(mode="computer", level=level, record=record, starter=starter)
    table.get()
    assert table.moves == [*record.split(), "D"]


def test_a_player_cannot_move_for_the_computer_and_undo_takes_back_both_moves():
    table = Table.start(mode="computer").play("D")
    assert len(table.moves) == 2
    assert table.post(move="A", seat=2).status_code == 403
    table.post(do="take-back")
    assert table.moves == []


def test_an_interrupted_move_is_made_at_the_next_request(monkeypatch):
    table = Table.start(mode="computer")
    with monkeypatch.context() as patch:
        patch.setattr(pool, "THINKERS", pool.Pool(workers=1, waiting=0, seconds=0.001))
        assert table.play("D").moves == ["D"]
    assert table.get(f"changes?after={Match.objects.get().revision}").status_code == 200
    assert len(table.moves) == 2


def test_a_hint_is_in_words_and_only_for_unscored_games():
    assert "column D" in words(Table.start(record="A A B B C").post(do="hint"), "#message")
    assert Table.start(games="2").post(do="hint").status_code == 422


def test_a_review_finds_where_the_result_changed_hands_and_the_double_threat():
    table = Table.start(record="D D C C E F")
    assert table.get("review/").status_code == 409
    table = Table.start(record="C C D D E B F")
    said = words(table.get("review/"))
    assert "the result changed hands" in said
    assert "two threats" in said


@pytest.mark.parametrize(
    "key", [k for k, title in TITLES.items() if title.play and title.play.puzzles]
)
def test_a_puzzle_is_fresh_and_is_solved_by_its_one_solution(client, key):
    first, second = (client.get(f"/games/{key}/puzzles/medium/").url for _ in range(2))
    assert first != second
    play = TITLES[key].play
    puzzle = play.puzzles[1](Grade.MEDIUM, Chance(first.split("/")[-2]))
    legal = play.start(puzzle.options).play_all(puzzle.position.split()).legal_moves()
    solved = [move for move in legal if "Well done" in client.get(first, {"moves": move}).text]
    assert solved == [puzzle.solution]
    assert soup(client.get(first)).select("#board.live")
