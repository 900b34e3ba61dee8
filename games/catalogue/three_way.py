"""Two people's edits of one text, put together line by line. A guide has a paragraph a line."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple


class _Edit(NamedTuple):
    start: int
    end: int
    """Of the lines that it replaces."""

    lines: tuple[str, ...]


@dataclass(frozen=True)
class Merged:
    text: str
    """Where the two clash, it has mine."""

    clashed: bool


def merge(base: str, theirs: str, mine: str) -> Merged:
    lines = base.splitlines()
    my_edits = _edits(lines, mine.splitlines())
    their_edits = [edit for edit in _edits(lines, theirs.splitlines()) if edit not in my_edits]
    apart = [edit for edit in their_edits if not any(_overlap(edit, own) for own in my_edits)]
    # From the end. Where both added lines at one place, theirs go in last, and so come first.
    for start, end, new in sorted([*my_edits, *apart], key=lambda edit: edit[:2], reverse=True):
        lines[start:end] = new
    return Merged("\n".join(lines), len(apart) < len(their_edits))


def _edits(before: list[str], after: list[str]) -> list[_Edit]:
    edits = []
    for tag, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        if tag == "replace" and end - start == last - first:
            # Neighbouring lines were each reworded, and another person may have touched just one.
            edits += [
                _Edit(at, at + 1, (line,)) for at, line in enumerate(after[first:last], start)
            ]
        elif tag != "equal":
            edits.append(_Edit(start, end, tuple(after[first:last])))
    return edits


def _overlap(one: _Edit, other: _Edit) -> bool:
    return one.start < other.end and other.start < one.end
