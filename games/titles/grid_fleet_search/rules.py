"""Grid fleet search: hide a fleet, then call shots in turn until one fleet is sunk."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.rules import (
    BadNotation,
    Draft,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.chance import Chance
from games.rules.grid import CELL, Cell, read_cells
from games.rules.options import Number, Numbers, Switch, Value
from games.rules.wording import counted, listed, quoted
from games.titles.grid_fleet_search.fleets import Fleet, Ship, Waters, ship_between, ship_name
from games.titles.grid_fleet_search.prompts import AUTO, placing, shooting
from games.titles.grid_fleet_search.view import SeaView, Shot

Move = Cell | Fleet
"""A shot, or a whole fleet. An empty fleet asks for one to be drawn."""


@dataclass(frozen=True)
class State:
    waters: Waters
    seed: str
    fleets: tuple[tuple[Seat, Fleet], ...] = ()
    shots: tuple[Shot, ...] = ()

    def fleet(self, seat: Seat) -> Fleet:
        return dict(self.fleets).get(seat, ())


class GridFleetSearch(Rules[State, Move, SeaView]):
    options = (
        Number("columns", "Columns", 10, 5, 12),
        Number("rows", "Rows", 10, 5, 12),
        Numbers("ships", "Ship lengths", "5-4-3-3-2", Number("", "A ship’s length", 2, 2, 6), 8),
        Switch("apart", "Ships may not touch"),
    )
    example = "C4"
    simultaneous = True

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        settled = super().settle(options)
        Waters.of(settled).require_room()
        return settled

    def start(self, setup: Setup) -> State:
        return State(Waters.of(setup.options), setup.seed)

    def to_act(self, state: State) -> tuple[Seat, ...]:
        if len(state.fleets) < 2:
            return tuple(seat for seat in (1, 2) if not state.fleet(seat))
        return () if self.outcome(state) else (len(state.shots) % 2 + 1,)

    def parse(self, text: str) -> Move:
        if text == AUTO:
            return ()
        cells = read_cells(text)
        if cells is None or (len(cells) > 1 and len(cells) % 2):
            raise BadNotation(
                f"{quoted(text)} is not a move. A shot is a square, like C4. A fleet is each "
                f"ship’s two ends, like A1-A3+C2-D2+F5-F6, or {AUTO}."
            )
        if len(cells) == 1:
            return cells[0]
        ships = [ship_between(*ends) for ends in zip(cells[::2], cells[1::2], strict=True)]
        if None in ships:
            raise BadNotation("A ship lies in a straight line, across or up.")
        return tuple(sorted(filter(None, ships)))

    def format(self, move: Move) -> str:
        return str(move) if isinstance(move, Cell) else "+".join(map(ship_name, move)) or AUTO

    def split(self, text: str) -> list[str]:
        return re.sub(rf"(?<=[0-9]) ?([-+]) ?(?={CELL})", r"\1", text).split()

    def apply(self, state: State, seat: Seat, move: Move) -> State:
        if len(state.fleets) == 2:
            if not isinstance(move, Cell):
                raise IllegalMove("The fleets are hidden already. Call one square, like C4.")
            return replace(state, shots=(*state.shots, _fire(state, seat, move)))
        if isinstance(move, Cell):
            raise IllegalMove(f"Hide your fleet first. Tap the board, or type {AUTO}.")
        fleet = move or tuple(sorted(state.waters.drawn(Chance(state.seed).branch(seat))))
        for number, ship in enumerate(fleet):
            state.waters.require_fit(fleet[:number], ship)
        if missing := state.waters.missing(fleet):
            raise IllegalMove(f"The fleet is not complete. Still to place: {listed(missing)}.")
        return replace(state, fleets=(*state.fleets, (seat, fleet)))

    def outcome(self, state: State) -> Outcome | None:
        if not state.shots:
            return None
        theirs = [shot for shot in state.shots if shot.seat == state.shots[-1].seat]
        if sum(bool(shot.sank) for shot in theirs) < len(state.waters.lengths):
            return None
        return Outcome.won_by(theirs[0].seat, f"The whole fleet is sunk, in {len(theirs)} shots.")

    def view(self, state: State, viewer: Seat | None) -> SeaView:
        return self._sight(state, viewer, over=self.outcome(state) is not None)

    def laid_open(self, state: State, viewer: Seat | None) -> SeaView:
        return self._sight(state, viewer, over=True)

    def _sight(self, state: State, viewer: Seat | None, over: bool) -> SeaView:
        return SeaView(
            state.waters,
            viewer,
            placed=tuple(seat for seat, _ in state.fleets),
            fleets={seat: fleet for seat, fleet in state.fleets if over or seat == viewer},
            shots=state.shots,
            over=over,
            suggestions=Chance(state.seed).branch(f"suggest/{viewer}").sealed() if viewer else None,
        )

    def is_private(self, view: SeaView, seat: Seat) -> bool:
        return seat not in view.placed

    def lingers(self, view: SeaView) -> bool:
        return bool(view.shots)

    def prompt(self, view: SeaView, seat: Seat, draft: Draft) -> Prompt:
        return shooting(view, seat, draft) if seat in view.placed else placing(view, draft)

    def narrate(self, view: SeaView, mover: Seat, names: Names) -> str:
        if not view.shots:
            return f"{names[mover]} hid a fleet."
        shot = view.shots[-1]
        sunk = f"sunk, a ship of {counted(len(shot.sank), 'square')}"
        return f"{names[mover]} called {shot.cell}: {sunk if shot.sank else shot.word}."

    def record(self, view: SeaView) -> list[tuple[Seat, Move]]:
        known = [(seat, view.fleets[seat]) for seat in view.placed if seat in view.fleets]
        return [*known, *((shot.seat, shot.cell) for shot in view.shots)]


def _fire(state: State, seat: Seat, cell: Cell) -> Shot:
    state.waters.grid.require(cell)
    called = {shot.cell for shot in state.shots if shot.seat == seat}
    if cell in called:
        raise IllegalMove(f"You have called {cell} already. Choose another square.")
    struck: Ship = next((ship for ship in state.fleet(3 - seat) if cell in ship), ())
    return Shot(seat, cell, bool(struck), struck if set(struck) <= {*called, cell} else ())


RULES = GridFleetSearch()
