"""How a person solves Tents. Each tree has an unknown too: which of its squares has its tent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from games.engines.protocol import Grade
from games.puzzles import counting
from games.puzzles.counting import BLANK, MARKED, Group, Marking
from games.puzzles.engine import Check, Deduction, Found, Impossible, Logic, Masks, is_settled
from games.rules.wording import listed


class Tree(NamedTuple):
    name: str
    unknown: int
    spots: tuple[int, ...]
    tents: Marking


class _Spot(NamedTuple):
    cell: int
    name: str
    trees: list[tuple[Tree, int]]
    """Those beside it, each with the bit that stands for this square."""


def _left(masks: Masks, tree: Tree) -> tuple[int, ...]:
    return tuple(cell for bit, cell in enumerate(tree.spots) if masks[tree.unknown] >> bit & 1)


def _plain(masks: Masks, spot: _Spot) -> Found | None:
    """No tent is far from a tree, on a square that is crossed off, or shared."""
    if not spot.trees:
        return None if masks[spot.cell] == BLANK else Found([(spot.cell, BLANK)], str)
    owner = None
    if masks[spot.cell] != BLANK:
        for owner, bit in spot.trees:
            if masks[owner.unknown] == bit:
                break
        else:
            return None
    keep = [(t.unknown, ~bit) for t, bit in spot.trees if t is not owner and masks[t.unknown] & bit]
    return Found(keep, str) if keep else None


def _only_spot(masks: Masks, tree: Tree) -> Found | None:
    if not masks[tree.unknown]:
        raise Impossible
    if not is_settled(masks[tree.unknown]) or masks[cell := _left(masks, tree)[0]] == MARKED:
        return None
    return Found(
        [(cell, MARKED)],
        lambda: (
            f"The tree in {tree.name} needs a tent of its own. Only one square beside it is not "
            "crossed off or taken."
        ),
    )


def _owner(masks: Masks, spot: _Spot) -> Found | None:
    if masks[spot.cell] != MARKED:
        return None
    owners = [(tree, bit) for tree, bit in spot.trees if masks[tree.unknown] & bit]
    if len(owners) != 1 or is_settled(masks[owners[0][0].unknown]):
        return None
    ((tree, bit),) = owners
    return Found([(tree.unknown, bit)], partial(_owner_reason, spot, tree))


def _owner_reason(spot: _Spot, owner: Tree) -> str:
    needs = f"The tent in {spot.name} needs a tree of its own."
    if not (others := [tree for tree, _ in spot.trees if tree is not owner]):
        return f"{needs} The only tree beside it is in {owner.name}, so join them."
    return f"{needs} {_taken(others)} That leaves the tree in {owner.name}, so join them."


def _taken(trees: Sequence[Tree]) -> str:
    names = listed(tree.name for tree in trees)
    if trees[1:]:
        return f"The trees in {names} are joined to other tents."
    return f"The tree in {names} is joined to another tent."


def _no_tree(masks: Masks, spot: _Spot) -> Found | None:
    if masks[spot.cell] == BLANK or any(masks[tree.unknown] & bit for tree, bit in spot.trees):
        return None
    return Found([(spot.cell, BLANK)], partial(_no_tree_reason, spot))


def _no_tree_reason(spot: _Spot) -> str:
    taken = _taken([tree for tree, _ in spot.trees])
    return f"A tent in {spot.name} would need a tree of its own. {taken} No other is beside it."


def _grass(masks: Masks, cells: Sequence[int]) -> Found | None:
    keep = [(cell, BLANK) for cell in cells if masks[cell] != BLANK]
    words = (
        "A tent stands beside its tree, across or up and down. The lit squares have no tree "
        "beside them."
    )
    return Found(keep, lambda: words) if keep else None


def _crossed_off(masks: Masks, spot: _Spot) -> Found | None:
    return _plain(masks, spot) if masks[spot.cell] == BLANK else None


def _claimed(masks: Masks, spot: _Spot) -> Found | None:
    if masks[spot.cell] != MARKED or not (found := _plain(masks, spot)):
        return None
    owner = next(tree for tree, bit in spot.trees if masks[tree.unknown] == bit)
    words = (
        f"The tree in {owner.name} has no other square left, so the tent in {spot.name} is its "
        "own. No other tree can share it."
    )
    return Found(found.keep, lambda: words, owner.spots)


def _tree_room(masks: Masks, tree: Tree) -> Found | None:
    group = Group(f"the tree in {tree.name}", _left(masks, tree), 1, tree.tents, exact=False)
    return counting.shadow(masks, group)


PLAIN = Deduction("grass", "Grass", Grade.EASY, _plain, silent=True)
ONLY_SPOT = Deduction("only-spot", "A tree’s last square", Grade.EASY, _only_spot)
OWNER = Deduction("owner", "Whose tent?", Grade.EASY, _owner)
NO_TREE = Deduction("no-tree", "No tree to spare", Grade.EASY, _no_tree)
TREE_ROOM = Deduction("tree-room", "Leave a tree room", Grade.MEDIUM, _tree_room)
LINE_ROOM = replace(counting.SHADOW, name="Leave a line room", level=Grade.HARD)

_OF_LINES = (counting.FULL, counting.NEEDED, counting.PACKED, LINE_ROOM)
DEDUCTIONS = (
    counting.APART,
    PLAIN,
    *_OF_LINES[:2],
    ONLY_SPOT,
    NO_TREE,
    OWNER,
    TREE_ROOM,
    *_OF_LINES[2:],
)


def logic(tents: Marking, trees: Sequence[Tree], lines: Sequence[Group]) -> Logic:
    return Logic(len(tents.names) + len(trees), DEDUCTIONS, _checks(tents, trees, lines))


def teaching(tents: Marking, trees: Sequence[Tree], lines: Sequence[Group]) -> Logic:
    """As `logic`, but a tree claims a square only once its tent is there for a player to see."""
    spots = _spots(tents, trees)
    bare = [spot.cell for spot in spots if not spot.trees]
    checks = [Check(replace(PLAIN, find=_grass), bare, bare, "what is lit up")]
    checks += (one for one in _checks(tents, trees, lines) if one.deduction is not PLAIN)
    for spot in (spot for spot in spots if spot.trees):
        for one in (replace(PLAIN, find=_crossed_off), replace(OWNER, find=_claimed)):
            checks.append(Check(one, spot, _watched(spot), spot.name))
    return Logic(len(tents.names) + len(trees), DEDUCTIONS, checks)


def _spots(tents: Marking, trees: Sequence[Tree]) -> list[_Spot]:
    spots = [_Spot(cell, name, []) for cell, name in enumerate(tents.names)]
    for tree in trees:
        for bit, cell in enumerate(tree.spots):
            spots[cell].trees.append((tree, 1 << bit))
    return spots


def _watched(spot: _Spot) -> tuple[int, ...]:
    return (spot.cell, *(tree.unknown for tree, _ in spot.trees))


def _checks(tents: Marking, trees: Sequence[Tree], lines: Sequence[Group]) -> Iterator[Check]:
    yield from counting.apart_checks(tents)
    yield from counting.checks(_OF_LINES, lines)
    for tree in trees:
        for one in (ONLY_SPOT, TREE_ROOM):
            yield Check(one, tree, (tree.unknown, *tree.spots), f"the tree in {tree.name}")
    for spot in _spots(tents, trees):
        watched = _watched(spot)
        for one in (PLAIN, NO_TREE, OWNER) if spot.trees else (PLAIN,):
            yield Check(one, spot, watched, spot.name)
