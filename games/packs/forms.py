from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from django import forms
from django.db import transaction

from games.catalogue.models import Game
from games.lists.errors import BadList
from games.lists.reading import typed_names
from games.material import content
from games.material.content import Asker
from games.material.models import VisitorList
from games.packs import planning, suiting
from games.packs.models import Pack, PackedGame
from games.packs.picks import PicksForm, rounds_in
from games.packs.planning import MOST_GAMES, MOST_PEOPLE, MOST_ROUNDS, Group, Slot
from games.sheets import printing
from games.sheets.batch import MOST_PAGES, Batch
from games.sheets.codes import MOST_COPIES
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from games.sheets.models import StoredRecipe, key_of, store
from games.sheets.recipe import Recipe
from games.titles.blocks import MIXED, CannotPrint
from games.typesetting import PAPERS, lettering
from games.web import pool
from games.web.fields import LenientChoice, WholeNumber

LONGEST_NAME = 30


class GroupForm(forms.Form):
    people = WholeNumber("People", MOST_PEOPLE)
    age = WholeNumber("Youngest age", 120)
    minutes = WholeNumber("Minutes", 300, least=5)
    large = WholeNumber("Large print for", MOST_PEOPLE, least=0, placeholder="Nobody")
    paper = LenientChoice(label="Paper", choices=[(p.key, p.label) for p in PAPERS.values()])

    def __init__(self, data: Any, large_for_all: bool = False) -> None:
        super().__init__(data)
        self._large_for_all = large_for_all
        if large_for_all:
            self.fields["large"].widget.attrs["placeholder"] = "Everyone"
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
        large = (
            chosen["people"] * self._large_for_all if chosen["large"] is None else chosen["large"]
        )
        return Group(chosen["people"], chosen["age"], chosen["minutes"], large)


class Drafted(NamedTuple):
    """A game of a pack, with one copy of its sheet in each kind of print."""

    game: Game
    slot: Slot
    usual: Batch
    large: Batch


def drafted(
    games: Sequence[Game],
    group: Group,
    paper: str,
    picks: Sequence[PicksForm] = (),
    extra: Game | None = None,
    asker: Asker = content.ANYONE,
) -> list[Drafted]:
    """Raises CannotPrint."""
    if not 1 <= len(games) <= MOST_GAMES:
        raise CannotPrint(f"Choose from 1 to {MOST_GAMES} games.")
    chosen = {one.game: one.chosen for one in picks}
    planned = planning.timetable(planning.slots(games, group, rounds_in(picks)), group.people)
    if sum(slot.rounds for slot in planned if slot.in_pairs) > MOST_ROUNDS:
        raise CannotPrint(f"The games in pairs can have up to {MOST_ROUNDS} rounds between them.")
    wanted = [(game, slot, chosen.get(game, {})) for game, slot in zip(games, planned, strict=True)]
    wanted += [(extra, planning.extra_slot(extra), {"grade": MIXED})] if extra else []
    parts = []
    for game, slot, fields in wanted:
        suited = {**suiting.fields_for(group.age), **suiting.board_field(game, group.age)}
        usual, large = (
            _one_copy(game, suited, {**fields, "large": one}, paper, asker)
            for one in (0, int(bool(group.large)))
        )
        most = max(slot.copies(group), slot.copies(group, large=True))
        if usual.recipe.kind.has_key and most > MOST_COPIES:
            raise CannotPrint(
                f"{game} would need more than {MOST_COPIES} sheets. Choose fewer rounds."
            )
        slot = replace(slot, chosen={} if slot.is_extra else fields)
        parts.append(Drafted(game, slot, usual, large))
    return parts


async def make_pack(
    games: Sequence[Game],
    group: Group,
    paper: str,
    picks: Sequence[PicksForm] = (),
    extra: Game | None = None,
    asker: Asker = content.ANYONE,
) -> Pack:
    """Raises CannotPrint. A pack never changes, so its sheets are tried before it is stored."""
    parts = drafted(games, group, paper, picks, extra, asker)
    tried = [
        (batch, copies)
        for one in parts
        for batch, is_large in ((one.usual, False), (one.large, True))
        if (copies := one.slot.copies(group, is_large))
    ]
    each = await pool.PRINTERS.submit(printing.page_counts, [batch for batch, _ in tried])
    pages = sum(count * copies for count, (_, copies) in zip(each, tried, strict=True))
    if pages > MOST_PAGES:
        raise CannotPrint(
            f"That is {pages} pages of sheets, and the limit is {MOST_PAGES}. "
            "Untick a game, or make two packs."
        )
    # Only after the laying out, because on SQLite every move waits for this transaction.
    with transaction.atomic():
        pack = Pack.objects.create(paper=paper, **asdict(group))
        for game, slot, usual, large in parts:
            PackedGame.objects.create(
                pack=pack,
                plan=asdict(replace(slot, catch_up=0)),
                recipe=_stored(game, usual.recipe),
                large_recipe=_stored(game, large.recipe) if group.large else None,
            )
    return pack


def _stored(game: Game, recipe: Recipe) -> StoredRecipe:
    return StoredRecipe.objects.get(key=store(game, recipe))


def _one_copy(
    game: Game, suited: dict[str, Any], fields: dict[str, Any], paper: str, asker: Asker
) -> Batch:
    """What was chosen outweighs what suits the age."""
    for need in game.title.needs[:1]:
        if one := content.list_with(fields.get(content.field_for(need.kind), ""), need, asker):
            # A short list of one's own is used whole, and a long one is drawn from.
            is_whole = need.kind == "words" or isinstance(one, VisitorList)
            fields = (content.for_a_list(game, one) if is_whole else {}) | fields
            # A board that was named for the age may be one that has no use for a list.
            suited = {name: value for name, value in suited.items() if name != "board"}
    given = {**suited, **fields, "sheet": game.title.group_sheet.key, "key": 0}
    form = PrintForm(game, given, Habits(paper), asker)
    if not form.is_valid():
        raise CannotPrint(f"{game.name}: {' '.join(form.faults)}")
    return form.batch(key_of(game, form.recipe()), Imprint())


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
