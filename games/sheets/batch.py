"""A batch: the copies that one press of the button prints, and their answer key."""

import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, is_dataclass, replace
from functools import cached_property, partial
from itertools import count
from typing import NamedTuple

from games.drawing.picture import Picture
from games.material.board_names import board_name
from games.pacing import Report, each, give_way, unreported
from games.puzzles.wear import Wear
from games.rules.chance import Chance
from games.rules.wording import listed
from games.sheets import codes
from games.sheets.codes import Code
from games.sheets.imprint import Imprint
from games.sheets.plan import Item, PrintPlan
from games.sheets.recipe import Recipe
from games.sheets.variety import Variety
from games.titles.blocks import Beside, Block, CannotPrint, Heading, Sheet, Stack, Text
from games.typesetting import (
    PAPERS,
    Document,
    Headings,
    Page,
    Paper,
    how_many_fit,
    lettering,
    paginate,
    share_of_a_page,
    spacer,
)

MOST_PAGES = 600
MOST_PUZZLES = 240

_REDRAWS = 20
"""A tiny board may have few different sheets. After this many tries, a repeat is accepted."""

_PUZZLE_REDRAWS = 6
_SHORT_KEY = 0.7


def bound(parts: Iterable[list[Page]], paper: Paper, large: bool, two_sided: bool) -> list[Page]:
    """Joined. If both sides are printed, no part is on the back of another."""
    pages: list[Page] = []
    for part in parts:
        if two_sided and len(pages) % 2:
            pages.append(spacer(paper, large))
        pages += part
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


class ShortKey(NamedTuple):
    blocks: tuple[Block, ...]

    share: float
    """Of a page."""

    alone: list[Page]
    """For when no other shares its page."""


