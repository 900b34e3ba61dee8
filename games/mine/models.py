from django.db import models


class Report(models.Model):
    """A visitor asks the host to look at something. It does not say who they are."""

    address = models.CharField(max_length=300, blank=True)
    """An address or a code. See `finding.find`."""

    words = models.TextField("what is wrong", max_length=1000)
    sent = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("-sent",)

    def __str__(self) -> str:
        return "A report"
