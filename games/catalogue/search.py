"""Finding games by name, players, age, minutes and play style."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django import forms

from games.catalogue import naming
from games.catalogue.models import Game, Shelf
from games.web.fields import LenientChoice, WholeNumber

_FILTERS: Mapping[str, Callable[[Game, Any], bool]] = {
    "players": Game.has_room_for,
    "age": lambda game, age: game.age <= age,
    "minutes": lambda game, minutes: game.minutes <= minutes,
    "style": lambda game, style: game.style == style,
}

_OFFERED: Mapping[str, Sequence[int]] = {
    "players": range(1, 41),
    "age": (3, 4, 5, 6, 7, 8, 9, 10, 12, 16),
    "minutes": (5, 10, 15, 20, 30, 45, 60),
}


class Search(forms.Form):
    """A filter with a fault is reported by the form, and left out."""

    q = forms.CharField(
        label="Search",
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": "Search, or a code", "autocomplete": "off"}),
    )
    players = WholeNumber("Players", 1000)
    age = WholeNumber("Youngest age", 120)
    minutes = WholeNumber("Length", 1000)
    style = LenientChoice(
        label="Kind of game", required=False, choices=[("", "Any"), *Game.Style.choices]
    )

    shelf = forms.CharField(required=False, max_length=60, widget=forms.HiddenInput)

    @cached_property
    def chosen_shelf(self) -> Shelf | None:
        """By its number, or by the name that it was shipped under."""
        name = self.wanted.get("shelf")
        shelves = Shelf.objects.all() if name else ()
        return next((one for one in shelves if name in (str(one.pk), one.shipped_as)), None)

    @property
    def wanted(self) -> dict[str, Any]:
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value}

    @property
    def filters(self) -> list[forms.BoundField]:
        return [self[name] for name in _FILTERS]

    @property
    def filters_set(self) -> int:
        return sum(name in self.wanted or name in self.errors for name in _FILTERS)

    @property
    def carried(self) -> str:
        """The end of an address, with what the printer can use."""
        query = urlencode({n: v for n, v in self.wanted.items() if n in ("players", "age")})
        return f"?{query}" if query else ""

    @property
    def for_a_pack(self) -> str:
        names = {"players": "people", "age": "age", "minutes": "minutes"}
        query = urlencode({names[n]: value for n, value in self.wanted.items() if n in names})
        return f"?{query}" if query else ""

    def narrow(self, games: Sequence[Game]) -> list[Game]:
        """The games that fit. From here on, each filter offers only what would find a game."""
        wanted = self.wanted
        if shelf := self.chosen_shelf:
            placed = set(shelf.games.values_list("pk", flat=True))
            games = [game for game in games if game.pk in placed]
        named = naming.called(games, wanted.get("q", ""))

        def fitting(apart_from: str = "") -> list[Game]:
            tests = [name for name in _FILTERS if name in wanted and name != apart_from]
            return [game for game in named if all(_FILTERS[n](game, wanted[n]) for n in tests)]

        for name, fits in _FILTERS.items():
            others = fitting(apart_from=name)
            choices = [
                (value, label)
                for value, label in _choices(name, wanted.get(name))
                if value == wanted.get(name) or any(fits(game, value) for game in others)
            ]
            self.fields[name].widget = forms.Select(choices=[("", "Any"), *choices])
        return fitting()


def _choices(name: str, chosen: Any) -> Sequence[tuple[Any, str]]:
    if name == "style":
        return Game.Style.choices
    numbers = sorted({*_OFFERED[name], chosen} - {None})
    return [(n, f"Up to {n} minutes" if name == "minutes" else str(n)) for n in numbers]
