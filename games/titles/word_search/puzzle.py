"""A finished puzzle, and the board that it is made for."""

from dataclasses import dataclass

from games.rules import Options
from games.rules.grid import Grid
from games.rules.wording import listed
from games.titles.families.spelling.letters import letters_of
from games.titles.word_search.letter_grid import DIAGONAL, STRAIGHT, Direction, Run, with_reverses


@dataclass(frozen=True)
class Board:
    grid: Grid
    diagonals: bool
    backwards: bool

    @classmethod
    def of(cls, options: Options) -> "Board":
        grid = Grid(int(options["columns"]), int(options["rows"]))
        return cls(grid, bool(options["diagonals"]), bool(options["backwards"]))

    @property
    def directions(self) -> tuple[Direction, ...]:
        forwards = STRAIGHT + DIAGONAL if self.diagonals else STRAIGHT
        return with_reverses(forwards) if self.backwards else forwards

    @property
    def directions_in_words(self) -> str:
        ways = "across, down or diagonally" if self.diagonals else "across or down"
        return f"Words run {ways}, {'and may be' if self.backwards else 'never'} backwards."


@dataclass(frozen=True)
class Hidden:
    word: str
    """As it is listed, with any spaces and hyphens."""

    run: Run

    @property
    def letters(self) -> str:
        return letters_of(self.word)


@dataclass(frozen=True)
class LeftOut:
    word: str
    reason: str


@dataclass(frozen=True)
class HiddenWords:
    board: Board
    rows: tuple[str, ...]
    """From the bottom."""

    hidden: tuple[Hidden, ...]
    """In alphabetical order."""

    left_out: tuple[LeftOut, ...]

    own_places: bool = False
    """Whether a word that shows inside a longer one is also hidden somewhere else."""

    @property
    def notes(self) -> tuple[str, ...]:
        """What a solver should be told, besides the words."""
        runs = [set(one.run) for one in self.hidden]
        nested = any(inner < outer for inner in runs for outer in runs)
        words = [one.letters for one in self.hidden]
        related = any(one != other and one in other for one in words for other in words)
        return (
            self.board.directions_in_words,
            *(["A word can hide inside a longer one."] if nested else []),
            *(["Each word has a place of its own."] if related and self.own_places else []),
            *([explained(self.left_out)] if self.left_out else []),
        )


def explained(left_out: tuple[LeftOut, ...]) -> str:
    by_reason: dict[str, list[str]] = {}
    for one in left_out:
        by_reason.setdefault(one.reason, []).append(one.word)
    parts = (f"{listed(words)} ({reason})" for reason, words in by_reason.items())
    return f"Left out: {'; '.join(parts)}."
