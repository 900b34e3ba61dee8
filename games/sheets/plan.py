"""A plan: what one press prints. Each way in writes one, and `responses.printed` does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from games.pacing import Report, unreported
from games.sheets.recipe import Recipe
from games.typesetting import Document


class Item(NamedTuple):
    """One game's part in a plan."""

    recipe: Recipe

    key: str
    """Of its stored recipe, if it has one."""

    seed: str
    copies: int = 1


class PrintPlan(ABC):
    """It goes to a worker, so it must pickle, and can use no database."""

    @property
    def items(self) -> Sequence[Item]:
        """Its games' sheets, which are counted. A record or a table of results has none."""
        return ()

    @abstractmethod
    def document(self, report: Report = unreported) -> Document: ...
