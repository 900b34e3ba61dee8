"""Code breaker, as the site sees it."""

from dataclasses import replace
from pathlib import Path

from games.titles.code_breaker.drawing import cover
from games.titles.code_breaker.making import MESSAGE, WORDS
from games.titles.code_breaker.puzzle import CodeBreaker
from games.titles.code_breaker.sheet import present
from games.titles.families.lettered.title import lettered_title
from games.titles.families.sums import sums
from games.titles.title import Need

_TITLE = lettered_title(
    "code-breaker",
    Path(__file__).parent,
    CodeBreaker,
    present,
    need=Need(
        "words",
        "Words",
        fewest=2,
        most=400,
        usual="Mixed bag",
        when=lambda options: MESSAGE.of(options) == WORDS,
        spelt=True,
    ),
    # Words here would take the place of the joke in every figure.
    sample={},
    example_move="W1-2=E",
    card=({}, ""),
)

CODE_BREAKER = replace(_TITLE, cover=cover, asks=sums.asks("board", "sums"))
