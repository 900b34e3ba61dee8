"""A book's covers, its pages to colour, and the pictures that fill spare room."""

from collections.abc import Sequence
from functools import cached_property
from itertools import cycle, islice
from textwrap import wrap

from games.drawing import paths
from games.drawing.art import Patch, Style
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.packs.booklets.dealt import pictures_on
from games.packs.booklets.plan import Leaf, Plan
from games.pictures import casting, library, telling
from games.pictures.casting import ANY, THEME
from games.pictures.library import Subject, Use
from games.pictures.shapes import art
from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.colouring import rosette
from games.typesetting import Headings, Page, lettering, spare_room, whole_page, with_a_picture

_WIDTH = 20
_CHILD = 11
_ON_THE_COVER = 7
_LEADS = 2
_LETTERS_A_LINE = 18
_MOST_IN_A_ROW = 5
_LEAST_SPARE_MM = {True: 22, False: 48}
"""For a child and for an adult, whose rosettes would be blots if they were smaller."""

_KINDS_NAMED = 4
_GROWN_UP = frozenset(
    [
        "butterfly",
        "peacock",
        "swan",
        "owl",
        "sunflower",
        "rose",
        "lotus",
        "hibiscus",
        "bouquet",
        "maple-leaf",
        "sailboat",
        "teapot",
        "flamingo",
        "tulip",
        "deer",
        "tropical-fish",
    ]
)
"""For an adult's book that has no theme."""


def pictures_for(about: str, leaves: Sequence[Leaf], age: int, chance: Chance) -> Sequence[str]:
    """In the order to use them: a theme's two most telling, and last any that a puzzle has."""
    named = (key for key, label in THEME.choices.items() if label in about.split(" · "))
    asked = (THEME.of(leaf.recipe.options) for leaf in leaves)
    theme = next((one for one in (*asked, *named) if one != ANY), ANY)
    had = {*chance.spent, *(key for leaf in leaves for key in pictures_on(leaf))}
    inside = {one.like for one in library.subjects() if one.key in had}

    def suits(one: Subject, chosen: Sequence[Subject]) -> bool:
        if theme != ANY:
            return theme in one.themes
        return age <= _CHILD or one.key in _GROWN_UP

    every = casting.drawn({THEME.key: theme}, chance, len(library.subjects()), fits=suits)
    leads = telling.most_telling(theme)[:_LEADS]
    taken = {library.subject(key).like for key in leads}
    # Those with areas to colour in make the best large pictures.
    ranked = sorted(
        (one for one in map(library.subject, every) if one.like not in taken),
        key=lambda one: (
            telling.rank(one.key, theme) == telling.FAR_FETCHED,
            one.like in inside,
            age <= _CHILD and one.kind not in ("animal", "vehicle"),
            Use.REGIONS not in one.uses,
        ),
    )
    return [*leads, *(one.key for one in ranked)]


def _in_a_rosette(key: str, box: Box, chance: Chance) -> list[Shape]:
    radius = min(box.width, box.height) / 2
    (x, y), middle, half = box.centre, paths.circle(box.centre, 0.68 * radius), 0.48 * radius
    return [
        rosette(box.centre, radius, chance),
        Patch(middle),
        Path(Role.FRAME, middle),
        art(key, Box(x - half, y - half, 2 * half, 2 * half), Style.LINE),
    ]


def _a_crowd(keys: Sequence[str], box: Box) -> list[Shape]:
    """One large picture, with a row of small ones over it and under it."""
    small = min(box.width / 4, box.height / 4.6)
    large = Box(box.x, box.y + small + 0.2, box.width, box.height - 2 * small - 0.4)
    shapes: list[Shape] = [art(keys[0], large, Style.LINE)]
    for at, key in enumerate(keys[1:]):
        row, column = divmod(at, 3)
        x, y = box.x + column * (box.width - small) / 2, box.y + row * (box.height - small)
        shapes.append(
            art(key, Box(x, y, small, small).inset(0.15), Style.LINE, turn=8 * column - 8)
        )
    return shapes


