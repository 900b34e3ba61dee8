"""The picture for a word. Printed codes depend on which words have one."""

from collections.abc import Mapping
from functools import cache

from games.pictures import casting, library
from games.pictures.library import Subject, Use
from games.rules.chance import Chance
from games.titles.families.objects.things import THINGS

_LONGEST_NAME = 7

_OTHER_NAMES = {
    "airplane": "plane airplane", "bicycle": "bicycle", "cookie": "cookie", "candy": "candy",
    "rabbit": "bunny", "backpack": "backpack bag", "soccer-ball": "ball", "ewe": "lamb",
    "dog": "puppy", "cat": "kitten", "horse": "pony", "chicken": "chicken", "turtle": "turtle",
    "rooster": "rooster", "deer": "reindeer", "lady-beetle": "ladybug", "ear-of-corn": "corn",
    "wrapped-gift": "gift", "santa-claus": "santa", "flashlight": "flashlight", "cooking": "pan",
    "hot-beverage": "cup", "television": "tv", "t-shirt": "shirt", "jeans": "jeans",
    "sled": "sled sleigh", "teddy-bear": "teddybear", "couch-and-lamp": "couch", "locked": "lock",
    "hamburger": "hamburger", "doughnut": "donut", "sailboat": "boat yacht", "socks": "sock",
    "spider-web": "cobweb", "rock": "stone", "house": "home", "light-bulb": "bulb",
    "hippopotamus": "hippopotamus", "rhinoceros": "rhinoceros", "motorcycle": "motorcycle",
}  # fmt: skip
"""Not all that the library accepts: a picture of an angel is no clue to BABY."""


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name)).upper()


@cache
def in_the_library() -> Mapping[str, str]:
    """The key for each word. Of two pictures with one name, it is the first."""
    named = {_letters(one.name): one.key for one in reversed(library.subjects())}
    others = _OTHER_NAMES.items()
    return named | {_letters(name): key for key, names in others for name in names.split()}


@cache
def icons() -> Mapping[str, str]:
    """The first versions' drawings, which also serve for a word that the library lacks."""
    return {thing.name.upper().replace(" ", ""): thing.drawing for thing in THINGS}


def first_words() -> list[str]:
    names = (thing.name for thing in THINGS)
    return [name for name in names if _suits(name)]


def cast(chance: Chance, count: int) -> tuple[str, ...]:
    """Pictures that a child would name at once."""

    def fits(one: Subject, chosen: object) -> bool:
        return _suits(one.name) and in_the_library()[_letters(one.name)] == one.key

    return casting.drawn({}, chance, count, Use.INITIAL, fits)


def _suits(name: str) -> bool:
    return name.isalpha() and name.islower() and len(name) <= _LONGEST_NAME
