"""Sees a picture puzzle as a mono printer draws it, with no help from its data."""

from itertools import product

from PIL import Image, ImageChops, ImageDraw

from games.drawing import curves
from games.drawing.art import Art
from games.drawing.paths import UNIT
from games.pictures.casting import THEME
from games.puzzles.engine import GRADES
from games.rules.chance import Chance

PIXELS = 40
"""To a square, which is about 15 mm."""


def made(title, grade, seed, **options):
    return title.puzzle.make(title.settle(options), grade, Chance(str(seed)))[0]


def on_every_theme(title, **options):
    for theme, grade in product(THEME.choices, GRADES):
        yield made(title, grade, f"{theme} {grade}", theme=theme, **options)


def pictures_in(shapes):
    return [one for one in shapes if isinstance(one, Art)]


def ink_of(arts, box):
    """The black lines that fall in a box."""
    image = Image.new("L", (round(box.width * PIXELS), round(box.height * PIXELS)))
    pen = ImageDraw.Draw(image)
    for art in arts:
        a, b, c, d, e, f = (one / UNIT for one in art.matrix)
        for data in (art.work.outline, art.work.lines, art.work.solids):
            for run in curves.polygons(data):
                placed = ((a * x + c * y + e - box.x, b * x + d * y + f - box.y) for x, y in run)
                pen.line([(round(x * PIXELS, 3), round(y * PIXELS, 3)) for x, y in placed], 255)
    return image


def unshared(one, other):
    """The ink of each that is more than a pixel from any of the other's."""

    def spread(image):
        wide = image
        for step in product((-1, 0, 1), repeat=2):
            wide = ImageChops.lighter(wide, ImageChops.offset(image, *step))
        return wide

    only = (ImageChops.subtract(a, spread(b)) for a, b in ((one, other), (other, one)))
    return ImageChops.lighter(*only)


def amount(ink):
    """As a length of line, in squares."""
    return ink.histogram()[255] / PIXELS


def meet(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return min(across, down) > 1e-6


def holds(outer, inner):
    x, y = inner.x - outer.x, inner.y - outer.y
    return min(x, y, outer.width - inner.width - x, outer.height - inner.height - y) > -0.011
