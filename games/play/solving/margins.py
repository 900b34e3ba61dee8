"""The clues above and beside a grid, drawn again as strips that stay in view while it is zoomed."""

from dataclasses import replace
from typing import NamedTuple

from games.drawing import svg
from games.drawing.picture import Label, Picture
from games.puzzles.puzzle import Artwork

_SQUEEZE = 0.7
"""At their full size, a nonogram's longest clues would hide half of what a phone shows."""

_GAP = 0.1


class Margins(NamedTuple):
    html: str = ""
    css: str = ""


def margins_of(paper: Artwork) -> Margins:
    if not paper.columns:
        return Margins()
    left, top = min(paper.columns) - 0.5, min(paper.rows) - 0.5
    labels = [shape for shape in paper.shapes if isinstance(shape, Label)]
    beside = tuple(_squeezed(one, _SQUEEZE, 1) for one in labels if one.at[0] < left)
    above = tuple(_squeezed(one, 1, _SQUEEZE) for one in labels if one.at[1] < top)
    if not (beside and above):
        return Margins()
    wide, high = left * _SQUEEZE + _GAP, top * _SQUEEZE + _GAP
    strips = {
        "beside": svg.render(Picture(wide, paper.height, beside, ""), {}),
        "above": svg.render(Picture(paper.width, high, above, ""), {}),
        "corner": "",
    }
    shares = {
        "strip-width": wide / paper.width,
        "strip-height": high / paper.height,
        "spare-left": (left - wide) / paper.width,
        # A margin is a share of the width, even at the top.
        "spare-top": (top - high) / paper.width,
    }
    html = "".join(
        f'<div class="margin {side}"><div>{drawn}</div></div>' for side, drawn in strips.items()
    )
    css = ";".join(f"--{name}:{share:.3%}" for name, share in shares.items())
    return Margins(html, f".lens{{{css}}}")


def _squeezed(label: Label, across: float, down: float) -> Label:
    x, y = label.at
    return replace(label, at=(x * across, y * down), size=label.size * _SQUEEZE * 1.1)
