"""What someone asks of a booklet. The page and the command both read it here."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from games.catalogue.models import ContentList, SiteSettings, Theme
from games.engines.protocol import Grade
from games.lists.text import visible
from games.material import content
from games.material.content import Asker
from games.material.models import VisitorList
from games.packs.booklets import menu
from games.packs.booklets.plan import (
    A_FOLDED_SHEET,
    DAYS,
    FEWEST_PAGES,
    MOST_IN_ALL,
    MOST_PAGES,
    MOST_READERS,
    WEEKDAYS,
    Reader,
    Way,
    Wish,
)
from games.packs.forms import LONGEST_NAME
from games.sheets.habits import Habits
from games.titles.blocks import CannotPrint
from games.typesetting import PAPERS, lettering
from games.web.fields import Faulted, LenientChoice, WholeNumber, YesNo

WAYS = {
    Way.JOURNEY: "For a journey",
    Way.WEEK: "A week for a class",
    Way.CLUB: "For a club",
    Way.MONTH: "A month for a club",
    Way.ONE: "A book of one puzzle",
}

_USUAL: Mapping[str, Mapping[str, object]] = {
    Way.JOURNEY: {"age1": 7, "pages": 16, "folded": 1},
    Way.WEEK: {"age1": 8},
    Way.CLUB: {"age1": 70, "pages": 12, "large": 1},
    Way.MONTH: {"age1": 80, "large": 1},
    Way.ONE: {"age1": 30, "pages": 16, "folded": 1},
    Way.OWN: {"age1": 30},
}
_USUAL_DAYS = (1, 3)
_NUMBERS = range(1, MOST_READERS + 1)
_MOST_AT_A_LEVEL = 35
_LONGEST_TITLE = 40
_MONTHS_AHEAD = 13
_LATE_IN_A_MONTH = timedelta(12)


def fields_of(wish: Wish) -> dict[str, object]:
    plain = ("way", "pages", "paper", "words", "only", "month")
    fields: dict[str, object] = {name: getattr(wish, name) for name in plain}
    fields |= {name: int(getattr(wish, name)) for name in ("folded", "large", "together", "south")}
    fields |= {"with": " ".join(wish.added), "without": " ".join(wish.barred)}
    if wish.month:
        fields |= {f"day{day}": int(day in wish.weekdays) for day in range(len(WEEKDAYS))}
    for number, (age, level, copies) in enumerate(wish.readers, 1):
        fields |= {f"age{number}": age, f"level{number}": level, f"copies{number}": copies}
    return fields


def _months(kept: str) -> dict[str, str]:
    first = timezone.localdate().replace(day=1)
    starts = [(first + timedelta(31 * ahead)).replace(day=1) for ahead in range(_MONTHS_AHEAD)]
    starts += [date.fromisoformat(f"{kept}-01")] if kept else []
    return {f"{one:%Y-%m}": f"{one:%B %Y}" for one in sorted(starts)}


class WishForm(Faulted):
    """Every field is optional. Names and a title are checked here, and are no part of the wish."""

    way = LenientChoice(
        label="The kind of booklet", choices=[(one, one) for one in Way], widget=forms.HiddenInput
    )
    pages = WholeNumber("Pages", MOST_PAGES, least=FEWEST_PAGES)
    paper = LenientChoice(
        label="Paper",
        choices=[(one.key, one.label) for one in PAPERS.values()],
        widget=forms.RadioSelect,
    )
    folded = YesNo("Folded in half, as a book")
    large = YesNo("Large print")
    together = YesNo("One book to share", "Each reader has their own pages in it.")
    words = forms.ChoiceField(label="A theme, or your own words", required=False)
    only = LenientChoice(label="The puzzle", required=False)
    title = forms.CharField(
        label="A title for the cover",
        required=False,
        max_length=_LONGEST_TITLE,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    month = LenientChoice(label="Month", required=False)
    south = YesNo("We are in the southern hemisphere")

    def __init__(
        self, given: Mapping[str, Any], habits: Habits, asker: Asker, kept: Wish | None = None
    ) -> None:
        """A stored booklet's words stay on offer, whoever is looking at it."""
        typed = {name: str(value) for name, value in given.items()}
        way = typed.get("way", "").strip().lower() or Way.JOURNEY
        self._puzzles = {game.title_key: game.name for game in menu.puzzles()}
        self.kinds = menu.kinds()
        usual = {
            "way": way,
            "pages": 12,
            "paper": habits.paper,
            "large": int(habits.large),
            "only": "sudoku" if "sudoku" in self._puzzles else next(iter(self._puzzles), ""),
            "month": f"{timezone.localdate() + _LATE_IN_A_MONTH:%Y-%m}",
            **{f"day{day}": 1 for day in _USUAL_DAYS},
            **_USUAL.get(way, {}),
        }
        filled = {name: value for name, value in typed.items() if value.strip()}
        super().__init__({**{name: str(value) for name, value in usual.items()}, **filled})
        self._lists: dict[str, tuple[str, ContentList | VisitorList]] = {}
        own = VisitorList.objects.kept_by(asker.visitor).filter(kind="words")
        for one in own if SiteSettings.load().visitors_lists else ():
            self._lists[content.key_of(one)] = f"Yours: {one}", one
        for theme in (
            Theme.objects.public().select_related("words").defer("words__rows", "words__shipped")
        ):
            self._lists[content.key_of(theme.words)] = theme.name, theme.words
        choices = {"": "None", **{key: label for key, (label, _) in self._lists.items()}}
        if kept:
            choices.setdefault(kept.words, "The words that it was made with")
        self.fields["words"].choices = list(choices.items())  # type: ignore[attr-defined]
        self.fields["only"].choices = list(self._puzzles.items())  # type: ignore[attr-defined]
        self.fields["month"].choices = list(_months(kept.month if kept else "").items())  # type: ignore[attr-defined]
        for number in _NUMBERS:
            self._add_a_reader(number)
        self.fields |= {f"day{day}": YesNo(name) for day, name in enumerate(WEEKDAYS)}
        for name in ("with", "without", "had"):
            self.fields[name] = forms.CharField(required=False, widget=forms.HiddenInput)
        self.fields |= {f"kind-{one.key}": YesNo(one.name) for one in self.kinds}

    @property
    def weekdays(self) -> list[forms.BoundField]:
        return [self[f"day{day}"] for day in range(len(WEEKDAYS))]

    @property
    def ticks(self) -> tuple[list[forms.BoundField], ...]:
        """The kinds that the book has, those that would suit it, and the rest.

        One that was unticked stays where it was.
        """
        ages = [self.cleaned_data.get(f"age{number}") or 0 for number in _NUMBERS]
        had, groups = self.data.get("had", "").split(), ([], [], [])  # type: ignore[var-annotated]
        had += self.data.get("without", "").split()
        for kind in self.kinds:
            suits = any(kind.suits(age) for age in ages)
            groups[0 if kind.key in had else 1 if suits else 2].append(self[f"kind-{kind.key}"])
        return groups

    def _kinds(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Those to have and not to have. A tick counts if it differs from what the book had."""
        chosen = self.cleaned_data
        had = set(chosen["had"].split())
        shown = {one.key for one in self.kinds if f"kind-{one.key}" in self.data}
        ticked = {key for key in shown if chosen[f"kind-{key}"]}
        unticked = (had & shown) - ticked
        added = {*chosen["with"].split(), *(ticked - had)} - unticked
        barred = {*chosen["without"].split(), *unticked} - (ticked - had)
        known = {one.key for one in self.kinds}
        return tuple(sorted(added & known - barred)), tuple(sorted(barred & known))

    def _add_a_reader(self, number: int) -> None:
        levels = [("", "Getting harder"), *((one.value, f"All {one}") for one in Grade)]
        self.fields |= {
            f"name{number}": forms.CharField(
                label="Name",
                required=False,
                max_length=LONGEST_NAME,
                widget=forms.TextInput({"autocomplete": "off"}),
            ),
            f"age{number}": WholeNumber("Age", 120, least=3),
            f"level{number}": LenientChoice(label="Level", required=False, choices=levels),
            f"copies{number}": WholeNumber("Copies", _MOST_AT_A_LEVEL),
        }

    @property
    def readers(self) -> list[dict[str, forms.BoundField]]:
        """Those that are filled in, and one more."""
        rows = [
            {one: self[f"{one}{n}"] for one in ("name", "age", "level", "copies")} for n in _NUMBERS
        ]
        last = max(n for n, row in enumerate(rows) if not n or row["age"].data or row["name"].data)
        return rows[: last + 2]

    @property
    def levels(self) -> list[tuple[str, forms.BoundField]]:
        return [
            (f"{grade.capitalize()} copies", self[f"copies{n}"]) for n, grade in enumerate(Grade, 1)
        ]

    @property
    def word_list(self) -> ContentList | VisitorList | None:
        return self._lists.get(self.cleaned_data["words"], ("", None))[1]

    @property
    def about(self) -> str:
        label = self._lists.get(self.cleaned_data["words"], ("",))[0]
        is_a_theme = not isinstance(self.word_list, VisitorList) and not lettering.unprintable(
            label
        )
        return " · ".join(filter(None, (self._puzzles.get(self.wish.only), label * is_a_theme)))

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if self.errors:
            return chosen
        for number in _NUMBERS:
            name = chosen[f"name{number}"] = visible(chosen[f"name{number}"])
            try:
                lettering.require_printable(name)
            except CannotPrint as error:
                self.add_error(f"name{number}", f"Change that name. {error}")
            if name and not chosen[f"age{number}"]:
                self.add_error(f"age{number}", f"Give {name}’s age too.")
        chosen["title"] = visible(chosen["title"])
        try:
            lettering.require_printable(chosen["title"])
        except CannotPrint as error:
            self.add_error("title", f"Change the title. {error}")
        if not self.errors and self.wish.month and not self.wish.weekdays:
            self.add_error(None, "Tick at least one day of the week.")
        if not self.errors and len(self.wish.books) * self.wish.pages > MOST_IN_ALL:
            self.add_error("pages", f"The books can have up to {MOST_IN_ALL} pages between them.")
        return chosen

    @property
    def _numbers(self) -> list[int]:
        return [number for number in _NUMBERS if self.cleaned_data[f"age{number}"]]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.cleaned_data[f"name{number}"] for number in self._numbers)

    @property
    def wish(self) -> Wish:
        chosen = self.cleaned_data
        way, rest = chosen["way"], {name: chosen[name] for name in ("paper", "large", "words")}
        if way != Way.ONE:
            rest["added"], rest["barred"] = self._kinds()
        if way == Way.MONTH:
            club = (Reader(chosen["age1"], chosen["level1"], chosen["copies1"] or 1),)
            days = tuple(day for day in range(len(WEEKDAYS)) if chosen[f"day{day}"])
            rest |= {"month": chosen["month"], "south": chosen["south"], "words": ""}
            return Wish(way, club, FEWEST_PAGES, weekdays=days, **rest)
        if way == Way.WEEK:
            levels = (
                Reader(chosen["age1"], one.value, chosen[f"copies{n}"] or 1)
                for n, one in enumerate(Grade, 1)
            )
            return Wish(way, tuple(levels), len(DAYS), **rest)
        readers = tuple(Reader(chosen[f"age{n}"], chosen[f"level{n}"]) for n in self._numbers)
        pages = chosen["pages"] + -chosen["pages"] % A_FOLDED_SHEET * chosen["folded"]
        together = chosen["together"] and len(readers) > 1
        only = chosen["only"] if way == Way.ONE else ""
        return Wish(
            way, readers, pages, folded=chosen["folded"], together=together, only=only, **rest
        )
