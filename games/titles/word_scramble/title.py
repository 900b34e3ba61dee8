"""Word scramble, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.titles.families.lettered.title import lettered_title
from games.titles.title import Need
from games.titles.word_scramble.drawing import cover
from games.titles.word_scramble.puzzle import FirstWordScramble, SecondWordScramble, WordScramble
from games.titles.word_scramble.sheet import present

_SAMPLE = {
    "pear": "A fruit that is narrow at the top",
    "lemon": "A sour yellow fruit",
    "cherry": "A small red fruit with a stone",
    "apricot": "It is like a small peach",
    "pineapple": "A big fruit with spiky leaves",
}

_TITLE = lettered_title(
    "word-scramble",
    Path(__file__).parent,
    WordScramble,
    present,
    need=Need(
        "words",
        "Words",
        fewest=1,
        most=400,
        usual="Mixed bag",
        by_age={0: "Mixed bag", 14: "Words for adults"},
        spelt=True,
    ),
    sample={"words": [{"word": word, "clue": clue} for word, clue in _SAMPLE.items()]},
    example_move="WORD-1=PEAR",
    card=({}, ""),
    earlier=(FirstWordScramble, SecondWordScramble),
)

WORD_SCRAMBLE = replace(_TITLE, cover=cover)
