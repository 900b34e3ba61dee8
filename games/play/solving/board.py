"""A puzzle's board as HTML. What is written lies in the buttons, so that a script can write too."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from html import escape
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from games.drawing import svg
from games.drawing.paths import Box, units
from games.drawing.picture import Picture, Spot
from games.play.solving.margins import Margins, margins_of
from games.play.solving.pointing import LOOKS, over_the_board
from games.puzzles import diagram
from games.puzzles.engine import values_in
from games.puzzles.progress import PuzzleView
from games.puzzles.puzzle import Artwork, Place, Puzzle
from games.puzzles.trail import Trail


class _Board(NamedTuple):
    """All that stays the same from move to move."""

    artwork: Artwork
    paper: str
    css: str
    inks: str
    """A picture of every value, for each different size of place."""

    sizes: list[int]
    margins: Margins

    written: dict[tuple[int, int], str]
    """The picture of a value in a place, once anyone has written it there."""


def board_html(
    view: PuzzleView, marked: Mapping[str, Collection[int]], is_live: bool, nonce: object
) -> SafeString:
    """`marked` gives the places that have each class."""
    puzzle, board = view.puzzle, _board(view.puzzle)

    def cell(spot: Spot) -> str:
        use, inside, classes = (
            'type="button" aria-disabled="true"',
            "",
            ["spot", *["diamond"] * spot.diamond],
        )
        label = spot.label
        if (number := puzzle.numbers.get(spot.name)) is not None:
            classes += [name for name, places in marked.items() if number in places]
            if "lit" in classes:
                label += ", lit up"
            if spot.press:
                inside = _inside(view, number, board)
            if spot.press and is_live:
                use = _for_the_script(view, number, board.sizes[number])
        return (
            f'<div role="gridcell"><button id="at-{spot.name}" class="{" ".join(classes)}" '
            f'aria-label="{escape(label)}" {use}>{inside}</button></div>'
        )

    rows = groupby(diagram.spots(view), lambda spot: round(spot.box.centre[1], 2))
    grid = "".join(f'<div role="row">{"".join(map(cell, row))}</div>' for _, row in rows)
    about = f'data-entered-by="{puzzle.entered_by}"'
    if isinstance(puzzle, Trail):
        about += f' data-first="{puzzle.places[puzzle.first].name}" data-reach="{puzzle.reach}"'
        about += f' data-last="{puzzle.places[puzzle.last].name}"'
        about += f' data-off-the-way="{escape(puzzle.off_the_way)}"'
    classes = "board pen-1" + " live" * is_live
    if puzzle.has_corner_clues:
        classes += " corner-clues"
    if board.margins.html:
        classes += " with-margins"
    return mark_safe(
        f'<style id="spots" nonce="{nonce}">{board.css}</style><div id="lens" class="lens">'
        f'<div id="board" class="{classes}" {about} data-quick>{board.paper}'
        f'<div role="grid" aria-label="The puzzle">{grid}</div>'
        f"{over_the_board(view, board.artwork)}{board.margins.html}</div></div>"
        f"{board.inks * is_live}"
    )


def _for_the_script(view: PuzzleView, number: int, size: int) -> str:
    puzzle, place = view.puzzle, view.puzzle.places[number]
    symbols = {value.number: value.symbol for value in puzzle.values}
    value = view.entries[number]
    data = {
        "size": size,
        "value": "" if value is None else symbols[value],
        "notes": "".join(symbols[one] for one in values_in(_pencil_marks(view, number))),
        "about": place.about,
        "links": " ".join(place.links),
        "twin": place.twin,
    }
    written = (f' data-{name}="{escape(str(text))}"' for name, text in data.items() if text != "")
    return f'name="press" value="{place.name}"{"".join(written)}'


def _inside(view: PuzzleView, number: int, board: _Board) -> str:
    if (value := view.entries[number]) is not None:
        if (number, value) not in board.written:
            board.written[number, value] = ink(view.puzzle, value, view.puzzle.places[number])
        return board.written[number, value]
    made = _pencil_marks(view, number)
    told = dict(view.hint.notes).get(number, made) if view.hint else made
    spans = []
    for one in values_in(made | told) if view.puzzle.entered_by == "keys" else ():
        change = {(1, 0): " going", (0, 1): " coming"}.get((made >> one & 1, told >> one & 1), "")
        spans.append(f'<span class="note note-{one}{change}">{key_face(view.puzzle, one)}</span>')
    return "".join(spans)


def _pencil_marks(view: PuzzleView, number: int) -> int:
    """Other kinds' jottings lie over the board, where a script leaves them alone."""
    return view.notes[number] if view.puzzle.entered_by == "keys" else 0


def ink(puzzle: Puzzle, value: int, place: Place) -> str:
    x, y, width, height = map(units, place.box)
    drawn = svg.render(Picture(0, 0, tuple(puzzle.ink(value, place)), ""), LOOKS)
    return drawn.replace('viewBox="0 0 0 0"', f'viewBox="{x} {y} {width} {height}"')


def key_face(puzzle: Puzzle, value: int) -> SafeString:
    """What a key shows, and a pencil mark: a digit, or else a picture."""
    if puzzle.entered_by == "number" or puzzle.words[value].isdigit():
        return mark_safe(str(value))
    if puzzle.entered_by == "letters":
        return mark_safe(escape(puzzle.words[value]))
    if puzzle.entered_by == "keys":
        return mark_safe(ink(puzzle, value, Place("", Box(0, 0, 1, 1))))
    place = min(puzzle.places, key=lambda one: max(one.box.width, one.box.height))
    return mark_safe(ink(puzzle, value, place))


@lru_cache(maxsize=128)
def _board(puzzle: Puzzle) -> _Board:
    paper = diagram.with_coordinates(puzzle.paper()) if puzzle.has_labels else puzzle.paper()
    css = [f".lens{{--shape:{paper.width:.3f} / {paper.height:.3f};--across:{paper.width:.3f}}}"]
    # With six values or fewer, pencil marks leave the top of a square clear for a clue.
    css.append(f".note{{--note-drop:{30 * (len(puzzle.values) <= 6)}%}}")
    for place in (*puzzle.places, *puzzle.clues):
        x, y, width, height = place.box
        css.append(
            f"#at-{place.name}{{left:{x / paper.width:.2%};top:{y / paper.height:.2%};"
            f"width:{width / paper.width:.2%};height:{height / paper.height:.2%}}}"
        )
    kinds: dict[tuple[float, float], tuple[int, Place]] = {}
    sizes = [
        kinds.setdefault((round(one.box.width, 2), round(one.box.height, 2)), (len(kinds), one))[0]
        for one in puzzle.places
    ]
    values = {"trail": (), "number": puzzle.values[-1:]}.get(puzzle.entered_by, puzzle.values)
    inks = "".join(
        f'<span data-size="{size}" data-value="{value.symbol}" data-word="{escape(value.word)}">'
        f"{ink(puzzle, value.number, place)}</span>"
        for size, place in kinds.values()
        for value in values
    )
    drawn = svg.render(diagram.picture(paper, (), ""), LOOKS)
    margins = margins_of(paper)
    css.append(margins.css)
    inks = f'<div id="inks" hidden>{inks}</div>'
    return _Board(paper, drawn, "".join(css), inks, sizes, margins, {})
