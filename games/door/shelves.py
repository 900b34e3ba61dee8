"""The home page's rows, on which no game shows twice."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.catalogue.models import Game, Shelf

IN_A_ROW = 7


class Row(NamedTuple):
    shelf: Shelf
    games: list[Game]

    total: int
    """On the shelf, whether or not they are shown here."""


def best_known_first(games: Iterable[Game]) -> list[Game]:
    return sorted(games, key=lambda game: (not game.featured, 0 if game.featured else -game.known))


def rows(games: Sequence[Game]) -> list[Row]:
    """With a last one for any game that no shelf leads to."""
    games = best_known_first(games)
    placed = set(Shelf.games.through.objects.filter(shelf__shown=True).values_list("shelf", "game"))
    shelves = [
        (shelf, [game for game in games if (shelf.pk, game.pk) in placed])
        for shelf in Shelf.objects.filter(shown=True)
    ]
    shelved = {game for _, game in placed}
    shelves.append((Shelf(name="More games"), [game for game in games if game.pk not in shelved]))
    shown, found = {game for game in games if game.featured}, []
    for shelf, some in shelves:
        if row := [game for game in some if game not in shown][:IN_A_ROW]:
            found.append(Row(shelf, row, len(some)))
            shown.update(row)
    return found
