"""Building a fleet or a shot from taps."""

from games.rules import Button, Draft, IllegalMove, Prompt, Refusal, Seat
from games.rules.grid import Cell
from games.rules.wording import listed
from games.titles.grid_fleet_search.fleets import Ship, Waters, berths, ship_between, ship_name
from games.titles.grid_fleet_search.view import SeaView

AUTO = "AUTO"

_SUGGEST = "suggest"
_CLEAR = "clear"
_SURE_THUMB_COLUMNS = 8
"""On a wider board a shot is picked first and then confirmed."""


def ships_in(draft: Draft) -> tuple[list[Ship], Cell | None]:
    """A tidied draft is pairs of ends, and perhaps the first end of one more ship."""
    ends = [Cell.named(press) for press in draft]
    ships = filter(None, map(ship_between, ends[::2], ends[1::2]))
    return list(ships), ends[-1] if len(ends) % 2 else None


def placing(view: SeaView, draft: Draft) -> Prompt:
    waters = view.waters
    kept: Draft = ()
    refusal = ""
    for press in draft:
        refusal = ""
        if press == _CLEAR:
            kept = ()
        elif press == _SUGGEST and view.suggestions:
            kept = _ends(waters.drawn(view.suggestions.branch(" ".join(kept))))
        else:
            try:
                kept = _tapped(waters, kept, Cell.named(press))
            except Refusal as error:
                refusal = str(error)

    ships, start = ships_in(kept)
    missing = waters.missing(ships)
    if not missing:
        ask = "Confirm your fleet, or tap a ship to move it."
    elif start:
        ask = f"Tap the ship’s other end. Lengths left: {listed(missing)}."
    else:
        ask = f"Tap one end of a ship, then the other. Lengths left: {listed(missing)}."
    free = _free_berths(waters, ships)
    ends = [(ship[0], ship[-1]) for ship in free if start in (None, ship[0], ship[-1])]
    picked = [cell for ship in ships for cell in ship] + ([start] if start else [])
    return Prompt(
        ask,
        kept,
        picked=tuple(map(str, picked)),
        pickable=frozenset(str(cell) for pair in ends for cell in pair),
        buttons=(Button(_SUGGEST, "Shuffle"), Button(_CLEAR, "Clear", enabled=bool(kept))),
        move=None if missing else "+".join(map(ship_name, sorted(ships))),
        confirm=True,
        read_back="This fleet",
        refusal=refusal,
    )


def shooting(view: SeaView, seat: Seat, draft: Draft) -> Prompt:
    called = {str(cell) for cell in view.shots_by(seat)}
    free = frozenset(map(str, view.waters.grid)) - called
    aim, refusal = None, ""
    for press in draft:
        refusal = ""
        if press in free:
            aim = press
        elif press in called:
            refusal = f"You have called {press} already. Choose another square."
        else:
            refusal = "That is not a square on the board."
    picked = (aim,) if aim else ()
    return Prompt(
        f"Call {aim}?" if aim else "Call a square.",
        picked,
        picked,
        free,
        move=aim,
        confirm=view.waters.grid.columns > _SURE_THUMB_COLUMNS,
        read_back=aim or "",
        refusal=refusal,
    )


def _ends(ships: tuple[Ship, ...] | list[Ship]) -> Draft:
    return tuple(str(end) for ship in ships for end in (ship[0], ship[-1]))


def _free_berths(waters: Waters, ships: list[Ship]) -> list[Ship]:
    taken = waters.kept_clear(ships)
    options = (
        ship for length in set(waters.missing(ships)) for ship in berths(waters.grid, length)
    )
    return [ship for ship in options if taken.isdisjoint(ship)]


def _tapped(waters: Waters, kept: Draft, cell: Cell) -> Draft:
    waters.grid.require(cell)
    ships, start = ships_in(kept)
    if cell == start:
        return _ends(ships)
    if start is None:
        if any(cell in ship for ship in ships):
            return _ends([ship for ship in ships if cell not in ship])
        if not waters.missing(ships):
            raise IllegalMove("All your ships are placed. Tap one to move it.")
        if not any(cell in (ship[0], ship[-1]) for ship in _free_berths(waters, ships)):
            raise IllegalMove(f"No ship that is left can end at {cell}.")
        return (*kept, str(cell))
    ship = ship_between(start, cell)
    if ship is None:
        raise IllegalMove(f"A ship lies straight. Tap in line with {start}, or tap {start} again.")
    waters.require_fit(ships, ship)
    return (*kept, str(cell))
