"""Where a printed code leads."""

from games.sheets.codes import MOST_COPIES, BadCode, Code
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


def public_sheet(typed: str) -> tuple[Code, StoredRecipe]:
    """Raises BadCode."""
    code, stored = look_up(typed)
    if not stored.game.is_published:
        raise BadCode("The host has put this sheet’s game away. Keep the code for when it is back.")
    return code, stored
