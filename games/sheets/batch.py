"""A batch: the copies that one press of the button prints, and their answer key."""

import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, is_dataclass, replace
from itertools import count, islice

from games.drawing.picture import Picture
from games.rules.chance import Chance
from games.sheets import codes
from games.sheets.codes import Code
from games.sheets.recipe import Recipe
from games.titles.blocks import Block, Heading, Sheet, Text
from games.typesetting import (
    PAPERS,
    CannotPrint,
    Document,
    Headings,
    Page,
    Paper,
    height_of,
    lettering,
    paginate,
    spacer,
)
from games.web.pool import Report, unreported

MOST_COPIES = 100
MOST_PAGES = 600

_FEW = 3
"""More different sheets than this make a job that others should not have to wait for."""

_REDRAWS = 20
"""A tiny board may have few different sheets. After this many tries, a repeat is accepted."""


def on_own_leaves(parts: Iterable[list[Page]], paper: Paper, large: bool) -> list[Page]:
    """Joined so that no part is on the back of another when both sides are printed."""
    pages: list[Page] = []
    for part in parts:
        pages += [spacer(paper, large)] * (len(pages) % 2) + part
    return pages


def require_few(pages: int) -> int:
    if pages > MOST_PAGES:
        raise CannotPrint(f"That is {pages} pages, and the limit is {MOST_PAGES} at a time.")
    return pages


def _look_of(part: object) -> Hashable:
    """Equal for blocks that print alike, such as one position reached by two orders of moves."""
    if isinstance(part, Picture):
        return part.ink()
    if is_dataclass(part):
        part = tuple(vars(part).values())
    return tuple(map(_look_of, part)) if isinstance(part, tuple) else part


