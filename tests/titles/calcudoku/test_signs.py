import pytest

from games.engines.protocol import Grade
from games.rules.chance import Chance
from games.titles.calcudoku.puzzle import Calcudoku


@pytest.mark.parametrize(
    ("left_out", "signs"),
    [
        ("minus times divide", "+"),
        ("times divide", "+-"),
        ("plus minus divide", "*"),
        ("plus minus times divide", "+"),
    ],
)
@pytest.mark.parametrize("size", [4, 6])
def test_only_the_chosen_signs_are_used(left_out, signs, size):
    options = {"size": size, **dict.fromkeys(left_out.split(), False)}
    for grade in Calcudoku.grades(options):
        puzzle, _ = Calcudoku.make(options, Grade(grade), Chance("0"))
        assert {cage["sign"] for cage in puzzle.data["cages"]} <= set(signs)
