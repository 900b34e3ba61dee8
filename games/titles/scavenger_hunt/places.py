"""The library's pictures of what can really be found in each place, easily or with luck.

Printed codes and stored hunts depend on these, and on their order. After a colon is what to call
one, where the library's name is not the thing to look for.
"""

_PLACES = {
    "journey": (
        "automobile, bus, delivery-truck, articulated-lorry, bicycle, vertical-traffic-light, "
        "house, deciduous-tree, cloud, bird, dog, blossom, brick, office-building:tall building, "
        "backpack, billed-cap, wastebasket, door, shopping-bags:shopping bag, glasses",
        "ambulance, police-car, taxi, motorcycle, tractor, train, airplane, cow, ewe, horse, "
        "church, building-construction, fuel-pump, factory, school, luggage, cat, umbrella",
    ),
    "park": (
        "deciduous-tree, maple-leaf, blossom, bird, dog, cloud, ant, rock:stone, bicycle, "
        "soccer-ball:ball, playground-slide, wastebasket, seedling:tiny plant, backpack, "
        "billed-cap, running-shoe, footprints:footprint, four-leaf-clover, kick-scooter",
        "chipmunk, butterfly, honeybee, lady-beetle, snail, spider-web, worm, feather, duck, "
        "wood, paw-prints:paw print, airplane, blackbird, evergreen-tree, skateboard, beetle",
    ),
    "beach": (
        "spiral-shell, water-wave, cloud, rock, bucket, sunglasses, thong-sandal, "
        "womans-hat:sun hat, footprints:footprint, beach-with-umbrella:parasol, dove:sea bird, "
        "soft-ice-cream, one-piece-swimsuit, shorts, t-shirt, backpack, soccer-ball:ball, "
        "wastebasket",
        "crab, fish, feather, kite, sailboat, ship, ring-buoy, tent, diving-mask, dog, "
        "paw-prints:paw print, airplane, open-book, sandwich, wood:driftwood, fishing-pole",
    ),
    "house": (
        "bed, chair, couch-and-lamp, door, window, spoon, hot-beverage, bowl-with-spoon, "
        "toothbrush, roll-of-paper, socks, mans-shoe, coat, t-shirt, open-book, pencil, key, "
        "television, alarm-clock, mirror, cooking, light-bulb, framed-picture, wastebasket",
        "red-apple, banana, carrot, egg, teapot, teddy-bear, game-die, puzzle-piece, umbrella, "
        "envelope, glasses, headphone, straight-ruler, paintbrush, potted-plant, flashlight, "
        "basket, gloves",
    ),
}


def to_find(place: str, is_hard: bool) -> list[tuple[str, str]]:
    """Each picture's key, and any name of its own."""
    entries = (one.partition(":") for one in _PLACES[place][is_hard].split(", "))
    return [(key, name) for key, _, name in entries]
