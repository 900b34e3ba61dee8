"""A picture as areas to colour, each with a crayon and room for a number."""

from typing import Any

from shapely.geometry.base import BaseGeometry

from games.drawing.art import Crayon
from tools.pictures import faces as seen
from tools.pictures.colours import crayon_for, lightness
from tools.pictures.faces import Borders, Face
from tools.pictures.fitting import area_data, line_data
from tools.pictures.geometry import opened, polygons_of, widest_point

_LEAST_ROOM = 13
_MOST_CRAYONS = 8

_TWO_TONES = {
    Crayon.GREEN: (Crayon.LIGHT_GREEN, Crayon.GREEN),
    Crayon.LIGHT_GREEN: (Crayon.LIGHT_GREEN, Crayon.GREEN),
    Crayon.BLUE: (Crayon.LIGHT_BLUE, Crayon.BLUE),
    Crayon.LIGHT_BLUE: (Crayon.LIGHT_BLUE, Crayon.BLUE),
    Crayon.GREY: (Crayon.WHITE, Crayon.GREY),
    Crayon.YELLOW: (Crayon.YELLOW, Crayon.ORANGE),
}


def regions_of(faces: list[Face]) -> dict[str, Any] | None:
    crayons = _crayons(faces)
    faces = seen.joined(
        Face(face.shape, crayons[face.colour].value, face.solid or _is_inked(face))
        for face in faces
    )
    faces = seen.joined(seen.absorbed(faces, _takes_a_scrap))
    faces = seen.absorbed([part for face in faces for part in _at_necks(face)], _takes_a_scrap)
    roomy = [face for face in faces if not face.solid and face.radius >= _LEAST_ROOM]
    # A scrap with no neighbour to join is inked, or if it is too large for that, left out.
    inked = [face for face in faces if face not in roomy and (face.solid or face.shape.area < 2500)]
    faces = roomy + [Face(face.shape, Crayon.BLACK.value, True) for face in inked]
    if not 2 <= len({face.colour for face in roomy}) <= _MOST_CRAYONS:
        return None
    roomy.sort(key=lambda face: -face.shape.area)
    return {
        "outline": area_data(seen.outline_of(faces)),
        "lines": line_data(seen.inner_lines(faces)),
        "solids": area_data(seen.solids_of(faces)),
        "areas": [
            [face.colour, area_data(face.shape), *map(round, widest_point(face.shape))]
            for face in roomy
        ],
    }


def _crayons(faces: list[Face]) -> dict[str, Crayon]:
    """Two tones of one crayon get a crayon each, or a cow would lose its patches."""
    crayons = {face.colour: crayon_for(face.colour) for face in faces}
    large = {face.colour for face in faces if not face.solid and face.radius >= _LEAST_ROOM}
    for crayon, (lighter, darker) in _TWO_TONES.items():
        tones = {colour: lightness(colour) for colour in large if crayon_for(colour) is crayon}
        low, high = min(tones.values(), default=0), max(tones.values(), default=0)
        # A mid grey beside a dark one is still grey.
        middle = 78 if crayon is Crayon.GREY else (low + high) / 2
        if high - low > 7:
            for colour, light in tones.items():
                crayons[colour] = lighter if light > middle else darker
    return crayons


def _at_necks(face: Face) -> list[Face]:
    """A neck that the lines would cover makes two areas, and each needs its number."""
    cores = [core for core in polygons_of(opened(face.shape, 2)) if core.area > 150]
    if face.solid or len(cores) < 2:
        return [face]
    rest: BaseGeometry = face.shape
    parts = []
    for core in sorted(cores, key=lambda core: core.area)[:-1]:
        reach = core.buffer(4)
        parts += polygons_of(rest.intersection(reach))
        rest = rest.difference(reach)
    return [Face(part, face.colour) for part in (*parts, *polygons_of(rest))]


def _is_inked(face: Face) -> bool:
    return face.radius < _LEAST_ROOM and lightness(face.colour) < 45 and face.shape.area < 4000


def _takes_a_scrap(face: Face, neighbours: Borders) -> Face | None:
    if face.solid or face.radius >= _LEAST_ROOM:
        return None
    return seen.longest({one: length for one, length in neighbours.items() if not one.solid})
