"""Draws the guesses in two columns, so that they fit above the keys on a phone."""

import math

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape
from games.rules import Names, Seat
from games.rules.wording import YOU
from games.titles.bulls_and_cows import tally
from games.titles.bulls_and_cows.codes import LENGTH
from games.titles.bulls_and_cows.tally import TEXT_ROOM, Tally, told
from games.titles.bulls_and_cows.view import CodeView

_SECOND = tally.WIDTH + 0.15
_WIDTH = _SECOND + tally.WIDTH
_TOP = 1.0
_LONGEST_NAME = 8


def diagram(view: CodeView, scene: Scene, names: Names) -> Picture:
    if scene.prompt and scene.seat and view.must_set(scene.seat):
        return _setting("".join(scene.prompt.draft), scene.seat)
    return _alone(view, scene) if view.seats == 1 else _face_to_face(view, scene, names)


def _setting(code: str, seat: Seat) -> Picture:
    boxes = [Box(_WIDTH / 2 + 2.6 * (at - LENGTH / 2) + 0.2, 1.8, 2.2, 2.6) for at in range(LENGTH)]
    outline = "".join(map(paths.rectangle, boxes))
    shapes: tuple[Shape, ...] = (
        Label("Your secret code", (_WIDTH / 2, 0.9), 0.85, strong=True),
        Path(Role.GROUND, outline),
        Path(Role.FRAME, outline),
        *(
            Label(digit, box.centre, 1.9, strong=True, seat=seat)
            for digit, box in zip(code, boxes, strict=False)
        ),
    )
    description = f"Your secret code: {' '.join(code) or 'no digits yet'}."
    return Picture(_WIDTH, 5, shapes, description, text_room=0.85)


def _being_guessed(table: Tally, row: int, scene: Scene) -> list[Shape]:
    if scene.prompt is None:
        return []
    return [
        Path(Role.LAST_MOVE, paths.rectangle(table.row(row)._replace(width=LENGTH))),
        *table.digits(row, "".join(scene.prompt.draft), scene.seat),
    ]


def _code(view: CodeView, seeker: Seat) -> str:
    return " ".join(view.sought.get(seeker, "?" * LENGTH))


def _alone(view: CodeView, scene: Scene) -> Picture:
    half = math.ceil(view.most_guesses / 2)
    tables = (
        Tally(0, _TOP + 0.3, half, 1.45),
        Tally(_SECOND, _TOP + 0.3, view.most_guesses - half, 1.45, first=half + 1),
    )
    shapes: list[Shape] = [
        Label(f"The code: {_code(view, 1)}", (_WIDTH / 2, 0.55), 0.9, strong=True)
    ]
    for table in tables:
        done = len(view.clues) - table.first + 1
        shapes += table.paper()
        shapes += _being_guessed(table, done, scene) if 0 <= done < table.rows else []
        shapes += table.filled(view.clues[table.first - 1 :][: table.rows], 1)
    return Picture(_WIDTH, tables[0].bottom + 0.1, tuple(shapes), told(view.clues), (), TEXT_ROOM)


def _face_to_face(view: CodeView, scene: Scene, names: Names) -> Picture:
    shapes: list[Shape] = []
    sentences = []
    for seat, left in ((1, 0.0), (2, _SECOND)):
        table, clues = Tally(left, _TOP, view.most_guesses), view.clues_of(seat)
        row, name, code = table.row(0), names[seat], view.sought.get(seat, "?" * LENGTH)
        name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        shapes += [
            Label(name, (row.x, 0.5), 0.68, "start", strong=True, seat=seat),
            Label(f"seeks {code}", (row.x + row.width, 0.5), 0.62, "end"),
            *table.paper(),
            *(_being_guessed(table, len(clues), scene) if seat == scene.seat else []),
            *table.filled(clues, seat),
        ]
        sought = _code(view, seat) if seat in view.sought else "a hidden code"
        looking = "You are looking" if name == YOU else f"{name} is looking"
        sentences.append(f"{looking} for {sought}. {told(clues)}")
    return Picture(_WIDTH, table.bottom + 0.1, tuple(shapes), " ".join(sentences), (), TEXT_ROOM)
