"""A club's month: its programme, and the page of each day that everyone does together."""

from collections.abc import Sequence
from dataclasses import replace

from games.packs.booklets.plan import Day, Leaf
from games.titles.blocks import Block, Items, Sheet, Table, Text
from games.typesetting import Headings, Page, paginate

_ROW_MM = 14
_MOST_IN_FULL = 12


def pages(headings: Headings, day: Day) -> list[Page]:
    """A week's day has none."""
    if (together := day.together) is None:
        return []
    body: Block
    if together.has_room_to_write:
        rows = tuple((line, "") for line in together.lines)
        body = Table(("", "Our answers"), rows, (1, 12), _ROW_MM - 2, ("", "line"))
    elif together.answers:
        rows = tuple((line, "") for line in together.lines)
        body = Table(("Question", "Answer"), rows, (7, 3), _ROW_MM + 7, ("", "line"))
    else:
        body = Items(together.lines, steps=False)
    own = replace(headings, heading=together.heading, subheading=f"{day.label} · All together")
    # Each day is the two sides of one sheet, so what must be left out is the advice.
    tighter = replace(body, row_mm=_ROW_MM) if isinstance(body, Table) else body
    lead = Text(together.lead)
    ways = (paginate(Sheet(one), own) for one in ((lead, body), (lead, tighter), (tighter,)))
    return min(ways, key=len)


def programme(headings: Headings, days: Sequence[Day], leaves: Sequence[Leaf]) -> list[Page]:
    """One page, which is the back of the cover."""
    is_full = len(days) <= _MOST_IN_FULL
    rows = tuple(
        (
            " ".join(day.label.split()[:2]),
            leaf.recipe.game_name,
            *([day.together.heading.partition(":")[0]] if day.together and is_full else []),
        )
        for day, leaf in zip(days, leaves, strict=True)
    )
    own = replace(headings, heading="This month", read_as="key")
    if is_full:
        return paginate(Sheet((Table(("Day", "Puzzle", "Together"), rows),)), own)
    lines = tuple(Text(f"{day[:3]} {day.split()[1]}: {name}") for day, name in rows)
    return paginate(Sheet(lines, columns=2), own)
