"""From a form to a plan. The page, the printing desk and the command all start here."""

from games.material.models import VisitorList
from games.packs.booklets import changing
from games.packs.booklets.changing import Change
from games.packs.booklets.form import WishForm
from games.packs.booklets.menu import Cook
from games.packs.booklets.plan import Plan
from games.packs.booklets.setting import Setting
from games.rules.chance import Chance
from games.sheets.imprint import Imprint
from games.titles.blocks import CannotPrint
from games.web import pool
from games.web.tokens import token_from


def change_of(form: WishForm, plan: Plan, imprint: Imprint) -> Change:
    """With no names, so that equal books share their work, and none is laid out round a name."""
    return Change(Setting(plan, imprint=imprint), Cook(form.wish, form.word_list).menu())


def empty(form: WishForm, seed: str, imprint: Imprint) -> Change:
    """For `changing.dealt` to fill. Raises CannotPrint."""
    wish = form.wish
    if wish.words and form.word_list is None:
        raise CannotPrint("Those words are not here to make another from. Choose others, or none.")
    return change_of(form, Plan(wish, seed, tuple(() for _ in wish.books), form.about), imprint)


async def dealt(form: WishForm, seed: str, imprint: Imprint) -> Plan:
    """The same wish and seed give the same plan. Raises CannotPrint."""
    is_public = not isinstance(form.word_list, VisitorList)
    return await pool.PRINTERS.submit(changing.dealt, empty(form, seed, imprint), keep=is_public)


async def following(form: WishForm, last: Plan, imprint: Imprint) -> Plan:
    """One that repeats nothing of the last, and is the same each time. Raises CannotPrint."""
    asked = change_of(form, last, imprint), token_from(Chance(last.seed))
    return await pool.PRINTERS.submit(changing.again, asked)
