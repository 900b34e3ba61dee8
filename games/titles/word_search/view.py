"""What a solver can see."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from games.lists.languages import Language
from games.rules.grid import Cell, Grid
from games.titles.families.spelling.letters import small
from games.titles.word_search.puzzle import Hidden


@dataclass(frozen=True)
class SearchView:
    grid: Grid
    rows: tuple[str, ...]
    words: tuple[str, ...]
    notes: tuple[str, ...]
    found: tuple[Hidden, ...] = ()

    missed: tuple[Hidden, ...] = ()
    """The rest, once the solver has given up."""

    gave_up: bool = False

    on_paper: bool = False
    """Whether this is a printed puzzle, whose answers stay with whoever has its key."""

    small_letters: bool = False
    language: Language | None = None

    spellings: Mapping[str, str] = field(default_factory=dict)

    def listed(self, word: str) -> str:
        """As the list beside the grid has it."""
        return self.spellings.get(word) or self.shown(word)

    def shown(self, capitals: str) -> str:
        return small(capitals, self.language) if self.small_letters else capitals

    def letter(self, cell: Cell) -> str:
        return self.rows[cell.row][cell.column]

    @property
    def to_find(self) -> list[str]:
        found = {one.word for one in self.found}
        return [word for word in self.words if word not in found]

    @property
    def squares(self) -> frozenset[str]:
        return _names(self.grid)


@cache
def _names(grid: Grid) -> frozenset[str]:
    return frozenset(map(str, grid))
