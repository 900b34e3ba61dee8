"""Pencil marks that look after themselves."""

from dataclasses import replace

from games.puzzles.progress import Page
from games.puzzles.puzzle import Entries, Puzzle


def filled_in(puzzle: Puzzle, page: Page) -> Page:
    """Each empty square gets every digit that is no repeat. One with marks only loses repeats."""
    notes = list(page.notes)
    for place, value in enumerate(page.entries):
        if value is None:
            allowed = _allowed(puzzle, page.entries, place)
            notes[place] = notes[place] & allowed or allowed
    return replace(page, notes=tuple(notes), behind=page)


def tidied(puzzle: Puzzle, before: Page, after: Page) -> Page:
    """A digit takes its mark out of the squares that cannot repeat it.

    Those marks come back if it is rubbed out or changed, so that a slip of the thumb loses none.
    """
    notes = list(after.notes)
    put_by = {one for one in before.put_by if after.entries[one[0]] is None}
    if not (put_by or any(notes)):
        return after
    for place, (old, new) in enumerate(zip(before.entries, after.entries, strict=True)):
        for other in puzzle.sharing(place) if old != new else ():
            if new is not None and notes[other] >> new & 1:
                notes[other] ^= 1 << new
                put_by.add((other, new))
            if old is None or (other, old) not in put_by:
                continue
            if _allowed(puzzle, after.entries, other) >> old & 1:
                notes[other] |= 1 << old
                put_by.remove((other, old))
    # Every page is kept for Undo, so those that can share one set do.
    kept = before.put_by if put_by == before.put_by else frozenset(put_by)
    return replace(after, notes=tuple(notes), put_by=kept)


def _allowed(puzzle: Puzzle, entries: Entries, place: int) -> int:
    written = {entries[other] for other in puzzle.sharing(place)}
    return sum(1 << value.number for value in puzzle.values if value.number not in written)
