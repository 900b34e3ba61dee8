"""How a person solves Bridges. A span's unknown is how many bridges it has."""

from collections.abc import Iterator
from functools import partial

from games.engines.protocol import Grade
from games.puzzles.engine import Check, Deduction, Found, Impossible, Logic, Masks, Reason, between
from games.rules.wording import counted, listed, sentence
from games.titles.bridges.sea import Sea

NONE, BUILT, DOUBLE = 0b001, 0b110, 0b100

_LEAST = (0, 0, 1, 0, 2, 0, 1, 0)
_MOST = (0, 0, 1, 1, 2, 2, 2, 2)
"""By mask."""

_NO_CROSSING = "Bridges never cross. One of these two ways has a bridge, so the other cannot."


def _crossing(masks: Masks, spans: tuple[int, int]) -> Found | None:
    for one, other in (spans, spans[::-1]):
        if _LEAST[masks[one]] and masks[other] != NONE:
            return Found([(other, NONE)], lambda: _NO_CROSSING)
    return None


def _no_more(masks: Masks, scope: tuple[Sea, int]) -> Found | None:
    sea, island = scope
    spans, left = sea.spans[island], sea.islands[island]
    for span in spans:
        left -= _LEAST[masks[span]]
    if left < 0:
        raise Impossible
    if left > 1:
        return None
    tight = [span for span in spans if _LEAST[masks[span]] + left < _MOST[masks[span]]]
    if not tight:
        return None
    return Found(
        [(n, between(0, _LEAST[masks[n]] + left)) for n in tight],
        lambda: sentence(f"{sea.called(island)} has all of its bridges, so it can have no more"),
    )


def at_a_glance(masks: Masks, sea: Sea) -> None:
    """Narrows the masks where an island's number shows that a way cannot have two."""
    for island in sea.islands:
        if found := _no_more(masks, (sea, island)):
            for span, keep in found.keep:
                masks[span] &= ~DOUBLE if keep == NONE else keep


def _needs(masks: Masks, scope: tuple[Sea, int], every: bool) -> Found | None:
    sea, island = scope
    spans, number = sea.spans[island], sea.islands[island]
    spare = -number
    for span in spans:
        spare += _MOST[masks[span]]
    if spare < 0:
        raise Impossible
    if spare != (0 if every else 1):
        return None
    tight = [span for span in spans if _MOST[masks[span]] - spare > _LEAST[masks[span]]]
    if not tight:
        return None

    def why() -> str:
        ends = {span: sea.squares.names[sea.across(span, island)] for span in spans}
        first, *others = (span for span in spans if masks[span] != NONE)
        if not others:
            return (
                f"The only island that this {number} can still reach is {ends[first]}, so it needs "
                f"{counted(number, 'bridge')} there."
            )
        most = [f"{counted(_MOST[masks[first]], 'bridge')} to {ends[first]}"]
        most += (f"{_MOST[masks[span]]} to {ends[span]}" for span in others)
        room = f"This {number} has room for {listed(most)}."
        if every:
            return f"{room} That makes exactly {number}, so it needs them all."
        needed = listed(f"to {ends[span]}" for span in tight)
        return f"{room} That makes {number + 1}, only one spare. So it needs a bridge {needed}."

    return Found([(span, between(_MOST[masks[span]] - spare, 2)) for span in tight], why)


def _two_alone(masks: Masks, scope: tuple[Sea, int]) -> Found | None:
    sea, span = scope
    one, other = sea.ends[span]
    number = sea.islands[one]
    if number != sea.islands[other] or len(sea.islands) < 3 or not masks[span] >> number & 1:
        return None
    return Found(
        [(span, ~(1 << number))],
        lambda: (
            f"With {counted(number, 'bridge')} between them, {sea.called(one)} and "
            f"{sea.called(other)} would both be full, and cut off from the rest."
        ),
    )


