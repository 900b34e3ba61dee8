from dataclasses import replace

from games.drawing.picture import Label, Path, Picture, Role
from games.titles.blocks import Boards, Sheet
from tests.fixtures.promises import content_of, ink_of


def test_a_pin_notices_a_changed_drawing_that_has_the_same_description():
    wall, letter = Path(Role.FRAME, "M0 0L1 0"), Label("A", (0, 0))
    drawings = [
        (wall, letter),
        (replace(wall, data="M0 0L0 1"), letter),
        (wall, replace(letter, text="B")),
        (wall, replace(letter, at=(1, 0))),
    ]
    sheets = [Sheet((Boards((Picture(2, 2, shapes, "A maze."),)),)) for shapes in drawings]
    assert len({str(content_of(sheet)) for sheet in sheets}) == 1
    assert len({str(ink_of(sheet)) for sheet in sheets}) == len(drawings)
