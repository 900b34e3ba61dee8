"""Writes a file for each picture in the index, and contact sheets if they are asked for."""

import argparse
import json
import sys
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any

from games.pictures import dots, files, library
from games.pictures.library import Subject, Use
from tools.pictures import preparing, sheets, source
from tools.pictures.artwork import lopsidedness


def main() -> None:
    parser = argparse.ArgumentParser("scripts/prepare-pictures", description=__doc__)
    parser.add_argument("--cache", type=Path, required=True, help="where to keep what is computed")
    parser.add_argument("--sheets", type=Path, metavar="DIR", help="write contact sheets here")
    parser.add_argument(
        "--blind",
        type=Path,
        metavar="KEYS",
        help="number the sheets of dots and nonograms, and write their names in this other folder",
    )
    asked = parser.parse_args()
    if asked.blind and not asked.sheets:
        parser.error("--blind needs --sheets.")
    for folder in filter(None, (asked.cache, asked.sheets, asked.blind)):
        folder.mkdir(parents=True, exist_ok=True)

    source.icons(asked.cache)
    with Pool() as pool:
        found = pool.map(partial(_write, asked.cache), library.subjects(), chunksize=8)
    if faults := [fault for some in found for fault in some]:
        sys.exit("\n".join(faults))
    if asked.blind:
        sheets.write_blind(asked.sheets, asked.blind)
    elif asked.sheets:
        sheets.write_named(asked.sheets)


def _write(cache: Path, subject: Subject) -> list[str]:
    """Gives a sentence for each use that the index claims and the picture cannot bear."""
    held = preparing.prepared(cache, subject.key, subject.uses)
    if "dots" in held:
        rings = held["dots"]["rings"]
        held["dots"]["rings"] = {
            ring: rings[ring] for ring in rings if dots.USES[ring] in subject.uses
        }
    text = json.dumps(held, separators=(",", ":"))
    files.file_of(subject.key).write_text(f"{text}\n", encoding="utf-8")
    return [
        f"{subject.key} cannot bear {use}. Take that out of the index."
        for use in sorted(subject.uses)
        if not _bears(cache, subject.key, held, use)
    ]


def _bears(cache: Path, key: str, held: dict[str, Any], use: Use) -> bool:
    if use is Use.MIRROR:
        return lopsidedness(preparing.faces(cache, key)) > 0.2
    if use in (Use.REGIONS, Use.PARTS):
        return bool(held.get(use))
    if use.startswith("nonogram"):
        return use.removeprefix("nonogram-") in held.get("nonograms", {})
    rings = held.get("dots", {}).get("rings", {})
    return all(ring in rings for ring, its_use in dots.USES.items() if its_use is use)


if __name__ == "__main__":
    main()
