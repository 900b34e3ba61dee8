"""Puts frames round what belongs together, so that a title need not."""

from collections.abc import Sequence
from dataclasses import replace

from games.titles.blocks import Beside, Block, Heading, Items, Stack, Text

_MOST_LETTERS = 1200
"""A frame is never split between pages. A block counts as 40 more."""


def with_steps_framed(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """The rules and their heading in a frame, unless they are in one."""
    framed: list[Block] = []
    for block in blocks:
        match block, framed[-1:]:
            case Items(steps=True), [Heading() as heading]:
                framed[-1] = Stack((heading, block), framed=True)
            case (Beside(inner) | Stack(inner, framed=False)) as holder, _:
                framed.append(replace(holder, blocks=with_steps_framed(inner)))
            case _:
                framed.append(block)
    return tuple(framed)


def without_steps(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """Of blocks whose steps have been framed."""
    kept: list[Block] = []
    for block in blocks:
        match block:
            case Stack((Heading(), Items(steps=True))):
                pass
            case (Beside(inner) | Stack(inner, framed=False)) as holder:
                kept += [replace(holder, blocks=rest)] if (rest := without_steps(inner)) else []
            case _:
                kept.append(block)
    return tuple(kept)


def with_parts_framed(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """Each heading and the words under it, if they are only words, and not too many."""
    parts: list[list[Block]] = []
    for block in blocks:
        if isinstance(block, Heading) or not parts:
            parts.append([])
        parts[-1].append(block)
    framed: list[Block] = []
    for first, *rest in parts:
        is_short = 0 < sum(map(_letters, rest)) <= _MOST_LETTERS
        is_framed = isinstance(first, Heading) and is_short
        framed += [Stack((first, *rest), framed=True)] if is_framed else [first, *rest]
    return tuple(framed)


def _letters(block: Block) -> int:
    match block:
        case Text(text):
            return 40 + len(text)
        case Items(items):
            return sum(40 + len(item) for item in items)
    return _MOST_LETTERS + 1
