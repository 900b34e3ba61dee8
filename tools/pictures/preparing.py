"""Works out each picture in stages, and keeps each stage until the code for it changes."""

import hashlib
import pickle
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

from tools.pictures.artwork import artwork_of
from tools.pictures.dots import dots_of
from tools.pictures.faces import Face, faces_of
from tools.pictures.nonograms import nonograms_of
from tools.pictures.regions import regions_of
from tools.pictures.source import Piece, icons, pieces_of

Result = TypeVar("Result")

_SOURCE = ("geometry", "source")
_FACES = (*_SOURCE, "colours", "faces")
_MODULES = {
    "pieces": _SOURCE,
    "faces": _FACES,
    "artwork": (*_FACES, "fitting", "parts", "artwork"),
    "regions": (*_FACES, "fitting", "regions"),
    "dots": (*_FACES, "fitting", "dots"),
    "nonograms": (*_FACES, "line_solver", "nonograms"),
}


def _kept(cache: Path, stage: str, key: str, work: Callable[[], Result]) -> Result:
    code = b"".join(Path(__file__).with_stem(name).read_bytes() for name in _MODULES[stage])
    file = cache / f"{stage}-{hashlib.sha256(code).hexdigest()[:10]}" / key
    if file.exists():
        kept: Result = pickle.loads(file.read_bytes())
        return kept
    result = work()
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(pickle.dumps(result))
    return result


def pieces(cache: Path, key: str) -> list[Piece]:
    return _kept(cache, "pieces", key, lambda: pieces_of(icons(cache)[key]))


def faces(cache: Path, key: str) -> list[Face]:
    return _kept(cache, "faces", key, lambda: faces_of(pieces(cache, key)))


def prepared(cache: Path, key: str, uses: Collection[str]) -> dict[str, Any]:
    """What the picture's file holds. A use that it cannot bear is left out."""
    seen = faces(cache, key)
    file = _kept(cache, "artwork", key, lambda: artwork_of(pieces(cache, key), seen))
    if "regions" in uses:
        file["regions"] = _kept(cache, "regions", key, lambda: regions_of(seen))
    if "dots" in uses:
        file["dots"] = _kept(cache, "dots", key, lambda: dots_of(seen))
    if any(use.startswith("nonogram") for use in uses):
        bitmaps = _kept(cache, "nonograms", key, lambda: nonograms_of(seen))
        file["nonograms"] = {
            size: rows for size, rows in bitmaps.items() if f"nonogram-{size}" in uses
        }
    return {name: value for name, value in file.items() if value or name not in _MODULES}
