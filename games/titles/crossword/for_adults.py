"""The words of a medium or a hard one, when no list was chosen: the bank's, with its clues."""

import hashlib

from games.engines.protocol import Grade
from games.puzzles.dice import Dice
from games.rules import Content, Options
from games.rules.options import Switch
from games.titles.crossword.making import PICTURES
from games.titles.families.newspaper import bank
from games.titles.families.newspaper.filling import are_kin
from games.titles.families.spelling.small_letters import SMALL

CHILDREN = Switch("children", "Children’s words")

_USUAL_LIST = "35e3c52dc8f85ba1"
"""Of the words of Mixed bag, which stands for no list. Printed codes depend on it."""

_LENGTHS = range(4, 11)
_DRAWN = 70


def is_wanted(lists: Content, options: Options, grade: Grade) -> bool:
    if grade is Grade.EASY or any(one.of(options) for one in (CHILDREN, SMALL, PICTURES)):
        return False
    rows = lists.get("words", ())
    words = " ".join(sorted(row["word"] for row in rows if not row.get("typed")))
    return hashlib.sha256(words.encode(errors="replace")).hexdigest().startswith(_USUAL_LIST)


def drawn(grade: Grade, dice: Dice) -> Content:
    """More than a grid needs, since not every word will cross another."""
    plain = bank.plain_clues()
    offered, words = [word for word in plain if len(word) in _LENGTHS], list[str]()
    while len(words) < _DRAWN:
        word = dice.pick(offered)
        if not any(are_kin(word, other) for other in words):
            words.append(word)
    clue_for = bank.harder_clue if grade is Grade.HARD else plain.__getitem__
    return {"words": [{"word": word, "clue": clue_for(word)} for word in words]}
