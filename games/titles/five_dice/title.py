"""Five dice, as the site sees it, with its score card for paper."""

from pathlib import Path

from games.titles.blocks import Dealt, Order, Sheet, SheetKind, Table, how_to_play
from games.titles.families.dice.cup import WITH_REAL_DICE
from games.titles.families.dice.faces import icon
from games.titles.families.dice.paper import deal_faces, to_point_at
from games.titles.five_dice.boxes import BOXES
from games.titles.five_dice.display import cover, diagram, panel
from games.titles.five_dice.rules import RULES
from games.titles.title import Play, Title


def _score_card(faces: list[int], order: Order) -> Sheet:
    blanks = ("",) * RULES.seats[-1]
    rows = (
        ("Name", "", *blanks),
        *((box.name, box.pays, *blanks) for box in BOXES),
        ("Total", "", *blanks),
    )
    head = ("Box", "Scores", *(str(number) for number in RULES.seats))
    card = Table(head, rows, (2, 2.6, *[1.2] * len(blanks)), 8)
    rolls = to_point_at(faces, "No dice? Shut your eyes and point, once for each", order.large)
    return Sheet((card, *rolls, *how_to_play(order)))


FIVE_DICE = Title(
    key="five-dice",
    folder=Path(__file__).parent,
    cover=cover,
    sheets=(
        SheetKind(
            "play",
            "Score card",
            {1: Dealt(deal_faces, _score_card)},
            fresh=True,
            name_lines=0,
            uses_board=False,
        ),
    ),
    variations=(WITH_REAL_DICE,),
    play=Play(
        RULES,
        diagram,
        panel=panel,
        icon=icon,
        undo=True,
        engine="games.titles.five_dice.engine:ENGINE",
    ),
)
