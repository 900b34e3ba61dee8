"""Drawing questions from a content list, so that none comes up twice."""

from collections.abc import Iterable, Mapping

from games.lists.kinds import choices_of
from games.rules import Content, Setup
from games.rules.chance import Chance
from games.rules.variety import freshest

Row = Mapping[str, str]


def wording(row: Row) -> str:
    """Equal for two rows that ask the same thing."""
    question = " ".join(row["question"].casefold().split()).rstrip("?. ")
    return "\n".join([question, *choices_of(row)])


def deck(rows: Iterable[Row], chance: Chance) -> list[Row]:
    """Every different question, in a drawn order. Printed codes depend on that order."""
    different = {wording(row): row for row in rows}
    return chance.shuffled(different.values(), "deck")


def not_yet_asked(setup: Setup, wanted: Mapping[str, int]) -> Content:
    """The lists, less what earlier games asked, as far as that leaves this many of each kind."""
    return {
        kind: freshest(rows, setup.spent, wanted[kind], wording)
        for kind, rows in setup.content.items()
        if kind in wanted
    }
