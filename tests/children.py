"""What a small child taps, to do a `Picked` puzzle."""

from games.puzzles.picked import Held, pen


def presses_for(puzzle, entries, place, value):
    """The spots that put this value in this place, or None if the screen does not offer that."""
    name, wanted = puzzle.places[place].name, next(v for v in puzzle.values if v.number == value)
    spots = {spot.press: spot for spot in puzzle.scene(entries, Held()).spots}
    if whole := spots.get(f"{name}={wanted.symbol}"):
        return [whole]
    return [spots[pen(wanted)], spots[name]] if {pen(wanted), name} <= spots.keys() else None


def the_way_through(puzzle):
    """Each position, with the spots that make its next move."""
    entries = list(puzzle.givens)
    while to_do := puzzle.to_do(entries):
        place = to_do[0]
        yield tuple(entries), presses_for(puzzle, entries, place, puzzle.right[place])
        entries[place] = puzzle.right[place]
