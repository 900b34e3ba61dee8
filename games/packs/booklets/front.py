"""The pages of a book that are no puzzle and no picture."""

from collections.abc import Sequence
from dataclasses import replace

from games.packs.booklets.plan import Leaf
from games.sheets import bundle
from games.titles.blocks import Boards, Sheet, Table, Text
from games.titles.families.handwriting import letters
from games.titles.tracing import drawing as tracing
from games.titles.tracing.dealing import LONGEST, NAME, Deal, Item
from games.typesetting import Headings, Page, paginate

_NAME_ROWS = 4


def contents(
    headings: Headings, leaves: Sequence[Leaf], starts: Sequence[int], answers: int, link: str
) -> list[Page]:
    """By kind, or for a book of one kind by grade, so that a long book needs no more room."""
    is_one_kind = len({leaf.kind for leaf in leaves}) == 1
    pages: dict[str, list[int]] = {}
    for leaf, start in zip(leaves, starts, strict=True):
        recipe = leaf.recipe
        is_for_two = recipe.kind.name_lines > 1
        name = recipe.game_name + " (for two)" * is_for_two
        pages.setdefault(
            recipe.grade.capitalize() if is_one_kind and recipe.grade else name, []
        ).append(start)
    rows = [(name, _in_runs(numbers)) for name, numbers in pages.items()]
    rows += [("Answers", str(answers))] * bool(answers)
    stuck = "Stuck? Scan a puzzle’s square code, for a hint that does not give it all away."
    advice = [Text(stuck, small=True)] if link else []
    table = Table(("Inside", "Page"), tuple(rows), shares=(1.3, 1))
    return paginate(Sheet((table, *advice)), replace(headings, heading="Contents", read_as="key"))


def name_to_trace(headings: Headings, name: str, pictures: Sequence[str]) -> list[Page]:
    """Without a name that can be traced, it has lines for a grown-up to write one on."""
    can_be_traced = len(name) <= LONGEST and not letters.unwritable(name)
    item = Item(name if can_be_traced else "")
    picture = tracing.page(Deal(NAME, [item] * _NAME_ROWS, tuple(pictures)))
    task = "Trace your name." if item.traced else "Ask a grown-up to write your name. Copy it."
    return paginate(
        Sheet((Boards((picture,)),)), replace(headings, heading="My name", subheading=task)
    )


def _in_runs(numbers: Sequence[int]) -> str:
    is_a_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]} to {numbers[-1]}" if is_a_run else ", ".join(map(str, numbers))


def put_away(headings: Headings, leaf: Leaf) -> list[Page]:
    """In the place of one of its pages."""
    words = bundle.put_away(leaf.recipe.game_name)
    return paginate(Sheet(words), replace(headings, heading=bundle.NOT_HERE))
