"""Which pictures suit a small child's eye. Printed codes depend on what these say."""

from collections.abc import Iterable
from functools import cache

from games.pictures import files, library, masks
from games.pictures.library import Subject, Use

_NOT_ONE_THING = frozenset(
    [
        "fallen-leaf",
        "camping",
        "tent",
        "beach-with-umbrella",
        "desert-island",
        "sunrise",
        "fireworks",
        "sparkler",
        "shooting-star",
        "party-popper",
        "bouquet",
        "nest-with-eggs",
        "couch-and-lamp",
        "fork-and-knife",
        "fork-and-knife-with-plate",
        "bowl-with-spoon",
        "tennis",
        "badminton",
        "ping-pong",
        "cricket-game",
        "ice-hockey",
        "fishing-pole",
        "cooking",
        "nesting-dolls",
        "peanuts",
        "water-wave",
        "cloud-with-lightning",
        "building-construction",
        "house-with-garden",
        "framed-picture",
        "herb",
        "roll-of-paper",
    ]
)
_HARD_TO_NAME = frozenset(
    [
        "boar",
        "otter",
        "beaver",
        "orangutan",
        "badger",
        "skunk",
        "chicken",
        "blowfish",
        "dragon-face",
        "horse-face",
        "moose",
        "rock",
        "flatbread",
        "dumpling",
        "moon-cake",
        "custard",
        "mango",
        "lime",
        "melon",
        "coconut",
        "potato",
        "leafy-green",
        "train",
        "sponge",
        "high-speed-train",
        "red-envelope",
        "floppy-disk",
        "optical-disk",
        "videocassette",
        "film-projector",
        "tornado",
        "video-camera",
        "running-shirt",
        "thong-sandal",
        "mirror",
        "window",
        "brick",
        "wood",
        "scroll",
        "ice",
        "egg",
        "fire",
        "shower",
        "hot-beverage",
        "cucumber",
        "green-salad",
        "kiwi-fruit",
        "avocado",
        "taco",
        "canned-food",
        "amphora",
        "dodo",
        "rainbow",
        "statue-of-liberty",
        "tokyo-tower",
        "mount-fuji",
        "classical-building",
        "office-building",
        "aerial-tramway",
        "railway-car",
        "fuel-pump",
        "satellite-antenna",
        "world-map",
        "mirror-ball",
        "lipstick",
        "money-bag",
        "studio-microphone",
        "joystick",
        "chess-pawn",
        "postal-horn",
        "pick",
        "gear",
        "ticket",
        "pushpin",
        "one-piece-swimsuit",
    ]
)
REVERED = frozenset(
    {"church", "mosque", "synagogue", "hindu-temple", "kaaba", "menorah", "baby-angel"}
)
"""These may stand in a scene. They are never turned, taken away or called odd."""

PARTS = {
    "pig-face": (0, "snout"),
    "bear": (0, "nose or mouth"),
    "polar-bear": (0, "nose or mouth"),
    "koala": (0, "nose"),
    "cat-face": (0, "mouth"),
    "horse": (0, "mane"),
    "elephant": (0, "ear"),
    "penguin": (0, "beak"),
    "tropical-fish": (0, "fin"),
    "spouting-whale": (0, "spout"),
    "red-apple": (0, "leaf"),
    "lemon": (0, "leaf"),
    "pear": (0, "leaf"),
    "tangerine": (0, "leaf"),
    "mushroom": (0, "middle spot"),
    "teapot": (0, "spout"),
    "ambulance": (1, "cross"),
    "automobile": (0, "back window"),
    "fire-engine": (0, "ladder"),
    "tractor": (0, "roof"),
    "rocket": (1, "window"),
    "tent": (0, "moon"),
    "house": (0, "door"),
    "house-with-garden": (0, "door"),
    "blossom": (0, "middle"),
    "cherry-blossom": (0, "middle"),
    "deciduous-tree": (0, "trunk"),
    "evergreen-tree": (0, "trunk"),
    "sun-with-face": (0, "smile"),
    "balloon": (0, "string"),
    "jack-o-lantern": (0, "mouth"),
    "wrapped-gift": (0, "bow"),
    "trophy": (0, "second handle"),
    "sparkles": (0, "top star"),
    "crescent-moon": (0, "big crater"),
    "full-moon": (0, "big crater"),
    "crystal-ball": (0, "big star"),
}
"""The part that a picture can lose, and its name. No animal loses a leg or an eye."""

_SHADOW_SIDE = 24
_LOPSIDED = 0.8


def is_plain(one: Subject, most_bytes: int) -> bool:
    """One thing that a child can name, and light enough to be on a page many times."""
    is_listed = one.key in _NOT_ONE_THING or one.key in _HARD_TO_NAME or one.key in REVERED
    return one.article in ("a", "an") and not is_listed and _bytes_of(one.key) <= most_bytes


@cache
def _bytes_of(key: str) -> int:
    held = files.read(key)
    return len(held["outline"]) + sum(len(data) + 28 for _, data, _ in held["colours"])


def is_unlike(key: str, others: Iterable[str]) -> bool:
    """In name and in outline, since a biscuit and a full moon are much the same on paper."""
    like = library.subject(key).like
    return all(
        library.subject(other).like != like and masks.likeness(key, other) < masks.TOO_ALIKE
        for other in others
    )


@cache
def faces_one_way(key: str) -> bool:
    """Whether even its outline shows that it has been turned round."""
    if Use.MIRROR not in library.subject(key).uses:
        return False
    shadow = masks.shadow_bits(key)
    digits = f"{shadow:0{_SHADOW_SIDE**2}b}"
    rows = (digits[at : at + _SHADOW_SIDE] for at in range(0, len(digits), _SHADOW_SIDE))
    mirrored = int("".join(row[::-1] for row in rows), 2)
    return (shadow & mirrored).bit_count() < _LOPSIDED * (shadow | mirrored).bit_count()


def is_new(key: str, others: Iterable[str]) -> bool:
    return all(library.subject(other).like != library.subject(key).like for other in others)
