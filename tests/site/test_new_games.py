"""A game written from the manual, in a copy of the project."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import Site, Visitor

ROOT = Path(__file__).parent.parent.parent

pytestmark = pytest.mark.slow


@pytest.fixture
def project(tmp_path):
    for name in ("games", "paperplay", "templates", "static", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("manage.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def run(project, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", *arguments], cwd=project, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def contract_cases_passed(project, which):
    return int(
        re.search(r"(\d+) passed", run(project, "pytest", "tests/contract", "-m", "", "-k", which))[
            1
        ]
    )


def test_a_title_loads_no_other():
    code = (
        "import sys; from games.titles.registry import TITLES; TITLES['cram']\n"
        "print(*(name for name in sys.modules if name.endswith('.title')))"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert set(done.stdout.split()) == {
        f"games.titles{name}.title" for name in ("", ".stock", ".cram")
    }


def test_the_manual_builds_a_game_that_can_be_played_and_printed(project):
    manual = (ROOT / "docs" / "adding-a-game.md").read_text()
    (project / "games/titles/clobber").mkdir()
    for name, _, text in re.findall(r"(?ms)^`(games/\S+)`\n\n(`{3,})\w+\n(.*?)^\2$", manual):
        (project / name).write_text(text)
    registry = project / "games/titles/registry.py"
    # By the title itself, which every release's manual allows. Every shipped game is by its key.
    listed = registry.read_text().replace("        STOCK,", "        CLOBBER,\n        STOCK,")
    imported = "from games.titles.clobber.title import CLOBBER\nfrom games"
    registry.write_text(listed.replace("from games", imported, 1))

    run(project, "tests.fixtures.deals")
    assert contract_cases_passed(project, "clobber") >= 15
    with Site(project / "site", [sys.executable, str(project / "manage.py")]) as site:
        visitor = Visitor(site.start().url)
        match = visitor.start("clobber", mode="computer")
        assert "No move starts at A2" in visitor.send_form(match, press="A2").text
        assert visitor.send_form(match, draft="A1 A2", do="confirm").ok
        assert visitor.moves(match)[0] == "A1-A2"
        assert len(visitor.moves(match)) == 2
        assert visitor.get("/games/clobber/sheet.pdf").content.startswith(b"%PDF")
