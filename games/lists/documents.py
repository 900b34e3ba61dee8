"""A word processor's document as the text that copying it would give."""

import io
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from games.lists.errors import BadList

_LETTERED = ("lowerLetter", "upperLetter")


def text_of(data: bytes) -> str:
    """With its automatic numbers, its bold, and tabs between a table's cells."""
    # Imported here, since only a worker ever reads one.
    import docx

    try:
        return "\n".join(_lines(docx.Document(io.BytesIO(data))))
    except Exception as error:
        # A damaged file fails in as many ways as the formats inside it can.
        raise BadList("This document is damaged. Open it and save it again.") from error


def _lines(document: Any) -> Iterator[str]:
    counts: Counter[tuple[int, int]] = Counter()
    for part in document.iter_inner_content():
        if hasattr(part, "rows"):
            for row in part.rows:
                yield "\t".join(" ".join(cell.text.split()) for cell in row.cells)
        elif part.text.strip():
            is_a_heading = part.style.name.startswith(("Heading", "Title"))
            yield ("# " if is_a_heading else _marker(document, part, counts)) + _with_bold(part)
        else:
            yield ""


def _with_bold(paragraph: Any) -> str:
    pieces = []
    runs = paragraph.iter_inner_content()
    for is_bold, alike in groupby(runs, lambda run: bool(getattr(run, "bold", False))):
        text = "".join(run.text for run in alike)
        words = text.strip()
        pieces.append(text.replace(words, f"**{words}**") if is_bold and words else text)
    return "".join(pieces)


def _marker(document: Any, paragraph: Any, counts: Counter[tuple[int, int]]) -> str:
    """Its number or its letter is not in its text, but is worked out as it is shown."""
    owners = (paragraph._p, paragraph.style.element)
    numbering = next((found[0] for one in owners if (found := one.xpath("w:pPr/w:numPr"))), None)
    if numbering is None or numbering.numId is None or not numbering.numId.val:
        return ""
    number, level = numbering.numId.val, numbering.ilvl.val if numbering.ilvl is not None else 0
    counts[number, level] += 1
    for deeper in [key for key in counts if key[0] == number and key[1] > level]:
        del counts[deeper]
    kinds = document.part.numbering_part.element.xpath(
        f"w:abstractNum[@w:abstractNumId=../w:num[@w:numId={number}]/w:abstractNumId/@w:val]"
        f"/w:lvl[@w:ilvl={level}]/w:numFmt/@w:val"
    )
    kind, count = next(iter(kinds), "bullet"), counts[number, level]
    if kind in _LETTERED:
        return f"{chr(ord('a') + (count - 1) % 26)}) "
    return "• " if kind == "bullet" else f"{count}. "
