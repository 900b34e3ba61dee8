"""What a hint draws over the board: lines round what it mentions, and then its answer."""

from games.drawing import paths, svg
from games.drawing.marks import Look
from games.drawing.paths import units
from games.drawing.picture import Picture, Shape
from games.puzzles import diagram, mentions
from games.puzzles.progress import PuzzleView
from games.puzzles.puzzle import PEN, Artwork, Hint, Puzzle

LOOKS = {PEN: Look(1, "solid")}


def over_the_board(view: PuzzleView, paper: Artwork) -> str:
    """The hint's lines, and the marks that earlier hints have left beside what is written."""
    puzzle, hint = view.puzzle, view.hint
    layers = []
    if jotted := diagram.jotted(puzzle, view.notes):
        layers.append(("jotted", svg.render(_picture(paper, jotted), LOOKS)))
    if hint and puzzle.entered_by in ("keys", "number", "taps"):
        layers.append(("pointing", _lines(puzzle, hint, paper)))
        if hint.answer:
            layers.append(("foretold", svg.render(_picture(paper, _answer(puzzle, hint)), LOOKS)))
    return "".join(
        f'<div id="{name}" class="layer" aria-hidden="true">{drawn}</div>' for name, drawn in layers
    )


def _picture(paper: Artwork, shapes: list[Shape]) -> Picture:
    return Picture(paper.width, paper.height, tuple(shapes), "")


def _answer(puzzle: Puzzle, hint: Hint) -> list[Shape]:
    entries, notes, every = dict(hint.entries), dict(hint.notes), range(len(puzzle.places))
    return [
        *diagram.written(puzzle, [entries.get(place) for place in every]),
        *diagram.jotted(puzzle, [notes.get(place, 0) for place in every]),
    ]


def _lines(puzzle: Puzzle, hint: Hint, paper: Artwork) -> str:
    boxes = mentions.outlined(puzzle, hint)
    lines = {
        "outline": "".join(paths.rounded(box.inset(0.03), 0.14) for box in boxes),
        "trace aside": "".join(puzzle.traced(one) for one in hint.traces if one.is_aside),
        "trace": "".join(puzzle.traced(one) for one in hint.traces if not one.is_aside),
    }
    drawn = "".join(f'<path class="{name}" d="{data}"/>' for name, data in lines.items() if data)
    return f'<svg viewBox="0 0 {units(paper.width)} {units(paper.height)}">{drawn}</svg>'
