"""Gives a page words or questions of its own, which no other page has had."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from games.lists.kinds import PICTURE
from games.lists.question_kinds import Asks, kind_of, wording
from games.packs.booklets.offers import Stock
from games.rules.chance import Chance
from games.sheets.recipe import Recipe

Row = Mapping[str, str]

QUESTIONS = 8

_SHORT_LIST, _TO_CHOOSE_FROM = 20, 40
"""A puzzle uses all of a short list. From a longer one it takes those that cross or mix well."""

_FEWEST_WORDS, _FEWEST_TYPED = 6, 2
_LONGEST_FOR_THE_SMALL = 7
_LEVELS = ("easy", "medium", "hard")


def name_of(word: str) -> str:
    """As a grid spells it."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", word))).upper()


def dealt(
    recipe: Recipe, stock: Stock, spent: Collection[str], level: int, chance: Chance
) -> Recipe | None:
    """None if the stock has too few left."""
    if "trivia" in recipe.content:
        kind, rows = "trivia", questions(stock, spent, level, chance)
    else:
        kind, rows = "words", _words(recipe, stock, spent, chance)
    if not rows:
        return None
    return replace(recipe, content={**recipe.content, kind: rows}, heading=stock.name)


def questions(stock: Stock, spent: Collection[str], level: int, chance: Chance) -> list[Row]:
    """As near to the level as there are, and each with an answer of its own."""

    def distance(row: Row) -> int:
        return abs(_LEVELS.index(row.get("level") or "medium") - level)

    plain = (row for row in stock.rows if not row.get(PICTURE) and kind_of(row) != Asks.ORDER)
    fresh = (row for row in plain if wording(row) not in spent)
    by_answer: dict[str, Row] = {}
    for row in sorted(chance.shuffled(fresh, "questions"), key=distance):
        by_answer.setdefault(row["answer"].casefold(), row)
    rows = list(by_answer.values())[:QUESTIONS]
    return rows if len(rows) == QUESTIONS else []


def _words(recipe: Recipe, stock: Stock, spent: Collection[str], chance: Chance) -> list[Row]:
    options = recipe.options_for("")
    is_typed = any(row.get("typed") for row in stock.rows)
    fresh = [row for row in stock.rows if name_of(row["word"]) not in spent]
    side = int(options.get("columns", 0))
    if not is_typed:
        longest = min(side or 20, _LONGEST_FOR_THE_SMALL if "small" in recipe.variations else 20)
        fresh = [row for row in fresh if len(name_of(row["word"])) <= longest]
    fresh = chance.shuffled(fresh, "words")
    if side:
        fresh = list(_none_inside_another(fresh))[: side if not is_typed else _SHORT_LIST]
    elif is_typed or len(fresh) <= _SHORT_LIST:
        fresh = fresh[: _SHORT_LIST if is_typed else int(options.get("size", QUESTIONS))]
    else:
        return fresh[:_TO_CHOOSE_FROM]
    if len(fresh) < (_FEWEST_TYPED if is_typed else _FEWEST_WORDS):
        return []
    left_out = set(map(name_of, recipe.title.left_out(options, {**recipe.content, "words": fresh})))
    return [row for row in fresh if name_of(row["word"]) not in left_out]


def _none_inside_another(rows: Sequence[Row]) -> Iterator[Row]:
    kept: list[str] = []
    for row in rows:
        word = name_of(row["word"])
        if not any(word in other or other in word for other in kept):
            kept.append(word)
            yield row
