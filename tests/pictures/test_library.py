"""The index, and how little is read."""

import csv
import subprocess
import sys
import tomllib
from collections import defaultdict

import pytest

from games.drawing.paths import Box
from games.pictures import dots, files, library, masks, shapes
from games.pictures.library import Use

_THEMES = tomllib.loads((library.FOLDER.parents[1] / "catalogue" / "themes.toml").read_text())


@pytest.mark.parametrize(
    ("use", "fewest"),
    [
        (Use.LINE, 450),
        (Use.REGIONS, 150),
        (Use.SHADOW, 150),
        (Use.DOTS, 150),
        (Use.DOTS_EASY, 100),
        (Use.DOTS_HARD, 150),
        (Use.MAZE, 60),
        (Use.NONOGRAM_10, 25),
        (Use.NONOGRAM_15, 70),
        (Use.NONOGRAM_20, 100),
        (Use.PARTS, 80),
        (Use.MIRROR, 100),
        (Use.HALVES, 200),
        (Use.INITIAL, 200),
    ],
)
def test_each_use_has_enough_pictures(use, fewest):
    assert len(library.subjects(use)) >= fewest


def test_every_theme_but_spellings_has_pictures_to_colour():
    pictured = {key for key in _THEMES if not key.startswith("spellings")}
    assert {theme for one in library.subjects() for theme in one.themes} == pictured
    assert [theme for theme in pictured if len(library.subjects(Use.REGIONS, theme)) < 12] == []


def test_every_row_has_a_file_and_every_file_a_row():
    with (library.FOLDER / "index.csv").open(encoding="utf-8") as index:
        keys = [row["key"] for row in csv.DictReader(index)]
    assert keys == [one.key for one in library.subjects()]
    held = list((library.FOLDER / "art").iterdir())
    assert set(held) == set(map(files.file_of, keys))
    assert sum(file.stat().st_size for file in held) < 5_000_000


def test_pictures_of_one_name_are_in_one_group():
    groups = defaultdict(set)
    for one in library.subjects():
        groups[one.name].add(one.like)
    assert {name: likes for name, likes in groups.items() if len(likes) > 1} == {}


def test_names_are_everyday_ones():
    assert library.subject("dog-face").with_article == "a dog"
    assert library.subject("airplane").with_article == "an aeroplane"
    assert library.subject("socks").with_article == "some socks"
    assert library.subject("santa-claus").with_article == "Father Christmas"
    assert library.subject("mouse").plural == "mice"


def test_a_fair_initial_is_not_part_of_another_sound():
    names = [one.name.lower() for one in library.subjects(Use.INITIAL)]
    misleading = ("ch", "sh", "th", "ph", "wh", "kn", "wr", "ce", "ci", "gi", "ae", "ea", "ow")
    assert [name for name in names if name.startswith(misleading)] == []


def test_a_picture_is_refused_for_a_use_that_the_index_withholds():
    with pytest.raises(KeyError):
        dots.dot_to_dot("brick", Box(0, 0, 1, 1))
    with pytest.raises(KeyError):
        masks.nonogram("cow", 10)
    with pytest.raises(KeyError):
        shapes.art("no-such-thing", Box(0, 0, 1, 1))


def test_nothing_is_read_until_it_is_used():
    script = """
import sys
def watch(event, details):
    if event == "open" and str(details[0]).endswith((".csv", ".json")):
        print(str(details[0]).rsplit("/", 1)[-1])
sys.addaudithook(watch)
from games.drawing.paths import Box
from games.pictures import dots, library, masks, regions, shapes
print("imported")
library.subjects()
print("listed")
shapes.art("cat", Box(0, 0, 1, 1))
"""
    top = library.FOLDER.parents[2]
    said = subprocess.check_output([sys.executable, "-c", script], cwd=top, text=True)
    assert said.split() == ["imported", "index.csv", "listed", "cat.json"]
