"""Where a scene can be, and what belongs there. Printed codes draw from these lists in order."""

from typing import NamedTuple

from games.drawing.art import Crayon


class Land(NamedTuple):
    """Everything below a line."""

    crayon: Crayon
    top: float
    swell: float = 0
    bends: int = 3


class Backdrop(NamedTuple):
    sky: Crayon
    lands: tuple[Land, ...]
    specks: str
    """What lies about on the ground: "tufts", "pebbles" or "dashes"."""


class Setting(NamedTuple):
    where: str
    themes: str
    backdrop: Backdrop

    sky: str
    back: str
    front: str
    """The pictures for each part of it, with spaces between."""

    middle: str = "front"
    """Whose pictures stand halfway back. On a beach that is in the sea."""

    def zone_at(self, zone: str) -> str:
        return self.middle if zone == "middle" else zone

    def pictures(self, zone: str) -> list[str]:
        return {"sky": self.sky, "back": self.back, "front": self.front}[zone].split()


_HILLS = (Land(Crayon.LIGHT_GREEN, 3, 0.55),)
_FIELD = Backdrop(Crayon.LIGHT_BLUE, _HILLS, "tufts")
_DUSK = Backdrop(Crayon.PURPLE, _HILLS, "tufts")
_NIGHT = Backdrop(Crayon.BLUE, _HILLS, "tufts")
_SNOW = Backdrop(Crayon.LIGHT_BLUE, (Land(Crayon.WHITE, 3, 0.6, 4),), "pebbles")
_SNOWY_NIGHT = _SNOW._replace(sky=Crayon.BLUE)
_MOON = Backdrop(Crayon.BLACK, (Land(Crayon.GREY, 3.3, 1.2, 1),), "pebbles")
_SEA_BED = Backdrop(Crayon.LIGHT_BLUE, (Land(Crayon.YELLOW, 3.2, 0.4, 5),), "pebbles")
_SHORE = Backdrop(
    Crayon.LIGHT_BLUE,
    (Land(Crayon.BLUE, 2.3, 0.16, 20), Land(Crayon.YELLOW, 4.7, 0.12, 4)),
    "pebbles",
)
_STREET = Backdrop(
    Crayon.LIGHT_BLUE, (Land(Crayon.LIGHT_GREEN, 3, 0.3), Land(Crayon.GREY, 4.1)), "dashes"
)

_DAY = "sun-with-face cloud dove butterfly honeybee kite balloon small-airplane"
_STARS = "crescent-moon star sparkles cloud"

