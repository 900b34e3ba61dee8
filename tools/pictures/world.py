"""Rewrites the flags and outlines of games/pictures/world/ from its two indexes. Needs npm.

python -m tools.pictures.world CACHE
"""

import csv
import json
import math
import re
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from games.drawing.art import GRID
from games.pictures.countries import FLAGS, FOLDER, flag_file

Ring = list[tuple[float, float]]

_MARGIN, _FINEST = 10, 2.5
_FARTHEST_DEGREES = 2.6
"""An island farther than this from the rest is overseas, and is left out."""


def _package(cache: Path, name: str, version: str) -> tarfile.TarFile:
    archive = cache / f"{name}-{version}.tgz"
    if not archive.exists():
        subprocess.run(["npm", "pack", "--silent", f"{name}@{version}"], cwd=cache, check=True)
    return tarfile.open(archive)


def _text(package: tarfile.TarFile, name: str) -> str:
    file = package.extractfile(f"package/{name}")
    assert file
    return file.read().decode()


def _codes(index: str) -> list[str]:
    with (FOLDER / index).open(encoding="utf-8", newline="") as file:
        return [row["code"] for row in csv.DictReader(file)]


def _nameless(flag: str) -> str:
    """Its ids name its country."""
    for number, name in enumerate(re.findall(r' id="([^"]+)"', flag)):
        flag = re.sub(rf'(id="|#){re.escape(name)}(?=[")])', rf"\1p{number}", flag)
    return re.sub(r">\s+<", "><", flag)


def _rings(atlas: dict[str, Any], shape: dict[str, Any]) -> Iterator[Ring]:
    (across, down), (west, south) = atlas["transform"]["scale"], atlas["transform"]["translate"]
    for polygon in [shape["arcs"]] if shape["type"] == "Polygon" else shape["arcs"]:
        for arcs in polygon:
            ring: Ring = []
            for number in arcs:
                xs, ys = zip(*atlas["arcs"][number if number >= 0 else ~number], strict=True)
                steps = zip(accumulate(xs), accumulate(ys), strict=True)
                points = [(west + x * across, south + y * down) for x, y in steps]
                ring += points if number >= 0 else points[::-1]
            yield ring


def _at_home(rings: list[Ring]) -> list[Ring]:
    home, *others = sorted(rings, key=len, reverse=True)
    kept = [home]
    while near := [ring for ring in others if _gap(ring, kept) < _FARTHEST_DEGREES]:
        kept, others = kept + near, [ring for ring in others if ring not in near]
    return kept


def _gap(ring: Ring, others: list[Ring]) -> float:
    return min(math.dist(a, b) for a in ring[::12] for other in others for b in other[::6])


def _outline(rings: list[Ring]) -> str:
    """In Mercator's projection, as people know them."""
    flat = [
        [(math.radians(x), -math.asinh(math.tan(math.radians(y)))) for x, y in ring]
        for ring in rings
    ]
    xs, ys = zip(*(point for ring in flat for point in ring), strict=True)
    scale = (GRID - 2 * _MARGIN) / max(max(xs) - min(xs), max(ys) - min(ys))
    left, top = (GRID / 2 - scale * (min(one) + max(one)) / 2 for one in (xs, ys))
    paths = []
    for ring in flat:
        kept: list[tuple[int, int]] = []
        for point in ((round(left + scale * x), round(top + scale * y)) for x, y in ring):
            kept += [point] if not kept or math.dist(point, kept[-1]) >= _FINEST else []
        if kept[3:]:
            steps = " ".join(f"{x - a} {y - b}" for (a, b), (x, y) in pairwise(kept))
            paths.append(f"M{kept[0][0]} {kept[0][1]}l{steps}z")
    return "".join(paths)


def main(cache: Path) -> None:
    static = Path(__file__).parents[2] / "static"
    (static / FLAGS).mkdir(exist_ok=True)
    with _package(cache, "flag-icons", "7.5.0") as flags:
        for code in _codes("flags.csv"):
            (static / flag_file(code)).write_text(_nameless(_text(flags, f"flags/4x3/{code}.svg")))
        (static / FLAGS / "LICENSE.txt").write_text(_text(flags, "LICENSE"))
    with _package(cache, "world-atlas", "2.0.2") as world:
        atlas = json.loads(_text(world, "countries-50m.json"))
        (FOLDER / "LICENSE.txt").write_text(_text(world, "LICENSE"))
    shapes = atlas["objects"]["countries"]["geometries"]
    outlines = {
        code: _outline(
            _at_home(
                [
                    ring
                    for one in shapes
                    if one["properties"]["name"] == code
                    for ring in _rings(atlas, one)
                ]
            )
        )
        for code in _codes("outlines.csv")
    }
    (FOLDER / "outlines.json").write_text(json.dumps(outlines, indent=0) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
