"""Found groups as bands, the other words as tiles beneath them, and the mistakes that are left."""

from games.drawing import paths
from games.drawing.paths import Box, Point
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names
from games.rules.wording import counted, listed
from games.titles.four_groups import tiles
from games.titles.four_groups.bank import GROUPS, IN_A_GROUP, Group, shown
from games.titles.four_groups.rules import MISTAKES, GroupsView, tally

_TILE, _ROW, _FOOT = 2.0, 1.6, 0.6
_WIDTH, _DEPTH = IN_A_GROUP * _TILE, GROUPS * _ROW
_WORD, _SMALL = 0.41, 0.36

_PENS = (5, 3, 1, 4)
"""By level: orange, green, blue and purple, like the shapes that are shared."""

_SHARED = "🟧🟢🔷💜"


def _badge(level: int, centre: Point) -> str:
    x, y = centre
    return (
        paths.rectangle(Box(x - 0.15, y - 0.15, 0.3, 0.3)),
        paths.circle(centre, 0.17),
        paths.polygon(paths.around(centre, 0.21, corner / 4) for corner in range(4)),
        paths.curves(
            (x, y + 0.19),
            ((x - 0.42, y - 0.1), (x - 0.1, y - 0.3), (x, y - 0.08)),
            ((x + 0.1, y - 0.3), (x + 0.42, y - 0.1), (x, y + 0.19)),
        ),
    )[level]


def _band(group: Group, row: int, is_found: bool) -> list[Shape]:
    top, pen = row * _ROW, _PENS[group.level]
    edge = tiles.outline(Box(0, top, _WIDTH, _ROW))
    words = ", ".join(map(shown, group.words))
    link_size = tiles.size_to_fit(group.link, _WIDTH - 1.5, _WORD)
    words_size = tiles.size_to_fit(words, _WIDTH - 0.3, 0.4)
    return [
        Path(Role.GROUND, edge),
        Path(Role.TINT, edge if is_found else "", colour=pen),
        Path(Role.PEN if is_found else Role.GRID, edge, colour=pen),
        Path(Role.SOLID, _badge(group.level, (0.45, top + 0.52)), colour=pen),
        Label(group.link, (_WIDTH / 2, top + 0.52), link_size, strong=True),
        Label(words, (_WIDTH / 2, top + 1.1), words_size),
    ]


def _mistakes_left(left: int) -> list[Shape]:
    y = _DEPTH + _FOOT / 2
    dots = [paths.circle((4.75 + 0.42 * number, y), 0.14) for number in range(MISTAKES)]
    return [
        Path(Role.GRID, "".join(dots)),
        Path(Role.INK, "".join(dots[:left])),
        Label("Mistakes left", (4.4, y), _SMALL, "end"),
    ]


def diagram(view: GroupsView, scene: Scene, names: Names) -> Picture:
    picked = scene.prompt.picked if scene.prompt else ()
    # It stays marked while the next is picked, since that is often the same but for one word.
    wrong = view.guesses[-1].words if view.guesses and not view.guesses[-1].is_right else ()
    boxes = {
        word: tiles.place(number, _TILE, _ROW)
        for number, word in enumerate(view.loose, IN_A_GROUP * len(view.found))
    }

    def outlines(words: tuple[str, ...]) -> str:
        return "".join(tiles.outline(boxes[word]) for word in words if word in boxes)

    def crosses() -> str:
        corners = (boxes[word] for word in wrong if word in boxes)
        return "".join(paths.cross(Box(box.x + 0.2, box.y + 0.2, 0.16, 0.16)) for box in corners)

    def spot(word: str) -> Spot:
        notes = [shown(word)]
        if word in wrong:
            notes.append("in your last guess")
        if word in view.hinted_words:
            notes.append("named by the hint")
        return Spot(word, boxes[word], ", ".join(notes), word)

    shapes: list[Shape] = []
    sentences = []
    for row, group in enumerate((*view.found, *view.missed)):
        shapes += _band(group, row, group in view.found)
        how = "Found" if group in view.found else "Not found"
        sentences.append(f"{how}: {group.link}, with {listed(map(shown, group.words))}.")
    shapes += [
        Path(Role.GROUND, outlines(view.loose)),
        Path(Role.LAST_MOVE, outlines(view.hinted_words)),
        Path(Role.GRID, outlines(view.loose)),
        Path(Role.PICKED, outlines(picked), 1),
        Path(Role.PEN, outlines(picked), 1),
        Path(Role.FINE_PEN, crosses(), colour=2),
        *_mistakes_left(MISTAKES - view.mistakes),
    ]
    for word, box in boxes.items():
        size = tiles.size_to_fit(shown(word), _TILE - 0.2, _WORD)
        shapes.append(Label(shown(word), box.centre, size, strong=True))
    if view.loose:
        sentences.append(f"To sort: {listed(map(shown, view.loose))}.")
        sentences.append(f"{counted(MISTAKES - view.mistakes, 'mistake')} left.")
    room = min(shape.size for shape in shapes if isinstance(shape, Label))
    spots = tuple(map(spot, boxes))
    return Picture(_WIDTH, _DEPTH + _FOOT, tuple(shapes), " ".join(sentences), spots, room)


def cover() -> Picture:
    band = paths.rectangle(Box(0, 0, 4, 1).inset(0.07))
    boxes = [tiles.place(number, 1, 1) for number in range(IN_A_GROUP, GROUPS * IN_A_GROUP)]
    squares = [paths.rectangle(box.inset(0.07)) for box in boxes]
    words = ("Oak", "Bat", "Ash", "Red", "Ace", "Elm", "Owl", "Fir", "Cod", "Key", "Jam", "Pin")
    lettered = zip(words, boxes, strict=True)
    shapes: tuple[Shape, ...] = (
        Path(Role.TINT, band, colour=_PENS[1]),
        Path(Role.PEN, band, colour=_PENS[1]),
        Path(Role.GRID, "".join(squares)),
        Path(Role.SOLID, "".join(squares[number] for number in (0, 2, 5, 7)), 1),
        Label("Planets", (2, 0.5), 0.5, strong=True),
        *(Label(word, box.centre, 0.38) for word, box in lettered),
    )
    return Picture(4, 4, shapes, "Words on tiles, with four trees picked.")


def boast(view: GroupsView) -> str:
    if not view.is_over:
        return ""
    result = tally(view.mistakes, view.hints).capitalize()
    if view.missed:
        result = f"Found {len(view.found)} of {GROUPS}"
    levels = {word: group.level for group in (*view.found, *view.missed) for word in group.words}
    rows = (
        "".join(_SHARED[level] for level in sorted(levels[word] for word in guess.words))
        for guess in view.guesses
    )
    return "\n".join((result, *rows))
