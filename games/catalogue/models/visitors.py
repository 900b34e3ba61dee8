"""What a browser keeps, with no account."""

import textwrap

from django.db import models
from django.urls import reverse

from games.lists import languages
from games.lists.kinds import KINDS
from games.web.tokens import token


class VisitorListQuerySet(models.QuerySet["VisitorList"]):
    def kept_by(self, browser: str) -> "VisitorListQuerySet":
        return self.filter(keepers__browser=browser) if browser else self.none()


class VisitorList(models.Model):
    """Words or questions that a visitor pasted. Only the browsers that keep it can read it."""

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


class BrowsersOwn(models.Model):
    """A row that goes with a browser's private link, and is deleted when the browser forgets."""

    browser = models.CharField(max_length=64, db_index=True)

    class Meta:
        abstract = True


class Printout(BrowsersOwn):
    """A booklet or a pack that a browser has made, for its own page to list."""

    address = models.CharField(max_length=60)
    label = models.CharField(max_length=160)
    made = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ("-made",)
        constraints = [models.UniqueConstraint(fields=("browser", "address"), name="listed_once")]

    def __str__(self) -> str:
        return self.label


class Keeper(BrowsersOwn):
    visitor_list = models.ForeignKey(VisitorList, models.CASCADE, related_name="keepers")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=("visitor_list", "browser"), name="one_keeper_row")
        ]

    def __str__(self) -> str:
        return f"A browser that keeps {self.visitor_list}"


class Asked(BrowsersOwn):
    """The questions of one quiz that a browser led or printed, so that its next has others."""

    occasion = models.CharField(max_length=20)
    """A match's id, or a batch's seed."""

    questions = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=("browser", "occasion"), name="asked_once")]

    def __str__(self) -> str:
        return f"Asked in {self.occasion}"
