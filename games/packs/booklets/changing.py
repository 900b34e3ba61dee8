"""What the workers do to a plan: deal it, and change it while keeping all that they can."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.pacing import Report, unreported
from games.packs.booklets import days
from games.packs.booklets.choosing import Chooser
from games.packs.booklets.dealt import all_on
from games.packs.booklets.offers import Menu, Offer, for_the_page
from games.packs.booklets.plan import Leaf, Plan, Way, Wish
from games.packs.booklets.setting import Setting
from games.rules.chance import Chance
from games.rules.wording import counted, listed
from games.sheets import codes
from games.titles.blocks import CannotPrint

EDITS = ("swap", "drop", "earlier", "later")

_KINDS_TRIED = 6


class Changed(NamedTuple):
    plan: Plan
    notices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Change:
    """A worker's task is a function of one of these."""

    setting: Setting
    menu: Menu

    @property
    def plan(self) -> Plan:
        return self.setting.plan

    def to(self, plan: Plan) -> "Change":
        return replace(self, setting=replace(self.setting, plan=plan))

    @property
    def chooser(self) -> Chooser:
        return Chooser(self.setting, self.menu)


def dealt(change: Change, report: Report) -> Plan:
    """Fills out each book from the leaves that it has. Raises CannotPrint."""
    plan = change.plan
    if plan.wish.is_by_the_day:
        return days.dealt(change.chooser)
    books = (change.chooser.filled(number, book) for number, book in enumerate(plan.books))
    return replace(plan, books=tuple(books))


def _settled(change: Change) -> Plan:
    """With as many pages as its books need, so that the form can say so."""
    plan, wish = change.plan, change.plan.wish
    if wish.is_by_the_day:
        return plan
    for number, book in enumerate(plan.books):
        while book[1:] and wish.rounded(change.chooser.used(number, book)) > wish.most_pages:
            book = book[:-1]
        plan = plan.with_book(number, book)
    needed = max(map(change.to(plan).setting.used, range(len(plan.books))))
    return replace(plan, wish=replace(wish, pages=wish.rounded(needed)))


def edited(asked: tuple[Change, str, int, int], report: Report) -> Changed:
    """The same edit of the same plan always gives the same. A day is edited at every level."""
    change, edit, number, at = asked
    plan = change.plan
    if edit == "swap":
        swapped = _swapped(change, number, at)
        return Changed(swapped or plan, () if swapped else ("Nothing else fits in its place.",))
    if edit == "drop" and not plan.books[number][1:]:
        return Changed(plan, ("That is its last page, so it stays.",))
    for one in range(len(plan.books)) if plan.days else [number]:
        book = list(plan.books[one])
        leaf = book.pop(at)
        if edit != "drop":
            book.insert(max(0, at + (1 if edit == "later" else -1)), leaf)
        plan = plan.with_book(one, book)
    if edit == "drop":
        plan = replace(plan, days=plan.days[:at] + plan.days[at + 1 :])
    is_short = max(map(change.to(plan).setting.used, range(len(plan.books)))) <= plan.wish.pages
    return Changed(plan if edit != "drop" and is_short else _settled(change.to(plan)))


def _swapped(
    change: Change, number: int, at: int, kind: str = "", may_grow: bool = False
) -> Plan | None:
    """For another kind, or else a fresh one like it."""
    plan, chooser = change.plan, change.chooser
    book, old = plan.books[number], plan.books[number][at]
    chance = Chance(f"{plan.seed}/{number}/{old.seed}")
    offers = (
        days.offers_for_a_day(chooser, list(book), at, chance)
        if plan.days
        else chooser.in_order(old.reader, book, at, chance)
    )
    offers = _to_try(offers, old, kind)
    if plan.days:
        leaves = chooser.for_every_book(offers, plan.books, at, chance)
        for one, leaf in enumerate(leaves):
            plan = plan.with_book(one, [*plan.books[one][:at], leaf, *plan.books[one][at + 1 :]])
        return plan if leaves else None
    pages = len(change.setting.book(number).pages)
    for leaf in chooser.leaves(offers, old.reader, book, at, chance):
        after = plan.with_book(number, [*book[:at], leaf, *book[at + 1 :]])
        if len(change.to(after).setting.book(number).pages) == pages:
            return after
        if may_grow:
            return _settled(change.to(after))
    return None


