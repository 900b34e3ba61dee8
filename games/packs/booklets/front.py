"""The pages of a book that are no puzzle and no picture."""

from collections.abc import Sequence
from dataclasses import replace

from games.packs.booklets.plan import Leaf
from games.rules.chance import Chance
from games.sheets import bundle
from games.titles.blocks import Boards, Order, Sheet, Table, Text
from games.titles.registry import TITLES
from games.typesetting import Headings, Page, paginate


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
    title, typed = TITLES["tracing"], {"words": [{"word": name, "typed": "yes"}]}
    options = title.settle({"trace": "name", "how_hard": "easy"})
    can_be_traced = bool(name) and not title.left_out(options, typed)
    order = Order(options, Chance(""), content=typed if can_be_traced else {})
    maker = title.sheets[0].makers[1]
    sheet = maker.present(maker.deal(order)._replace(frieze=tuple(pictures)), order)
    lines = Sheet(tuple(one for one in sheet.blocks if isinstance(one, Boards)))
    task = "Trace your name." if can_be_traced else "Ask a grown-up to write your name. Copy it."
    return paginate(lines, replace(headings, heading="My name", subheading=task))


def _in_runs(numbers: Sequence[int]) -> str:
    is_a_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]} to {numbers[-1]}" if is_a_run else ", ".join(map(str, numbers))


def put_away(headings: Headings, leaf: Leaf) -> list[Page]:
    """In the place of one of its pages."""
    words = bundle.put_away(leaf.recipe.game_name)
    return paginate(Sheet(words), replace(headings, heading=bundle.NOT_HERE))
