"""Everything that was made from some words, and deleting it all."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q, QuerySet

from games.catalogue import sources
from games.catalogue.models import ContentList
from games.material.models import Asked, VisitorList
from games.packs.models import Booklet, Pack, Printout
from games.play.models import Match
from games.rooms import changing, running
from games.rooms.models import Activity, Work
from games.rules.wording import counted, listed
from games.sheets import ready
from games.sheets.models import StoredContent, StoredRecipe


@dataclass(frozen=True)
class Copies:
    origins: Collection[str]
    keys: Collection[str] = ()
    """Of recipes that go too, whatever they were made from."""

    @property
    def recipes(self) -> QuerySet[StoredRecipe]:
        return StoredRecipe.objects.filter(sources.holding(self.origins) | Q(key__in=self.keys))

    @property
    def matches(self) -> QuerySet[Match]:
        return Match.objects.filter(sources.holding(self.origins))

    @property
    def work(self) -> QuerySet[Work]:
        return Work.objects.filter(sources.holding(self.origins))

    @property
    def packs(self) -> QuerySet[Pack]:
        recipes = self.recipes
        has_one = Q(games__recipe__in=recipes) | Q(games__large_recipe__in=recipes)
        return Pack.objects.filter(has_one).distinct()

    @property
    def booklets(self) -> QuerySet[Booklet]:
        """A booklet names the list that was chosen as a form does, and then its sheets' sources."""
        named = Q(pk__in=[])
        for origin in self.origins:
            named |= Q(plan__wish__words__iexact=origin.removeprefix(sources.HOSTS_LIST))
            named |= Q(plan__sources__icontains=f" {origin} ")
        return Booklet.objects.filter(named)

    def warnings(self) -> list[str]:
        """What someone must be told before they delete it."""
        keys: dict[str, list[str]] = {}
        for name, key in self.recipes.order_by("pk").values_list("game__name", "key"):
            keys.setdefault(name, []).append(key)
        lines = [
            f"{name} sheets whose codes begin with {listed(starts, 'or')}: "
            "their codes and QR codes will stop working."
            for name, starts in keys.items()
        ]
        counts = (
            (self.matches.count(), "game played with them", "games played with them"),
            (
                self.work.count(),
                "set of work, with its results",
                "sets of work, with their results",
            ),
            (self.packs.count(), "pack made with them", "packs made with them"),
            (self.booklets.count(), "booklet made with them", "booklets made with them"),
        )
        return lines + [f"{counted(*one)}." for one in counts if one[0]]

    @transaction.atomic
    def delete(self) -> None:
        self._end_rooms_games()
        self.work.delete()
        self.matches.delete()
        Asked.objects.filter(sources.holding(self.origins)).delete()
        for booklet in self.booklets:
            delete_printout(booklet)
        self.delete_the_sheets()

    def delete_the_sheets(self) -> None:
        for pack in self.packs:
            delete_printout(pack)
        contents = list(self.recipes.values_list("content", flat=True))
        self.recipes.delete()
        StoredContent.objects.filter(pk__in=contents, storedrecipe=None).delete()
        ready.forget()

    def _end_rooms_games(self) -> None:
        """Their points stay."""
        played = Activity.objects.filter(sources.holding(self.origins))
        for code in set(played.values_list("room", flat=True)):
            with changing.changing(code):
                for activity in played.filter(room=code):
                    activity.setups, activity.sources = {}, ""
                    running.end(activity)


def of_a_list(one: VisitorList | ContentList) -> Copies:
    return Copies([one.source])


def of_a_sheet(recipe: StoredRecipe) -> Copies:
    """With every other sheet that has the same typed words. A list is deleted by itself."""
    typed = [one for one in recipe.sources.split() if one.startswith(sources.TYPED)]
    return Copies(typed, [recipe.key])


@transaction.atomic
def delete_list(one: VisitorList | ContentList) -> None:
    of_a_list(one).delete()
    one.delete()


def delete_printout(one: Pack | Booklet) -> None:
    Printout.objects.filter(address=one.get_absolute_url()).delete()
    one.delete()