class Artist:
    """Draws for one book, and uses no picture twice while others remain."""

    def __init__(self, plan: Plan, number: int, age: int, headings: Headings) -> None:
        self._plan, self._leaves, self._headings = plan, plan.books[number], headings
        self._age, self._is_a_child = age, age <= _CHILD
        self._chance = Chance(f"{plan.seed}/{number}", frozenset(plan.spent))
        inside = headings.paper.inside
        self._height = _WIDTH * inside.height / inside.width
        self.taken: list[str] = []

    @cached_property
    def _keys(self) -> Sequence[str]:
        return pictures_for(self._plan.about, self._leaves, self._age, self._chance)

    def take(self, count: int) -> list[str]:
        keys = list(islice(cycle(self._keys), len(self.taken), len(self.taken) + count))
        self.taken += keys
        return keys

    def _drawn(self, box: Box, is_a_crowd: bool = False) -> list[Shape]:
        if not self._is_a_child:
            return _in_a_rosette(self.take(1)[0], box, self._chance.branch(len(self.taken)))
        if is_a_crowd:
            return _a_crowd(self.take(_ON_THE_COVER), box)
        return [art(self.take(1)[0], box, Style.LINE)]

    def _framed(self, above: Sequence[tuple[str, float]], below: str, is_a_crowd: bool) -> Page:
        """Each line has its largest size."""
        height = self._height
        edge = Box(0.1, 0.1, _WIDTH - 0.2, height - 0.2)
        shapes: list[Shape] = [Path(Role.FRAME, paths.rounded(edge, 0.8 * self._is_a_child + 0.01))]
        if not self._is_a_child:
            shapes.append(Path(Role.GRID, paths.rectangle(edge.inset(0.35))))
        down = 0.9 if self._is_a_child else 1.8
        for words, largest in above:
            shapes.append(_line(words, down + 0.6 * largest, largest))
            down += 1.2 * largest
        foot = height - (2.6 if self._is_a_child else 3.2)
        shapes += self._drawn(Box(1.2, down + 0.3, _WIDTH - 2.4, foot - down - 0.5), is_a_crowd)
        shapes += [_line(below, foot + 1.1, 0.95)] if below else []
        description = f"{' '.join(words for words, _ in above)}. A picture to colour in. {below}"
        return whole_page(Picture(_WIDTH, height, tuple(shapes), description), self._headings)

    def cover(self, title: str, names: Sequence[str]) -> Page:
        """A child's has a line to write a name on, if it was given none."""
        wish, about = self._plan.wish, self._plan.about
        under = [f"For {listed(names)}"] if names else []
        if title:
            lines = wrap(title, max(_LETTERS_A_LINE, len(title) // 2 + 4))
        elif wish.month:
            lines = ["Our puzzles"]
        elif self._is_a_child:
            lines, under = [f"{listed(names)}’s" if names else "My", "puzzle book"], []
        else:
            lines = ["Large-print", "puzzles"] if wish.large else ["The puzzle", "collection"]
        under += [f"{wish.first_of_the_month:%B %Y}"] if wish.month else [about] if about else []
        below = "Colour me in!" if names else "This book belongs to ______________"
        if not self._is_a_child:
            kinds = dict.fromkeys(
                one.recipe.game_name for one in self._leaves if not one.is_put_away
            )
            named = list(kinds)[: _KINDS_NAMED - wish.large]
            below = " · ".join(named) if named[1:] else ""
        above = [*((line, 2.3) for line in lines), *((line, 1.2) for line in under)]
        return self._framed(above, below, is_a_crowd=True)

    def back(self) -> Page:
        if self._is_a_child:
            return self._framed([("Well done!", 2.6)], "I finished on ______________", False)
        return self._framed([("To colour in", 1.3)], "", False)

    def to_colour(self, pages: int) -> list[Page]:
        return [self._to_colour() for _ in range(pages)]

    def _to_colour(self) -> Page:
        height = self._height - _WIDTH * 20 / self._headings.paper.inside.width
        drawn = self._drawn(Box(0.2, 2.4, _WIDTH - 0.4, height - 2.6))
        heading = _line("Colour me in" if self._is_a_child else "To colour in", 1.2, 1.5)
        description = f"A picture of {library.subject(self.taken[-1]).with_article}, to colour in."
        return whole_page(Picture(_WIDTH, height, (heading, *drawn), description), self._headings)

    def with_the_room_filled(self, page: Page) -> Page:
        """A child gets pictures to colour, and an adult a row of rosettes."""
        room = spare_room(page, self._headings)
        if room.height < _LEAST_SPARE_MM[self._is_a_child]:
            return page
        count = min(_MOST_IN_A_ROW, max(1, int(room.width / room.height)))
        height = min(_WIDTH * room.height / room.width, _WIDTH / count)
        boxes = [
            Box(at * _WIDTH / count, 0, _WIDTH / count, height).inset(0.2) for at in range(count)
        ]
        shapes: list[Shape] = []
        for at, box in enumerate(boxes):
            if self._is_a_child or count == 1:
                shapes += self._drawn(box)
            else:
                radius = min(box.width, box.height) / 2
                shapes.append(
                    rosette(box.centre, radius, self._chance.branch(f"{len(page)}/{at % 2}"))
                )
        picture = Picture(_WIDTH, height, tuple(shapes), "Pictures to colour in.")
        return with_a_picture(page, picture, room, self._headings)


def _line(words: str, down: float, largest: float) -> Label:
    size = min(largest, (_WIDTH - 2.4) / lettering.ems(words, True))
    return Label(words, (_WIDTH / 2, down), size, strong=True)