def _to_try(offers: Sequence[Offer], old: Leaf, kind: str) -> list[Offer]:
    if kind:
        return [one for one in offers if one.kind == kind]
    others = [one for one in offers if one.kind != old.kind]
    return [*others[:_KINDS_TRIED], *(one for one in offers if one.kind == old.kind)]


def rewished(asked: tuple[Change, Wish], report: Report) -> Changed:
    """On other paper, in another size of print, or with other kinds or more pages."""
    change, wish = asked
    before = change.plan.wish
    change = change.to(replace(change.plan, wish=replace(wish, pages=before.pages)))
    notices: list[str] = []
    if (wish.paper, wish.folded, wish.large) != (before.paper, before.folded, before.large):
        change, notices = _restyled(change)
        if change.plan.wish.pages != before.pages and not wish.is_by_the_day:
            notices.append(f"The same puzzles now take {change.plan.wish.pages} pages.")
            if wish.way != Way.OWN:
                # Another reader's book, or the rest of a folded sheet, has room for more.
                change = change.to(dealt(change, report))
    if wish.pages not in (before.pages, wish.rounded(before.pages)) and not wish.is_by_the_day:
        change = change.to(dealt(change.to(replace(change.plan, wish=wish)), report))
    change = _without_the_barred(change)
    pages = change.plan.wish.pages
    for kind in (one for one in wish.added if one not in change.plan.kinds):
        change = _with_a_kind(change, kind)
    if change.plan.wish.pages != pages:
        notices.append(f"With that, the book takes {change.plan.wish.pages} pages.")
    return Changed(change.plan, tuple(notices))


def _restyled(change: Change) -> tuple[Change, list[str]]:
    """A puzzle that cannot be printed in the new way makes room for one that can."""
    plan, wish, lost = change.plan, change.plan.wish, list[str]()
    for number, book in enumerate(plan.books):
        leaves = [_for_the_page(leaf, wish) for leaf in book]
        for at, leaf in enumerate(leaves):
            if not _can_be_printed(change.setting, leaf):
                lost.append(leaf.recipe.game_name)
                leaves[at] = _in_place_of(change, leaves, at)
        plan = plan.with_book(number, leaves)
    names = listed(dict.fromkeys(lost))
    notices = [f"{names} did not fit, so {counted(len(lost), 'page')} changed."] if lost else []
    return change.to(_settled(change.to(plan))), notices


def _for_the_page(leaf: Leaf, wish: Wish) -> Leaf:
    recipe = for_the_page(leaf.recipe, wish, wish.readers[leaf.reader].age)
    if leaf.is_chosen and not (wish.large or wish.folded):
        recipe = replace(recipe, boards=leaf.recipe.boards)
    return leaf._replace(recipe=recipe)


def _can_be_printed(setting: Setting, leaf: Leaf) -> bool:
    if setting.plan.days:
        return setting.fits(leaf)
    try:
        return bool(setting.pages_of(leaf, True))
    except CannotPrint:
        return False


def _in_place_of(change: Change, book: Sequence[Leaf], at: int) -> Leaf:
    """Raises CannotPrint."""
    old, chooser, chance = book[at], change.chooser, Chance(book[at].seed)
    offers = chooser.in_order(old.reader, book, at, chance)
    offers.sort(key=lambda one: one.kind != old.kind)
    new = (
        None if old.is_chosen else next(chooser.leaves(offers, old.reader, book, at, chance), None)
    )
    if new is None:
        raise CannotPrint(f"{old.recipe.game_name} does not fit a page like that.")
    return new


