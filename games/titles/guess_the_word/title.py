"""Guess the word, as the site sees it."""

from pathlib import Path

from games.drawing.picture import Picture
from games.titles.guess_the_word.diagram import cover, diagram
from games.titles.guess_the_word.every_word import EVERY_WORD
from games.titles.guess_the_word.rules import RULES
from games.titles.guess_the_word.sheet import SHEETS
from games.titles.guess_the_word.words import left_out
from games.titles.title import Need, Play, Title

_PLAY = Play(
    RULES,
    diagram,
    engine="games.titles.guess_the_word.engine:ENGINE",
    sample={"words": [{"word": "garden"}]},
)


def _cover() -> Picture:
    return cover(_PLAY.start({}).play_all("EATOGSN").view(None))


GUESS_THE_WORD = Title(
    key="guess-the-word",
    folder=Path(__file__).parent,
    cover=_cover,
    sheets=(*SHEETS, EVERY_WORD),
    needs=(Need("words", "Words", fewest=1, most=200, usual="Everyday words", spelt=True),),
    play=_PLAY,
    left_out=left_out,
    for_a_list=lambda rows: {"sheet": EVERY_WORD.key},
)
