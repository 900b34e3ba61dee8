"""Builds bridges out from one island, and changes their numbers until the grade is right."""

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.puzzles.engine import between, is_settled
from games.puzzles.squares import Squares
from games.titles.bridges import deductions
from games.titles.bridges.sea import Sea

_ISLAND_SHARE = 0.26
_WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CHANGES = 60


def islands(squares: Squares, grade: Grade, dice: Dice) -> dict[int, int] | None:
    if not (links := _links(squares, dice)):
        return None
    sea = Sea(squares, dict.fromkeys(sorted({end for link in links for end in link}), 0))
    rivals = [*sea.crossings, *(pair[::-1] for pair in sea.crossings)]
    built = [dice.pick((1, 1, 2)) if {*ends} in links else 0 for ends in sea.ends]
    stuck, logic = list(range(len(built))), deductions.logic(sea)
    for _ in range(_CHANGES):
        trial, span = list(built), dice.pick(stuck or range(len(built)))
        trial[span] = (built[span] + 1 + dice.below(2)) % 3
        crosses = any(trial[one] and trial[other] for one, other in rivals)
        if crosses or (not trial[span] and sea.groups(trial.__getitem__)[1:]):
            continue
        built = trial
        sea.islands = {n: sum(built[span] for span in spans) for n, spans in sea.spans.items()}
        masks = [between(0, 2)] * len(built)
        needed, _ = logic.deduce(masks, grade, until=range(len(masks)))
        stuck = [span for span, mask in enumerate(masks) if not is_settled(mask)]
        if not stuck and needed is grade:
            return dict(sea.islands)
    return None


def _links(squares: Squares, dice: Dice) -> list[set[int]] | None:
    """Joins enough islands, with none beside another, to reach all four shores."""
    found, links, under = [dice.below(len(squares))], list[set[int]](), set[int]()
    wanted = int(len(squares) * _ISLAND_SHARE)
    for _ in range(12 * wanted):
        start, (right, down), far = (
            dice.pick(found),
            dice.pick(_WAYS),
            dice.pick((2, 2, 2, 3, 3, 4)),
        )
        if (end := squares.shifted(start, right * far, down * far)) is None:
            continue
        way = [start + (right + down * squares.width) * step for step in range(1, far + 1)]
        if under.isdisjoint(way) and {*way, *squares.beside(end)}.isdisjoint(found):
            found.append(end)
            links.append({start, end})
            under.update(way[:-1])
        if len(found) == wanted:
            break
    shores = (squares.rows[0], squares.rows[-1], squares.columns[0], squares.columns[-1])
    is_wide = all(set(shore.cells) & set(found) for shore in shores)
    return links if is_wide and len(found) >= wanted * 0.85 else None
