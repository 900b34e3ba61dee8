"""Rolls to point at, for people with a score card and no dice."""

from games.drawing.paths import Box
from games.drawing.picture import Picture
from games.titles.blocks import Figure, Heading, Order
from games.titles.families.dice.faces import die

_ACROSS, _DOWN = 18, 4
_LARGE_ACROSS, _WIDTH_MM = 12, 180


def deal_faces(order: Order) -> list[int]:
    """Each face comes up as often, so that a blind stab is as fair as a die."""
    return order.chance.shuffled([1, 2, 3, 4, 5, 6] * (_ACROSS * _DOWN // 6), "faces")


def to_point_at(faces: list[int], heading: str, large: bool) -> tuple[Heading, Figure]:
    """Large print has each face a third as often, so that each die can be half as big again."""
    across = _ACROSS
    if large:
        often = len(faces) // 18
        faces = [face for at, face in enumerate(faces) if faces[:at].count(face) < often]
        across = _LARGE_ACROSS
    boxes = (Box(at % across, at // across, 1, 1).inset(0.06) for at in range(len(faces)))
    shapes = tuple(
        shape for face, box in zip(faces, boxes, strict=True) for shape in die(face, box)
    )
    picture = Picture(across, len(faces) // across, shapes, f"Dice: {' '.join(map(str, faces))}.")
    return Heading(heading), Figure(picture, _WIDTH_MM / across)
