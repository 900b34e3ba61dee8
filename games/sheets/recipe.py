"""A recipe: all that a sheet depends on, apart from its seed."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from games.catalogue import sources
from games.puzzles import progress
from games.rules import BadOptions, Options
from games.rules.chance import Chance
from games.sheets.kinds import kinds_of
from games.titles.blocks import CannotPrint, Order, Sheet, SheetKind
from games.titles.registry import TITLES
from games.titles.title import Title


def digest_of(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Recipe:
    """Stored as JSON. A new field needs a default that gives the old behaviour."""

    title_key: str
    game_name: str
    kind_key: str
    version: int
    options: Options
    board_name: str = ""
    variations: tuple[str, ...] = ()
    boards: int = 1
    steps: tuple[str, ...] = ()
    content: Mapping[str, Any] = field(default_factory=dict)
    heading: str = ""
    name_lines: bool = True
    large: bool = False
    paper: str = "a4"

    unlike_to_the_eye: bool = False
    """Whether a batch redraws sheets that only look alike. An answer key's code depends on it."""

    hook: str = ""
    grade: str = ""
    typed: str = ""
    """The source of a title or a puzzle that a visitor typed."""

    spent: tuple[str, ...] = ()
    """What came earlier in its book. See `Chance.spent`."""

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Recipe":
        lists = {name: tuple(data.get(name, ())) for name in ("variations", "steps", "spent")}
        return cls(**{**data, **lists})

    def to_json(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def digest(self, game_id: int) -> str:
        return digest_of([game_id, self.to_json()])

    @property
    def sources(self) -> list[str]:
        return [*sources.named_in(self.content), *filter(None, [self.typed])]

    @property
    def title(self) -> Title:
        return TITLES[self.title_key]

    @property
    def kind(self) -> SheetKind:
        return kinds_of(self.title)[self.kind_key]

    @property
    def is_of_names(self) -> bool:
        is_typed = any(row.get("typed") for row in self.content.get("words", ()))
        return is_typed and self.title.is_of_names(self.title.settle(self.options))

    @property
    def fresh(self) -> bool:
        """Whether another seed gives another sheet."""
        if self.kind.graded and progress.KIND in self.content:
            return False
        return self.kind.fresh or self.options_for("one") != self.options_for("another")

    def options_for(self, seed: str) -> Options:
        return self.title.varied(self.title.settle(self.options), self.variations, Chance(seed))

    def order(self, seed: str) -> Order:
        return Order(
            self.options_for(seed),
            Chance(seed, frozenset(self.spent)),
            self.boards,
            self.large,
            self.steps,
            self.content,
            self.variations,
            self.grade,
        )

    def sheet(self, seed: str) -> Sheet:
        try:
            return self.kind.makers[self.version](self.order(seed))
        except BadOptions as error:
            raise CannotPrint(str(error)) from error
