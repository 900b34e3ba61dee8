from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.catalogue import sources
from games.catalogue.models import Game
from games.drawing.marks import Look
from games.puzzles import progress
from games.rules import Referee
from games.rules.protocol import Printed
from games.titles.registry import TITLES
from games.titles.title import Play, Title
from games.visitors.models import VisitorsOwn
from games.web.tokens import token


class MatchQuerySet(models.QuerySet["Match"]):
    def unfinished(self) -> "MatchQuerySet":
        between_games = models.Q(number__lt=models.F("games"), continued=False)
        return self.filter(models.Q(finished=False) | between_games)

    def played_in(self, visitor: str) -> "MatchQuerySet":
        return self.filter(pk__in=Device.objects.filter(visitor_id=visitor).values("player__match"))


class Match(sources.Copy):
    """One game. A scored match is a chain of these, each pointing to the one before."""

    class Mode(models.TextChoices):
        HOTSEAT = "hotseat", "On this device"
        INVITE = "invite", "By invitation"
        COMPUTER = "computer", "Against the computer"

    id = models.CharField(primary_key=True, max_length=20, default=token, editable=False)
    game = models.ForeignKey(Game, models.PROTECT, related_name="matches")
    mode = models.CharField(max_length=10, choices=Mode, default=Mode.HOTSEAT)

    # Copies, so that no edit to the page or its boards can alter the match.
    title_key = models.CharField(max_length=60)
    board_name = models.CharField("board", max_length=80)
    options = models.JSONField()
    content = models.JSONField(default=dict)
    """The rows of its lists."""

    puzzle = models.JSONField(null=True, blank=True)
    """Its clues, its answer and its grade, if it is one."""

    seed = models.CharField(max_length=20, default=token)
    edition = models.PositiveSmallIntegerField(default=1)

    # The printed sheet whose deal it has, if any.
    sheet_seed = models.CharField(max_length=20, blank=True)
    sheet_version = models.PositiveSmallIntegerField(default=0)

    set_at = models.CharField(max_length=100, blank=True)
    """The page of whoever set this puzzle for others. No answer is then shown."""

    asked_with = models.JSONField(default=dict, blank=True)
    """The fields that chose its lists, for another like it."""

    spent = models.JSONField(default=list)
    """What came up in the games before this one, and so should not come up again."""

    take_backs = models.BooleanField(default=True)
    hints = models.BooleanField(default=False)
    """By invitation, where the other side could not see one being asked for."""
    scribe = models.BooleanField(default=False)
    timer = models.PositiveSmallIntegerField(default=0)
    """Seconds of discussion a move. It only prompts."""

    games = models.PositiveSmallIntegerField(default=0)
    """How many games a scored match has. 0 if it is not scored."""

    number = models.PositiveIntegerField(default=1)
    previous = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="next"
    )
    continued = models.BooleanField(default=False)
    invitation = models.CharField(max_length=20, default=token, unique=True)

    revision = models.PositiveIntegerField(default=0)
    """Goes up with every change, so that a poll reads one integer."""

    turned = models.PositiveIntegerField(default=0)
    """The last revision that was more than someone's sealed answer. A crowd waits for no other."""

    room = models.CharField(max_length=10, blank=True)
    """The code of the room that it is played in, if any. A room has no rematches and no hints."""

    is_set_work = models.BooleanField(default=False)
    """It is apart from its room's games, and only its player may see it."""

    is_unranked = models.BooleanField(default=False)
    """A class's quiz, in which each player is shown only their own answers and score."""

    paused = models.BooleanField(default=False)
    """By its room's leader."""

    pauses = models.JSONField(default=list, editable=False)
    """When each of its latest pauses began and ended. See `state.clocks`."""

    holds = models.JSONField(default=list, editable=False)
    """Who has had a shared device while the clock has been running, from when and until when."""

    started = models.BooleanField(default=True)
    """False while guests gather in a hosted game's lobby."""

    # For lists and polls, which must not replay the moves. The referee has the last word.
    finished = models.BooleanField(default=False)
    computer_to_move = models.BooleanField(default=False)

    # Among friends only, with a bit for each seat. See `state.standing`.
    awaited = models.BigIntegerField(default=0, null=True, editable=False)
    """Null in a match from before this was stored, until it has been worked out."""
    winners = models.BigIntegerField(default=0, editable=False)

    created = models.DateTimeField("started", default=timezone.now)
    updated = models.DateTimeField("last played", default=timezone.now, db_index=True)

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        ordering = ("-updated",)
        # Lets the host's overview count matches without reading them.
        indexes = [
            models.Index(fields=("game", "finished"), name="matches_by_game"),
            models.Index(
                fields=("id",), condition=models.Q(awaited=None), name="matches_to_work_out"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game}, {self.created:%d %b %Y}"

    def get_absolute_url(self) -> str:
        return self._path

    @cached_property
    def _path(self) -> str:
        """Every form on a match's page asks for it."""
        return reverse("match", args=[self.pk])

    @property
    def title(self) -> Title:
        return TITLES[self.title_key]

    @property
    def play(self) -> Play:
        assert self.title.play is not None
        return self.title.play

    @property
    def by_invitation(self) -> bool:
        return self.mode == self.Mode.INVITE

    @property
    def hosted(self) -> bool:
        return self.play.rules.hosted

    @property
    def is_among_friends(self) -> bool:
        """By invitation, with nobody in charge. Such a match may go on for weeks."""
        return self.by_invitation and not (self.room or self.hosted)

    def opening(self, seats: int) -> Referee:
        return self.play.start(
            self.options,
            seats,
            self.seed,
            progress.as_content(self.puzzle, bool(self.set_at)) if self.puzzle else self.content,
            edition=self.edition,
            printed=Printed(self.sheet_seed, self.sheet_version) if self.sheet_seed else None,
            spent=tuple(self.spent),
        )

    def latest(self) -> "Match":
        """The last of the games that followed this one."""
        match = self
        while match.continued and (following := Match.objects.filter(previous=match).first()):
            match = following
        return match


class Player(models.Model):
    """Whoever has a seat: one person, or a team."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="players")
    seat = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=40)
    mark = models.CharField(max_length=20)
    pen = models.PositiveSmallIntegerField()
    members = models.JSONField(default=list)
    seated = models.BooleanField(default=True)
    """False while the seat waits for a guest."""

    level = models.CharField(max_length=20, blank=True)
    """The computer's level. Empty for a person."""

    token = models.CharField(max_length=20, default=token, db_index=True)
    """The private link. It stays with the player from one game to the next."""

    half_points = models.PositiveSmallIntegerField(default=0)
    """From the earlier games of a scored match."""

    # Their latest. It is no row of the match, so it makes no form stale and ends no offer.
    reaction = models.CharField(max_length=20, blank=True, editable=False)
    reacted = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        ordering = ("seat",)
        constraints = [models.UniqueConstraint(fields=("match", "seat"), name="one_player_a_seat")]

    def __str__(self) -> str:
        return self.name

    @property
    def look(self) -> Look:
        initial = next((char for char in self.name if char.isalnum()), self.name[:1])
        return Look(self.pen, self.mark, initial.upper()[:1])


class Device(VisitorsOwn):
    """A visitor who may move for a player."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")

    class Meta:
        constraints = [models.UniqueConstraint(fields=("player", "visitor"), name="one_device_row")]

    def __str__(self) -> str:
        return f"A device of {self.player}"


class UnsentAnswer(models.Model):
    """What is in a player's box. It is no move, and nobody else is shown it, until time ends."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="unsent")
    typist = models.CharField(max_length=64, blank=True, default="")
    """Whose box it is, where each of a team's devices has its own."""

    seen = models.PositiveIntegerField()
    """How many rows the match had when it was typed."""

    prefix = models.CharField(max_length=40)
    words = models.TextField()
    typed = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=("player", "typist", "prefix"), name="one_row_a_box")
        ]

    def __str__(self) -> str:
        return f"An unsent answer of {self.player}"


