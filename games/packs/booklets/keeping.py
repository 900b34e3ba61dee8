"""Storing a plan, and reading it back."""

from dataclasses import asdict, replace
from datetime import datetime

from django.db import transaction
from django.utils.crypto import salted_hmac

from games.catalogue import sources
from games.catalogue.models import Game
from games.packs.booklets.plan import DAYS, Day, Leaf, Plan, Way, Wish
from games.packs.models import Booklet, Printout
from games.sheets import models
from games.sheets.models import StoredRecipe
from games.sheets.recipe import digest_of

_PRINTOUTS_READ = 20


def with_keys(plan: Plan, is_stored: bool = False) -> Plan:
    """With the codes that its sheets have, or would have if it were stored."""
    games = {game.title_key: game for game in Game.objects.all()}
    key_of = models.store if is_stored else models.key_of

    def keyed(leaf: Leaf) -> Leaf:
        # Only a sheet from the printer can be of a host's own game, which has no title to itself.
        game = games.get(leaf.recipe.title_key)
        if leaf.is_chosen:
            game = StoredRecipe.objects.select_related("game").get(key=leaf.key).game
        assert game is not None
        return leaf._replace(key=key_of(game, leaf.recipe))

    return replace(plan, books=tuple(tuple(map(keyed, book)) for book in plan.books))


@transaction.atomic
def store(plan: Plan) -> tuple[Booklet, Plan]:
    """Its id comes of what it holds, so a link never changes its meaning."""
    plan = with_keys(plan, is_stored=True)
    leaves = [leaf for book in plan.books for leaf in book]
    data = {
        "wish": asdict(plan.wish),
        **{name: getattr(plan, name) for name in ("seed", "about", "days", "spent", "edition")},
        "books": [
            [[one.key, one.seed, one.reader, one.kind, one.is_chosen] for one in book]
            for book in plan.books
        ],
        "sources": sources.column(*(one for leaf in leaves for one in leaf.recipe.sources)),
    }
    digest = salted_hmac("booklet", digest_of(data), algorithm="sha256").hexdigest()
    return Booklet.objects.get_or_create(pk=digest[:20], defaults={"plan": data})[0], plan


def plan_of(booklet: Booklet) -> Plan | None:
    """None if a sheet of it has been deleted, or every game of it is put away."""
    data = booklet.plan
    keys = {key for book in data["books"] for key, *_ in book}
    found = StoredRecipe.objects.filter(key__in=keys).select_related("content", "game")
    stored = {one.key: one for one in found}
    if len(stored) < len(keys) or not any(one.game.is_published for one in stored.values()):
        return None

    def leaf(key: str, seed: str, reader: int, kind: str = "", is_chosen: bool = False) -> Leaf:
        recipe, game = stored[key].recipe, stored[key].game
        return Leaf(recipe, key, seed, reader, kind or game.key, is_chosen, not game.is_published)

    wish = Wish.from_json(data["wish"])
    days = tuple(map(Day.from_json, data.get("days", ())))
    if wish.way == Way.WEEK and not days:
        days = tuple(map(Day, DAYS))
    books = tuple(tuple(leaf(*row) for row in book) for book in data["books"])
    spent, edition = tuple(data.get("spent", ())), data.get("edition", 1)
    return Plan(wish, data["seed"], books, data["about"], days, spent, edition)


def last_printed(visitor: str, wish: Wish, before: datetime) -> Plan | None:
    """Their latest book of just this sort. A month is not followed by the same month."""
    if wish.month:
        return None
    printed = Printout.objects.filter(visitor=visitor, made__lt=before)[:_PRINTOUTS_READ]
    ids = [one.address.split("/")[-2] for one in printed]
    stored = Booklet.objects.in_bulk(ids)
    books = (stored[one] for one in ids if one in stored)
    return next((plan_of(one) for one in books if Wish.from_json(one.plan["wish"]) == wish), None)
