"""A player's grid of categories and letters, and the leader's script."""

from games.titles.blocks import (
    Blank,
    Block,
    Dealt,
    Heading,
    Items,
    Order,
    Sheet,
    SheetKind,
    Table,
    Text,
    how_to_play,
)
from games.titles.categories.deal import Deal
from games.titles.categories.diagram import SCORING

_MOST_PLAYERS = 8


def _grid(deal: Deal, large: bool) -> Table:
    """Large print has no room for columns of points, so they go beside the answers."""
    head, shares = ["Category"], [3.6 if large else 3.1]
    for letter in deal.letters:
        head += [f"Letter {letter}"] if large else [f"Letter {letter}", "Pts"]
        shares += [3] if large else [3.3, 1.05]
    blanks = ("",) * (len(head) - 1)
    rows = tuple((name, *blanks) for name in (*deal.categories, "Points"))
    each: tuple[Blank, ...] = ("line",) if large else ("line", "ring")
    to_fill: tuple[Blank, ...] = ("", *each * len(deal.letters))
    return Table(tuple(head), rows, tuple(shares), 135 / len(rows), to_fill)


def _script(deal: Deal, seconds: int) -> tuple[Block, ...]:
    wait = f"Give them {seconds} seconds" if seconds else "Wait until everyone has finished"
    head = ("Name", *deal.letters, "Total")
    return (
        Heading("Read this aloud"),
        Text(
            "“For each category, write one thing that begins with the letter. Keep your answers "
            f"hidden, and try to be different. {SCORING}”"
        ),
        Heading("Each round"),
        Items(
            (
                f"Say the letter. In order, they are {', '.join(deal.letters)}.",
                f"{wait}, then say “Pencils down”.",
                "Take one category at a time, and have everyone read out their answer.",
                "A gap, a wrong letter or a word that a player uses twice scores 0. So does an "
                "answer that most of the others vote against.",
            )
        ),
        Heading("Ties"),
        Text("Players who tie share the win, or play one more round with a letter of your choice."),
        Heading("Score card"),
        Table(head, (("",) * len(head),) * _MOST_PLAYERS, (3, *[1] * (len(head) - 1)), row_mm=8),
        Text(
            "To keep time and score on a screen, choose Play, then “Timer and score card only”.",
            True,
        ),
    )


def _deal(order: Order) -> Deal:
    return Deal.drawn(order.options, order.chance)


def _sheet(deal: Deal, order: Order) -> Sheet:
    blocks = (
        _grid(deal, order.large),
        Text("My total: ____________", look="total"),
        *how_to_play(order),
    )
    return Sheet(blocks, script=_script(deal, int(order.options["seconds"])))


SHEETS = (
    SheetKind(
        "play",
        "Playing sheet",
        {1: Dealt(_deal, _sheet)},
        fresh=True,
        one_for_all=True,
        has_key=True,
        name_lines=1,
        open_deal=True,
    ),
)