def _without_the_barred(change: Change) -> Change:
    """A page that nothing can replace is dropped."""
    for number in range(len(change.plan.books)):
        for at in reversed(range(len(change.plan.books[number]))):
            if change.plan.books[number][at].kind in change.plan.wish.barred:
                plan = _swapped(change, number, at)
                change = change.to(plan or edited((change, "drop", number, at), unreported).plan)
    if not change.plan.kinds.isdisjoint(change.plan.wish.barred):
        raise CannotPrint("Leave at least one kind of puzzle ticked.")
    return change


def _with_a_kind(change: Change, kind: str) -> Change:
    """In each book that it is for, in place of a kind that there is most of. Raises CannotPrint."""
    for number in range(1 if change.plan.days else len(change.plan.books)):
        # Its answers may need one more page, wherever it goes.
        swaps = (
            _swapped(change, number, at, kind, may_grow)
            for may_grow in (False, True)
            for at in _least_missed(change.plan, number)
        )
        change = change.to(next(filter(None, swaps), change.plan))
    if kind not in change.plan.kinds:
        offers = (one for some in change.menu for one in some if one.kind == kind)
        name = next((one.recipes[0].game_name for one in offers), "That puzzle")
        raise CannotPrint(f"{name} does not fit in this book. Try loose pages, or more of them.")
    return change


def _least_missed(plan: Plan, number: int) -> Iterator[int]:
    book = plan.books[number]
    counts = Counter(leaf.kind for leaf in book)
    free = (
        at for at, one in enumerate(book) if not one.is_chosen and one.kind not in plan.wish.added
    )
    yield from sorted(free, key=lambda at: (-counts[book[at].kind], -at))[:_KINDS_TRIED]


def again(asked: tuple[Change, str], report: Report) -> Plan:
    """The same kinds in the same order, with nothing that this one has. A month has its next."""
    change, seed = asked
    old, spent = change.plan, set[str]()
    for number, book in enumerate(old.books):
        spent.update(*map(all_on, book), change.setting.book(number).pictures)
    spent.update(*(day.together.spends for day in old.days if day.together))
    plan = replace(old, seed=seed, spent=tuple(sorted(spent)))
    if old.wish.month:
        return days.dealt(change.to(days.a_month_later(plan)).chooser)
    change = change.to(plan)
    for number, book in enumerate(old.books):
        leaves: list[Leaf] = []
        for at, leaf in enumerate(book):
            leaves.append(_like(change, leaf, leaves, Chance(f"{seed}/{number}/{at}")))
        plan = plan.with_book(number, leaves)
    if plan.wish.way == Way.OWN or plan.days:
        return _settled(change.to(plan))
    return dealt(change.to(plan), report)


def _like(change: Change, old: Leaf, before: Sequence[Leaf], chance: Chance) -> Leaf:
    afresh = old._replace(seed=codes.drawn(chance, "seed", codes.SHEET_SEED))
    if old.is_chosen:
        return afresh
    chooser, at = change.chooser, len(before)
    alike = [one for one in change.menu[old.reader] if one.kind == old.kind]
    was_themed = at % 3 == 1 or bool(change.plan.wish.only)
    alike.sort(key=lambda one: one.is_themed != was_themed)
    offers = [*alike, *chooser.in_order(old.reader, before, at, chance)]
    return next(chooser.leaves(offers, old.reader, before, at, chance), afresh)


def with_a_sheet(asked: tuple[Change, int, Leaf], report: Report) -> Plan:
    """At the end of one book. Raises CannotPrint."""
    change, number, leaf = asked
    plan = change.plan
    leaf = _for_the_page(leaf._replace(reader=plan.wish.books[number][0]), plan.wish)
    if not _can_be_printed(change.setting, leaf):
        raise CannotPrint("That sheet does not fit this book’s pages. Start a new book with it.")
    longer = _settled(change.to(plan.with_book(number, [*plan.books[number], leaf])))
    if longer.books[number][-1] != leaf:
        raise CannotPrint(f"That book is full, at {plan.wish.pages} pages. Start a new one.")
    return longer
