"""The one set of choices at /print/, and what they mean to a sheet, a book and a pack."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils import timezone

from games.catalogue.models import Game, Theme
from games.door.shelves import best_known_first
from games.door.things import WHO, Sort
from games.material import content
from games.packs import suiting
from games.packs.planning import MOST_PEOPLE, Group
from games.rules.chance import Chance
from games.sheets import codes
from games.sheets.habits import Habits
from games.typesetting import PAPERS
from games.web.fields import Faulted, LenientChoice, WholeNumber, YesNo

_OF_THE_PEOPLE = ("age", "people", "large", "thing", "game")
_LEVELS = 3


class Choices(Faulted):
    """Every field is optional. Choosing other people starts again from what suits them."""

    age = WholeNumber("Age", 120, least=3)
    people = WholeNumber("How many", MOST_PEOPLE)
    paper = LenientChoice(
        label="Paper",
        choices=[(one.key, one.label) for one in PAPERS.values()],
        widget=forms.RadioSelect,
    )
    large = YesNo("Large print")
    words = forms.CharField(
        label="Your words",
        required=False,
        help_text="One a line, or with commas between them.",
        widget=forms.Textarea({"rows": 3, "autocomplete": "off"}),
    )
    seed = forms.CharField(widget=forms.HiddenInput, max_length=20)
    opened_at = forms.DateTimeField(widget=forms.HiddenInput)

    def __init__(self, given: Mapping[str, str], habits: Habits, games: list[Game]) -> None:
        data = {name: value for name, value in given.items() if value.strip()}
        self.whose = data["for"] if data.get("for") in WHO else next(iter(WHO))
        if data.get("was", self.whose) != self.whose:
            data = {name: value for name, value in data.items() if name not in _OF_THE_PEOPLE}
        self.who = who = WHO[self.whose]
        self.games = {game.key: game for game in games if game.open_boards()}
        self.themes = {
            one.slug: one
            for one in Theme.objects.public()
            .select_related("words")
            .defer("words__rows", "words__shipped")
        }
        self.things = [
            one
            for one in who.things
            if (not one.game or one.game in self.games) and (self.themes or not one.takes_a_theme)
        ]
        self.chosen = next(
            (one for one in self.things if one.key == data.get("thing")), self.things[0]
        )
        age = (
            int(data["age"])
            if data.get("age", "").isdecimal() and len(data["age"]) < 4
            else who.age
        )
        in_order = sorted(
            best_known_first(list(self.games.values())),
            key=lambda game: (
                not game.suits(age),
                (game.fewest_players > 1) != (self.whose == "party"),
            ),
        )
        usual = {
            "age": who.age,
            "people": who.people or 1,
            "paper": habits.paper,
            "large": int(habits.large or who.large),
            "game": next((game.key for game in in_order), ""),
            "theme": next(iter(self.themes), ""),
            "seed": codes.fresh_seed(),
            "opened_at": timezone.now().isoformat(),
        }
        # Until someone chooses a game, it follows the age.
        if data.get("game") == data.get("suggested"):
            data.pop("game", None)
        self.suggested = usual["game"]
        super().__init__({**usual, **data, "for": self.whose, "thing": self.chosen.key})
        for name, label, choices, widget in (
            ("for", "Who is it for?", {k: one.label for k, one in WHO.items()}, forms.RadioSelect),
            (
                "thing",
                "What would you like?",
                {one.key: one.name for one in self.things},
                forms.RadioSelect,
            ),
            ("game", "Which one", {game.key: game.name for game in in_order}, forms.Select),
            ("theme", "Theme", {slug: one.name for slug, one in self.themes.items()}, forms.Select),
        ):
            self.fields[name] = LenientChoice(
                label=label, choices=list(choices.items()), widget=widget, required=False
            )

    @property
    def whom(self) -> forms.BoundField:
        return self["for"]

    @property
    def asks_which(self) -> bool:
        return self.chosen.sort is Sort.SHEET and not self.chosen.game

    @property
    def asks_how_many(self) -> bool:
        return bool(self.who.people) and self.chosen.fields.get("way") not in ("journey", "club")

    @property
    def game(self) -> Game:
        return self.games[self.chosen.game or self.cleaned_data["game"]]

    def _words(self) -> str:
        theme = self.themes.get(self.cleaned_data["theme"])
        return content.key_of(theme.words) if theme and self.chosen.takes_a_theme else ""

    def for_a_sheet(self) -> dict[str, Any]:
        given = self.cleaned_data
        fields = suiting.fields_for(given["age"])
        fields |= {"paper": given["paper"], "large": int(given["large"])}
        fields |= {"players": given["people"]} if self.who.people else {}
        fields |= suiting.board_field(self.game, given["age"])
        if words := self._words():
            fields[content.field_for("words")] = words
        if self.chosen.takes_words:
            fields[content.TYPED] = given["words"]
        seed = codes.drawn(Chance(given["seed"]), "sheet", codes.BATCH_SEED)
        return {**fields, "seed": seed, **self.chosen.fields}

    def for_a_book(self) -> dict[str, Any]:
        given, way = self.cleaned_data, self.chosen.fields["way"]
        fields = {"age1": given["age"], "paper": given["paper"], "large": int(given["large"])}
        fields |= {"folded": 0} if given["large"] else {}
        fields |= {"words": words} if (words := self._words()) else {}
        if way == "week":
            shares = (len(range(at, given["people"], _LEVELS)) for at in (1, 0, 2))
            fields |= {f"copies{number}": one or 1 for number, one in enumerate(shares, 1)}
        elif way == "month":
            fields["copies1"] = given["people"]
        return {**self.chosen.fields, **fields}

    @property
    def group(self) -> Group:
        given = self.cleaned_data
        minutes = int(str(self.chosen.fields["minutes"]))
        return Group(given["people"], given["age"], minutes, given["people"] * given["large"])

    def query(self) -> dict[str, Any]:
        """For an address: no typed words, and no seed."""
        given = self.cleaned_data
        names = ["for", "thing", "age"]
        names += ["people"] * self.asks_how_many + ["game"] * self.asks_which
        names += ["theme"] * self.chosen.takes_a_theme
        return {**{name: given[name] for name in names}, "large": int(given["large"])}
