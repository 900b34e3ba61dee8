"""The box has changed under a table that has changed too. Which row is which, and where."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from games.lists.entries import Entry, fault_in
from games.lists.kinds import Kind

_ALIKE = 0.7
_MOST_COMPARED = 20
"""With more changed lines than this, it is another list."""


def keys_for(entries: Sequence[Entry], before: Mapping[int, Entry]) -> list[int]:
    """The key of the row that each entry was, perhaps before it was reworded. 0 if it is new."""
    by_text: dict[str, deque[int]] = defaultdict(deque)
    for key, entry in before.items():
        by_text[entry.text].append(key)
    keys = [by_text[one.text].popleft() if by_text[one.text] else 0 for one in entries]
    left = [key for waiting in by_text.values() for key in waiting]
    if max(len(left), keys.count(0)) > _MOST_COMPARED:
        return keys
    for at, entry in enumerate(entries):
        for key in () if keys[at] else left:
            was = before[key]
            if was.line == entry.line and _are_alike(was.text, entry.text):
                keys[at] = key
                left.remove(key)
                break
    return keys


def _are_alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= _ALIKE


def in_order(table: Sequence[int], before: Sequence[int], now: Sequence[int]) -> list[int]:
    """The table's order, unless the box's own has changed. A new row follows the line above it."""
    was, stays = set(before), set(now)
    order = [key for key in table if key in stays or key not in was]
    if [key for key in before if key in stays] != [key for key in now if key in was]:
        from_the_box = stays.intersection(order)
        moved = (key for key in now if key in from_the_box)
        order = [next(moved) if key in from_the_box else key for key in order]
    shown = set(order)
    after: dict[int, list[int]] = defaultdict(list)
    anchor = 0
    for key in now:
        if key in shown:
            anchor = key
        else:
            after[anchor].append(key)
    merged: list[int] = []
    for key in order:
        merged += after.pop(0, []) if key in stays else []
        merged += [key, *after[key]]
    return merged + after[0]


def with_changes(now: Entry, before: Entry, ours: Entry, kind: Kind) -> Entry:
    """A cell is as the table has it, unless that cell has changed in the box."""
    if replace(ours, line=before.line) == before:
        return now
    if replace(now, line=before.line) == before:
        return replace(ours, line=now.line)
    cells = {
        name: (ours if now.row.get(name) == before.row.get(name) else now).row.get(name, "")
        for name in {**now.row, **ours.row}
    }
    row = {name: text for name, text in cells.items() if text or name in kind.names}
    out = ours.out if now.out == before.out else now.out
    return Entry(row, now.line, now.fault or fault_in(row, kind), out)
