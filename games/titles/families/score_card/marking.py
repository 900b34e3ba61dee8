"""Typing in a round's points, where pressing +1 a dozen times would be slow."""

from dataclasses import replace

from games.rules import LEADER, BadNotation, Entry, Names, Prompt
from games.titles.blocks import Table
from games.titles.families.party.moves import Cue, Move, Say, read_move
from games.titles.families.sealed.rounds import Phase, RoundView


def read_with_points(text: str) -> Move:
    """What is typed into a box for points is never an answer."""
    move = read_move(text)
    if isinstance(move, Say) and text.split()[:1] == ["MARK"]:
        raise BadNotation("Type the points as a whole number, like 7.")
    return move


def with_boxes_for_points(prompt: Prompt, view: RoundView) -> Prompt:
    """The leader's prompt, for a table where some people have no phone."""
    if view.phase is Phase.ANSWERING and view.waiting:
        return replace(prompt, ask="Reveal when all have finished, on a phone, on paper or aloud.")
    if view.phase is not Phase.REVEALED or view.card is None or view.card.most_points == 1:
        return prompt
    boxes = tuple(
        Entry("Round’s points", "number", f"MARK {seat}", "Set", about=seat) for seat in view.marks
    )
    ask = prompt.ask if view.queries else "Enter or adjust this round’s points, then move on."
    return replace(prompt, ask=ask, entries=(*boxes, *prompt.entries))


def awaits_points(view: RoundView) -> bool:
    """Whether a round has just closed with nothing typed, so that its points are on paper."""
    just_revealed = view.phase is Phase.REVEALED and _last_step(view) is Cue.REVEAL
    return just_revealed and not any(view.answers.values())


def _last_step(view: RoundView) -> Move:
    return next(move for seat, move in reversed(view.moves) if seat == LEADER)


def score_card(view: RoundView, names: Names) -> Table:
    rows = (
        (names[seat], str(points), str(view.totals[seat])) for seat, points in view.marks.items()
    )
    return Table(("Who", "This round", "Total"), tuple(rows))
