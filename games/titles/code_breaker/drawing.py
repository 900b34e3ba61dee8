"""The message in lines: a square for each letter, with its code underneath."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Shape

HEIGHT = 1.75
TEXT_ROOM = 0.62

_MARK, _SPACE, _NUMBER = 0.4, 0.7, 1.05


class Coded(NamedTuple):
    text: str
    """With any spaces and punctuation."""

    number: int = 0

    @property
    def letters(self) -> str:
        return "".join(filter(str.isalpha, self.text))

    @property
    def width(self) -> float:
        return _NUMBER * bool(self.number) + sum(map(_width, self.text))


class Placed(NamedTuple):
    word: Coded
    corner: Point

    def characters(self) -> Iterator[tuple[str, Box]]:
        x, y = self.corner
        x += _NUMBER * bool(self.word.number)
        for character in self.word.text:
            yield character, Box(x, y, _width(character), 1)
            x += _width(character)

    def squares(self) -> list[tuple[str, Box]]:
        return [(letter, box) for letter, box in self.characters() if letter.isalpha()]


def _width(character: str) -> float:
    return 1 if character.isalpha() else _MARK


def _length(line: Sequence[Coded]) -> float:
    return sum(word.width for word in line) + _SPACE * (len(line) - 1)


def lines(words: Sequence[Coded], width: float) -> list[list[Coded]]:
    found: list[list[Coded]] = [[]]
    for word in words:
        if found[-1] and _length([*found[-1], word]) > width:
            found.append([])
        found[-1].append(word)
    return found


def along(line: Sequence[Coded], corner: Point, width: float) -> Iterator[Placed]:
    """A sentence is centred, and a list is not."""
    x, y = corner
    x += 0 if line[0].number else (width - _length(line)) / 2
    for word in line:
        yield Placed(word, (x, y))
        x += word.width + _SPACE


def shapes(
    placed: Sequence[Placed], given: Mapping[str, str], numbers: Mapping[str, str] | None = None
) -> tuple[Shape, ...]:
    """`numbers` stand under the squares in place of the code's letters."""
    squares = "".join(paths.rectangle(box) for one in placed for _, box in one.squares())
    frames = "".join(paths.rectangle(box) for one in placed for box in _frames(one))
    labels = (label for one in placed for label in _labels(one, given, numbers))
    return Path(Role.GROUND, squares), Path(Role.GRID, squares), Path(Role.FRAME, frames), *labels


def number_size(numbers: Mapping[str, str]) -> float:
    return min(0.55, 1.3 / max(map(len, numbers.values())))


def cover() -> Picture:
    """A whole puzzle would be too small to read on a card."""
    placed = [Placed(Coded("DPEF"), (0.1, 0.3)), Placed(Coded("CPPL"), (0.1, 2.3))]
    drawn = shapes(placed, {"D": "C", "P": "O", "F": "E", "L": "K"})
    return Picture(4.2, 4.2, drawn, "The words CODE BOOK, partly worked out from their code.")


def _frames(placed: Placed) -> list[Box]:
    """Round each unbroken row of squares."""
    frames: list[Box] = []
    before = ""
    for character, box in placed.characters():
        if character.isalpha() and before.isalpha():
            frames[-1] = frames[-1]._replace(width=frames[-1].width + 1)
        elif character.isalpha():
            frames.append(box)
        before = character
    return frames


def _labels(
    placed: Placed, given: Mapping[str, str], numbers: Mapping[str, str] | None
) -> Iterator[Label]:
    if number := placed.word.number:
        x, y = placed.corner
        yield Label(f"{number}.", (x + _NUMBER - 0.12, y + 0.5), 0.45, "end")
    for character, box in placed.characters():
        x, y = box.centre
        if numbers and character in numbers:
            yield Label(numbers[character], (x, y + 0.9), number_size(numbers), strong=True)
        elif character.isalpha() and not numbers:
            yield Label(character, (x, y + 0.9), 0.5)
        if text := given.get(character, "") if character.isalpha() else character.strip():
            yield Label(text, (x, y), 0.62, strong=True)