@dataclass(frozen=True)
class Batch(PrintPlan):
    recipe: Recipe
    recipe_key: str
    """Empty for sheets with no code: a picture of one, or any printed while the disk is full."""

    seed: str
    copies: int = 1
    alike: bool = False
    with_key: bool = False
    imprint: Imprint = field(default_factory=Imprint)
    two_sided: bool = False

    reprint: Code | None = None
    """Print just what this code names."""

    names: tuple[str, ...] = ()
    """One for each copy. No code leads to them."""

    @classmethod
    def again(
        cls, code: Code, recipe: Recipe, imprint: Imprint, paper: str | None = None
    ) -> "Batch":
        recipe = replace(recipe, paper=paper) if paper else recipe
        return cls(recipe, code.recipe, "", imprint=imprint, reprint=code)

    @property
    def items(self) -> tuple[Item]:
        return (Item(self.recipe, self.recipe_key, self.seed, self.copies),)

    @property
    def name(self) -> str:
        recipe = self.recipe
        if self.reprint and self.reprint.answers_to:
            return f"{recipe.game_name}: answers"
        own = recipe.kind_key in (kind.key for kind in recipe.title.sheets)
        return recipe.game_name if own else f"{recipe.game_name}: {recipe.kind.label.lower()}"

    @property
    def questions(self) -> tuple[str, ...]:
        """A quiz is quick to deal, so the web process may ask."""
        return next(self._sheets(self.seed, 1))[1].asks if self.recipe.title.unasked else ()

    def document(self, report: Report = unreported) -> Document:
        code = self.reprint
        if code is None:
            copies, leaders = self.parts(report)
            pages = self._bound(*copies, *leaders)
        elif code.answers_to:
            sheets = list(self._sheets(code.seed, code.answers_to))
            pages = self._bound(*self._for_the_leader(code.seed, sheets))
        else:
            pages = self._pages(code.seed, self.recipe.sheet(code.seed))
        return self._document(pages)

    def _require_few_puzzles(self) -> None:
        if (
            self.recipe.kind.graded
            and (puzzles := self.different * self.recipe.boards) > MOST_PUZZLES
        ):
            raise CannotPrint(
                f"That is {puzzles} different puzzles, and the limit is {MOST_PUZZLES} at a time. "
                "Choose fewer a page, or fewer copies, or make every copy alike."
            )

    def parts(self, report: Report = unreported) -> tuple[list[list[Page]], list[list[Page]]]:
        """The pages of each copy. Then those of the leader's script and of the key, if any."""
        copies, sheets = self._copies(report)
        return copies, self._for_the_leader(self.seed, sheets) if self.with_key else []

    def parts_to_bundle(
        self, report: Report = unreported
    ) -> tuple[list[list[Page]], list[list[Page]], "ShortKey | None"]:
        """As `parts`, but a key that would leave much of its page empty is not put on one."""
        copies, sheets = self._copies(report)
        leaders = self._for_the_leader(self.seed, sheets) if self.with_key else []
        if share := self.key_share(*sheets[0]):
            return copies, leaders[:-1], ShortKey(self._short_key(sheets), share, leaders[-1])
        return copies, leaders, None

    def _copies(self, report: Report) -> tuple[list[list[Page]], list[tuple[str, Sheet]]]:
        self._require_few_puzzles()
        copies, sheets = [], []
        for seed, sheet in self._sheets(self.seed, self.different):
            sheets.append((seed, sheet))
            copies.append(self._pages(seed, sheet, len(sheets)))
            require_few(len(copies[-1]) * self.copies)
            report(len(sheets) / self.different)
        if self.names and self.different == 1:
            return [self._pages(*sheets[0], n) for n in range(1, self.copies + 1)], sheets
        return copies * (self.copies // self.different), sheets

    def first(self) -> tuple[str, Sheet]:
        self._require_few_puzzles()
        return next(self._sheets(self.seed, 1))

    def key_share(self, seed: str, first: Sheet) -> float:
        """Of a page, or 0 if its key is not short. A preview can tell from the first sheet."""
        # Players' marks are drawn in each title's own looks, so those cannot share a page.
        if not (self.with_key and first.answers) or self.recipe.title.marks:
            return 0
        if self.different > self._key_page(seed, first)[1]:
            return 0
        blocks = self._short_key([(seed, first)] * self.different)
        share = share_of_a_page(blocks, self._leaders_headings(Code("", seed), "Answers"))
        return share if share <= _SHORT_KEY else 0

    def _short_key(self, sheets: list[tuple[str, Sheet]]) -> tuple[Block, ...]:
        across = self._key_page(*sheets[0])[0]
        blocks = [block for n, one in enumerate(sheets, 1) for block in self._answers(n, *one)]
        rows = (blocks[at : at + across] for at in range(0, len(blocks), across))
        code = f"key {Code(self.recipe_key, self.seed, len(sheets))}" if self.recipe_key else ""
        heading = Heading(" · ".join(filter(None, (self.recipe.game_name, code))))
        return (heading, *(Beside(tuple(row)) if row[1:] else row[0] for row in rows))

    def preview(self) -> tuple[Document, int]:
        """The first sheet, and how many pages the batch has, without making every sheet."""
        parts = self.outline(*self.first())
        return self._document(parts[0][:1]), len(self._bound(*parts))

    def outline(self, seed: str, sheet: Sheet) -> list[list[Page]]:
        """Its parts, as if every copy were the first."""
        pages = self._pages(seed, sheet)
        require_few(len(pages) * self.copies)
        parts = [pages] * self.copies
        if self.with_key:
            parts += self._for_the_leader(self.seed, [(seed, sheet)])
            if sheet.answers:
                parts[-1] *= math.ceil(self.different / self._key_page(seed, sheet)[1])
        return parts

    @property
    def different(self) -> int:
        one_sheet = self.alike or self.recipe.kind.one_for_all or not self.recipe.fresh
        return 1 if one_sheet else self.copies

    def _sheets(self, batch_seed: str, how_many: int) -> Iterator[tuple[str, Sheet]]:
        """Seeds and their sheets, no two alike. An answer key's code depends on this order."""
        chance = Chance(batch_seed)

        def seed_of(number: int, redraw: int) -> str:
            return codes.drawn(chance, f"{number}/{redraw}", codes.SHEET_SEED)

        seen: set[Hashable] = set()
        variety, wear = Variety(), Wear()
        seeds = [
            variety.seed_for(self.recipe, map(partial(seed_of, number), count()))
            for number in range(how_many)
        ]
        for number, first in enumerate(each(self.recipe.sheet, seeds)):
            # A small board may have few different puzzles, and each try at a page of them is dear.
            is_dear = self.recipe.kind.graded and not first.sparing
            for redraw in range(_PUZZLE_REDRAWS if is_dear else _REDRAWS):
                seed = seed_of(number, redraw) if redraw else seeds[number]
                sheet = self.recipe.sheet(seed) if redraw else first
                likeness = _look_of(sheet.blocks) if self.recipe.unlike_to_the_eye else sheet
                is_new = seen.isdisjoint((likeness, *sheet.once)) and wear.allows(sheet.sparing)
                if variety.has_chosen or is_new:
                    break
            seen.update((likeness, *sheet.once))
            wear.note(sheet.sparing)
            yield seed, sheet

    def _bound(self, *parts: list[Page]) -> list[Page]:
        return bound(parts, PAPERS[self.recipe.paper], self.recipe.large, self.two_sided)

    def _pages(self, seed: str, sheet: Sheet, number: int = 1) -> list[Page]:
        headings = replace(
            self._headings(Code(self.recipe_key, seed)),
            code=self._label(number, seed),
            name=self.names[number - 1] if self.names else "",
        )
        is_cut_up = self.recipe.kind.a_board_each and self.recipe.boards > 1
        pages = paginate(sheet, replace(headings, name_lines=0) if is_cut_up else headings)
        return self._bound(*([page] for page in pages)) if sheet.faces_up else pages

    def _for_the_leader(self, batch_seed: str, sheets: list[tuple[str, Sheet]]) -> list[list[Page]]:
        seed, first = sheets[0]
        code = Code(self.recipe_key, batch_seed, len(sheets))
        parts = []
        if first.script:
            parts.append(paginate(Sheet(first.script), self._leaders_headings(code, "Host")))
        if first.answers:
            columns, step = self._key_page(seed, first)
            parts.append([])
            for start in range(0, len(sheets), step):
                give_way()
                some = enumerate(sheets[start : start + step], start + 1)
                blocks = [block for number, one in some for block in self._answers(number, *one)]
                key = Sheet(tuple(blocks), columns=columns)
                parts[-1] += paginate(key, self._leaders_headings(code, "Answers"))
        return parts

    def _leaders_headings(self, code: Code, word: str) -> Headings:
        heading = f"{word}: {self.recipe.heading or self.recipe.game_name}"
        plain = replace(self._headings(code), subheading="", hook="", name_lines=0, link="")
        return replace(plain, heading=heading, read_as="script" if word == "Host" else "key")

    def _answers(self, number: int, seed: str, sheet: Sheet) -> list[Block]:
        """A key that is only pictures is one frame, which can stand beside others."""
        whose = self.names[number - 1 : number] if self.different > 1 else self.names
        named = lettering.made_printable(listed(whose))
        code, first = named or self._label(number, seed) or "the sheet", sheet.answers[0]
        if len(sheet.answers) == 1 and isinstance(first, str):
            return [Text(f"{code} · {first}")]
        blocks = [Text(answer) if isinstance(answer, str) else answer for answer in sheet.answers]
        blocks.insert(0, Heading(f"For {code}"))
        if all(isinstance(answer, Stack | Beside) for answer in sheet.answers):
            return [Stack(tuple(blocks), framed=True)]
        return blocks

    def _key_page(self, seed: str, first: Sheet) -> tuple[int, int]:
        """Its columns, and how many sheets it answers. A preview can tell from the first sheet."""
        headings = self._leaders_headings(Code(self.recipe_key, seed), "Answers")
        blocks = self._answers(1, seed, first)
        is_framed = isinstance(blocks[0], Stack)
        across, down = how_many_fit(blocks[0] if is_framed else Stack(tuple(blocks)), headings)
        across = across if is_framed else 1
        return across, across * down

    def _label(self, number: int, seed: str) -> str:
        """With no stored recipe there is no code, but a key must still say whose answers it has."""
        if self.recipe_key:
            return str(Code(self.recipe_key, seed))
        return str(number) if self.different > 1 else ""

    @cached_property
    def _board_name(self) -> str:
        recipe = self.recipe
        options = recipe.options_for(self.seed)
        return board_name(recipe.title, recipe.board_name, options, recipe.content)

    def _headings(self, code: Code) -> Headings:
        recipe = self.recipe
        printed = str(code) if self.recipe_key else ""
        address, name = self.imprint.address, self.imprint.name
        site = f"{address.partition('://')[2]}/s/" if address else name
        site = "" if lettering.unprintable(site) else site
        return Headings(
            PAPERS[recipe.paper],
            recipe.large,
            heading=recipe.heading or self.name,
            subheading=self.name if recipe.heading else "",
            name_lines=recipe.kind.name_lines if recipe.name_lines else 0,
            code=printed,
            link=f"{address}/s/{printed}/" if address and printed else "",
            credit=" · ".join(filter(None, ("" if recipe.large else self._board_name, site))),
            hook=recipe.hook,
            title_key=recipe.title_key,
            logo=self.imprint.logo,
        )

    def _document(self, pages: list[Page]) -> Document:
        recipe = self.recipe
        name = recipe.heading or self.name
        return Document(name, PAPERS[recipe.paper], recipe.title.looks, pages, reusable=True)