SETTINGS = {
    "farm": Setting(
        "on a farm",
        "on-the-farm easter spring",
        _FIELD,
        _DAY,
        "house deciduous-tree evergreen-tree tractor pickup-truck",
        "cow pig ewe goat horse dog cat rooster duck turkey baby-chick rabbit llama bucket",
    ),
    "garden": Setting(
        "in a garden",
        "in-the-garden spring summer",
        _FIELD,
        _DAY,
        "house-with-garden deciduous-tree evergreen-tree playground-slide fountain",
        "hedgehog chipmunk bird snail bug blossom mushroom rabbit cat dog turtle bucket "
        "soccer-ball potted-plant",
    ),
    "wood": Setting(
        "in a wood",
        "autumn",
        _FIELD,
        "sun-with-face cloud-with-rain eagle maple-leaf kite butterfly balloon",
        "deciduous-tree evergreen-tree tent house tractor",
        "deer hedgehog chipmunk owl snail mushroom jack-o-lantern turkey rabbit red-apple pear "
        "basket mouse",
    ),
    "wild": Setting(
        "in the wild",
        "wild-animals",
        _FIELD,
        "sun-with-face cloud eagle butterfly small-airplane helicopter honeybee",
        "palm-tree deciduous-tree mountain hut sport-utility-vehicle",
        "elephant giraffe zebra tiger hippopotamus rhinoceros camel monkey kangaroo flamingo "
        "parrot snake turtle peacock",
    ),
    "dinosaurs": Setting(
        "among dinosaurs",
        "dinosaurs",
        _FIELD,
        "sun-with-face cloud comet butterfly honeybee eagle",
        "volcano palm-tree evergreen-tree deciduous-tree",
        "sauropod t-rex turtle lizard egg bone herb spiral-shell snake snail mushroom",
    ),
    "snow": Setting(
        "in the snow",
        "winter",
        _SNOW,
        "sun-with-face cloud snowflake dove helicopter small-airplane balloon",
        "house evergreen-tree mount-fuji locomotive castle",
        "snowman-without-snow penguin seal sled deer rabbit owl dog bird ice-skate chipmunk",
    ),
    "christmas": Setting(
        "on a snowy night",
        "christmas",
        _SNOWY_NIGHT,
        f"{_STARS} snowflake dove",
        "house christmas-tree church locomotive castle",
        "snowman-without-snow sled deer wrapped-gift teddy-bear penguin drum ewe camel bell bird",
    ),
    "beach": Setting(
        "on a beach",
        "the-seaside summer",
        _SHORE,
        "sun-with-face cloud dove kite balloon small-airplane helicopter parachute",
        "spouting-whale dolphin shark octopus tropical-fish jellyfish seal",
        "crab spiral-shell bucket turtle soft-ice-cream ring-buoy dog lobster umbrella "
        "watermelon billed-cap",
        middle="back",
    ),
    "sea": Setting(
        "under the sea",
        "the-seaside",
        _SEA_BED,
        "fish blowfish jellyfish squid shrimp turtle seal",
        "coral anchor shark dolphin whale",
        "crab octopus lobster spiral-shell amphora crown old-key gem-stone rock hiking-boot",
    ),
    "town": Setting(
        "in a town",
        "getting-about the-1950s the-1960s the-1970s the-1980s",
        _STREET,
        "sun-with-face cloud dove airplane helicopter balloon kite",
        "house school office-building factory deciduous-tree castle",
        "automobile bus ambulance fire-engine tractor bicycle kick-scooter locomotive "
        "auto-rickshaw dog cat",
    ),
    "space": Setting(
        "on the moon",
        "space",
        _MOON,
        "ringed-planet globe-showing-americas star comet satellite sparkles sun-with-face",
        "flying-saucer satellite-antenna volcano mountain",
        "rocket alien-monster telescope rock gem-stone toolbox movie-camera magnet flashlight "
        "sport-utility-vehicle",
    ),
    "halloween": Setting(
        "on a spooky night",
        "halloween",
        _DUSK,
        f"{_STARS} bat ghost broom",
        "castle house deciduous-tree evergreen-tree",
        "jack-o-lantern black-cat owl rat spider mushroom candle crystal-ball blackbird bone candy",
    ),
    "diwali": Setting(
        "at Diwali",
        "diwali",
        _DUSK,
        f"{_STARS} red-paper-lantern balloon",
        "hindu-temple house palm-tree deciduous-tree",
        "diya-lamp elephant peacock long-drum wrapped-gift lotus candy bell auto-rickshaw monkey",
    ),
    "eid": Setting(
        "at Eid",
        "ramadan-and-eid",
        _NIGHT,
        f"{_STARS} red-paper-lantern balloon",
        "mosque house palm-tree fountain deciduous-tree",
        "camel wrapped-gift teapot watermelon grapes cupcake candy cat ewe blossom",
    ),
    "hanukkah": Setting(
        "at Hanukkah",
        "hanukkah",
        _SNOWY_NIGHT,
        f"{_STARS} dove snowflake",
        "synagogue house evergreen-tree deciduous-tree",
        "menorah wrapped-gift doughnut amphora pancakes red-apple candy cat sled teddy-bear",
    ),
    "new-year": Setting(
        "at the Lunar New Year",
        "lunar-new-year",
        _DUSK,
        "red-paper-lantern star sparkles cloud kite balloon",
        "japanese-castle house deciduous-tree mountain",
        "dragon tiger rabbit ox rat snake horse goat monkey rooster dog pig drum tangerine",
    ),
}
