"""The teaching positions, on the smallest board."""

from games.titles.sos.rules import Game
from games.titles.title import Exercise

_SMALL = {"columns": 4, "rows": 4}


def _sets_a_trap(game: Game) -> bool:
    """Nothing can be scored, and some empty square has no safe letter."""
    safe = {move.cell for move in game.spelling.safe()}
    return not game.spelling.scoring() and len(safe) + len(game.letters) < len(game.grid)


LESSON = (
    Exercise(
        heading="Spell SOS",
        task="Write the letter that finishes SOS.",
        options=_SMALL,
        position="A2S B2O",
        solved=lambda game: game.just_scored == 1,
        solution="C2S",
        explanation="It scores a point, whoever wrote the other two letters. You go again.",
        hint="Read along row 2.",
    ),
    Exercise(
        heading="Two at once",
        task="Score two points with one letter.",
        options=_SMALL,
        position="A1S C3S A3S C1S",
        solved=lambda game: game.just_scored == 2,
        solution="B2O",
        explanation="Slanting lines count, and one letter can be in several.",
        hint="Choose O, and look along the slants.",
    ),
    Exercise(
        heading="Give nothing away",
        task="Write a letter that leaves no SOS for the next player to finish.",
        options=_SMALL,
        position="B2S C3S",
        solved=lambda game: not game.spelling.scoring(),
        solution="A1S",
        explanation="No line is one letter short of SOS, so the next player cannot score.",
        hint="An S next to an S is often safe. An O next to one seldom is.",
    ),
    Exercise(
        heading="Set a trap",
        task="Write an S so that two empty squares lie between it and another S, in a line.",
        options=_SMALL,
        position="A1S A4O",
        solved=_sets_a_trap,
        solution="D1S",
        explanation="Whoever writes either letter in that gap gives away a point.",
        hint="Count three squares along from A1.",
    ),
)
