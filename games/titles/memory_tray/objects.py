"""What can be on a tray. Printed codes and stored matches depend on these, and on their order."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from games.pictures import library
from games.titles.families.objects.things import THINGS, Thing

EDITION = 2
"""The first had drawings of its own. A sheet's version has the objects of that edition."""

_FROM_THE_LIBRARY = "library/"

_PICTURES = [
    "cow",
    "pig",
    "ewe",
    "horse",
    "camel",
    "chipmunk",
    "elephant",
    "fox",
    "giraffe",
    "monkey",
    "hedgehog",
    "kangaroo",
    "lion",
    "owl",
    "parrot",
    "flamingo",
    "crab",
    "dolphin",
    "fish",
    "octopus",
    "shark",
    "whale",
    "ant",
    "lady-beetle",
    "butterfly",
    "honeybee",
    "snail",
    "spider",
    "bat",
    "cat",
    "dog",
    "chicken",
    "duck",
    "penguin",
    "crocodile",
    "snake",
    "turtle",
    "frog",
    "mouse",
    "rabbit",
    "sauropod",
    "spiral-shell",
    "feather",
    "bone",
    "banana",
    "grapes",
    "cherries",
    "red-apple",
    "lemon",
    "pear",
    "pineapple",
    "strawberry",
    "carrot",
    "birthday-cake",
    "doughnut",
    "soft-ice-cream",
    "lollipop",
    "bread",
    "cheese-wedge",
    "egg",
    "hamburger",
    "pizza",
    "sandwich",
    "mushroom",
    "hot-beverage",
    "teapot",
    "spoon",
    "ambulance",
    "automobile",
    "bicycle",
    "bus",
    "tractor",
    "locomotive",
    "airplane",
    "helicopter",
    "rocket",
    "sailboat",
    "anchor",
    "tent",
    "castle",
    "house",
    "blossom",
    "deciduous-tree",
    "cactus",
    "maple-leaf",
    "snowman-without-snow",
    "robot",
    "ghost",
    "cloud",
    "rainbow",
    "crescent-moon",
    "star",
    "sun",
    "umbrella",
    "balloon",
    "bell",
    "candle",
    "jack-o-lantern",
    "wrapped-gift",
    "red-heart",
    "crown",
    "trophy",
    "ring",
    "magnet",
    "envelope",
    "open-book",
    "glasses",
    "soccer-ball",
    "game-die",
    "kite",
    "teddy-bear",
    "top-hat",
    "mans-shoe",
    "socks",
    "dress",
    "t-shirt",
    "gloves",
    "guitar",
    "drum",
    "trumpet",
    "hammer",
    "ladder",
    "pencil",
    "scissors",
    "bed",
    "chair",
    "bathtub",
    "toothbrush",
    "alarm-clock",
    "basket",
    "bucket",
    "door",
    "key",
    "light-bulb",
    "flashlight",
    "camera",
    "telephone",
    "television",
]


@cache
def objects_of(edition: int) -> Mapping[str, Thing]:
    """By what a tray holds for each, which also tells its edition."""
    if edition == 1:
        return {thing.name: thing for thing in THINGS}
    earlier = {thing.name: thing.also for thing in THINGS}
    names = {
        one: tuple(dict.fromkeys((one.name, *one.also, *earlier.get(one.name, ()))))
        for one in map(library.subject, _PICTURES)
    }
    claims = Counter(name.lower() for some in names.values() for name in some)
    # A T-shirt may not be called a top, or "top hat" would be two objects.
    claims.update(
        name.lower().split()[0]
        for some in names.values()
        for name in some
        if " " in name and name.split()[0] not in some
    )
    return {
        _FROM_THE_LIBRARY + one.key: Thing(
            name, tuple(other for other in also if claims[other.lower()] == 1), picture=one.key
        )
        for one, (name, *also) in names.items()
    }


def edition_of(held: str) -> int:
    return EDITION if held.startswith(_FROM_THE_LIBRARY) else 1


def thing_for(held: str) -> Thing:
    return objects_of(edition_of(held))[held]


def held_for(picture: str) -> str:
    return _FROM_THE_LIBRARY + picture
