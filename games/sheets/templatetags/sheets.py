from typing import Any

from django import template
from django.conf import settings
from django.db.models import Model

from games.catalogue.models import Board, Game
from games.lists.kinds import Row
from games.material import content
from games.rules import BadOptions
from games.sheets import codes
from games.sheets.batch import Batch
from games.sheets.habits import habits_of
from games.sheets.imprint import Imprint
from games.sheets.recipe import Recipe
from games.sheets.responses import with_nonce
from games.titles.blocks import CannotPrint
from games.typesetting import as_picture, lettering

register = template.Library()


@register.simple_tag(takes_context=True)
def sample_sheet(context: template.Context, game: Game, boards: list[Board]) -> dict[str, Any]:
    """A picture of the game's usual sheet, or the reason why it cannot be printed."""
    if settings.ON_DEVICE:
        return {"fault": "Printing needs a signal."}
    if not boards:
        return {"fault": "It has no board."}
    kind = game.title.sheets[0]
    title, habits = game.title, habits_of(context["request"])
    try:
        recipe = Recipe(
            game.title_key,
            game.name,
            kind.key,
            max(kind.makers),
            boards[0].options,
            boards[0].name,
            variations=tuple(variation.key for variation in title.variations if variation.usual),
            boards=min(kind.boards_a_page, default=1)
            if habits.large
            else (*kind.boards_a_page, 1)[0],
            steps=game.step_list,
            content=title.ready_made or content.chosen(title, title.settle(boards[0].options), {}),
            large=habits.large,
            paper=habits.paper,
            hook=game.hook,
        )
        document, _ = Batch(
            recipe, "", codes.fresh_seed(), imprint=Imprint(logo=Imprint.of().logo)
        ).preview()
        picture = as_picture(document, f"The {game.name} sheet")
        return {"picture": with_nonce(context["request"], picture)}
    except (BadOptions, CannotPrint) as error:
        return {"fault": str(error)}


@register.inclusion_tag("admin/catalogue/unprintable.html")
def unprintable_letters(saved: Model, *names: str) -> dict[str, Any]:
    """A warning for each of these fields that a sheet's fonts cannot draw."""
    model = type(saved)
    labels = {name: getattr(model, name).field.verbose_name for name in names}
    owner = "board’s " if model is Board else ""
    letters = {name: lettering.unprintable(getattr(saved, name)) for name in names}
    found = [
        (f"{owner}{labels[n]}", lettering.named(letters[n], "and")) for n in names if letters[n]
    ]
    return {"found": found}


@register.filter
def first_unprintable(rows: list[Row]) -> str:
    """The first cell of a list that a sheet's fonts cannot draw."""
    cells = (cell for row in rows for cell in row.values())
    return next(filter(lettering.unprintable, cells), "")
