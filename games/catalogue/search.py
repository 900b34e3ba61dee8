"""Finding games by name, players, age, minutes and play style."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from django import forms

from games.catalogue.models import Game
from games.web.fields import LenientChoice, WholeNumber


class Search(forms.Form):
    q = forms.CharField(
        label="Search",
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": "A game’s name"}),
    )
    style = LenientChoice(
        label="Play style", required=False, choices=[("", "Any"), *Game.Style.choices]
    )
    players = WholeNumber("Players", 1000, placeholder="Any")
    age = WholeNumber("Age", 120, placeholder="Any")
    minutes = WholeNumber("Minutes", 1000, placeholder="Any")

    def narrow(self, games: Iterable[Game]) -> list[Game]:
        """The games that fit. A filter with a fault is reported by the form, and left out."""
        self.is_valid()
        wanted = {name: value for name, value in self.cleaned_data.items() if value}
        found = [
            game
            for game in games
            if ("players" not in wanted or game.has_room_for(wanted["players"]))
            and game.age <= wanted.get("age", game.age)
            and game.minutes <= wanted.get("minutes", game.minutes)
            and game.style == wanted.get("style", game.style)
        ]
        return _named(found, wanted["q"]) if "q" in wanted else found


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(char for char in letters if not unicodedata.combining(char)))


def _named(games: list[Game], query: str) -> list[Game]:
    """Games that have all the words, or failing that, words spelt nearly the same."""
    wanted = _words(query)
    known = {
        game: _words(
            f"{game.name} {game.other_names} {game.search_words} {game.hook} "
            f"{game.get_style_display()}"
        )
        for game in games
    }
    return [game for game in games if all(word in "".join(known[game]) for word in wanted)] or [
        game
        for game in games
        if all(difflib.get_close_matches(word, known[game], 1, 0.8) for word in wanted)
    ]
