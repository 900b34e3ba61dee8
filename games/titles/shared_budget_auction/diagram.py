"""The lots as price tags, and a table of where each team stands."""

import math

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Marks, Path, Picture, Role, Scene, Shape
from games.rules import Names
from games.rules.wording import counted, listed
from games.titles.blocks import Block, Table, Text
from games.titles.shared_budget_auction.rules import last_sale
from games.titles.shared_budget_auction.sale import Sale, SaleView, Sold

_WIDTH, _HEIGHT, _GAP = 2.3, 2.0, 0.2
_CORNER = 0.35


def diagram(view: SaleView, scene: Scene, names: Names) -> Picture:
    return tags(view.sale, names, across=4)


def tags(sale: Sale, names: Names, across: int, mark_offer: bool = True) -> Picture:
    across = min(across, len(sale.values))
    shapes: list[Shape] = []
    outlines, stars, words = [], [], []
    for index, value in enumerate(sale.values):
        row, column = divmod(index, across)
        box = Box(
            _GAP / 2 + column * (_WIDTH + _GAP), _GAP / 2 + row * (_HEIGHT + _GAP), _WIDTH, _HEIGHT
        )
        outlines.append(_tag(box))
        stars.append(_star(box.x + 1.7, box.y + 1))
        said = "to come"
        if index < len(sale.sold):
            lot = sale.sold[index]
            shapes += _receipt(box, lot)
            said = f"sold to {names[lot.buyer]} for {lot.price}" if lot.buyer else "unsold"
        elif mark_offer and index == len(sale.sold):
            said = "on offer"
            shapes.append(Path(Role.LAST_MOVE, _tag(box)))
            shapes.append(Label("On offer", (box.centre[0], box.y + 1.68), strong=True))
        shapes.append(Label(f"Lot {index + 1}", (box.centre[0], box.y + 0.34)))
        shapes.append(Label(str(value), (box.x + 1.3, box.y + 1), 0.85, "end", strong=True))
        words.append(f"Lot {index + 1}, {counted(value, 'star')}, {said}.")
    ground = Path(Role.GROUND, "".join(outlines))
    ink = (Path(Role.FRAME, ground.data), Path(Role.INK, "".join(stars)))
    height = math.ceil(len(sale.values) / across) * (_HEIGHT + _GAP)
    width = across * (_WIDTH + _GAP)
    return Picture(width, height, (ground, *shapes, *ink), " ".join(words), text_room=0.44)


def panel(view: SaleView, scene: Scene, names: Names) -> tuple[Block, ...]:
    sale = view.sale
    head: tuple[str, ...] = ("Team", "Stars", "Budget left")
    rows: list[tuple[str, ...]] = [
        (names[team], str(sale.stars(team)), str(sale.left(team))) for team in sale.teams
    ]
    if sale.sold:
        head += (f"Bid for lot {len(sale.sold)}",)
        bids = [str(sale.sold[-1].bids[team] or "Passed") for team in sale.teams]
        rows = [(*row, bid) for row, bid in zip(rows, bids, strict=True)]
    blocks: list[Block] = [Text(f"Your sealed bid is {bid}.") for bid in view.own_bid.values()]
    if sale.sold:
        blocks.append(Text(last_sale(sale, names)))
    if sale.to_come:
        order = listed((names[team] for team in sale.priority), "then")
        offer = f"Lot {len(sale.sold) + 1} is worth {counted(sale.to_come[0], 'star')}."
        blocks.append(Text(f"{offer} A tied bid goes to {order}.", small=True))
    return (*blocks, Table(head, tuple(rows)))


def _receipt(box: Box, lot: Sold) -> list[Shape]:
    if lot.buyer is None:
        return [Label("Unsold", (box.centre[0], box.y + 1.68))]
    return [
        Path(Role.TINT, _tag(box), lot.buyer),
        Marks(lot.buyer, (Box(box.x + 0.08, box.y + 1.35, 0.62, 0.62),), 0.8),
        Label(f"for {lot.price}", (box.x + 1.42, box.y + 1.68), strong=True),
    ]


def _tag(box: Box) -> str:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    shoulders = ((left + _CORNER, top), (right - _CORNER, top), (right, top + _CORNER))
    return paths.polygon((*shoulders, (right, bottom), (left, bottom), (left, top + _CORNER)))


def _star(x: float, y: float) -> str:
    turn = math.tau / 10
    return paths.polygon(
        (x + radius * math.sin(corner * turn), y - radius * math.cos(corner * turn))
        for corner, radius in enumerate((0.3, 0.13) * 5)
    )
