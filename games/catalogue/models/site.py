"""The site's name and look."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from games.catalogue import colours
from games.catalogue.models.games import LONGEST_GUIDE


class StoredPicture(models.Model):
    """An uploaded picture, as we re-encoded it. Being in the database, it is in every backup."""

    digest = models.CharField(max_length=16, primary_key=True)
    png = models.BinaryField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.digest

    def get_absolute_url(self) -> str:
        return reverse("picture", args=[self.digest])


WHAT_IS_STORED = "[what is stored]"
"""These words become the facts, as the settings then stand."""

_ABOUT = (
    "This site has pen-and-paper games and puzzles to print, or to play in your browser. "
    "You need no account.\n\n"
    "Print a fresh sheet, a set for a class or a whole book. Play on one phone, with a friend far "
    "away, or in a room with everyone's phones.\n\n"
    "It runs on Paperplay. Its questions, clues and stories were written by a language model, so "
    "read them before an evening that matters. Most of its pictures are from Microsoft's Fluent "
    "Emoji."
)
_PRIVACY = f"""\
You need no account, and need not give your real name. There are no adverts and no tracking.

{WHAT_IS_STORED}"""


class SiteSettings(models.Model):
    name = models.CharField(max_length=40, default="Paperplay")
    tagline = models.CharField(
        max_length=160, blank=True, default="Pen-and-paper games to print, or to play right here."
    )
    paper = models.CharField(
        "default paper",
        max_length=10,
        blank=True,
        choices=[("", "Follow each visitor’s language"), ("a4", "A4"), ("letter", "Letter")],
    )
    large = models.BooleanField(
        "large print by default",
        default=False,
        help_text="Sheets and packs start in large print. A visitor can still switch it off.",
    )
    heading = models.CharField(
        "the home page’s heading", max_length=80, default="All you need is a pencil"
    )
    accent = models.CharField(
        "accent colour",
        max_length=30,
        blank=True,
        help_text="For buttons and links, such as #1c4fb8 or darkgreen. Empty means our blue.",
    )
    logo = models.ForeignKey(StoredPicture, models.SET_NULL, null=True, blank=True)
    visitors_lists = models.BooleanField(
        "visitors can keep lists of their own",
        default=True,
        help_text="Off, nobody can keep their own words, or build a quiz. Nothing is deleted.",
    )
    visitors_pictures = models.BooleanField(
        "visitors can add pictures to their quizzes",
        default=True,
        help_text="Off, none can be added or shown. Nothing is deleted.",
    )
    visitors_rooms = models.BooleanField(
        "visitors can open rooms and classes",
        default=True,
        help_text="Off, only a host who is logged in can. Rooms that are open go on.",
    )
    about = models.TextField("the About page", max_length=LONGEST_GUIDE, blank=True, default=_ABOUT)
    privacy = models.TextField(
        "the Privacy page",
        max_length=LONGEST_GUIDE,
        blank=True,
        default=_PRIVACY,
        help_text=(
            f"The line {WHAT_IS_STORED} becomes what this site stores and for how long, from "
            "these settings. Add who runs the site, and how to reach them."
        ),
    )
    clear_out_after = models.PositiveSmallIntegerField(
        "clear out by itself after",
        null=True,
        blank=True,
        validators=[MinValueValidator(7), MaxValueValidator(3650)],
        help_text=(
            "Days. Whatever visitors have left unused for so long is then deleted, once a day. "
            "Empty means that nothing is."
        ),
    )
    footer = models.TextField(
        max_length=500,
        blank=True,
        default="No accounts, no adverts and no tracking.",
        help_text="Plain text, shown at the foot of every page.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return "Site settings"

    @classmethod
    def load(cls) -> "SiteSettings":
        return cls.objects.first() or cls(pk=1)

    @property
    def accent_in_the_dark(self) -> str:
        return colours.for_dark_paper(self.accent)
