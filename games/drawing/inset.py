"""A second board on a match's screen."""

from games.drawing.picture import Picture


class Inset(Picture):
    """In a panel's figure, it stays in sight with the main board, which the rest may not."""

    @classmethod
    def of(cls, picture: Picture) -> "Inset":
        return cls(picture.width, picture.height, picture.shapes, picture.description)
