"""Each of these hangs on a match. So it follows that match's players, and goes when it goes."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.play.models import Match, Move
from games.web.tokens import token


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def unanswered(self) -> "ProposalQuerySet":
        answers = Move.objects.filter(match=models.OuterRef("match"), seat=models.OuterRef("seat"))
        return self.filter(~models.Exists(answers))


class Proposal(models.Model):
    """A match in which someone has seated a friend, with no invitation."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="proposal")
    seat = models.PositiveSmallIntegerField()
    """The friend's."""

    objects = ProposalQuerySet.as_manager()

    def __str__(self) -> str:
        return "A game proposed to a friend"


class Parting(models.Model):
    """One of this match's players has removed the other from their friends."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="parting")
    made = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return "A parting"


class Challenge(models.Model):
    """A finished puzzle, for others to try. Its match's own address would show them the answer."""

    id = models.CharField(primary_key=True, max_length=20, default=token, editable=False)
    match = models.OneToOneField(Match, models.CASCADE, related_name="challenge")
    used = models.DateTimeField(default=timezone.now)
    """When it was last sent or taken up."""

    def __str__(self) -> str:
        return "A challenge"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.pk])


class Attempt(models.Model):
    """Someone's go at a challenge."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="attempts")
    match = models.ForeignKey(Match, models.CASCADE, related_name="attempts")
    """One go at a day's puzzle can answer several friends."""
    name = models.CharField(max_length=40, blank=True)
    """Only the sender is shown it."""

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name or "A friend"