@dataclass(frozen=True)
class Batch:
    recipe: Recipe
    recipe_key: str
    """Empty for sheets with no code: a picture of one, or any printed while the disk is full."""

    seed: str
    copies: int = 1
    alike: bool = False
    with_key: bool = False
    address: str = ""
    site_name: str = ""

    reprint: Code | None = None
    """Print just what this code names."""

    @property
    def name(self) -> str:
        recipe = self.recipe
        if self.reprint and self.reprint.answers_to:
            return f"{recipe.game_name}: answers"
        own = recipe.kind_key in (kind.key for kind in recipe.title.sheets)
        return recipe.game_name if own else f"{recipe.game_name}: {recipe.kind.label.lower()}"

    @property
    def is_long(self) -> bool:
        return max(self.different, self.reprint.answers_to if self.reprint else 0) > _FEW

    def document(self, report: Report = unreported) -> Document:
        code = self.reprint
        if code is None:
            pages = self._on_own_leaves(*self.parts(report))
        elif code.answers_to:
            sheets = list(islice(self._sheets(code.seed), code.answers_to))
            pages = self._on_own_leaves(*self._for_the_host(code.seed, sheets))
        else:
            pages = self._pages(code.seed, self.recipe.sheet(code.seed))
        return self._document(pages)

    def parts(self, report: Report = unreported) -> list[list[Page]]:
        """The players' pages, then the host's script and the key if there are any."""
        pages: list[Page] = []
        sheets = []
        for seed, sheet in islice(self._sheets(self.seed), self.different):
            sheets.append((seed, sheet))
            one = self._pages(seed, sheet, len(sheets))
            require_few(len(one) * self.copies)
            pages += one
            report(len(sheets) / self.different)
        hosts = self._for_the_host(self.seed, sheets) if self.with_key else []
        return [pages * (self.copies // self.different), *hosts]

    def preview(self) -> tuple[Document, int]:
        """The first sheet, and how many pages the batch has, without making every sheet."""
        seed, sheet = next(self._sheets(self.seed))
        pages = self._pages(seed, sheet)
        total = require_few(len(pages) * self.copies)
        if self.with_key:
            lengths = [len(part) for part in self._for_the_host(self.seed, [(seed, sheet)])]
            if sheet.answers:
                lengths[-1] *= math.ceil(self.different / self._sheets_a_key_page(seed, sheet))
            for length in lengths:
                total += total % 2 + length
        return self._document(pages[:1]), total

    @property
    def different(self) -> int:
        one_sheet = self.alike or self.recipe.kind.one_for_all or not self.recipe.fresh
        return 1 if one_sheet else self.copies

    def _sheets(self, batch_seed: str) -> Iterator[tuple[str, Sheet]]:
        """Seeds and their sheets, no two alike. An answer key's code depends on this order."""
        chance = Chance(batch_seed)
        seen: set[Hashable] = set()
        for number in count():
            for redraw in range(_REDRAWS):
                seed = codes.drawn(chance, f"{number}/{redraw}", codes.SHEET_SEED)
                sheet = self.recipe.sheet(seed)
                likeness = _look_of(sheet.blocks) if self.recipe.unlike_to_the_eye else sheet
                if likeness not in seen:
                    break
            seen.add(likeness)
            yield seed, sheet

    def _on_own_leaves(self, *parts: list[Page]) -> list[Page]:
        return on_own_leaves(parts, PAPERS[self.recipe.paper], self.recipe.large)

    def _pages(self, seed: str, sheet: Sheet, number: int = 1) -> list[Page]:
        headings = self._headings(Code(self.recipe_key, seed))
        return paginate(sheet, replace(headings, code=self._label(number, seed)))

    def _for_the_host(self, batch_seed: str, sheets: list[tuple[str, Sheet]]) -> list[list[Page]]:
        seed, first = sheets[0]
        name = self.recipe.heading or self.recipe.game_name
        code = Code(self.recipe_key, batch_seed, len(sheets))
        headings = replace(self._headings(code), subheading="", name_lines=0, link="")
        parts = []
        if first.script:
            parts.append(paginate(Sheet(first.script), replace(headings, heading=f"Host: {name}")))
        if first.answers:
            headings = replace(headings, heading=f"Answers: {name}")
            step = self._sheets_a_key_page(seed, first)
            parts.append([])
            for start in range(0, len(sheets), step):
                some = enumerate(sheets[start : start + step], start + 1)
                blocks = [block for number, one in some for block in self._answers(number, *one)]
                parts[-1] += paginate(Sheet(tuple(blocks)), headings)
        return parts

    def _answers(self, number: int, seed: str, sheet: Sheet) -> list[Block]:
        code, first = self._label(number, seed) or "the sheet", sheet.answers[0]
        if len(sheet.answers) == 1 and isinstance(first, str):
            return [Text(f"{code} · {first}")]
        blocks = (Text(answer) if isinstance(answer, str) else answer for answer in sheet.answers)
        return [Heading(f"For {code}"), *blocks]

    def _sheets_a_key_page(self, seed: str, first: Sheet) -> int:
        """Judged from the first sheet with room to spare, so that a preview can count the pages."""
        headings = self._headings(Code(self.recipe_key, seed))
        height = height_of(self._answers(1, seed, first), headings)
        room = headings.paper.inside.height - 30
        return max(1, int(room / (height * (1.7 if self.recipe.large else 1.05))))

    def _label(self, number: int, seed: str) -> str:
        """With no stored recipe there is no code, but a key must still say whose answers it has."""
        if self.recipe_key:
            return str(Code(self.recipe_key, seed))
        return str(number) if self.different > 1 else ""

    def _headings(self, code: Code) -> Headings:
        recipe = self.recipe
        printed = str(code) if self.recipe_key else ""
        name = "" if lettering.unprintable(self.site_name) else self.site_name
        site = f"{self.address.partition('://')[2]}/s/" if self.address else name
        return Headings(
            PAPERS[recipe.paper],
            recipe.large,
            heading=recipe.heading or self.name,
            subheading=self.name if recipe.heading else "",
            name_lines=recipe.kind.name_lines if recipe.name_lines else 0,
            code=printed,
            link=f"{self.address}/s/{printed}/" if self.address and printed else "",
            credit=" · ".join(filter(None, ("" if recipe.large else recipe.board_name, site))),
        )

    def _document(self, pages: list[Page]) -> Document:
        recipe = self.recipe
        name = recipe.heading or self.name
        return Document(name, PAPERS[recipe.paper], recipe.title.looks, pages, reusable=True)
