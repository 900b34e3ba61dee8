"""Codeword, as the site sees it."""

from pathlib import Path

from games.drawing.picture import Picture
from games.titles.codeword.puzzle import Codeword
from games.titles.codeword.sheet import aids
from games.titles.families.newspaper.title import card_of, newspaper_title


def _cover() -> Picture:
    rows = [[7, 2, 9, 4], [2, 0, 0, 5], [9, 0, 0, 9], [4, 5, 9, 8]]
    return card_of(Codeword({"rows": rows, "given": []}), "CODE........")


CODEWORD = newspaper_title("codeword", Path(__file__).parent, Codeword, aids, "C5=E", _cover)
