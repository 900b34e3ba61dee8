from django.db import models
from django.urls import reverse

from games.packs.planning import Group, Slot
from games.sheets.codes import fresh_seed
from games.sheets.models import StoredRecipe
from games.visitors.models import Used, VisitorsOwn
from games.web import disk
from games.web.tokens import token


class Pack(Used):
    """Never changed, so that its link brings back the same pack. It holds nobody's name."""

    id = models.CharField(primary_key=True, max_length=20, default=token, editable=False)
    people = models.PositiveSmallIntegerField()
    age = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField()
    large = models.PositiveSmallIntegerField()
    paper = models.CharField(max_length=10)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"A pack for {self.people} people"

    def get_absolute_url(self) -> str:
        return reverse("pack", args=[self.pk])

    @property
    def group(self) -> Group:
        return Group(self.people, self.age, self.minutes, self.large)


class PackedGame(models.Model):
    pack = models.ForeignKey(Pack, models.CASCADE, related_name="games")
    plan = models.JSONField()
    seed = models.CharField(max_length=10, default=fresh_seed)
    recipe = models.ForeignKey(StoredRecipe, models.PROTECT, related_name="+")
    large_recipe = models.ForeignKey(StoredRecipe, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.slot.name

    @property
    def slot(self) -> Slot:
        return Slot(**self.plan)


class Booklet(Used):
    """Never changed: an edit makes another. It holds nobody's name."""

    id = models.CharField(primary_key=True, max_length=20, editable=False)
    plan = models.JSONField()
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Booklet {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("booklet", args=[self.pk])


class Printout(VisitorsOwn):
    """A booklet or a pack that a visitor has made, for their own page to list."""

    address = models.CharField(max_length=60)
    label = models.CharField(max_length=160)
    made = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ("-made",)
        constraints = [models.UniqueConstraint(fields=("visitor", "address"), name="listed_once")]

    def __str__(self) -> str:
        return self.label

    @classmethod
    def note(cls, visitor: str, address: str, label: str) -> None:
        if visitor:
            with disk.unless_full():
                cls.objects.update_or_create(
                    visitor_id=visitor, address=address, defaults={"label": label[:160]}
                )
