"""What every saved version of a page or a list has."""

from django.db import models


class Version(models.Model):
    """Something as it stood after one save."""

    author = models.CharField(max_length=150)
    comment = models.CharField(max_length=200, blank=True)
    saved = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        ordering = ("-pk",)
