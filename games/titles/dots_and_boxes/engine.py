"""The computer's Dots and boxes, and the reasons in its hints."""

from games.engines.protocol import Analysis, Remark
from games.engines.tree_search import TreeSearch
from games.rules import Names, Seat
from games.rules.wording import counted
from games.titles.dots_and_boxes.rules import RULES, Edge, Position


def _explain(position: Position, seat: Seat, names: Names, best: Analysis) -> Remark:
    edge, plausible, other = (
        RULES.parse(best.move),
        RULES.plausible_moves(position),
        names[3 - seat],
    )
    if best.result is None and edge not in plausible:
        edge = plausible[0]
    if best.result is None and not _taken(position, edge):
        edge = min((edge, *plausible), key=lambda one: _given(position, seat, one))
    line, taken, given = RULES.format(edge), _taken(position, edge), _given(position, seat, edge)
    gift = counted(given, "box", "boxes")
    if taken:
        again = ", and you go again" if RULES.to_act(RULES.apply(position, seat, edge)) else ""
        words = f"{line} takes {'a box' if taken == 1 else 'two boxes'}{again}."
    elif not given:
        words = f"{line} gives no box away, because it is no box’s third side."
    elif any(_taken(position, one) or _given(position, seat, one) < given for one in plausible):
        words = f"{line} lets {other} have {gift} on purpose, so that {other} must open the rest."
    else:
        words = f"Every line gives something away. {line} gives the least: {gift}."
    return Remark(words, (line,))


def _taken(position: Position, edge: Edge) -> int:
    return sum(position.sides_drawn(box) == 3 for box in position.beside(edge))


def _given(position: Position, seat: Seat, edge: Edge) -> int:
    """How many boxes the other player could take in a row after this line."""
    after = RULES.apply(position, seat, edge)
    before = len(after.owners)
    while takes := [one for one in RULES.legal_moves(after) if _taken(after, one)]:
        after = RULES.apply(after, 3 - seat, takes[0])
    return len(after.owners) - before


ENGINE = TreeSearch(RULES, _explain)
