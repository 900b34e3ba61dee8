"""Rolls to point at, for people with a score card and no dice."""

from games.drawing.paths import Box
from games.drawing.picture import Picture
from games.titles.blocks import Figure, Heading, Order
from games.titles.families.dice.faces import die

_ACROSS, _DOWN = 18, 4


def deal_faces(order: Order) -> list[int]:
    """Each face comes up as often, so that a blind stab is as fair as a die."""
    return order.chance.shuffled([1, 2, 3, 4, 5, 6] * (_ACROSS * _DOWN // 6), "faces")


def to_point_at(faces: list[int], heading: str) -> tuple[Heading, Figure]:
    boxes = (Box(at % _ACROSS, at // _ACROSS, 1, 1).inset(0.06) for at in range(len(faces)))
    shapes = tuple(
        shape for face, box in zip(faces, boxes, strict=True) for shape in die(face, box)
    )
    picture = Picture(_ACROSS, _DOWN, shapes, f"Dice: {' '.join(map(str, faces))}.")
    return Heading(heading), Figure(picture, 10)
