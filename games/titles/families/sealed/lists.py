"""Drawing questions from a content list, so that none comes up twice."""

from collections.abc import Iterable, Mapping, Sequence

from games.lists.question_kinds import wording
from games.rules import BadOptions, Content, Options
from games.rules.chance import Chance
from games.rules.options import Switch
from games.rules.variety import freshest
from games.titles.title import switched_on

Row = Mapping[str, str]

MOST_IN_ORDER = 100

IN_ORDER = Switch("in_order", "All, in my order")

ALL_IN_ORDER = switched_on(
    IN_ORDER,
    f"Ask every question as it stands in the list, which can have up to {MOST_IN_ORDER}.",
)


def deck(rows: Iterable[Row], chance: Chance) -> list[Row]:
    """Every different question, in a drawn order. Printed codes depend on that order."""
    different = {wording(row): row for row in rows}
    return chance.shuffled(different.values(), "deck")


def whole(rows: Sequence[Row]) -> list[Row]:
    """Raises BadOptions."""
    if len(rows) > MOST_IN_ORDER:
        raise BadOptions(
            f"“{IN_ORDER.label}” is for a list of up to {MOST_IN_ORDER} questions, and this "
            "has more."
        )
    return list(rows)


def fresh_rows(
    options: Options, lists: Content, spent: Sequence[str], wanted: Mapping[str, int]
) -> Content:
    """The lists, less what has been asked, as far as that leaves this many of each kind."""
    return {
        kind: rows if IN_ORDER.of(options) else freshest(rows, spent, wanted[kind], wording)
        for kind, rows in lists.items()
        if kind in wanted
    }
