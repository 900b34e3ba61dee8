"""A picture's colours, line art and parts, as its file holds them."""

from itertools import groupby
from typing import Any

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from games.drawing.art import GRID
from tools.pictures.faces import Face, inner_lines, outline_of, solids_of
from tools.pictures.fitting import area_data, line_data
from tools.pictures.geometry import lines_of, opened
from tools.pictures.parts import parts_of
from tools.pictures.source import Piece


def artwork_of(pieces: list[Piece], faces: list[Face]) -> dict[str, Any]:
    lines: BaseGeometry = shapely.MultiLineString(inner_lines(faces))
    solids = solids_of(faces)
    parts = []
    owners: dict[int, int] = {}
    for number, part in enumerate(parts_of(pieces, faces), 1):
        owners |= dict.fromkeys(part.pieces, number)
        left, top, right, bottom = map(round, part.seen.bounds)
        parts.append(
            {
                "box": [left, top, right - left, bottom - top],
                "lines": line_data(lines_of(lines.intersection(part.rubbed))),
                "solids": area_data(opened(solids.intersection(part.seen.buffer(1)), 1)),
                "outline": area_data(part.outline) if part.outline else "",
            }
        )
        lines = lines.difference(part.rubbed)
        solids = opened(solids.difference(part.seen.buffer(1)), 1)
    coats = groupby(enumerate(pieces), lambda one: (one[1].colour, owners.get(one[0], 0)))
    return {
        "outline": area_data(outline_of(faces)),
        "lines": line_data(lines_of(lines)),
        "solids": area_data(solids),
        "colours": [
            [colour, area_data(shapely.union_all([piece.shape for _, piece in run])), owner]
            for (colour, owner), run in coats
        ],
        "parts": parts,
    }


def lopsidedness(faces: list[Face]) -> float:
    """The share of its lines that are nowhere near a line of its mirror image."""
    lines = shapely.union_all([face.shape.boundary for face in faces]).simplify(1)
    mirrored = affinity.scale(lines, -1, 1, origin=(GRID / 2, 0))
    return float(lines.difference(mirrored.buffer(14, quad_segs=2)).length / lines.length)
