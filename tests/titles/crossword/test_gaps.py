from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Path, Role
from games.puzzles.squares import EDGE
from games.titles.crossword.puzzle import Crossword


def shading(*starts):
    words = [{"x": x, "y": y, "down": down, "length": 3} for x, y, down in starts]
    squares = 2 * len(words) + (len(words) < 4)
    puzzle = Crossword({"alphabet": "AB", "words": words, "given": "." * squares, "bank": []})
    return {
        shape.data
        for paper in (puzzle.paper(), puzzle.key_paper())
        for shape in paper.shapes
        if isinstance(shape, Path) and shape.role is Role.SOLID
    }


def test_a_gap_is_shaded_once_words_enclose_it():
    three_sides = (0, 0, False), (0, 0, True), (2, 0, True)
    assert shading(*three_sides) == {""}
    assert shading(*three_sides, (0, 2, False)) == {paths.rectangle(Box(EDGE + 1, EDGE + 1, 1, 1))}
