"""A picture to colour in: areas that each take one crayon, and the lines between them."""

from dataclasses import dataclass

from games.drawing import curves
from games.drawing.art import Art, Artwork, Crayon, Patch, Style, placing, scale_in
from games.drawing.paths import Box, Point
from games.pictures import files
from games.pictures.library import Use
from games.pictures.masks import is_inside


@dataclass(frozen=True)
class Region:
    crayon: Crayon
    data: str
    """Path data, where it lies in the picture."""

    polygons: tuple[tuple[Point, ...], ...]
    """Its edge, and then its holes."""

    label_at: Point
    room: float
    """The radius that is clear round `label_at`."""

    def holds(self, point: Point) -> bool:
        return is_inside(point, self.polygons)

    def patch(self, crayon: Crayon = Crayon.WHITE) -> Patch:
        return Patch(self.data, crayon)


@dataclass(frozen=True)
class Colouring:
    regions: tuple[Region, ...]
    """The largest first."""

    ground: Art
    """Draw it under the regions' patches. Without it, black legs are lost on a dark screen."""

    lines: Art
    """Draw it over the regions' patches."""

    @property
    def crayons(self) -> tuple[Crayon, ...]:
        used = {region.crayon for region in self.regions}
        return tuple(crayon for crayon in Crayon if crayon in used)


def colouring(key: str, box: Box) -> Colouring:
    held = files.read(key, Use.REGIONS)["regions"]
    regions = tuple(
        Region(
            Crayon(crayon),
            curves.moved(data, placing(box)),
            tuple(
                tuple(files.point_in(box, *point) for point in polygon)
                for polygon in curves.polygons(data)
            ),
            files.point_in(box, x, y),
            room * scale_in(box),
        )
        for crayon, data, x, y, room in held["areas"]
    )
    lines = Artwork(held["outline"], held["lines"], held["solids"])
    ground = Artwork(held["outline"], "", "")
    return Colouring(regions, Art(ground, box, Style.LINE), Art(lines, box, Style.OVERLAY))
