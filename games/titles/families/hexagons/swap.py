"""The swap rule, as it is offered and as it is played on paper."""

from games.titles.title import Variation

SWAP_VARIATION = Variation(
    "swap",
    "The swap rule",
    "The second player may take over the first mark, so a strong start does not pay.",
    lambda options, chance: {**options, "swap": True},
)

SWAP_STEP = (
    "Swap rule: instead of answering the first mark, the second player may take over X, "
    "and the first player goes on as O."
)
