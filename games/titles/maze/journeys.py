"""Who goes where, in the library's pictures. Printed codes depend on these, and on their order."""

from functools import cache

from games.pictures import telling
from games.pictures.casting import ANY

_EVERYDAY = (
    "dog>bone cat>glass-of-milk teddy-bear>bed old-key>door "
    "envelope>closed-mailbox-with-raised-flag "
    "toothbrush>tooth dragon>castle unicorn>rainbow bear>honey-pot mouse>cheese-wedge"
)

_THEMED = {
    "spring": "honeybee>tulip bird>nest-with-eggs butterfly>blossom baby-chick>chicken "
    "rabbit>carrot frog>lotus",
    "summer": "honeybee>sunflower sailboat>desert-island butterfly>hibiscus minibus>camping "
    "sunglasses>beach-with-umbrella ant>watermelon",
    "autumn": "chipmunk>peanuts hedgehog>fallen-leaf owl>deciduous-tree spider>spider-web "
    "snail>mushroom tractor>sheaf-of-rice",
    "winter": "penguin>fish scarf>snowman-without-snow sled>house deer>evergreen-tree "
    "polar-bear>ice wood>fire",
    "christmas": "santa-claus>house deer>carrot wrapped-gift>christmas-tree camel>glowing-star "
    "top-hat>snowman-without-snow candy>socks",
    "easter": "rabbit>carrot baby-chick>chicken egg>basket butterfly>tulip dove>nest-with-eggs "
    "bell>church",
    "diwali": "diya-lamp>house lotus>hindu-temple elephant>mango flatbread>curry-rice "
    "peacock>lotus candy>wrapped-gift",
    "ramadan-and-eid": "prayer-beads>mosque camel>palm-tree telescope>crescent-moon "
    "wrapped-gift>house flatbread>fork-and-knife-with-plate teapot>hot-beverage",
    "hanukkah": "fire>menorah potato>cooking scroll>synagogue wrapped-gift>house "
    "doughnut>fork-and-knife-with-plate dove>nest-with-eggs",
    "lunar-new-year": "dragon>red-paper-lantern chopsticks>dumpling monkey>peach rabbit>full-moon "
    "red-envelope>house teapot>hot-beverage",
    "halloween": "ghost>castle spider>spider-web bat>full-moon man-mage>magic-wand "
    "candle>jack-o-lantern black-cat>broom",
    "dinosaurs": "t-rex>bone sauropod>palm-tree t-rex>nest-with-eggs sauropod>herb "
    "t-rex>volcano sauropod>egg crocodile>egg lizard>rock",
    "space": "rocket>ringed-planet astronaut>crescent-moon alien>flying-saucer telescope>star "
    "satellite>globe-showing-europe-africa robot>battery",
    "the-seaside": "crab>spiral-shell tropical-fish>coral sailboat>desert-island "
    "dolphin>water-wave ship>anchor bucket>beach-with-umbrella",
    "on-the-farm": "horse>red-apple chicken>egg cow>four-leaf-clover mouse>cheese-wedge "
    "tractor>sheaf-of-rice goat>leafy-green dog>ewe pig>ear-of-corn",
    "wild-animals": "monkey>banana bear>honey-pot giraffe>deciduous-tree penguin>fish "
    "elephant>peanuts beaver>wood parrot>palm-tree frog>lotus",
    "in-the-garden": "honeybee>blossom snail>leafy-green bird>nest-with-eggs spider>spider-web "
    "bug>pear ant>strawberry lady-beetle>tulip",
    "getting-about": "automobile>house fire-engine>fire bus>school airplane>desert-island "
    "racing-car>trophy motor-scooter>fuel-pump delivery-truck>package aerial-tramway>mountain",
    "the-1950s": "teapot>hot-beverage automobile>fuel-pump crown>castle teddy-bear>bed "
    "motor-scooter>hamburger ticket>locomotive",
    "the-1960s": "rocket>full-moon soccer-ball>trophy minibus>camping dove>blossom "
    "guitar>musical-notes airplane>beach-with-umbrella",
    "the-1970s": "racing-car>trophy roller-skate>mirror-ball robot>flying-saucer shark>fish "
    "headphone>musical-notes airplane>palm-tree",
    "the-1980s": "videocassette>television floppy-disk>desktop-computer alien>telephone "
    "joystick>alien-monster running-shoe>sports-medal optical-disk>headphone",
}

_FOR_ANY_DAY = (
    "spring", "summer", "autumn", "space", "the-seaside", "on-the-farm", "wild-animals",
    "in-the-garden", "getting-about",
)  # fmt: skip

_AS_OFTEN = 4
"""A journey with one of its theme's most telling pictures, against one without."""


@cache
def journeys(theme: str) -> tuple[tuple[str, ...], ...]:
    """Each is a start and a goal."""
    texts = (
        [_EVERYDAY, *map(_THEMED.__getitem__, _FOR_ANY_DAY)] if theme == ANY else [_THEMED[theme]]
    )
    return tuple(tuple(one.split(">")) for one in dict.fromkeys(" ".join(texts).split()))


@cache
def to_pick_from(theme: str) -> tuple[tuple[str, ...], ...]:
    best = set(telling.most_telling(theme))
    favoured = tuple(one for one in journeys(theme) if best.intersection(one))
    return journeys(theme) + favoured * (_AS_OFTEN - 1)
