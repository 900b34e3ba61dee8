"""The questions of the ready-made picture rounds."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

from games.lists.entries import EITHER
from games.lists.kinds import DESCRIBED, PICTURE
from games.pictures import countries, library
from games.pictures.library import Use
from games.titles.families.quiz.pictures import CLOSE_UP, FLAG, OUTLINE, SAYING, SHADOW

Row = dict[str, str]


class PictureRound(NamedTuple):
    name: str
    question: str


PICTURE_ROUNDS = {
    FLAG: PictureRound("Flags", "Which country’s flag is this?"),
    OUTLINE: PictureRound("Outlines of countries", "Which country is this?"),
    SHADOW: PictureRound("Silhouettes", "What is this the shadow of?"),
    CLOSE_UP: PictureRound("Close-ups", "What is this, seen close up?"),
    SAYING: PictureRound("Sayings in pictures", "Which saying or word is this?"),
}


def _read(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def questions(kind: str) -> tuple[Row, ...]:
    if kind in (FLAG, OUTLINE):
        listed = _read(countries.FOLDER / f"{kind}s.csv")
    elif kind == SAYING:
        listed = _read(Path(__file__).with_name("sayings.csv"))
    else:
        use = Use.SHADOW if kind == SHADOW else Use.PARTS
        riddles = _read(Path(__file__).with_name("riddles.csv"))
        listed = [_named(row) for row in riddles if use in library.subject(row["code"]).uses]
    return tuple(
        {
            "question": PICTURE_ROUNDS[kind].question,
            "answer": row["answer"],
            "level": row.get("level", ""),
            PICTURE: f"{kind} {row['code']}",
            DESCRIBED: row["described"],
        }
        for row in listed
    )


def _named(row: Row) -> Row:
    subject = library.subject(row["code"])
    # The marking passes over "a" and "the" by itself.
    first = f"(Some) {subject.name}" if subject.article == "some" else subject.with_article
    names = (first, *subject.also)
    return row | {"answer": EITHER.join(name[0].upper() + name[1:] for name in names)}
