"""The stories, and the kinds of word that they ask for. Both are model-written."""

import csv
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import digits

_FOLDER = Path(__file__).parent
_BLANK = re.compile(r"(?:\b([Aa]) )?\{(\w+)\}")


@dataclass(frozen=True)
class Blank:
    name: str
    kind: str

    ask: str
    """With an example."""

    stand_ins: tuple[str, ...]


@dataclass(frozen=True)
class Story:
    title: str
    text: str

    blanks: tuple[Blank, ...]
    """Each once, in the order that the story comes to them."""

    def told(self, filling: Callable[[int, str], str]) -> str:
        """`filling` is given a blank's place in `blanks`, and the "a" or "A" before it, if any."""
        names = [blank.name for blank in self.blanks]
        return _BLANK.sub(lambda found: filling(names.index(found[2]), found[1] or ""), self.text)


@cache
def stories() -> dict[str, Story]:
    with (_FOLDER / "kinds.csv").open(encoding="utf-8", newline="") as file:
        kinds = {row["kind"]: row for row in csv.DictReader(file)}

    def blank(name: str) -> Blank:
        row = kinds[name.rstrip(digits)]
        example, *others = row["words"].split(";")
        return Blank(name, row["kind"], f"{row['ask']}, like “{example}”", tuple(others))

    def story(title: str, text: str) -> Story:
        names = dict.fromkeys(name for _, name in _BLANK.findall(text))
        return Story(title, text, tuple(map(blank, names)))

    texts = tomllib.loads((_FOLDER / "stories.toml").read_text(encoding="utf-8"))
    return {title: story(title, text) for title, text in texts.items()}
