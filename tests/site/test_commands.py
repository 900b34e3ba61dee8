import json
import stat

import pytest

from paperplay.database import wal_is_safe
from tests import pdfs


def answers(done):
    assert done.returncode == 0, done.err
    return [json.loads(line) for line in done.out.splitlines()]


@pytest.mark.slow
def test_the_referee_answers_each_line_whatever_saved_the_file(site):
    games = "\r\ng f f e d e e d a d d\r\nA A A A A A A\r\n"
    start, won, illegal = answers(
        site.run("referee", "four-in-a-row", stdin=games.encode("utf-16"))
    )
    assert start == {
        "status": "playing",
        "played": 0,
        "to_act": [1],
        "ranks": None,
        "scores": None,
        "legal_moves": 7,
        "error": None,
    }
    assert (won["status"], won["ranks"], won["to_act"]) == ("finished", [1, 2], [])
    assert (illegal["status"], illegal["played"], illegal["to_act"]) == ("illegal", 6, [1])


@pytest.mark.slow
def test_analyse_proves_a_result_and_reports_a_bad_line(site):
    lines = "A1-A2-A3-A4 B1-B2-B3-B4\n\nA1\n"
    _, mirror, bad = answers(
        site.run("analyse", "tetrominoes", "--board", "8x8", "--seconds", "0.2", stdin=lines)
    )
    assert (mirror["move"], mirror["result"]) == ("D4-D5-E4-E5", "win")
    assert "exactly four" in bad["error"]


@pytest.mark.slow
def test_print_shows_progress_and_another_process_reprints_a_code(site):
    done = site.run(
        "print", "Four in a row", "--paper", "LETTER", "--copies", "10", "-o", "set.pdf"
    )
    assert "100%" in done.err
    pdf = (site.folder / "set.pdf").read_bytes()
    again = site.run("print", "--code", pdfs.codes_in(pdf)[7].lower(), "-o", "-").stdout
    assert pdfs.texts(again) == pdfs.texts(pdf)[7:8]


def test_a_dry_run_of_importlist_prints_rows(site):
    (site.folder / "list.csv").write_text("Answer;Question\n2,54;An inch?\n")
    rows = answers(site.run("importlist", "list.csv", "--kind", "estimates", "--dry-run"))
    assert rows == [{"question": "An inch?", "answer": "2.54", "unit": ""}]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("referee chess", "There is no game “chess”. Choose"),
        ("print tetrominoes --copies 101 -o x.pdf", "from 1 to 100"),
        ("print tetrominoes -o missing/x.pdf", "Cannot write missing/x.pdf"),
        ("serve --port {port}", "Cannot listen on 127.0.0.1"),
    ],
)
@pytest.mark.slow
def test_a_bad_command_gets_a_message_and_no_traceback(site, command, reason):
    done = site.run(*command.format(port=site.port).split())
    assert done.returncode == 1
    assert reason in done.err
    assert "Traceback" not in done.err


def test_the_secret_key_is_private(site):
    assert stat.S_IMODE((site.folder / "data/secret-key").stat().st_mode) == 0o600


def test_the_write_ahead_log_is_used_only_on_fixed_versions():
    assert all(map(wal_is_safe, [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 52, 0)]))
    assert not any(map(wal_is_safe, [(3, 40, 1), (3, 44, 5), (3, 45, 9), (3, 51, 2)]))


@pytest.mark.slow
def test_puzzles_are_made_again_from_a_seed_and_solved_line_by_line(site):
    asked = ("puzzle", "sudoku", "--board", "6x6", "--grade", "medium", "--count", 3, "--seed", "a")
    made = site.run(*asked).out
    assert made == site.run(*asked).out
    first, *_ = lines = [json.loads(line) for line in made.splitlines()]
    assert len({str(line["puzzle"]) for line in lines}) == 3
    sent = [
        json.dumps(first["puzzle"]),
        json.dumps(first),
        "0" * 81,
        "11" + "." * 79,
        "12",
        "{",
        "",
    ]
    solved = [
        json.loads(line)
        for line in site.run("solve", "sudoku", stdin="\r\n".join(sent) + "\r\n").out.splitlines()
    ]
    right = {"solutions": 1, "solution": first["solution"], "grade": "medium", "error": None}
    assert solved[:2] == [right, right]
    assert [line["solutions"] for line in solved[2:]] == [2, 0, None, None, None]
    causes = ("2 squares", "not JSON", "empty")
    assert all(cause in line["error"] for cause, line in zip(causes, solved[4:], strict=True))
