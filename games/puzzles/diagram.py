"""A puzzle as a picture: its clues, what has been written, and a spot for every place."""

from collections.abc import Sequence

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape, Spot
from games.puzzles.engine import values_in
from games.puzzles.picked import Held, Picked
from games.puzzles.picking import held_in
from games.puzzles.progress import PuzzleView
from games.puzzles.puzzle import PEN, Artwork, Entries, Notes, Place, Puzzle, Run
from games.rules import Names
from games.rules.grid import column_name
from games.rules.wording import listed

_COORDINATES = 0.55
_NOTE_ROOM = 0.33


def diagram(view: PuzzleView, scene: Scene, names: Names) -> Picture:
    puzzle = view.puzzle
    if isinstance(puzzle, Picked):
        return puzzle.scene(
            view.entries, held_in(puzzle, scene.prompt.picked if scene.prompt else ())
        )
    picked = (puzzle.numbers[name] for name in (scene.prompt.picked if scene.prompt else ()))
    chosen = "".join(paths.rectangle(puzzle.places[n].box.inset(0.05)) for n in picked)
    shapes = (*([Path(Role.PICKED, chosen, PEN)] if chosen else ()), *written(puzzle, view.entries))
    paper = with_coordinates(puzzle.paper()) if scene.coordinates else puzzle.paper()
    if any(view.notes):
        shapes += (*jotted(puzzle, view.notes), *_pencilled(puzzle, view.notes))
        paper = paper._replace(text_room=min(paper.text_room or _NOTE_ROOM, _NOTE_ROOM))
    return picture(paper, shapes, describe(puzzle, view.entries), spots(view))


def blank(puzzle: Puzzle) -> Picture:
    """For a sheet."""
    return picture(puzzle.paper(), (), describe(puzzle, puzzle.givens))


def answered(puzzle: Puzzle, answer: Sequence[int], paper: Artwork) -> Picture:
    entries = [None if value == puzzle.blank else value for value in answer]
    return picture(
        paper,
        written(puzzle, entries, paper.shift),
        f"The answer: {', '.join(puzzle.solution(answer))}.",
    )


def picture(
    paper: Artwork, shapes: Sequence[Shape], description: str, spots: tuple[Spot, ...] = ()
) -> Picture:
    drawn = (*paper.shapes, *shapes)
    return Picture(paper.width, paper.height, drawn, description, spots, paper.text_room)


def with_coordinates(paper: Artwork) -> Artwork:
    """At the right and below, where they cannot be taken for a clue's."""
    if not paper.columns:
        return paper
    size = max(0.22, min(0.42, paper.width * 0.034))
    room = size / 0.42 * _COORDINATES
    letters = (
        Label(column_name(n), (x, paper.height + room / 2), size)
        for n, x in enumerate(paper.columns)
    )
    numbers = (
        Label(str(n), (paper.width + room / 2, y), size) for n, y in enumerate(paper.rows, 1)
    )
    return paper._replace(
        width=paper.width + room,
        height=paper.height + room,
        shapes=(*paper.shapes, *letters, *numbers),
        text_room=min(paper.text_room or room, room),
    )


def written(puzzle: Puzzle, entries: Entries, shift: Point = (0, 0)) -> list[Shape]:
    """Like lines are joined into one path."""
    lines: dict[tuple[Role, int | None], str] = {}
    others: list[Shape] = []
    for place, given, value in zip(puzzle.places, puzzle.givens, entries, strict=True):
        x, y, width, height = place.box
        moved = place._replace(box=Box(x + shift[0], y + shift[1], width, height))
        for shape in puzzle.ink(value, moved) if given is None and value is not None else ():
            if isinstance(shape, Path):
                lines[shape.role, shape.seat] = lines.get((shape.role, shape.seat), "") + shape.data
            else:
                others.append(shape)
    return [*(Path(role, data, seat) for (role, seat), data in lines.items()), *others]


def jotted(puzzle: Puzzle, notes: Notes) -> list[Shape]:
    return [
        shape
        for place, marks in zip(puzzle.places, notes, strict=True)
        for value in values_in(marks)
        for shape in puzzle.jotting(value, place)
    ]


def _pencilled(puzzle: Puzzle, notes: Notes) -> list[Shape]:
    """Where a keypad has them. With six or fewer, the top of a square stays clear for a clue."""
    first_row, labels = int(len(puzzle.values) <= 6), list[Shape]()
    for place, marks in zip(puzzle.places, notes, strict=True):
        for digit in values_in(marks) if puzzle.entered_by == "keys" else ():
            row, column = divmod(digit - 1, 3)
            at = (place.box.x + 0.2 + 0.3 * column, place.box.y + 0.2 + 0.3 * (first_row + row))
            labels.append(Label(str(digit), at, 0.28, seat=PEN))
    return labels


def label(place: Place, holds: str) -> str:
    return ", ".join(filter(None, (place.name, holds, place.about)))


def spots(view: PuzzleView) -> tuple[Spot, ...]:
    puzzle = view.puzzle
    found = [Spot(clue.name, clue.box, clue.about) for clue in puzzle.clues]
    for place, given, value, notes in zip(
        puzzle.places, puzzle.givens, view.entries, view.notes, strict=True
    ):
        holds = "empty" if value is None else puzzle.words[value] + ", given" * (given is not None)
        noted = [one.word for one in puzzle.pencil_marks if notes >> one.number & 1]
        if noted and puzzle.jottings:
            holds = f"{holds}, {listed(noted)}"
        elif noted:
            holds = f"perhaps {listed(noted, 'or')}"
        press = place.name if given is None else ""
        found.append(Spot(place.name, place.box, label(place, holds), press, diamond=place.diamond))
    return tuple(sorted(found, key=lambda spot: (round(spot.box.centre[1], 2), spot.box.x)))


def describe(puzzle: Puzzle, entries: Entries) -> str:
    if isinstance(puzzle, Picked):
        return puzzle.scene(entries, Held()).description
    if puzzle.runs:
        return " ".join(f"{run.label}: {_so_far(puzzle, run, entries)}." for run in puzzle.runs)
    filled = (
        f"{place.name} is {puzzle.words[value]}"
        for place, value in zip(puzzle.places, entries, strict=True)
        if value is not None and puzzle.entered_by != "trail"
    )
    clues = (clue.about for clue in puzzle.clues)
    return ". ".join([f"A puzzle with {len(puzzle.places)} places", *clues, *filled]) + "."


def _so_far(puzzle: Puzzle, run: Run, entries: Entries) -> str:
    letters = [entries[place] for place in run.places]
    if all(one is None for one in letters):
        return f"{len(letters)} blanks"
    return " ".join("blank" if one is None else puzzle.words[one] for one in letters)
