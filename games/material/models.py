"""What a visitor keeps, with no account."""

import textwrap

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.catalogue import sources
from games.lists import languages
from games.lists.kinds import KINDS
from games.visitors.models import Used, VisitorsOwn
from games.web.tokens import token


class VisitorListQuerySet(models.QuerySet["VisitorList"]):
    def kept_by(self, visitor: str) -> "VisitorListQuerySet":
        return self.filter(keepers__visitor=visitor) if visitor else self.none()


class VisitorList(Used):
    """Words or questions that a visitor pasted. Only those who keep it can read it."""

    id = models.CharField(primary_key=True, max_length=20, default=token, editable=False)
    name = models.CharField(max_length=60, blank=True)
    kind = models.CharField(max_length=20, choices=[(key, KINDS[key].label) for key in KINDS])
    rows = models.JSONField(default=list)
    language = models.CharField(max_length=10, blank=True, choices=languages.choices)

    notes = models.JSONField(default=list)
    """What was guessed or left out when it was read."""

    for_players = models.CharField(max_length=20, default=token, unique=True, editable=False)
    """In the link for players, which leads neither to the id nor to the rows."""

    choices = models.JSONField(default=dict)
    """The activities, grade and letters last chosen, which the link for players follows."""

    updated = models.DateTimeField("last changed", auto_now=True)

    objects = VisitorListQuerySet.as_manager()

    class Meta:
        verbose_name = "visitor’s list"
        verbose_name_plural = "visitors’ lists"
        ordering = ("-updated",)

    def __str__(self) -> str:
        first = (row[KINDS[self.kind].names[0]] for row in self.rows[:3])
        return self.name or textwrap.shorten(f"{', '.join(first)} …", 50, placeholder=" …")

    def get_absolute_url(self) -> str:
        return reverse("own-list", args=[self.pk])

    @property
    def source(self) -> str:
        """Nothing for one that is only lent, and was never stored."""
        return sources.VISITORS_LIST + self.pk if self.pk else ""


class Upload(models.Model):
    """A picture for one of a quiz's questions, as it was re-encoded."""

    id = models.CharField(primary_key=True, max_length=20, default=token, editable=False)
    quiz = models.ForeignKey(VisitorList, models.CASCADE, related_name="uploads")
    jpeg = models.BinaryField()
    greys = models.BinaryField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    created = models.DateTimeField("added", default=timezone.now)

    class Meta:
        verbose_name = "visitor’s picture"
        verbose_name_plural = "visitors’ pictures"
        ordering = ("-created",)

    def __str__(self) -> str:
        return f"A picture of {self.created:%d %b %Y}"

    def get_absolute_url(self) -> str:
        return reverse("upload", args=[self.pk])


class Keeper(VisitorsOwn):
    visitor_list = models.ForeignKey(VisitorList, models.CASCADE, related_name="keepers")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=("visitor_list", "visitor"), name="one_keeper_row")
        ]

    def __str__(self) -> str:
        return f"A visitor who keeps {self.visitor_list}"


class Asked(VisitorsOwn, sources.Copy):
    """The questions of one quiz that a visitor led or printed, so that their next has others."""

    occasion = models.CharField(max_length=20)
    """A match's id, or a batch's seed."""

    questions = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=("visitor", "occasion"), name="asked_once")]

    def __str__(self) -> str:
        return f"Asked in {self.occasion}"
