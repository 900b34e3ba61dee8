"""Dictionary bluff on paper: slips for each player, and the true meanings for the reader."""

from games.titles.blocks import Block, Dealt, Heading, Order, Sheet, SheetKind, Text, how_to_play
from games.titles.dictionary_bluff.rules import WORDS
from games.titles.dictionary_bluff.words import meanings
from games.titles.families.sealed.paper import tables

_WRITING_ROOM_MM = 160


def _deal(order: Order) -> list[str]:
    return order.chance.shuffled(meanings(), "words")[: WORDS.of(order.options)]


def _present(words: list[str], order: Order) -> Sheet:
    rows = [(f"{number}. {word}", "", "", "") for number, word in enumerate(words, 1)]
    head = ("Word", "My meaning", "My vote", "Points")
    row_mm = min(34, _WRITING_ROOM_MM / len(words))
    blocks = (
        *tables(head, rows, (3, 7, 1.5, 1.4), order.large, row_mm, ("", "line", "ring", "star")),
        Text("Total: ______", look="total"),
        *how_to_play(order),
    )
    script: tuple[Block, ...] = (
        Heading("For the reader"),
        Text(
            "Say the word, and spell it. Collect the sheets, and put the key among them, so that "
            "nobody can tell which you are reading from. Number the meanings as you read them, in "
            "any order and all in one voice. Read them twice, and hand the sheets back for "
            "the vote."
        ),
        Heading("Scores"),
        *tables(("Name", "Tally", "Total"), [("", "", "")] * 12, (3, 5, 1.5), order.large, 12),
    )
    answers = tuple(f"{n}. {word}: {meanings()[word]}" for n, word in enumerate(words, 1))
    return Sheet(blocks, answers, script=script)


SHEETS = (
    SheetKind(
        "play",
        "Bluffing sheets",
        {1: Dealt(_deal, _present)},
        fresh=True,
        one_for_all=True,
        has_key=True,
        name_lines=1,
    ),
)
