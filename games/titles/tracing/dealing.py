"""What is on a sheet. Printed codes depend on what is drawn here."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from games.pictures import casting, library, telling
from games.pictures.casting import THEME
from games.pictures.library import Subject, Use
from games.puzzles.dice import Dice
from games.rules import BadOptions, Content, Options
from games.rules.options import Choice
from games.titles.blocks import MIXED, Order
from games.titles.families.handwriting import letters

PATHS, SHAPES, DIGITS = "paths", "shapes", "digits"
LETTERS, CAPITALS, NAME, WORDS = "letters", "capitals", "name", "words"
TRACE = Choice(
    "trace",
    "What to trace",
    PATHS,
    {
        PATHS: "Paths",
        SHAPES: "Shapes",
        DIGITS: "Digits",
        LETTERS: "Small letters",
        CAPITALS: "Capitals",
        NAME: "A name",
        WORDS: "Words",
    },
)
HOW_HARD = Choice(
    "how_hard",
    "How hard",
    MIXED,
    {MIXED: "Mixed", "easy": "Easy", "medium": "Medium", "hard": "Hard"},
)

MOST_WORDS = 60
LONGEST = 24
_LONGEST_DRAWN = {"easy": 4, "medium": 6, MIXED: 6, "hard": 9}
_IN_A_FRIEZE = 5

_ROWS = {"easy": 4, "medium": 5, MIXED: 5, "hard": 6}
_WAYS = {
    "easy": ("straight 1", "hills 1", "cups 1", "waves 1", "zigzag 1", "slope 1"),
    "medium": ("waves 2", "waves 3", "zigzag 3", "zigzag 4", "hills 3", "cups 4"),
    "hard": ("loops 3", "loops 5", "hoops 4", "castle 4", "zigzag 7", "waves 5", "teeth 5"),
}
_GROWING = (
    ("straight 1",),
    ("waves 2", "hills 3"),
    ("zigzag 3", "zigzag 4"),
    ("cups 4", "castle 3", "waves 4"),
    ("loops 3", "loops 4", "hoops 4"),
)
_SHAPES = {
    "easy": ("circle", "square", "triangle", "rectangle", "oval"),
    "medium": ("diamond", "hexagon", "house", "arch", "heart"),
    "hard": ("star", "flower", "cross", "sun", "octagon"),
}
_STAND_INS = {"i": ("beetle", "insect"), "q": ("duck", "quack"), "x": ("fox", "fox")}
"""For the letters that no picture's own name starts with."""


class Item(NamedTuple):
    traced: str
    """A path and its number of bends, a shape's name, or text."""

    pictures: tuple[str, ...] = ()
    caption: str = ""


class Deal(NamedTuple):
    trace: str
    items: list[Item]
    frieze: tuple[str, ...] = ()


def deal(order: Order) -> Deal:
    """Raises BadOptions. Someone who typed words wants them, whichever board was chosen."""
    trace, dice = TRACE.of(order.options), Dice(order.chance)
    if trace in _DEALERS and not order.content.get("words"):
        return Deal(trace, _DEALERS[trace](order, dice))
    frieze = _pictures(order, _IN_A_FRIEZE)
    if trace == NAME:
        return Deal(NAME, [Item(_name(order))] * rows_for(order.options), frieze)
    return Deal(WORDS, list(map(Item, _words(order, dice))), frieze)


def not_to_repeat(order: Order) -> list[str]:
    """Its pictures. But where there are names, what matters is that each child gets a sheet."""
    if TRACE.of(order.options) == NAME and (name := _name(order)):
        return [name]
    dealt = deal(order)
    return [*(key for item in dealt.items for key in item.pictures), *dealt.frieze]


def rows_for(options: Options) -> int:
    return _ROWS[HOW_HARD.of(options)]


def left_out(options: Options, lists: Content) -> dict[str, str]:
    typed = (row["word"] for row in lists.get("words", ()) if row.get("typed"))
    return {word: reason for word in typed if (reason := _why_not(word))}


def _pictures(order: Order, count: int, use: Use = Use.LINE) -> tuple[str, ...]:
    """The theme's, or else animals, which are what a small child most likes to colour."""
    theme = THEME.of(order.options)

    def suits(one: Subject, chosen: Sequence[Subject]) -> bool:
        return theme in one.themes or one.kind == "animal"

    return casting.drawn(order.options, order.chance, count, use, suits)


def _why_not(word: str) -> str:
    if letters.unwritable(word):
        return "tracing has only digits, and Latin, Greek and Cyrillic letters"
    return f"longer than {LONGEST} letters" if len(word) > LONGEST else ""


