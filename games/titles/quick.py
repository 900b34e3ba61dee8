"""Controls that people tap several times running, and mean it."""


class TappedQuickly:
    """For rules with such controls. A row of keys is one already, and needs no mention."""

    quick: frozenset[str]
    """The presses, of buttons or of spots, that count each time while the same player is to act."""


def quick_presses(rules: object) -> frozenset[str]:
    return rules.quick if isinstance(rules, TappedQuickly) else frozenset()
