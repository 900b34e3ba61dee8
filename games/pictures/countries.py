"""Flags, and outlines of countries. Stored quizzes name them by code, so none is ever removed."""

import hashlib
import json
from functools import cache
from pathlib import Path

from games.drawing.art import Artwork

FOLDER = Path(__file__).parent / "world"
FLAGS = "flags"


def flag_file(code: str) -> str:
    """Among the static files. Its name says nothing of its country."""
    return f"{FLAGS}/{hashlib.sha256(f'the flag of {code}'.encode()).hexdigest()[:12]}.svg"


def outline(code: str) -> Artwork:
    return Artwork(_outlines()[code], "", "")


@cache
def _outlines() -> dict[str, str]:
    found: dict[str, str] = json.loads((FOLDER / "outlines.json").read_text("utf-8"))
    return found
