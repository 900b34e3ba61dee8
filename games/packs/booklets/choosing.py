"""Which kind of page comes next, and how many a book holds. This runs in a worker."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from games.engines.protocol import Grade
from games.packs import suiting
from games.packs.booklets import dealing
from games.packs.booklets.offers import Menu, Offer
from games.packs.booklets.plan import Leaf, Way
from games.packs.booklets.setting import Setting
from games.rules.chance import Chance
from games.titles.blocks import CannotPrint

_KNOWN_TO_ALL = 3
_MOST_UNFAMILIAR = 2
"""Kinds, in an older adult's book."""

_LEADING = 3
"""So many pages come before any kind that is less well known."""

_APART = 3
"""A kind does not come back within this many pages."""

_SHARE_OF_PUZZLES = {False: 0.82, True: 0.6}
"""Of a book's pages, about, in ordinary and in large print."""

_A_GAME_EVERY = {Way.JOURNEY: 6, Way.CLUB: 7}
_WORDS_EVERY = 3
_ONLY_ONCE = ("i-spy",)
_LAST_TRIES = 4


@dataclass(frozen=True)
class Chooser:
    setting: Setting
    menu: Menu

    def in_order(self, reader: int, beside: Sequence[Leaf], at: int, chance: Chance) -> list[Offer]:
        """For a page at this place among the others: the best first."""
        wish = self.setting.plan.wish
        own = [one.kind for one in beside if one.reader == reader]
        near = [one.kind for one in beside[max(0, at - _APART) : at + _APART]]
        next_to = [one.kind for one in beside[max(0, at - 1) : at + 1]]
        every = _A_GAME_EVERY.get(Way(wish.way))
        wants_a_game = bool(every) and at % (every or 1) == (every or 1) - 1
        wants_words = at % _WORDS_EVERY == 1 or bool(wish.only)
        grows_harder = not (wish.readers[reader].level or wish.is_by_the_day)
        level = self._level(reader, at)

        def staleness(offer: Offer) -> tuple[object, ...]:
            strangeness = (_KNOWN_TO_ALL - offer.known) * 0.55
            # Each kind gives way a little by chance, so that the better known are not all together.
            slack = chance.below(100, offer.kind) / 110 if len(own) >= _LEADING else 0
            return (
                offer.kind in next_to,
                not (offer.kind in wish.added and offer.kind not in own and len(own) >= 1),
                offer.is_for_two != wants_a_game,
                offer.is_themed != wants_words,
                offer.kind in near,
                grows_harder and offer.least_level > level + 1,
                own.count(offer.kind) + strangeness + slack,
            )

        offers = (one for one in self.menu[reader] if self._may_have(one, reader, own))
        return sorted(chance.shuffled(offers, "kinds"), key=staleness)

    def _may_have(self, offer: Offer, reader: int, own: Collection[str]) -> bool:
        wish = self.setting.plan.wish
        if offer.kind in own:
            # A game for two is the same page every time.
            return not (offer.is_for_two or offer.kind in _ONLY_ONCE)
        if offer.kind in wish.added:
            suited = (one.is_usual for some in self.menu for one in some if one.kind == offer.kind)
            return offer.is_usual or not any(suited)
        if wish.way == Way.WEEK and not (offer.is_themed or len(offer.grades) == len(Grade)):
            return False
        unfamiliar = {one.kind for one in self.menu[reader] if one.known < _KNOWN_TO_ALL}
        if wish.readers[reader].age < suiting.OLDER or offer.kind not in unfamiliar:
            return True
        return len(unfamiliar.intersection(own) - set(wish.added)) < _MOST_UNFAMILIAR

    def _level(self, reader: int, at: int) -> int:
        wish = self.setting.plan.wish
        last = max(1, round((wish.pages - 3) * _SHARE_OF_PUZZLES[wish.large]) - 1)
        return dealing.level_for(wish.readers[reader], 0 if wish.month else min(1, at / last))

    def leaves(
        self, offers: Sequence[Offer], reader: int, beside: Sequence[Leaf], at: int, chance: Chance
    ) -> Iterator[Leaf]:
        level = self._level(reader, at)
        for offer in offers:
            if leaf := dealing.page(self.setting, offer, reader, level, beside, chance):
                yield leaf

    def filled(self, number: int, begun: Sequence[Leaf] = ()) -> tuple[Leaf, ...]:
        """With as many leaves as its pages will hold. Raises CannotPrint."""
        pages, kept = self.setting.plan.wish.pages, list(begun)
        while (spare := pages - self.used(number, kept)) > 0 or not kept:
            had = len(kept)
            for _ in range(max(1, spare // 2)):
                kept += filter(None, [next(self._next(number, kept), None)])
            if len(kept) == had:
                break
        if not kept:
            raise CannotPrint("No puzzle suits those choices. Try another age, or loose pages.")
        while kept[1:] and self.used(number, kept) > pages:
            kept.pop()
        # The last may have needed one page too many, where a kind with a shorter answer would not.
        while self.used(number, kept) < pages:
            tries = zip(range(_LAST_TRIES), self._next(number, kept), strict=False)
            fitting = (one for _, one in tries if self.used(number, [*kept, one]) <= pages)
            if (last := next(fitting, None)) is None:
                break
            kept.append(last)
        return tuple(kept)

    def _next(self, number: int, kept: Sequence[Leaf]) -> Iterator[Leaf]:
        plan, at = self.setting.plan, len(kept)
        readers = plan.wish.books[number]
        reader, chance = readers[at % len(readers)], Chance(f"{plan.seed}/{number}/{at}")
        return self.leaves(self.in_order(reader, kept, at, chance), reader, kept, at, chance)

    def used(self, number: int, leaves: Sequence[Leaf]) -> int:
        plan = self.setting.plan.with_book(number, tuple(leaves))
        return replace(self.setting, plan=plan).used(number)

    def for_every_book(
        self, offers: Sequence[Offer], books: Sequence[Sequence[Leaf]], at: int, chance: Chance
    ) -> list[Leaf]:
        """One kind at each level of a week, or a month's one leaf. Empty if none will do."""
        for offer in offers:
            leaves = [
                leaf
                for reader, beside in enumerate(books)
                for leaf in self.leaves([offer], reader, beside, at, chance)
            ]
            if len(leaves) == len(books):
                return leaves
        return []
