"""Two people's edits of one thing, put together line by line, or row by row."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple


class _Edit(NamedTuple):
    start: int
    end: int
    """Of the lines that it replaces."""
    lines: tuple[str, ...]


class Merged(NamedTuple):
    lines: list[str]
    """Where the two clash, it has mine."""
    lost: list[list[str]]
    """What they had in each place where the two clash."""


def merge(base: Sequence[str], theirs: Sequence[str], mine: Sequence[str]) -> Merged:
    lines = list(base)
    my_edits = _edits(lines, mine)
    their_edits = [edit for edit in _edits(lines, theirs) if edit not in my_edits]
    clashing = [edit for edit in their_edits if any(_overlap(edit, own) for own in my_edits)]
    apart = [edit for edit in their_edits if edit not in clashing]
    # From the end. Where both added lines at one place, theirs go in last, and so come first.
    for start, end, new in sorted([*my_edits, *apart], key=lambda edit: edit[:2], reverse=True):
        lines[start:end] = new
    return Merged(lines, [list(edit.lines) for edit in clashing])


def _edits(before: list[str], after: Sequence[str]) -> list[_Edit]:
    edits = []
    for tag, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        if tag == "replace" and end - start == last - first:
            # Neighbouring lines were each reworded, and another person may have touched just one.
            edits += [
                _Edit(at, at + 1, (line,)) for at, line in enumerate(after[first:last], start)
            ]
        elif (
            tag == "replace" and min(end - start, last - first) == 1 and end - start < last - first
        ):
            # A line was reworded, and others were added after it.
            edits += [
                _Edit(start, end, (after[first],)),
                _Edit(end, end, tuple(after[first + 1 : last])),
            ]
        elif tag != "equal":
            edits.append(_Edit(start, end, tuple(after[first:last])))
    return edits


def _overlap(one: _Edit, other: _Edit) -> bool:
    return one.start < other.end and other.start < one.end
