from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Path, Role
from games.puzzles.squares import EDGE
from games.titles.crossword.puzzle import Crossword

HATCHED_MIDDLE = Path(Role.GRID, paths.hatching(Box(EDGE + 1, EDGE + 1, 1, 1), 7))


def papers(squares, *starts):
    words = [{"x": x, "y": y, "down": down, "length": 3} for x, y, down in starts]
    puzzle = Crossword({"alphabet": "AB", "words": words, "given": "." * squares, "bank": []})
    return puzzle.paper(), puzzle.key_paper()


def test_a_gap_is_hatched_once_words_enclose_it():
    three_sides = (0, 0, False), (0, 0, True), (2, 0, True)
    assert not any(HATCHED_MIDDLE in paper.shapes for paper in papers(7, *three_sides))
    assert all(HATCHED_MIDDLE in paper.shapes for paper in papers(8, *three_sides, (0, 2, False)))
