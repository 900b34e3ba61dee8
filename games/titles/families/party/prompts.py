"""The controls that every party's leader and players have."""

from collections.abc import Iterable
from dataclasses import replace

from games.rules import Button, Draft, Entry, Prompt, Seat
from games.titles.families.party.moves import Move, write_move

WAIT = Prompt("Wait for the host.")
END_EARLY = Button("end", "End the game now", group="End early")


def press_for(move: Move) -> str:
    return write_move(move).lower().replace(" ", "_")


def pressed(prompt: Prompt, draft: Draft) -> Prompt:
    """Each of its buttons is a whole move, with underscores for spaces."""
    if not draft:
        return prompt
    if draft[-1] not in (one.press for one in prompt.buttons if one.enabled):
        return replace(prompt, refusal="That cannot be done now. Choose again.")
    return replace(prompt, move=draft[-1].replace("_", " ").upper())


def new_totals(seats: Iterable[Seat]) -> tuple[Entry, ...]:
    """The leader's boxes for putting any score right."""
    return tuple(
        Entry("New total", "number", f"SCORE {seat}", "Set", about=seat, group="Correct a score")
        for seat in seats
    )
