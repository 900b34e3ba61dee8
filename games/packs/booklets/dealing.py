"""Deals one page that repeats nothing in its book. This runs in a worker."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice

from games.engines.protocol import Grade
from games.packs import suiting
from games.packs.booklets import hands
from games.packs.booklets.dealt import all_on, pictures_on, sheet_of, words_on
from games.packs.booklets.offers import Offer, at_level, for_the_page
from games.packs.booklets.plan import Leaf, Reader, Way
from games.packs.booklets.setting import Setting
from games.pictures import library, telling
from games.pictures.casting import ANY, THEME
from games.puzzles.wear import Wear
from games.rules.chance import Chance
from games.sheets import codes
from games.sheets.recipe import Recipe
from games.titles.blocks import CannotPrint

_TRIES = 6
_SEEDS_COMPARED = 12
_LIKED = ("animal", "vehicle")


def level_for(reader: Reader, along: float) -> int:
    """`along` runs from 0 to 1 through the book."""
    if reader.level:
        return list(Grade).index(Grade(reader.level))
    if reader.is_under_five:
        return 0
    hardest = 2 if 9 <= reader.age < suiting.OLDER else 1
    return min(hardest, int(along * (hardest + 0.8)))


def page(
    setting: Setting, offer: Offer, reader: int, level: int, beside: Sequence[Leaf], chance: Chance
) -> Leaf | None:
    """None if it does not fit the paper, or has nothing new left."""
    wish = setting.plan.wish
    age = wish.readers[reader].age
    level = level if wish.readers[reader].level else max(level, offer.least_level)
    turn = sum(one.kind == offer.kind and one.reader == reader for one in beside)
    for at in range(len(offer.recipes)):
        recipe = at_level(offer.recipes[(turn + at) % len(offer.recipes)], level)
        recipe = for_the_page(recipe, wish, age)
        if leaf := _on_a_board(setting, offer, recipe, reader, level, beside, chance):
            return leaf
    return None


def _on_a_board(
    setting: Setting,
    offer: Offer,
    recipe: Recipe,
    reader: int,
    level: int,
    beside: Sequence[Leaf],
    chance: Chance,
) -> Leaf | None:
    for spent in _spent(setting, offer, recipe, beside):
        for leaf in islice(_tries(offer, recipe, reader, level, beside, spent, chance), _TRIES):
            if (new := _if_new(leaf, spent)) and _is_unworn(new, beside):
                if setting.fits(new):
                    return new
                if not offer.stocks:
                    break
    return None


def _spent(
    setting: Setting, offer: Offer, recipe: Recipe, beside: Sequence[Leaf]
) -> Iterator[set[str]]:
    """All that has been had. Then, for a book that has no other kind to turn to, less and less."""
    plan = setting.plan
    is_typed = any(row.get("typed") for stock in offer.stocks for row in stock.rows[:1])
    if is_typed and plan.wish.way == Way.WEEK:
        # A week's spellings are there to be practised.
        yield set()
        return
    if THEME.of(recipe.options) != ANY:
        # A theme's best pictures are what was asked for, so each kind of puzzle may have them.
        yield {name for one in beside if one.kind == offer.kind for name in all_on(one)}
        return
    had = [all_on(one) for one in beside]
    yield set().union(*had, () if is_typed else plan.spent)
    while plan.wish.only and had and not offer.is_themed:
        had = had[len(had) // 2 + 1 :]
        yield set[str]().union(*had)


def _tries(
    offer: Offer,
    recipe: Recipe,
    reader: int,
    level: int,
    beside: Sequence[Leaf],
    spent: set[str],
    chance: Chance,
) -> Iterator[Leaf]:
    seeds = (codes.drawn(chance, number, codes.SHEET_SEED) for number in count())
    if not (offer.stocks and recipe.content):
        leaves = (Leaf(recipe, "", seed, reader, offer.kind) for seed in seeds)
        has_pictures = THEME.key in recipe.options
        yield from _best_first(leaves, THEME.of(recipe.options)) if has_pictures else leaves
        return
    headings = [one.recipe.heading for one in beside]
    *named, last = offer.stocks
    # A month's topics are in the order of its season.
    named = named if offer.is_in_order else chance.shuffled(named, "stocks")
    for stock in (*sorted(named, key=lambda one: headings.count(one.name)), *[last] * _TRIES):
        seed = next(seeds)
        if dealt := hands.dealt(recipe, stock, spent, level, Chance(seed)):
            yield Leaf(dealt, "", seed, reader, offer.kind)


def _best_first(leaves: Iterator[Leaf], theme: str) -> Iterator[Leaf]:
    """Pictures that tell their theme, or with no theme those that a child would choose."""

    def dullness(leaf: Leaf) -> tuple[int, int]:
        keys = pictures_on(leaf)
        if theme == ANY:
            return 0, sum(library.subject(key).kind not in _LIKED for key in keys)
        ranks = [telling.rank(key, theme) for key in keys]
        return min(ranks, default=0), ranks.count(telling.FAR_FETCHED)

    return chain(sorted(islice(leaves, _SEEDS_COMPARED), key=dullness), leaves)


def _if_new(leaf: Leaf, spent: set[str]) -> Leaf | None:
    """Its recipe is told what is spent only if it needs to be, since that is stored."""

    def avoiding(names: Iterator[str]) -> Leaf:
        return leaf._replace(recipe=replace(leaf.recipe, spent=tuple(sorted(names))))

    try:
        if not spent.isdisjoint(pictures_on(leaf)):
            leaf = avoiding(one for one in spent if one.islower() and " " not in one)
        elif sheet_of(leaf).sparing and not spent.isdisjoint(words_on(leaf)):
            leaf = avoiding(one for one in spent if one.isupper())
        return leaf if spent.isdisjoint(all_on(leaf)) else None
    except CannotPrint:
        return None


def _is_unworn(leaf: Leaf, beside: Sequence[Leaf]) -> bool:
    wear = Wear(sheet_of(one).sparing for one in beside if one.kind == leaf.kind)
    return wear.allows(sheet_of(leaf).sparing)
