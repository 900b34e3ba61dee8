"""Where a printed code leads."""

from dataclasses import replace

from games.sheets.batch import MOST_COPIES, Batch
from games.sheets.codes import BadCode, Code
from games.sheets.imprint import Imprint
from games.sheets.models import StoredRecipe


def look_up(typed: str) -> tuple[Code, StoredRecipe]:
    """Raises BadCode."""
    code = Code.read(typed)
    stored = StoredRecipe.objects.select_related("game").filter(key=code.recipe).first()
    if stored is None:
        raise BadCode("No sheet from this site has that code. A code works where it was printed.")
    if code.answers_to > (MOST_COPIES if stored.recipe.kind.has_key else 0):
        raise BadCode("No sheet has this code.")
    stored.note_use()
    return code, stored


def batch_of(code: Code, stored: StoredRecipe, imprint: Imprint, paper: str | None = None) -> Batch:
    recipe = replace(stored.recipe, paper=paper) if paper else stored.recipe
    return Batch(recipe, stored.key, "", imprint=imprint, reprint=code)
