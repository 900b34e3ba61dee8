"""What a few games' rules say about how they are played at a screen."""

from games.rules.options import Options, Switch


class TappedQuickly:
    """For rules with controls that people tap several times running. A row of keys needs none."""

    quick: frozenset[str]
    """The presses, of buttons or of spots, that count each time while the same player is to act."""


class Rolled:
    """For rules in which the screen rolls dice, unless the players have their own."""

    own_dice: Switch


def quick_presses(rules: object) -> frozenset[str]:
    return rules.quick if isinstance(rules, TappedQuickly) else frozenset()


def is_rolled_by_the_screen(rules: object, options: Options) -> bool:
    """Such a roll cannot be taken back, since the player would then know what is coming."""
    return isinstance(rules, Rolled) and not rules.own_dice.of(options)
