"""Every sum of a topic. Printed codes and stored matches depend on these, and on their order."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Choice, Number, Numbers
from games.titles.title import Ask

GAP = "?"
MINUS = "\N{EN DASH}"

TOPIC = Choice(
    "topic",
    "Topic",
    "add",
    {
        "add": "Adding",
        "take-away": "Taking away",
        "bonds": "Number bonds",
        "times": "Times tables",
        "divide": "Dividing",
        "missing": "Missing numbers",
        "halves": "Halves and doubles",
        "fractions": "Fractions of an amount",
        "mixed": "A mixture",
    },
)
UP_TO = Number("up_to", "Numbers up to", 20, 5, 1000)
TABLES = Numbers("tables", "Times tables", "2-5-10", Number("", "Each table", 2, 1, 20), 20)
OPTIONS = (TOPIC, UP_TO, TABLES)

_BY_TABLES = ("times", "divide")
_EVERY_PAIR_TO, _PARTNERS = 100, 5
_TIMES = range(1, 13)
_PARTS = (2, 3, 4, 5, 10)


def asks(*shown_with: str) -> tuple[Ask, ...]:
    by_size = (topic for topic in TOPIC.choices if topic not in _BY_TABLES)
    return (
        Ask(TOPIC, shown_with=shown_with),
        Ask(UP_TO, shown_with=(TOPIC.key, *by_size)),
        Ask(TABLES, "Such as 6, 7.", (TOPIC.key, *_BY_TABLES, "mixed")),
    )


class Sum(NamedTuple):
    written: str
    """With a GAP for its answer: "6 × 7 = ?", or "3 + ? = 10"."""

    answer: int

    @property
    def short(self) -> str:
        return self.written.removesuffix(f" = {GAP}")

    @property
    def worked(self) -> str:
        return self.written.replace(GAP, str(self.answer))


def topic_name(options: Options) -> str:
    topic = TOPIC.of(options)
    if topic in _BY_TABLES:
        return f"{TOPIC.choices[topic]}: {', '.join(map(str, TABLES.of(options)))}"
    return f"{TOPIC.choices[topic]} to {UP_TO.of(options)}"


def as_questions(options: Options, count: int, chance: Chance) -> list[dict[str, str]]:
    """Rows for a quiz, no two alike."""
    return [
        {"question": one.written, "answer": str(one.answer), "category": topic_name(options)}
        for one in dict.fromkeys(drawn(options, count, chance))
    ]


def every_sum(options: Options) -> tuple[tuple[Sum, ...], ...]:
    """In a mixture, a group for each sign. Otherwise one group."""
    topic = TOPIC.of(options)
    topics = ("add", "take-away", *_BY_TABLES) if topic == "mixed" else (topic,)
    tables = tuple(dict.fromkeys(TABLES.of(options)))
    return tuple(_listed(one, UP_TO.of(options), tables) for one in topics)


def drawn(options: Options, count: int, chance: Chance) -> list[Sum]:
    return drawn_from(every_sum(options), count, chance)


def drawn_from(groups: Sequence[Sequence[Sum]], count: int, chance: Chance) -> list[Sum]:
    """No sum comes twice while others remain, and never twice running."""
    chosen = list[Sum]()
    decks: list[list[Sum]] = [[] for _ in groups]
    for number in range(count):
        if not any(decks):
            decks = [list(group) for group in groups]
        left = [deck for deck in decks if deck]
        deck = left[number % len(left)]
        at = chance.below(len(deck), f"sum/{number}")
        chosen.append(deck.pop(at - 1 if chosen[-1:] == [deck[at]] else at))
    return chance.shuffled(chosen, "order") if groups[1:] else chosen


@lru_cache(maxsize=32)
def _listed(topic: str, most: int, tables: tuple[int, ...]) -> tuple[Sum, ...]:
    return tuple(dict.fromkeys(_MAKERS[topic](most, tables)))


def _pairs(most: int) -> Iterator[tuple[int, int]]:
    """That add to no more than this. Among large numbers, each has only a few partners."""
    for one in range(1, most):
        room = most - one
        if most <= _EVERY_PAIR_TO:
            yield from ((one, other) for other in range(1, room + 1))
        else:
            yield from ((one, 1 + (one * 37 + 101) * n % room) for n in range(1, _PARTNERS + 1))


def _add(most: int, tables: tuple[int, ...]) -> Iterator[Sum]:
    return (Sum(f"{a} + {b} = {GAP}", a + b) for a, b in _pairs(most))


def _take_away(most: int, tables: tuple[int, ...]) -> Iterator[Sum]:
    return (Sum(f"{a + b} {MINUS} {b} = {GAP}", a) for a, b in _pairs(most))


def _bonds(most: int, tables: tuple[int, ...]) -> Iterator[Sum]:
    for part in range(most + 1):
        yield Sum(f"{part} + {GAP} = {most}", most - part)
        yield Sum(f"{GAP} + {part} = {most}", most - part)


def _times(most: int, tables: tuple[int, ...]) -> Iterator[Sum]:
    for table in tables:
        for times in _TIMES:
            yield Sum(f"{times} × {table} = {GAP}", times * table)
            yield Sum(f"{table} × {times} = {GAP}", times * table)


def _divide(most: int, tables: tuple[int, ...]) -> Iterator[Sum]:
    return (Sum(f"{n * table} ÷ {table} = {GAP}", n) for table in tables for n in _TIMES)


def _missing(most: int, tables: tuple[int, ...]) -> Iterator[Sum]:
    for a, b in _pairs(most):
        yield Sum(f"{a} + {GAP} = {a + b}", b)
        yield Sum(f"{GAP} + {b} = {a + b}", a)
        yield Sum(f"{a + b} {MINUS} {GAP} = {a}", b)
        yield Sum(f"{GAP} {MINUS} {b} = {a}", a + b)


def _halves(most: int, tables: tuple[int, ...]) -> Iterator[Sum]:
    for half in range(1, most // 2 + 1):
        yield Sum(f"Half of {2 * half} = {GAP}", half)
        yield Sum(f"Double {half} = {GAP}", 2 * half)


def _fractions(most: int, tables: tuple[int, ...]) -> Iterator[Sum]:
    for parts in _PARTS:
        for taken in (n for n in range(1, parts) if gcd(n, parts) == 1):
            for whole in range(parts, most + 1, parts):
                yield Sum(f"{taken}/{parts} of {whole} = {GAP}", whole // parts * taken)


_MAKERS: dict[str, Callable[[int, tuple[int, ...]], Iterator[Sum]]] = {
    "add": _add,
    "take-away": _take_away,
    "bonds": _bonds,
    "times": _times,
    "divide": _divide,
    "missing": _missing,
    "halves": _halves,
    "fractions": _fractions,
}
