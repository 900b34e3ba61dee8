"""The illustrators' SVG, as polygons of flat colour that fill the artwork's square."""

import io
import json
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
import svgelements
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from games.drawing.art import GRID
from tools.pictures.geometry import polygons_of

PACKAGE, VERSION = "@iconify-json/fluent-emoji-flat", "1.2.6"

_MARGIN = 10
_ENLARGED = 16


class Piece(NamedTuple):
    shape: Polygon
    colour: str


@cache
def icons(folder: Path) -> dict[str, str]:
    """Each one's SVG, by its key. The package is fetched if the folder lacks it."""
    archive = folder / f"{PACKAGE[1:].replace('/', '-')}-{VERSION}.tgz"
    if not archive.exists():
        subprocess.run(["npm", "pack", "--silent", f"{PACKAGE}@{VERSION}"], cwd=folder, check=True)
    with tarfile.open(archive) as opened:
        file = opened.extractfile("package/icons.json")
        assert file
        return {key: icon["body"] for key, icon in json.load(file)["icons"].items()}


def pieces_of(body: str) -> list[Piece]:
    """From the back to the front."""
    text = f'<svg xmlns="http://www.w3.org/2000/svg"><g transform="scale({_ENLARGED})">{body}</g>'
    pieces: list[Piece] = []
    for element in svgelements.SVG.parse(io.StringIO(f"{text}</svg>")).elements():
        if not isinstance(element, svgelements.Shape) or element.fill.value is None:
            continue
        # Whatever can be seen through is a gleam or a shade.
        if float(element.values.get("opacity", 1)) < 1 or element.fill.alpha < 255:
            continue
        filled = _filled(_rings(element), element.values.get("fill-rule") == "evenodd")
        pieces += [Piece(part, element.fill.hexrgb) for part in polygons_of(filled)]
    left, top, right, bottom = shapely.total_bounds([piece.shape for piece in pieces])
    scale = (GRID - 2 * _MARGIN) / max(right - left, bottom - top)
    across, down = (GRID - scale * (left + right)) / 2, (GRID - scale * (top + bottom)) / 2
    matrix = (scale, 0, 0, scale, across, down)
    return [
        Piece(affinity.affine_transform(shape, matrix).simplify(0.08), colour)
        for shape, colour in pieces
        if shape.area > 4
    ]


def _rings(element: Any) -> list[Any]:
    rings: list[list[Any]] = []
    for segment in abs(svgelements.Path(element)):
        if isinstance(segment, svgelements.Move):
            rings.append([])
        if isinstance(segment, svgelements.Move | svgelements.Linear):
            rings[-1].append(tuple(segment.end))
        else:
            steps = int(min(32, 5 + abs(segment.end - segment.start) / 3))
            rings[-1].extend(segment.npoint(np.linspace(0, 1, steps + 1)[1:]))
    return [np.array([*ring, ring[0]], dtype=float) for ring in rings if len(ring) > 2]


def _filled(rings: list[Any], even_odd: bool) -> BaseGeometry:
    edges = shapely.union_all([shapely.LineString(ring) for ring in rings], grid_size=0.01)
    inside = []
    for cell in polygons_of(shapely.polygonize([edges])):
        point = cell.representative_point().coords[0]
        winding = sum(_winding(ring - point) for ring in rings)
        if winding % 2 if even_odd else winding:
            inside.append(cell)
    return shapely.union_all(inside)


def _winding(ring: Any) -> int:
    """How often it goes round the origin."""
    turns = np.diff(np.unwrap(np.arctan2(ring[:, 1], ring[:, 0])))
    return round(float(turns.sum()) / (2 * np.pi))