def _way_out(masks: Masks, sea: Sea) -> Found | None:
    groups = sea.groups(lambda span: _LEAST[masks[span]])
    for group in sorted(groups, key=len) if groups[1:] else ():
        spans = [span for island in group for span in sea.spans[island] if masks[span] != NONE]
        if not (out := [span for span in spans if spans.count(span) == 1]):
            raise Impossible
        if not out[1:]:
            break
    else:
        return None
    return Found([(out[0], BUILT)], partial(_way_out_reason, sea, group, out[0]))


def _way_out_reason(sea: Sea, group: list[int], way: int) -> Reason:
    near, far = sorted(sea.ends[way], key=lambda island: island not in group)
    if group[1:]:
        words = (
            f"The {len(group)} islands in the group of {sea.called(near)} must be joined to the "
            f"rest. Their only way out that is not crossed off is {sea.names[way]}, so it needs a "
            "bridge."
        )
    else:
        words = (
            f"The only island that {sea.called(near)} can still reach is "
            f"{sea.squares.names[far]}, so it needs a bridge there."
        )
    return Reason(
        words,
        where="the ringed islands" if group[1:] else sea.called(near),
        look=[span for island in group for span in sea.spans[island]],
        named=[sea.squares.names[island] for island in group],
    )


def _cut_off(masks: Masks, sea: Sea) -> Found | None:
    groups = sea.groups(lambda span: _LEAST[masks[span]])
    group_of = {island: number for number, group in enumerate(groups) for island in group}
    wants = [
        sum(sea.islands[n] - sum(_LEAST[masks[span]] for span in sea.spans[n]) for n in group)
        for group in groups
    ]
    for span, ends in enumerate(sea.ends):
        joined, more = {group_of[end] for end in ends}, _MOST[masks[span]] - _LEAST[masks[span]]
        if more and len(joined) < len(groups) and sum(wants[n] for n in joined) == 2 * more:
            break
    else:
        return None
    islands, most = [island for n in joined for island in groups[n]], _MOST[masks[span]]
    added = "Two bridges" if more == 2 else {1: "A bridge", 2: "A second bridge"}[most]
    return Found(
        [(span, ~(1 << most))],
        lambda: Reason(
            f"Of the ringed islands, only {listed(sea.squares.names[end] for end in ends)} still "
            f"need bridges. {added} on {sea.names[span]} would fill both, and cut the whole group "
            "off from the rest.",
            named=[sea.squares.names[island] for island in islands],
        ),
        [span, *(n for island in islands for n in sea.spans[island] if _LEAST[masks[n]])],
    )


CROSSING = Deduction("crossing", "No crossing", Grade.EASY, _crossing, silent=True)
NO_MORE = Deduction("no-more", "No more", Grade.EASY, _no_more, silent=True)
ALL = Deduction("all", "All that it can get", Grade.EASY, lambda m, one: _needs(m, one, True))
SOME = Deduction("at-least-one", "At least one", Grade.EASY, lambda m, one: _needs(m, one, False))
TWO_ALONE = Deduction("two-alone", "Two on their own", Grade.MEDIUM, _two_alone)
WAY_OUT = Deduction("way-out", "One way out", Grade.MEDIUM, _way_out)
CUT_OFF = Deduction("cut-off", "A group cut off", Grade.HARD, _cut_off)

DEDUCTIONS = (CROSSING, NO_MORE, ALL, SOME, TWO_ALONE, WAY_OUT, CUT_OFF)


def logic(sea: Sea) -> Logic:
    """Its checks read the islands' numbers as they run, so a maker may change those."""
    return Logic(len(sea.ends), DEDUCTIONS, _checks(sea))


def _checks(sea: Sea) -> Iterator[Check]:
    for spans in sea.crossings:
        yield Check(CROSSING, spans, spans, sea.names[spans[0]])
    for island, own in sea.spans.items():
        where = sea.called(island)
        yield from (Check(one, (sea, island), own, where) for one in (NO_MORE, ALL, SOME))
    for span, (one, _) in enumerate(sea.ends):
        yield Check(TWO_ALONE, (sea, span), (span,), sea.called(one))
    for deduction in (WAY_OUT, CUT_OFF):
        yield Check(deduction, sea, range(len(sea.ends)), "the ringed islands")
