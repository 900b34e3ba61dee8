"""Which pictures a seed gives. Printed codes depend on exactly what is drawn here."""

from collections.abc import Callable, Iterator, Sequence

from games.pictures import library, telling
from games.pictures.library import Subject, Use
from games.rules import Options
from games.rules.chance import Chance
from games.rules.options import Choice

ANY = "any"
THEME = Choice(
    "theme",
    "Pictures",
    ANY,
    {
        ANY: "Of anything",
        "spring": "Spring",
        "summer": "Summer",
        "autumn": "Autumn",
        "winter": "Winter",
        "christmas": "Christmas",
        "easter": "Easter",
        "diwali": "Diwali",
        "ramadan-and-eid": "Ramadan and Eid",
        "hanukkah": "Hanukkah",
        "lunar-new-year": "Lunar New Year",
        "halloween": "Halloween",
        "dinosaurs": "Dinosaurs",
        "space": "Space",
        "the-seaside": "The seaside",
        "on-the-farm": "On the farm",
        "wild-animals": "Wild animals",
        "in-the-garden": "In the garden",
        "getting-about": "Getting about",
        "the-1950s": "The 1950s",
        "the-1960s": "The 1960s",
        "the-1970s": "The 1970s",
        "the-1980s": "The 1980s",
    },
)

_ODDS = (60, 9, 1)
"""Of the next picture being of each `telling.rank`. A long set still comes to them all."""


def drawn(
    options: Options,
    chance: Chance,
    count: int = 1,
    use: Use = Use.LINE,
    fits: Callable[[Subject, Sequence[Subject]], bool] = lambda one, chosen: True,
) -> tuple[str, ...]:
    """Keys, no two of which could be confused. `fits` is shown each with those chosen so far.

    They are the theme's for as long as it has any that fit, and then anything.
    """
    chosen: list[Subject] = []
    for one in _unspent_first(_in_turn(THEME.of(options), use, chance), chance):
        if all(one.like != other.like for other in chosen) and fits(one, chosen):
            chosen.append(one)
        if len(chosen) == count:
            break
    return tuple(one.key for one in chosen)


def _unspent_first(subjects: Iterator[Subject], chance: Chance) -> Iterator[Subject]:
    later = []
    for one in subjects:
        if one.key in chance.spent:
            later.append(one)
        else:
            yield one
    yield from later


def _in_turn(theme: str, use: Use, chance: Chance) -> Iterator[Subject]:
    """Shuffled only as far as it is read, since a set tries many seeds to find unused pictures."""
    if theme != ANY:
        yield from _of_the_theme(theme, use, chance)
    deck = list(library.subjects(use))
    while deck:
        yield deck.pop(chance.below(len(deck), f"picture//{len(deck)}"))


def _of_the_theme(theme: str, use: Use, chance: Chance) -> Iterator[Subject]:
    own = library.subjects(use, theme)
    decks: list[list[Subject]] = [[] for _ in _ODDS]
    for one in own:
        decks[telling.rank(one.key, theme)].append(one)
    for turn in range(len(own)):
        tickets = [
            deck for deck, odds in zip(decks, _ODDS, strict=True) if deck for _ in range(odds)
        ]
        deck = chance.pick(tickets, f"rank/{theme}/{turn}")
        yield deck.pop(chance.below(len(deck), f"picture/{theme}/{turn}"))
