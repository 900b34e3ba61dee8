"""The answers at the back, each small and in a frame of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import wrap

from games.titles.blocks import Beside, Block, Figure, Heading, Items, Sheet, Stack, Text
from games.typesetting import Headings, Page, paginate

_COLUMN_MM = {False: 56, True: 88}
"""In ordinary and in large print."""

_FIGURE_MM = 34
_LONGEST_CAPTION = 40
_LETTERS_A_LINE, _LINES_A_FRAME = 22, 18


def answer_pages(headings: Headings, sheets: Sequence[tuple[str, Sheet]]) -> list[Page]:
    """Each sheet comes with what to call it."""
    tiles = tuple(tile for label, sheet in sheets for tile in _tiles(label, sheet))
    scripts = [
        page
        for label, sheet in sheets
        if sheet.script
        for page in paginate(
            Sheet(sheet.script),
            replace(headings, heading=f"{label}: to read out", read_as="script"),
        )
    ]
    if not tiles:
        return scripts
    columns = int((headings.paper.inside.width + 5) / (_COLUMN_MM[headings.large] + 5))
    heading = headings.heading or "Answers"
    back = replace(headings, heading=heading, read_as="back")
    return scripts + paginate(Sheet(tiles, columns=columns), back)


def _tiles(label: str, sheet: Sheet) -> Iterator[Stack]:
    blocks = [Text(one) if isinstance(one, str) else one for one in sheet.answers]
    blocks = [
        inner for one in blocks for inner in (one.blocks if isinstance(one, Beside) else (one,))
    ]
    drawn = [one for one in blocks if isinstance(one, Stack) and isinstance(one.blocks[0], Figure)]
    for one in drawn:
        yield Stack((Heading(label), *filter(None, map(_small, one.blocks))), framed=True)
    if rest := [one for one in blocks if not any(one is other for other in drawn)]:
        for some in _shared_out(rest):
            yield Stack((Heading(label), *some), framed=True)


def _shared_out(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """A frame cannot run over a page, so a long list of words takes several."""
    some, lines = list[Block](), 0
    for piece in (piece for block in blocks for piece in _pieces(block)):
        needs = len(wrap(piece.text, _LETTERS_A_LINE)) if isinstance(piece, Text) else 1
        if some and lines + needs > _LINES_A_FRAME:
            yield some
            some, lines = [], 0
        last = some[-1] if some else None
        if isinstance(piece, Text) and isinstance(last, Text) and last.small == piece.small:
            some[-1] = replace(last, text=f"{last.text}\n{piece.text}")
        else:
            some.append(piece)
        lines += needs
    yield some


def _pieces(block: Block) -> list[Block]:
    if isinstance(block, Items) and block.first is not None:
        block = Text("\n".join(f"{n}. {one}" for n, one in enumerate(block.items, block.first)))
    if not isinstance(block, Text):
        return [block]
    most = _LETTERS_A_LINE * _LINES_A_FRAME // 2
    return [replace(block, text=one) for line in block.text.split("\n") for one in wrap(line, most)]


def _small(block: Block) -> Block | None:
    """A figure still grows as far as its labels need. A long list beside it says nothing more."""
    if isinstance(block, Figure) and block.picture.text_room:
        side = max(block.picture.width, block.picture.height)
        return replace(block, square_mm=min(block.square_mm, _FIGURE_MM / side))
    return None if isinstance(block, Text) and len(block.text) > _LONGEST_CAPTION else block
