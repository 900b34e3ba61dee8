"""Which of the moves that a page's script has sent are to be played.

The script draws each move before the server has heard of it. It sends them again if no answer
came, though they may have arrived.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.puzzles.moves import Command
from games.rules import Referee, Refusal

_QUESTIONS = (Command.HINT, Command.CHECK, Command.PENCIL_ALL)
"""The script never sends one of these twice."""


class Entry(NamedTuple):
    number: int
    """Where it came among those that were sent."""

    move: str


class Entered(NamedTuple):
    entries: list[Entry]

    refusal: str = ""
    """Why the first that was left out could not be played."""


def not_yet_played(referee: Referee, moves: Sequence[str], unseen: int) -> Entered:
    """`unseen` is how many of the latest moves the script has had no answer about."""
    if unseen:
        seen = len(referee.steps) - unseen
        since = [step.text for step in referee.steps[seen:] if step.text not in _QUESTIONS]
        entries, refusal = _playable(referee.after(seen), moves)
        repeated = [one for one in entries if one.move not in _QUESTIONS][: len(since)]
        if repeated and [one.move for one in repeated] == since[: len(repeated)]:
            rest = entries[entries.index(repeated[-1]) + 1 :]
            if len(repeated) == len(since) or not rest:
                return Entered(rest, refusal)
    return _playable(referee, moves)


def _playable(referee: Referee, moves: Sequence[str]) -> Entered:
    """A refused move is left out, and so is an Undo or a Redo of it, which would take another.

    So are any that come after the one that finishes the puzzle.
    """
    entries, refusals = list[Entry](), list[str]()
    # For each move that the page could undo, or redo: whether it was played.
    behind, ahead = list[bool](), list[bool]()
    for number, move in enumerate(moves):
        if not referee.to_act:
            break
        if move in (Command.UNDO, Command.REDO):
            source, target = (behind, ahead) if move == Command.UNDO else (ahead, behind)
            target.append(source.pop() if source else True)
            if not target[-1]:
                continue
        try:
            after = referee.play(move)
        except Refusal as refusal:
            refusals.append(str(refusal))
            behind, ahead = [*behind, False], []
            continue
        if move not in (Command.UNDO, Command.REDO) and after.state.page != referee.state.page:
            behind, ahead = [*behind, True], []
        referee = after
        entries.append(Entry(number, referee.steps[-1].text))
    return Entered(entries, next(iter(refusals), ""))
