from functools import cached_property
from itertools import count

from django.db import models, transaction

from games.catalogue import sources
from games.catalogue.models import Game
from games.rules.chance import Chance
from games.sheets import codes
from games.sheets.recipe import Recipe, digest_of
from games.visitors.models import Used, Visitor
from games.web import disk

_SHORT_TRIES = 8


class StoredContent(models.Model):
    """A guide or some lists as they once stood. Many recipes share one copy."""

    digest = models.CharField(max_length=64, primary_key=True)
    data = models.JSONField()

    def __str__(self) -> str:
        return self.digest


class StoredRecipe(sources.Copy, Used):
    """Written once and never changed: printed codes point here."""

    key = models.CharField(max_length=codes.LONG_KEY, unique=True)
    digest = models.CharField(max_length=64, unique=True)
    game = models.ForeignKey(Game, models.CASCADE, related_name="recipes")
    content = models.ForeignKey(StoredContent, models.PROTECT)
    data = models.JSONField()
    typist = models.ForeignKey(Visitor, models.SET_NULL, null=True, related_name="+")
    """Who typed its words or its title at the printer, and so can delete it."""

    def __str__(self) -> str:
        return self.key

    @cached_property
    def recipe(self) -> Recipe:
        data = {**self.data, "content": self.content.data}
        return Recipe.from_json(data if "hook" in data else {**data, "hook": self.game.hook})


def key_of(game: Game, recipe: Recipe) -> str:
    """The key that a recipe has, or would get. A preview can show it and store nothing."""
    return "" if recipe.is_of_names else _key_for(game, recipe)


def _key_for(game: Game, recipe: Recipe) -> str:
    digest = recipe.digest(game.pk)
    if stored := StoredRecipe.objects.filter(digest=digest).values_list("key", flat=True).first():
        return stored
    keys = (
        codes.drawn(Chance(digest), n, codes.SHORT_KEY if n < _SHORT_TRIES else codes.LONG_KEY)
        for n in count()
    )
    return next(key for key in keys if not StoredRecipe.objects.filter(key=key).exists())


def store(game: Game, recipe: Recipe, visitor: str = "") -> str:
    digest = recipe.digest(game.pk)
    if stored := StoredRecipe.objects.filter(digest=digest).only("key", "used").first():
        stored.note_use()
        return stored.key
    is_typed = any(source.startswith(sources.TYPED) for source in recipe.sources)
    with transaction.atomic():
        data = recipe.to_json()
        rows = data.pop("content")
        content, _ = StoredContent.objects.get_or_create(
            pk=digest_of(rows), defaults={"data": rows}
        )
        row = {
            "key": _key_for(game, recipe),
            "game": game,
            "content": content,
            "data": data,
            "sources": sources.column(*recipe.sources),
            "typist_id": visitor if is_typed else None,
        }
        return StoredRecipe.objects.get_or_create(digest=digest, defaults=row)[0].key


def store_if_room(game: Game, recipe: Recipe, visitor: str = "") -> str:
    """No key on a full disk, where a sheet with no code is better than none."""
    if recipe.is_of_names:
        return ""
    with disk.unless_full():
        return store(game, recipe, visitor)
    return ""
