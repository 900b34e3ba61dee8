"""Making a plan, changing it, storing it and reading it back."""

from dataclasses import asdict, replace

from django.db import transaction
from django.utils.crypto import salted_hmac

from games.catalogue.models import Game
from games.packs.booklets import tasks
from games.packs.booklets.choosing import Chooser
from games.packs.booklets.form import WishForm
from games.packs.booklets.plan import Leaf, Plan, Wish
from games.packs.booklets.setting import Setting
from games.packs.models import Booklet
from games.rules.chance import Chance
from games.sheets import codes, models
from games.sheets.imprint import Imprint
from games.sheets.models import StoredRecipe
from games.sheets.recipe import digest_of
from games.titles.blocks import CannotPrint
from games.web import pool

EDITS = ("swap", "drop", "earlier", "later")


def drafted(form: WishForm, seed: str, imprint: Imprint) -> Setting:
    """With more leaves than will fit, for `tasks.fitted` to choose from. Raises CannotPrint."""
    wish = form.wish
    if wish.words and form.word_list is None:
        raise CannotPrint("Those words are not here to make another from. Choose others, or none.")
    chooser = Chooser(wish, form.word_list)
    books = tuple(tuple(chooser.run(readers, Chance(seed))) for readers in wish.books)
    return Setting(Plan(wish, seed, books, form.about), form.names, imprint)


def afresh(plan: Plan, seed: str) -> Plan:
    """The same kinds, in the same order."""

    def again(number: int, at: int, leaf: Leaf) -> Leaf:
        return leaf._replace(seed=codes.drawn(Chance(seed), f"{number}/{at}", codes.SHEET_SEED))

    books = (
        tuple(again(n, *pair) for pair in enumerate(book)) for n, book in enumerate(plan.books)
    )
    return replace(plan, seed=seed, books=tuple(books))


async def edited(
    setting: Setting, form: WishForm, edit: str, number: int, at: int
) -> tuple[Plan, int]:
    """With where to look afterwards. The same edit of the same plan always gives the same."""
    plan = setting.plan
    book = list(plan.books[number])
    if edit == "swap":
        chance = Chance(f"{plan.seed}/{number}/{book[at].seed}")
        others = list(Chooser(plan.wish, form.word_list).others(book, at, chance))
        found = await pool.PRINTERS.submit(tasks.first_that_fits, (setting, others))
        book[at] = found or book[at]
    elif edit == "drop" and book[1:]:
        del book[at]
    elif edit in ("earlier", "later"):
        leaf = book.pop(at)
        at = max(0, at + (1 if edit == "later" else -1))
        book.insert(at, leaf)
    return replace(plan, books=(*plan.books[:number], tuple(book), *plan.books[number + 1 :])), at


@transaction.atomic
def store(plan: Plan) -> Booklet:
    """Its id comes of what it holds, so a link never changes its meaning."""
    games = {game.title_key: game for game in Game.objects.all()}
    recipes = {leaf.key: leaf.recipe for book in plan.books for leaf in book}
    keys = {key: models.store(games[one.title_key], one) for key, one in recipes.items()}
    data = {
        "wish": asdict(plan.wish),
        "seed": plan.seed,
        "about": plan.about,
        "books": [[[keys[one.key], one.seed, one.reader] for one in book] for book in plan.books],
    }
    digest = salted_hmac("booklet", digest_of(data), algorithm="sha256").hexdigest()
    return Booklet.objects.get_or_create(pk=digest[:20], defaults={"plan": data})[0]


def plan_of(booklet: Booklet) -> Plan | None:
    """A game that the host has put away is left out. None if that leaves a book empty."""
    data = booklet.plan
    stored = StoredRecipe.objects.filter(
        key__in={key for book in data["books"] for key, _, _ in book},
        game__status=Game.Status.PUBLISHED,
    )
    recipes = {one.key: one.recipe for one in stored.select_related("content", "game")}
    books = tuple(
        tuple(Leaf(recipes[key], key, seed, reader) for key, seed, reader in book if key in recipes)
        for book in data["books"]
    )
    return (
        Plan(Wish.from_json(data["wish"]), data["seed"], books, data["about"])
        if all(books)
        else None
    )