class HalfMadeMove(models.Model):
    """A secret move that is waiting under a shared device's cover. It is never played."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="half_made")
    typist = models.CharField(max_length=64)
    seen = models.PositiveIntegerField()
    draft = models.TextField(blank=True)
    boxes = models.JSONField(default=dict)
    """What was typed, by each box's prefix."""

    def __str__(self) -> str:
        return f"A half-made move of {self.player}"


class Move(models.Model):
    """Append-only. These rows are the truth, and the position is replayed from them."""

    class Kind(models.TextChoices):
        MOVE = "move"
        RESIGN = "resign"
        LEAVE = "leave"
        RETURN = "return"
        TAKE_BACK = "take-back"
        ASK_TAKE_BACK = "ask-take-back"
        ASK_REMATCH = "ask-rematch"
        DECLINE = "decline"

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves")
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.MOVE)
    text = models.TextField(blank=True)
    """A move's notation; for a take-back, how many moves still stand; for leaving, the seat that
    stopped waiting, if another did."""

    played = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("number",)
        constraints = [
            models.UniqueConstraint(fields=("match", "number"), name="one_move_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.kind} {self.text}"


class Solving(models.Model):
    """What a puzzle's match has besides its moves, so that lists and streaks need no replay."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="solving")
    grade = models.CharField(max_length=10, blank=True)
    seconds = models.PositiveIntegerField(default=0)
    """Spent with its page in view."""

    day = models.DateField(null=True, blank=True, db_index=True)
    """If it is one of a day's puzzles."""

    solved_on = models.DateField(null=True, blank=True)
    """By the solver's own calendar. See `calendar.counts_on` for one finished after midnight."""

    hints = models.PositiveSmallIntegerField(default=0)

    boast = models.TextField(blank=True)
    """How a day's word game ended. Such a game has no grade, and is not timed."""

    def __str__(self) -> str:
        return f"Solving {self.match_id}"

    @property
    def result(self) -> str:
        return self.boast.partition("\n")[0]

    @property
    def time(self) -> str:
        minutes, seconds = divmod(self.seconds, 60)
        hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
        return f"{hours}:{seconds:02}"


class DailyPuzzle(models.Model):
    """Stored when it is first asked for, so that no upgrade can change a day's puzzle."""

    day = models.DateField()
    title_key = models.CharField(max_length=60)
    grade = models.CharField(max_length=10)
    options = models.JSONField()
    row = models.JSONField()

    lineup = models.PositiveSmallIntegerField(default=2)
    """Rises when the days gain games, so that those published before then can be told."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=("day", "title_key", "grade"), name="one_puzzle_a_day")
        ]

    def __str__(self) -> str:
        return f"{self.title_key} for {self.day}"
