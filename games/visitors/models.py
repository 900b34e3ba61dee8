from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.web import disk
from games.web.tokens import token


class Visitor(models.Model):
    """One person, on any number of devices. Their id is never shown."""

    id = models.CharField(primary_key=True, max_length=64, default=token, editable=False)
    has_kept_the_link = models.BooleanField(default=False)
    """Until they say so, it is offered beside whatever they would be sorry to lose."""

    def __str__(self) -> str:
        return "A visitor"


class VisitorsOwn(models.Model):
    """A row that every device of a visitor shares, and that goes when they forget everything."""

    visitor = models.ForeignKey(Visitor, models.CASCADE, related_name="+")

    class Meta:
        abstract = True


class Browser(VisitorsOwn):
    cookie = models.CharField(max_length=64, unique=True)
    """A hash of it."""
    kind = models.CharField(max_length=20, blank=True)
    """Such as "iPad", to tell it from the visitor's others."""
    seen = models.DateField(default=timezone.localdate)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.kind or "A device"


class PrivateLink(VisitorsOwn):
    """Two ways in from a new device. Neither depends on the site's address or its secret key.

    Visitors who become one keep the links of both, until they ask for a new one.
    """

    token = models.CharField(max_length=64, unique=True, default=token)
    phrase = models.CharField(max_length=80, blank=True, db_index=True)
    """Made when it is first shown."""

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return "A private link"

    def get_absolute_url(self) -> str:
        return reverse("mine", args=[self.token])


class Used(models.Model):
    """Something that is cleared out once nobody has used it for long enough."""

    used = models.DateField("last used", default=timezone.localdate, editable=False)

    class Meta:
        abstract = True

    def note_use(self) -> None:
        if self.used < (today := timezone.localdate()):
            with disk.unless_full():
                type(self)._default_manager.filter(pk=self.pk).update(used=today)
