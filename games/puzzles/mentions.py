"""What a hint's words mention, and where that is on the board."""

import re
from collections.abc import Iterable

from games.drawing.paths import Box
from games.puzzles.puzzle import Hint, Puzzle
from games.rules.grid import column_name

_SQUARE = r"[A-Z]\d+"
_MENTION = re.compile(
    rf"\b(?:(?P<line>[Rr]ow|[Cc]olumn)s? (?P<first>\d+|[A-Z])(?: to (?P<last>\d+|[A-Z]))?"
    rf"|(?P<start>{_SQUARE}) to (?P<end>{_SQUARE})"
    rf"|(?:dot )?{_SQUARE}(?:-{_SQUARE})?)\b"
)


def mentioned(puzzle: Puzzle, words: str) -> dict[str, Box | None]:
    """Each label in the words, with the part of the board that has it. None if no part does."""
    boxes = {one.name: one.box for one in (*puzzle.places, *puzzle.clues)} | _lines(puzzle)
    boxes |= puzzle.landmarks
    found: dict[str, Box | None] = {}
    for match in _MENTION.finditer(words):
        if line := match["line"]:
            ends = [f"{line.lower()} {one}" for one in match.group("first", "last") if one]
        else:
            ends = list(match.group("start", "end")) if match["start"] else [match[0]]
        is_shown = puzzle.has_labels and all(end in boxes for end in ends)
        found[match[0]] = around(boxes[end] for end in ends) if is_shown else None
    for name, box in puzzle.landmarks.items():
        if re.search(rf"\b{re.escape(name)}\b", words, re.IGNORECASE):
            found = {label: one for label, one in found.items() if f" {label}" not in name}
            found[name] = box
    return found


def cites_pencil_marks(words: str) -> bool:
    return "pencil mark" in words


def outlined(puzzle: Puzzle, hint: Hint) -> list[Box]:
    """What to draw a line round. Its answer is drawn in, and its traces show their own ends."""
    boxes = {one.name: one.box for one in (*puzzle.places, *puzzle.clues)} | {**puzzle.landmarks}
    words = " ".join((hint.where, *hint.why))
    spoken = mentioned(puzzle, words) if puzzle.has_labels else {}
    traced = [
        around((puzzle.places[one.first].box, puzzle.places[one.last].box)) for one in hint.traces
    ]
    every = (*(boxes[name] for name in hint.named), *spoken.values())
    return [box for box in dict.fromkeys(every) if box and box not in traced]


def around(boxes: Iterable[Box]) -> Box:
    corners = [(x, y, x + width, y + height) for x, y, width, height in boxes]
    lefts, tops, rights, bottoms = zip(*corners, strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def _lines(puzzle: Puzzle) -> dict[str, Box]:
    """Each runs from edge to edge of the paper, so that it takes in its clues."""
    paper = puzzle.paper()
    rows = {f"row {n}": Box(0, y - 0.5, paper.width, 1) for n, y in enumerate(paper.rows, 1)}
    columns = {
        f"column {column_name(n)}": Box(x - 0.5, 0, 1, paper.height)
        for n, x in enumerate(paper.columns)
    }
    return rows | columns
