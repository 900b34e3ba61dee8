"""A week for a class and a month for a club: a puzzle a day. This runs in a worker."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import count, cycle
from math import gcd

from games.lists.question_kinds import wording
from games.packs import suiting
from games.packs.booklets import hands, topics
from games.packs.booklets.choosing import Chooser
from games.packs.booklets.dealt import sheet_of
from games.packs.booklets.offers import Offer
from games.packs.booklets.plan import DAYS, WEEKDAYS, Day, Leaf, Plan, Together, Wish
from games.rules.chance import Chance
from games.titles.blocks import CannotPrint, Table, Text

_READ_ALOUD = ("quiz", "proverbs")
_LETTERS = "ABCDFGHLMPRSTW"


def offers_for_a_day(chooser: Chooser, beside: list[Leaf], at: int, chance: Chance) -> list[Offer]:
    """A month keeps its questions for everyone together."""
    offers = chooser.in_order(0, beside, at, chance)
    is_a_month = bool(chooser.setting.plan.wish.month)
    return [one for one in offers if not (is_a_month and one.kind in _READ_ALOUD)]


def dealt(chooser: Chooser) -> Plan:
    """Raises CannotPrint."""
    plan = chooser.setting.plan
    wish = plan.wish
    labels = (
        [f"{WEEKDAYS[one.weekday()]} {one.day} {one:%B}" for one in wish.dates]
        if wish.month
        else DAYS
    )
    books: list[list[Leaf]] = [[] for _ in wish.books]
    # Someone who comes on one day of the week does not always get the word search.
    every = next(step for step in count(2) if not wish.month or gcd(step, len(wish.weekdays)) == 1)
    for at in range(len(labels)):
        chance = Chance(f"{plan.seed}/{at}")
        offers = offers_for_a_day(chooser, books[0], at, chance)
        if wish.month:
            offers.sort(key=lambda one: one.is_in_order != (at % every == 0))
        if not (leaves := chooser.for_every_book(offers, books, at, chance)):
            raise CannotPrint("No puzzle suits those choices. Try another age, or more kinds.")
        for book, leaf in zip(books, leaves, strict=True):
            book.append(leaf)
    together = _together(chooser) if wish.month else cycle([None])
    days = tuple(Day(*pair) for pair in zip(labels, together, strict=False))
    about = season_of(wish) if wish.month else plan.about
    return replace(plan, books=tuple(map(tuple, books)), days=days, about=about)


def season_of(wish: Wish) -> str:
    month = wish.first_of_the_month.month + 6 * wish.south
    return ("Winter", "Spring", "Summer", "Autumn")[month % 12 // 3]


def a_month_later(plan: Plan) -> Plan:
    later = plan.wish.first_of_the_month + timedelta(31)
    return replace(plan, wish=replace(plan.wish, month=f"{later:%Y-%m}"))


def _together(chooser: Chooser) -> Iterator[Together]:
    """Questions and something of the season, turn about."""
    plan = chooser.setting.plan
    in_season = topics.in_season(plan.wish.first_of_the_month.month, plan.wish.south)
    spent = set(plan.spent)
    fresh = [one for one in in_season if one.name not in spent] or in_season
    is_for_adults = plan.wish.readers[0].age >= suiting.ADULTS_WORDS
    for turn, topic in enumerate(cycle(fresh)):
        talk = Together(
            f"Let’s talk: {topic.name}",
            "Read out one question at a time. There are no wrong answers.",
            tuple(topic.talk),
            spends=(topic.name,),
        )
        listing = Together(
            f"A to Z: {topic.to_list}",
            "Call out one for each letter. The leader writes them down.",
            tuple(_LETTERS),
            has_room_to_write=True,
        )
        chance = Chance(f"{plan.seed}/together/{turn}")
        quiz, sayings = (_questions(chooser, kind, spent, turn, chance) for kind in _READ_ALOUD)
        yield from filter(None, (quiz, talk if is_for_adults else None, sayings, listing))


def _questions(
    chooser: Chooser, kind: str, spent: set[str], turn: int, chance: Chance
) -> Together | None:
    """Every other quiz is of a decade, for those who remember it."""
    for offer in (one for one in chooser.menu[0] if one.kind == kind):
        *named, every = offer.stocks
        named = chance.shuffled(named, "stocks") if named[2:] else named[::-1][turn % 2 :]
        named.sort(key=lambda one: one.name.startswith("The 19") != (turn % 2 == 0))
        for stock in (*named, every):
            if recipe := hands.dealt(offer.recipes[0], stock, spent, 0, chance):
                spent.update(map(wording, recipe.content["trivia"]))
                sheet = sheet_of(Leaf(recipe, "", "0", 0, kind))
                (table,), (answers,) = sheet.blocks, sheet.answers
                assert isinstance(table, Table)
                assert isinstance(answers, Text)
                return Together(
                    ": ".join(filter(None, (recipe.game_name, stock.name))),
                    "The leader reads each one out. Everyone may call out the answer.",
                    tuple(row[0] for row in table.rows),
                    tuple(answers.text.split("\n")),
                    spends=sheet.asks,
                )
    return None
