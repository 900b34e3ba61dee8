"""Crossword, as the site sees it."""

from pathlib import Path

from games.titles.crossword.for_adults import CHILDREN
from games.titles.crossword.making import CLUELESS, PICTURES
from games.titles.crossword.puzzle import Crossword, FirstCrossword, SecondCrossword, ThirdCrossword
from games.titles.crossword.sheet import present
from games.titles.families.lettered.title import lettered_title
from games.titles.title import Need, switched_on

_SAMPLE = {
    "otter": "A river animal with whiskers",
    "horse": "You can ride it",
    "tiger": "A big cat with stripes",
    "sheep": "It gives us wool",
    "goat": "Its baby is a kid",
}

CROSSWORD = lettered_title(
    "crossword",
    Path(__file__).parent,
    Crossword,
    present,
    need=Need(
        "words",
        "Words",
        fewest=2,
        most=400,
        usual="Mixed bag",
        by_age={0: "Mixed bag", 14: "Words for adults"},
        when=lambda options: not PICTURES.of(options),
        spelt=True,
    ),
    sample={"words": [{"word": word, "clue": clue} for word, clue in _SAMPLE.items()]},
    example_move="1-ACROSS=OTTER",
    card=({}, "GIVE-UP"),
    earlier=(FirstCrossword, SecondCrossword, ThirdCrossword),
    variations=(
        switched_on(CLUELESS, "Leave out the clues, and list the words to fit into the grid."),
        switched_on(CHILDREN, "Without this, a medium or hard Mixed bag has words for adults."),
    ),
)
