"""A leaf's sheets, and what is on them. This runs in a worker."""

from collections.abc import Iterable
from dataclasses import replace

from cachetools import LRUCache

from games.pacing import each
from games.packs.booklets.hands import name_of
from games.packs.booklets.plan import Leaf
from games.rules import BadOptions
from games.sheets.recipe import digest_of
from games.titles.blocks import CannotPrint, Sheet

_dealt: LRUCache[tuple[str, str], tuple[Sheet, Sheet]] = LRUCache(300)
"""Leafing through a book, changing it and printing it all ask for the same sheets."""


def sheet_of(leaf: Leaf, with_rules: bool = False) -> Sheet:
    """Raises CannotPrint."""
    key = key_of(leaf)
    _dealt[key] = _dealt.get(key) or _both_ways(leaf)
    return _dealt[key][with_rules]


def deal_ahead(leaves: Iterable[Leaf]) -> None:
    """On every idle worker. One that cannot be dealt says so when it is asked for."""
    new = [leaf for leaf in leaves if key_of(leaf) not in _dealt]
    for leaf, sheets in zip(new, each(_if_it_can_be_dealt, new), strict=True):
        if sheets:
            _dealt[key_of(leaf)] = sheets


def pictures_on(leaf: Leaf) -> tuple[str, ...]:
    """This needs no dealing."""
    pictures_in = leaf.recipe.kind.makers[leaf.recipe.version].pictures
    return tuple(pictures_in(leaf.recipe.order(leaf.seed))) if pictures_in else ()


def words_on(leaf: Leaf) -> set[str]:
    return set(map(name_of, sheet_of(leaf).words))


def all_on(leaf: Leaf) -> set[str]:
    """Names each picture, word, question and puzzle."""
    sheet = sheet_of(leaf)
    puzzles = (digest_of([leaf.kind, one])[:12] for one in (*sheet.once, *sheet.pictured))
    return {*pictures_on(leaf), *words_on(leaf), *sheet.asks, *puzzles}


def key_of(leaf: Leaf) -> tuple[str, str]:
    return digest_of(replace(leaf.recipe, paper="").to_json()), leaf.seed


def _both_ways(leaf: Leaf) -> tuple[Sheet, Sheet]:
    """Without its rules, and with them."""
    maker, order = leaf.recipe.kind.makers[leaf.recipe.version], leaf.recipe.order(leaf.seed)
    try:
        deal = maker.deal(order)
        return maker.present(deal, replace(order, steps=())), maker.present(deal, order)
    except BadOptions as error:
        raise CannotPrint(str(error)) from error


def _if_it_can_be_dealt(leaf: Leaf) -> tuple[Sheet, Sheet] | None:
    try:
        return _both_ways(leaf)
    except CannotPrint:
        return None
