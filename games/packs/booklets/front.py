"""A book's cover and contents, and the pages that fill it out."""

from collections.abc import Sequence
from dataclasses import replace

from games.drawing import paths
from games.drawing.art import Patch, Style
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Shape
from games.packs.booklets.plan import Leaf
from games.pictures import casting, library, telling
from games.pictures.casting import ANY, THEME
from games.pictures.library import Subject, Use
from games.pictures.shapes import art
from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.blocks import Boards, Sheet, Table, Text
from games.titles.colouring import rosette
from games.titles.families.handwriting import letters
from games.titles.tracing import drawing as tracing
from games.titles.tracing.dealing import LONGEST, NAME, Deal, Item
from games.typesetting import Headings, Page, lettering, paginate, whole_page

_WIDTH = 20
_CHILD = 11
_ON_THE_COVER = 7
_LEADS = 2
_NAME_ROWS, _UNDER_A_NAME = 4, 4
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
    """For the cover and then for each page to colour: the theme's two most telling pictures, and
    then its others, with those that a puzzle has last.
    """
    named = (key for key, label in THEME.choices.items() if label in about.split(" · "))
    asked = (THEME.of(leaf.recipe.options) for leaf in leaves)
    theme = next((one for one in (*asked, *named) if one != ANY), ANY)
    inside = {
        library.subject(key).like
        for recipe, _, seed, _ in leaves
        if (pictures_in := recipe.kind.makers[recipe.version].pictures)
        for key in pictures_in(recipe.order(seed))
    }

    def suits(one: Subject, chosen: Sequence[Subject]) -> bool:
        if theme != ANY:
            return theme in one.themes
        return one.kind in ("animal", "vehicle") if age <= _CHILD else one.key in _GROWN_UP

    every = casting.drawn({THEME.key: theme}, chance, len(library.subjects()), fits=suits)
    leads = telling.most_telling(theme)[:_LEADS]
    taken = {library.subject(key).like for key in leads}
    # Those with areas to colour in make the best large pictures.
    ranked = sorted(
        (one for one in map(library.subject, every) if one.like not in taken),
        key=lambda one: (
            telling.rank(one.key, theme) == telling.FAR_FETCHED,
            one.like in inside,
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


def cover(
    headings: Headings,
    names: Sequence[str],
    about: str,
    age: int,
    chance: Chance,
    leaves: Sequence[Leaf] = (),
) -> Page:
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
    box, keys = (
        Box(1, down + 0.3, _WIDTH - 2, foot - down - 0.5),
        pictures_for(about, leaves, age, chance),
    )
    if age <= _CHILD:
        shapes += _a_crowd(keys[:_ON_THE_COVER], box)
    else:
        shapes += _in_a_rosette(keys[0], box, chance)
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


def name_to_trace(headings: Headings, name: str, pictures: Sequence[str]) -> list[Page]:
    """Without a name that can be traced, it has lines for a grown-up to write one on."""
    can_be_traced = len(name) <= LONGEST and not letters.unwritable(name)
    item = Item(name if can_be_traced else "")
    picture = tracing.page(Deal(NAME, [item] * _NAME_ROWS, tuple(pictures[:_UNDER_A_NAME])))
    task = "Trace your name." if item.traced else "Ask a grown-up to write your name. Copy it."
    return paginate(
        Sheet((Boards((picture,)),)), replace(headings, heading="My name", subheading=task)
    )


def _in_runs(numbers: Sequence[int]) -> str:
    is_a_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]} to {numbers[-1]}" if is_a_run else ", ".join(map(str, numbers))


def to_colour(
    headings: Headings,
    age: int,
    chance: Chance,
    about: str = "",
    leaves: Sequence[Leaf] = (),
    number: int = 0,
) -> Page:
    """Given what the cover was, it has a picture of its own. `number` counts such pages from 0."""
    inside, keys = headings.paper.inside, pictures_for(about, leaves, age, chance)
    height = _WIDTH * (inside.height - 20) / inside.width
    key = keys[((_ON_THE_COVER if age <= _CHILD else 1) + number) % len(keys)]
    box = Box(0.2, 2.4, _WIDTH - 0.4, height - 2.6)
    drawn = (
        [art(key, box, Style.LINE)]
        if age <= _CHILD
        else _in_a_rosette(key, box, chance.branch(number))
    )
    shapes = (Label("Colour me in", (_WIDTH / 2, 1.2), 1.5, strong=True), *drawn)
    description = f"A picture of {library.subject(key).with_article}, to colour in."
    return whole_page(Picture(_WIDTH, height, shapes, description), headings)
