from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django import forms
from django.db import transaction

from games.catalogue.models import Game
from games.lists.errors import BadList
from games.lists.reading import typed_names
from games.packs import planning
from games.packs.models import Pack, PackedGame
from games.packs.planning import MOST_GAMES, MOST_PEOPLE, Group
from games.sheets import lettering
from games.sheets.batch import MOST_PAGES
from games.sheets.errors import CannotPrint
from games.sheets.forms import PrintForm
from games.sheets.models import StoredRecipe, key_of, store
from games.sheets.panels import PAPERS
from games.sheets.recipe import Recipe
from paperplay.fields import LenientChoice, WholeNumber

LONGEST_NAME = 30
_YOUNG = 7
"""Up to this age, a pack has each game's smallest board."""


class GroupForm(forms.Form):
    people = WholeNumber("People", MOST_PEOPLE)
    age = WholeNumber("Youngest age", 120)
    minutes = WholeNumber("Minutes", 300, least=5)
    large = WholeNumber("Large print for", MOST_PEOPLE, least=0, placeholder="Nobody")
    paper = LenientChoice(label="Paper", choices=[(p.key, p.label) for p in PAPERS.values()])

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for name in ("people", "age", "minutes"):
            self.fields[name].required = True

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if (chosen.get("large") or 0) > chosen.get("people", MOST_PEOPLE):
            self.add_error("large", "That is more than the number of people.")
        return chosen

    @property
    def group(self) -> Group:
        chosen = self.cleaned_data
        return Group(chosen["people"], chosen["age"], chosen["minutes"], chosen["large"] or 0)


def make_pack(games: Sequence[Game], group: Group, paper: str) -> Pack:
    """Raises CannotPrint."""
    if not 1 <= len(games) <= MOST_GAMES:
        raise CannotPrint(f"Choose from 1 to {MOST_GAMES} games.")
    pages, parts = 0, []
    for game, slot in zip(games, planning.slots(games, group), strict=True):
        recipe, each = _tried(game, group, paper, large=False)
        large, each_large = _tried(game, group, paper, large=True) if group.large else (None, 0)
        pages += each * slot.copies(group.people) + each_large * slot.large_copies(group)
        parts.append((game, slot, recipe, large))
    if pages > MOST_PAGES:
        raise CannotPrint(
            f"That is {pages} pages of sheets, and the limit is {MOST_PAGES}. "
            "Untick a game, or make two packs."
        )
    # Only after the laying out, because on SQLite every move waits for this transaction.
    with transaction.atomic():
        pack = Pack.objects.create(paper=paper, **asdict(group))
        for game, slot, recipe, large in parts:
            PackedGame.objects.create(
                pack=pack,
                plan=asdict(slot),
                recipe=_stored(game, recipe),
                large_recipe=_stored(game, large) if large else None,
            )
    return pack


def _stored(game: Game, recipe: Recipe) -> StoredRecipe:
    return StoredRecipe.objects.get(key=store(game, recipe))


def _tried(game: Game, group: Group, paper: str, large: bool) -> tuple[Recipe, int]:
    """With the pages in one copy. A pack never changes, so it must print from the start."""
    boards = game.open_boards()
    if group.age <= _YOUNG:
        boards.sort(key=lambda board: board.options.get("columns", board.options.get("size", 0)))
    form = PrintForm(game, {"large": large, "board": boards[0].key, "key": 0}, paper)
    if not form.is_valid():
        raise CannotPrint(f"{game.name}: {' '.join(form.faults)}")
    recipe = form.recipe()
    try:
        _, pages = form.batch(key_of(game, recipe), "", "").preview()
    except CannotPrint as error:
        raise CannotPrint(f"{game.name}: {error}") from error
    return recipe, pages


def read_names(text: str, people: int) -> tuple[str, ...]:
    """Raises CannotPrint."""
    try:
        names = tuple(typed_names(text))
    except BadList as error:
        raise CannotPrint(f"Check the names. {error}") from error
    if len(names) > people:
        raise CannotPrint(f"That is {len(names)} names, and this pack is for {people} people.")
    for number, name in enumerate(names, 1):
        if len(name) > LONGEST_NAME:
            raise CannotPrint(f"Name {number} is longer than {LONGEST_NAME} characters.")
        try:
            lettering.require_printable(name)
        except CannotPrint as error:
            raise CannotPrint(f"Change name {number}. {error}") from error
    return names
