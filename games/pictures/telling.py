"""How plainly a picture says its theme. Printed codes depend on these, and on their order."""

TELLING, FITTING, FAR_FETCHED = range(3)

_MOST_TELLING = {
    "spring": "baby-chick ewe tulip rabbit butterfly",
    "summer": "sun-with-face soft-ice-cream sunflower sailboat watermelon",
    "autumn": "maple-leaf hedgehog chipmunk mushroom red-apple",
    "winter": "snowman-without-snow snowflake penguin sled gloves",
    "christmas": "christmas-tree santa-claus snowman-without-snow wrapped-gift bell",
    "easter": "rabbit hatching-chick egg basket tulip",
    "diwali": "diya-lamp lotus fireworks elephant peacock",
    "ramadan-and-eid": "crescent-moon mosque red-paper-lantern star wrapped-gift",
    "hanukkah": "menorah candle doughnut wrapped-gift",
    "lunar-new-year": "dragon red-paper-lantern red-envelope tangerine dumpling",
    "halloween": "jack-o-lantern ghost bat spider black-cat",
    "dinosaurs": "sauropod t-rex",
    "space": "rocket astronaut ringed-planet flying-saucer crescent-moon",
    "the-seaside": "crab spiral-shell sailboat bucket tropical-fish",
    "on-the-farm": "cow tractor pig ewe horse rooster",
    "wild-animals": "elephant lion giraffe monkey zebra tiger",
    "in-the-garden": "butterfly sunflower snail lady-beetle honeybee",
    "getting-about": "automobile bus locomotive airplane fire-engine bicycle",
    "the-1950s": "radio television locomotive crown motor-scooter",
    "the-1960s": "rocket guitar minibus motor-scooter astronaut",
    "the-1970s": "mirror-ball roller-skate jeans skateboard television",
    "the-1980s": "videocassette joystick alien-monster floppy-disk desktop-computer",
}

_FAR_FETCHED = {
    "dinosaurs": "hammer pick paintbrush tooth classical-building magnifying-glass-tilted-left "
    "shark mountain feather",
}


def most_telling(theme: str) -> tuple[str, ...]:
    """Those that a child would name the theme from, the best first. None without a theme."""
    return tuple(_MOST_TELLING.get(theme, "").split())


def rank(key: str, theme: str) -> int:
    """Lower is plainer. A far-fetched picture's link with the theme has to be explained."""
    if key in most_telling(theme):
        return TELLING
    return FAR_FETCHED if key in _FAR_FETCHED.get(theme, "").split() else FITTING
