"""The host's lists, and themes."""

from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse

from games.catalogue import sources
from games.catalogue.models.fields import count_field
from games.catalogue.models.versions import Version
from games.lists import languages
from games.lists.kinds import KINDS


class ContentList(models.Model):
    """Questions or words. Matches and sheets copy their rows, so an edit alters neither."""

    name = models.CharField(max_length=60)
    kind = models.CharField(max_length=20, choices=[(key, KINDS[key].label) for key in KINDS])
    rows = models.JSONField(default=list, editable=False)
    language = models.CharField(
        max_length=10,
        blank=True,
        choices=languages.choices,
        help_text="It decides capitals, filler letters and the keyboard.",
    )
    """Of words. It is empty in a list that was last saved by the first release."""

    hosts_only = models.BooleanField(
        "keep it from visitors",
        default=False,
        help_text="Only a host who is logged in can then print it or start a game with it.",
    )
    shipped_as = models.CharField(max_length=60, blank=True, editable=False)
    shipped = models.JSONField(default=list, editable=False)
    updated = models.DateTimeField("last changed", auto_now=True)

    class Meta:
        verbose_name = "list"
        ordering = ("kind", "name")
        constraints = [
            models.UniqueConstraint(
                fields=("kind", "name"),
                name="one_list_a_name",
                violation_error_message="There is already a list of that kind with that name.",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def source(self) -> str:
        """Nothing for a shipped list, which cannot be deleted."""
        return "" if self.shipped_as else f"{sources.HOSTS_LIST}{self.pk}"

    def speak(self, code: str) -> None:
        """Give a list of words this language, or else the one that its letters suggest."""
        if self.kind == "words":
            self.language = code or languages.of(self.rows).code


class ListRevision(Version):
    content_list = models.ForeignKey(ContentList, models.CASCADE, related_name="revisions")
    rows = models.JSONField()

    def __str__(self) -> str:
        return f"{self.content_list} at {self.saved:%Y-%m-%d %H:%M}"


class ThemeQuerySet(models.QuerySet["Theme"]):
    def public(self) -> "ThemeQuerySet":
        return self.filter(shown=True, words__hosts_only=False)


class Theme(models.Model):
    """A page of ready sheets and games, all made from one list of words."""

    name = models.CharField(max_length=60)
    slug = models.SlugField(
        "address",
        max_length=60,
        unique=True,
        help_text="The page is at /themes/ADDRESS/. If you change it, old links still work.",
    )
    former_slugs = models.JSONField(default=list, editable=False)
    blurb = models.CharField("a line about it", max_length=160)
    group = models.CharField(
        max_length=40, default="More themes", help_text="Themes with the same one stand together."
    )
    age = count_field("youngest age", 7, 99, "Under 8, its puzzles are easy and in small letters.")
    words = models.ForeignKey(
        ContentList,
        models.PROTECT,
        related_name="themes",
        limit_choices_to={"kind": "words"},
        help_text="Words that have clues also make a crossword.",
    )
    order = models.PositiveSmallIntegerField(
        default=1000, validators=[MaxValueValidator(9999)], help_text="Lower numbers come first."
    )
    shown = models.BooleanField("show it", default=True)
    shipped_as = models.CharField(max_length=60, blank=True, editable=False)

    objects = ThemeQuerySet.as_manager()

    class Meta:
        ordering = ("order", "name")

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        before = Theme.objects.filter(pk=self.pk).values_list("slug", flat=True)
        self.former_slugs = sorted({*self.former_slugs, *before} - {self.slug})
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("theme", args=[self.slug])
