"""A book's cover and contents, and the pages that fill it out."""

from collections.abc import Sequence
from dataclasses import replace

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.packs.booklets.plan import Leaf
from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.blocks import Sheet, Table, Text
from games.titles.colouring import rosette
from games.typesetting import Headings, Page, lettering, paginate, whole_page

_WIDTH = 20
_CHILD = 11


def cover(headings: Headings, names: Sequence[str], about: str, age: int, chance: Chance) -> Page:
    """With no names, it has a line to write one on."""
    height = _WIDTH * headings.paper.inside.height / headings.paper.inside.width
    owner = f"{listed(names)}’s" if names else "My"
    lines = [(owner, 2.3), ("puzzle book", 2.3), *([(about, 1.1)] if about else [])]
    shapes: list[Shape] = [
        Path(Role.FRAME, paths.rounded(Box(0.1, 0.1, _WIDTH - 0.2, height - 0.2), 0.8))
    ]
    down = 0.9
    for words, largest in lines:
        size = min(largest, (_WIDTH - 2) / lettering.ems(words, True))
        shapes.append(Label(words, (_WIDTH / 2, down + 0.6 * largest), size, strong=True))
        down += 1.15 * largest
    foot = height - 2.6
    radius = min(_WIDTH / 2 - 1, (foot - down) / 2 - 0.3)
    shapes.append(rosette((_WIDTH / 2, (down + foot) / 2), radius, chance, age <= _CHILD))
    last = "Colour me in!" if names else "This book belongs to ______________"
    shapes.append(Label(last, (_WIDTH / 2, foot + 1.1), 0.95, strong=True))
    description = f"{owner} puzzle book. {about} A picture to colour in."
    return whole_page(Picture(_WIDTH, height, tuple(shapes), description), headings)


def contents(
    headings: Headings, leaves: Sequence[Leaf], starts: Sequence[int], answers: int, link: str
) -> list[Page]:
    """By kind, or for a book of one kind by grade, so that a long book needs no more room."""
    is_one_kind = len({leaf.kind for leaf in leaves}) == 1
    pages: dict[str, list[int]] = {}
    for leaf, start in zip(leaves, starts, strict=True):
        recipe = leaf.recipe
        is_for_two = recipe.kind.name_lines > 1
        name = recipe.game_name + " (for two)" * is_for_two
        pages.setdefault(
            recipe.grade.capitalize() if is_one_kind and recipe.grade else name, []
        ).append(start)
    rows = [(name, _in_runs(numbers)) for name, numbers in pages.items()]
    rows += [("Answers", str(answers))] * bool(answers)
    stuck = "Stuck? Scan a puzzle’s square code, for a hint that does not give it all away."
    advice = [Text(stuck, small=True)] if link else []
    table = Table(("Inside", "Page"), tuple(rows), shares=(1.3, 1))
    return paginate(Sheet((table, *advice)), replace(headings, heading="Contents", read_as="key"))


def _in_runs(numbers: Sequence[int]) -> str:
    is_a_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]} to {numbers[-1]}" if is_a_run else ", ".join(map(str, numbers))


def to_colour(headings: Headings, age: int, chance: Chance) -> Page:
    inside = headings.paper.inside
    height = _WIDTH * (inside.height - 20) / inside.width
    shapes = (
        Label("Colour me in", (_WIDTH / 2, 1.2), 1.5, strong=True),
        rosette((_WIDTH / 2, height / 2 + 1), _WIDTH / 2 - 0.2, chance, age <= _CHILD),
    )
    return whole_page(Picture(_WIDTH, height, shapes, "A picture to colour in."), headings)