def _usable(words: Sequence[str]) -> list[str]:
    if usable := [word for word in dict.fromkeys(words) if not _why_not(word)]:
        return usable
    raise BadOptions(f"“{words[0]}” cannot be traced ({_why_not(words[0])}). Type something else.")


def _name(order: Order) -> str:
    """Empty unless one was given, since a shipped list's words are nobody's name."""
    names = [row["word"] for row in order.content.get("words", ()) if row.get("typed")]
    return order.chance.pick(_usable(names), "name") if names else ""


def _words(order: Order, dice: Dice) -> list[str]:
    """All that were typed, or a page of a list. A few come round again, to fill the page."""
    listed, rows = order.content.get("words", ()), rows_for(order.options)
    if not listed:
        raise BadOptions("Choose a list, or type some words to trace.")
    words = _usable([row["word"] for row in listed])
    if not listed[0].get("typed"):
        longest = _LONGEST_DRAWN[HOW_HARD.of(order.options)]
        words = sorted(dice.shuffled(words), key=lambda word: max(longest, len(word)))[:rows]
    if len(words) > MOST_WORDS:
        raise BadOptions(f"Up to {MOST_WORDS} words can be traced at a time. Take some out.")
    return [words[at % len(words)] for at in range(max(rows, len(words)))]


@cache
def journeys() -> tuple[tuple[Subject, ...], ...]:
    lines = Path(__file__).with_name("1-journeys.txt").read_text("utf-8").splitlines()
    return tuple(tuple(map(library.subject, line.split())) for line in lines if line[0] != "#")


def _paths(order: Order, dice: Dice) -> list[Item]:
    theme, grade = THEME.of(order.options), HOW_HARD.of(order.options)
    if grade == MIXED:
        ways = [dice.pick(some) for some in _GROWING]
    else:
        ways = dice.shuffled(_WAYS[grade])[: _ROWS[grade]]

    def strangers(pair: Sequence[Subject]) -> tuple[bool, int, bool]:
        is_strange = [theme not in one.themes for one in pair]
        return all(is_strange), telling.rank(pair[0].key, theme), is_strange[0]

    items, shown = list[Item](), set[str]()
    for pair in sorted(dice.shuffled(journeys()), key=strangers):
        if len(items) < len(ways) and shown.isdisjoint(one.like for one in pair):
            shown.update(one.like for one in pair)
            items.append(Item(ways[len(items)], tuple(one.key for one in pair)))
    return items


def _shapes(order: Order, dice: Dice) -> list[Item]:
    counts = {"easy": (4, 0, 0), "medium": (4, 5, 0), "hard": (0, 4, 5), MIXED: (3, 3, 3)}
    shapes = [
        shape
        for some, count in zip(_SHAPES.values(), counts[HOW_HARD.of(order.options)], strict=True)
        for shape in dice.shuffled(some)[:count]
    ]
    keys = _pictures(order, len(shapes))
    return [Item(shape, (key,)) for shape, key in zip(shapes, keys, strict=True)]


def _digits(order: Order, dice: Dice) -> list[Item]:
    """Each has a picture to count. One that is plain enough for a shadow is clear when small."""
    offered = range(1, 6) if HOW_HARD.of(order.options) == "easy" else range(10)
    digits = sorted(dice.shuffled(offered)[: rows_for(order.options)])
    keys = _pictures(order, len(digits), Use.SHADOW)
    return [Item(str(digit), (key,)) for digit, key in zip(digits, keys, strict=True)]


def _letters(order: Order, dice: Dice) -> list[Item]:
    """Those that the theme has a picture for come first."""
    theme, found = THEME.of(order.options), dict[str, Subject]()
    pictures = dice.shuffled(library.subjects(Use.INITIAL))
    for one in sorted(
        pictures, key=lambda one: (theme not in one.themes, telling.rank(one.key, theme))
    ):
        found.setdefault(one.name[0].lower(), one)
    themed = [letter for letter, one in found.items() if theme in one.themes]
    chosen = sorted(dice.shuffled(ascii_lowercase), key=lambda letter: letter not in themed)
    items = []
    for letter in sorted(chosen[: rows_for(order.options)]):
        key, name = (
            (found[letter].key, found[letter].name) if letter in found else _STAND_INS[letter]
        )
        items.append(Item(letter, (key,), name))
    return items


def _capitals(order: Order, dice: Dice) -> list[Item]:
    return [
        Item(one.traced.upper(), one.pictures, one.caption.upper()) for one in _letters(order, dice)
    ]


_DEALERS: dict[str, Callable[[Order, Dice], list[Item]]] = {
    PATHS: _paths,
    SHAPES: _shapes,
    DIGITS: _digits,
    LETTERS: _letters,
    CAPITALS: _capitals,
}
