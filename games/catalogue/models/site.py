"""The site's name and look."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

from games.catalogue import colours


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
        help_text="Off, it closes /make/ and the links for players. Nothing is deleted.",
    )
    visitors_pictures = models.BooleanField(
        "visitors can add pictures to their quizzes",
        default=True,
        help_text="Off, none can be added or shown. Nothing is deleted.",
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
