"""A list's rows while someone edits them. Nothing here is ever read as text again."""

import json
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from games.lists import rereading, three_way
from games.lists.entries import EITHER, Entry, Out, blank, fault_in, without_repeats
from games.lists.kinds import CHOICES, CLUE, KINDS, Kind, Row
from games.lists.reading import with_its_number
from games.lists.text import visible


class Placed(NamedTuple):
    key: int
    """It keeps this wherever it is moved, so a button that is pressed twice means the same row."""
    entry: Entry
    is_as_saved: bool = False


@dataclass
class ListTable:
    kind: Kind
    placed: list[Placed] = field(default_factory=list)
    opened: list[Row] = field(default_factory=list)
    """The saved rows that the editing began from."""
    read: list[Placed] = field(default_factory=list)
    """What the box last gave, before any change in the table."""
    is_swapped: bool = False
    last_key: int = 0

    @classmethod
    def of(cls, kind: Kind, rows: Sequence[Row]) -> "ListTable":
        placed = [Placed(key, Entry(row), True) for key, row in enumerate(rows, 1)]
        return cls(kind, placed, list(rows), last_key=len(rows))

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "ListTable":
        rows: dict[str, Any] = {
            name: [Placed(key, Entry(*entry), saved) for key, entry, saved in data[name]]
            for name in ("placed", "read")
        }
        return cls(**{**data, **rows, "kind": KINDS[data["kind"]]})

    def to_json(self) -> dict[str, Any]:
        rows = {
            name: [(key, list(vars(entry).values()), saved) for key, entry, saved in placed]
            for name, placed in (("placed", self.placed), ("read", self.read))
        }
        return {**vars(self), **rows, "kind": self.kind.key}

    @property
    def judged(self) -> list[Placed]:
        """With repeats marked, and without any row that was added and never filled in."""
        entries = [
            one.entry if any(one.entry.row.values()) else replace(one.entry, out=Out.REMOVED)
            for one in self.placed
        ]
        as_saved = {at for at, one in enumerate(self.placed) if one.is_as_saved}
        judged = without_repeats(entries, self.kind, as_saved)
        return [one._replace(entry=entry) for one, entry in zip(self.placed, judged, strict=True)]

    def take(self, entries: Sequence[Entry]) -> bool:
        """What the box gives now, in place of what it gave before. Changes in the table stay.

        Returns whether a row that was changed in the table has gone from the box.
        """
        entries = [_swapped(one) if self.is_swapped else one for one in entries]
        before, ours = ({one.key: one.entry for one in rows} for rows in (self.read, self.placed))
        keys = rereading.keys_for(entries, before)
        self.read = [
            Placed(key, entry) if key else self._new(entry)
            for key, entry in zip(keys, entries, strict=True)
        ]
        now = {one.key: one.entry for one in self.read}
        gone = before.keys() - now.keys()
        is_lost = any(key in ours and ours[key].row != before[key].row for key in gone)
        as_saved = {one.key for one in self.placed if one.is_as_saved}
        order = rereading.in_order(list(ours), list(before), list(now))
        for key, entry in now.items():
            if key in ours:
                entry = rereading.with_changes(entry, before[key], ours[key], self.kind)
            ours[key] = entry
        self.placed = [Placed(key, ours[key], key in as_saved) for key in order]
        return is_lost

    def write(self, key: int, cells: Mapping[str, str]) -> None:
        """Only a cell that differs from what was shown is touched."""
        if (at := self._place(key)) is None:
            return
        before = self.placed[at].entry.row
        changed = {
            name: visible(text) if name != CHOICES else text
            for name, text in cells.items()
            if text.split() != before.get(name, "").split()
        }
        if changed:
            row = {
                n: text for n, text in (before | changed).items() if text or n in self.kind.names
            }
            self._judge(at, row, is_a_new_number="answer" in changed)

    def write_choices(
        self, key: int, cells: Mapping[str, str], choices: Sequence[tuple[str, bool]]
    ) -> None:
        """Each choice comes with whether it is right. The answer is those that are."""
        offered = list(dict.fromkeys(filter(None, (visible(text) for text, _ in choices))))
        right = dict.fromkeys(visible(text) for text, is_right in choices if is_right)
        answer = EITHER.join(filter(None, right))
        self.write(
            key, {**cells, "answer": answer, CHOICES: "\n".join(offered if offered[1:] else ())}
        )

    def add(self) -> int:
        self.placed.append(self._new(Entry(blank(self.kind))))
        return self.last_key

    def leave_out(self, keys: Iterable[int], why: Out) -> None:
        wanted = set(keys)
        self.placed = [
            Placed(one.key, replace(one.entry, out=why)) if one.key in wanted else one
            for one in self.placed
        ]

    def bring_back(self, key: int) -> None:
        if (at := self._place(key)) is not None:
            entry = self.placed[at].entry
            fault = entry.fault or fault_in(entry.row, self.kind)
            self.placed[at] = Placed(key, replace(entry, out="", fault=fault))

    def accept(self, key: int) -> None:
        """A row that was in doubt is right as it is shown."""
        if (at := self._place(key)) is not None:
            self._judge(at, self.placed[at].entry.row, is_a_new_number=True)

    def move(self, key: int, step: int) -> None:
        at = self._place(key)
        if at is not None and 0 <= at + step < len(self.placed):
            self.placed.insert(at + step, self.placed.pop(at))

    def swap(self) -> None:
        """Words for clues, also in whatever is pasted afterwards."""
        self.placed, self.read = (
            [Placed(one.key, _swapped(one.entry)) if CLUE in one.entry.row else one for one in rows]
            for rows in (self.placed, self.read)
        )
        self.is_swapped = not self.is_swapped

    def saved_over(self, current: Sequence[Row]) -> list[Row] | None:
        """The rows to store, with anyone else's changes since it was opened.

        None if both changed one row. The table then has theirs too, left out, to choose between.
        """
        ours = [one for one in self.judged if not one.entry.out]
        if current == self.opened:
            return [one.entry.row for one in ours]
        base, theirs, mine = (
            [json.dumps(row, sort_keys=True) for row in rows]
            for rows in (self.opened, current, (one.entry.row for one in ours))
        )
        names, lost = three_way.merge(base, theirs, mine)
        rows = dict(zip(theirs, current, strict=True))
        rows |= {name: one.entry.row for name, one in zip(mine, ours, strict=True)}
        if not lost:
            return [rows[name] for name in names]
        there = _by_name(mine, ours)
        others = (self._new(Entry(rows[name], out=Out.THEIRS)) for part in lost for name in part)
        self.placed = [
            *others,
            *(
                there[name].popleft() if there[name] else self._new(Entry(rows[name]), True)
                for name in names
            ),
        ]
        self.opened = list(current)
        return None

    def _judge(self, at: int, row: Row, is_a_new_number: bool) -> None:
        key, before, _ = self.placed[at]
        entry = Entry(row, before.line, fault_in(row, self.kind), before.out)
        has_a_number = not self.kind.is_one_column and self.kind.columns[1].numeric
        if has_a_number and (is_a_new_number or before.fault):
            entry = with_its_number(entry, self.kind, None)
        self.placed[at] = Placed(key, entry)

    def _new(self, entry: Entry, is_as_saved: bool = False) -> Placed:
        self.last_key += 1
        return Placed(self.last_key, entry, is_as_saved)

    def _place(self, key: int) -> int | None:
        return next((at for at, one in enumerate(self.placed) if one.key == key), None)


def _by_name(names: Sequence[str], placed: Sequence[Placed]) -> dict[str, deque[Placed]]:
    found: dict[str, deque[Placed]] = defaultdict(deque)
    for name, one in zip(names, placed, strict=True):
        found[name].append(one)
    return found


def _swapped(entry: Entry) -> Entry:
    if not entry.row.get(CLUE):
        return entry
    row = {"word": entry.row[CLUE], CLUE: entry.row["word"]}
    return replace(entry, row=row, fault=fault_in(row, KINDS["words"]))
