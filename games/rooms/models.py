import secrets
from dataclasses import asdict
from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.catalogue import sources
from games.catalogue.models import Game
from games.play.join_codes import ROOM_LENGTH
from games.play.models import Match
from games.play.terms import Terms
from games.rules.code_letters import ALPHABET, spell
from games.titles.families.quiz.rounds import title_in
from games.titles.marking import Marked, Marking
from games.visitors.models import VisitorsOwn
from games.web.tokens import token

AWAY_AFTER = timedelta(seconds=50)
"""An open page asks for news at least twice in this time."""


def fresh_code() -> str:
    return spell(secrets.randbelow(len(ALPHABET) ** ROOM_LENGTH), ROOM_LENGTH)


class RoomQuerySet(models.QuerySet["Room"]):
    def of(self, visitor: str) -> "RoomQuerySet":
        """Those that they lead, or are in."""
        led = Leader.objects.filter(visitor=visitor).values("room")
        joined = Phone.objects.filter(visitor=visitor).values("member__room")
        return self.filter(models.Q(pk__in=led) | models.Q(pk__in=joined))


class Room(models.Model):
    code = models.CharField(primary_key=True, max_length=10, default=fresh_code, editable=False)
    name = models.CharField(max_length=40, blank=True)
    leaders_token = models.CharField(max_length=20, default=token, unique=True, editable=False)
    stage_token = models.CharField(max_length=20, default=token, unique=True, editable=False)

    locked = models.BooleanField(default=False)
    """Nobody new can join."""

    closed = models.BooleanField(default=False)
    """Only its leader can tell that it is there."""

    paused = models.BooleanField(default=False)
    shows_rankings = models.BooleanField(default=True)

    is_a_class = models.BooleanField(default=False)
    """Its leader keeps its list of names."""

    names_can_be_tapped = models.BooleanField(default=False)
    """In a class: anyone who has the code is shown the names, and may take one."""

    up_next = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    """The stage announces it between games."""

    is_over = models.BooleanField(default=False)
    """The podium is up, until something else begins."""

    revision = models.PositiveIntegerField(default=0)
    created = models.DateTimeField("opened", default=timezone.now)
    updated = models.DateTimeField("last used", default=timezone.now, db_index=True)

    objects = RoomQuerySet.as_manager()

    class Meta:
        ordering = ("-updated",)

    def __str__(self) -> str:
        return self.name or f"Room {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"

    @property
    def work_url(self) -> str:
        return reverse("work", args=[self.code])

    @property
    def can_be_watched(self) -> bool:
        """Whether its code leads to its stage, which shows no more than joining would."""
        return self.shows_rankings and not (self.locked or self.is_a_class)

    @property
    def hides_results(self) -> bool:
        """Whether each child is shown only their own."""
        return self.is_a_class and not self.shows_rankings

    def current(self) -> "Activity | None":
        return self.activities.select_related("game").order_by("number").last()


class Leader(VisitorsOwn):
    room = models.ForeignKey(Room, models.CASCADE, related_name="leaders")

    class Meta:
        constraints = [models.UniqueConstraint(fields=("room", "visitor"), name="one_leader_row")]

    def __str__(self) -> str:
        return f"A visitor who leads {self.room}"


class Member(models.Model):
    """A nickname. With no `Phone`, they have no device."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    name = models.CharField(max_length=24)
    token = models.CharField(max_length=20, default=token, unique=True)

    team = models.PositiveSmallIntegerField(default=0)
    level = models.CharField(max_length=10, blank=True)
    """The grade of their own puzzles, if the leader has set one."""

    group = models.CharField(max_length=24, blank=True, default="")

    present = models.BooleanField(default=True)
    """False once they have left. Their score waits for them."""
    is_free = models.BooleanField(default=False)
    """The leader has said that whoever next types this name is them."""

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name


class Phone(VisitorsOwn):
    """The visitor whose device a member uses. Several members may share one."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="phones")
    seen = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("pk",)
        constraints = [models.UniqueConstraint(fields=("member", "visitor"), name="one_phone_row")]

    def __str__(self) -> str:
        return f"A device of {self.member}"

    @property
    def is_away(self) -> bool:
        return self.seen < timezone.now() - AWAY_AFTER


class Knock(VisitorsOwn):
    """Someone on another device says that they are this member. It is for the leader to say."""

    class Answer(models.TextChoices):
        NO = "no", "The leader said no"
        MOVED = "moved", "The name has moved to another device"

    member = models.ForeignKey(Member, models.CASCADE, related_name="knocks")
    answer = models.CharField(max_length=5, choices=Answer, blank=True, default="")
    """One that has an answer asks nothing. It tells that device why it is not in the room."""

    class Meta:
        ordering = ("pk",)
        constraints = [models.UniqueConstraint(fields=("member", "visitor"), name="one_knock_row")]

    def __str__(self) -> str:
        return f"Someone asks to be {self.member}"

    @property
    def number(self) -> int:
        """On their screen and the leader's, in case two ask for one name."""
        return int(10 + self.pk % 90)


class Activity(sources.Copy):
    """One thing that a room does. Its bouts are ordinary matches."""

    class Format(models.TextChoices):
        TOGETHER = "together", "Everyone together"
        ALONE = "alone", "Everyone alone"
        SWISS = "swiss", "Swiss rounds: winners meet winners"
        ROUND_ROBIN = "round-robin", "Round robin: everyone meets everyone"
        KNOCKOUT = "knockout", "Knockout: lose and you are out"
        FREE = "free", "Paired again as soon as two are free"

    room = models.ForeignKey(Room, models.CASCADE, related_name="activities")
    number = models.PositiveIntegerField()
    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    format = models.CharField(max_length=20, choices=Format)

    setups = models.JSONField()
    """Its matches' `Terms`, by level. Everyone without a level has the one under "".
    It is empty once the words that it was made from have been deleted."""

    seed = models.CharField(max_length=20, default=token)
    in_teams = models.BooleanField(default=False)
    is_a_race = models.BooleanField(default=False)
    with_the_computer = models.BooleanField(default=True)

    rounds = models.PositiveSmallIntegerField(default=1)
    """0 for as many as it takes."""

    round = models.PositiveSmallIntegerField(default=1)
    ended = models.BooleanField(default=False)

    class Meta:
        ordering = ("number",)
        constraints = [
            models.UniqueConstraint(fields=("room", "number"), name="one_activity_a_number")
        ]

    def __str__(self) -> str:
        return self.title

    def terms(self, level: str = "") -> Terms:
        return Terms(**self.setups.get(level, self.setups[""]))

    @property
    def title(self) -> str:
        """A quiz may have one of its own."""
        return title_in(self.setups.get("", {}).get("content", {})) or self.game.name

    @property
    def is_in_pairs(self) -> bool:
        return self.format not in (self.Format.TOGETHER, self.Format.ALONE)


class Bout(models.Model):
    """Who plays one match of an activity, and what each side got from it."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="bouts")
    round = models.PositiveSmallIntegerField(default=1)

    sides = models.JSONField()
    """Members' ids, in the order of the seats. In pairs, a lone side has a bye or the computer."""

    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")

    tablet = models.CharField(max_length=64, blank=True)
    """The visitor whose device both sides play on, if they do not each have their own."""

    points = models.JSONField(null=True)
    """For each side, once it is over."""

    scored_at = models.PositiveIntegerField(null=True)
    """The match's revision that the points came from. None if the leader gave them."""
    place = models.SmallIntegerField(null=True)
    """Of someone alone who has solved it. Those who finished sooner have lower ones."""
    claims = models.JSONField(default=list)
    """In a game of cards: shouts, and whose the printed cards are. See `claims.py`."""

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"A bout of {self.activity}"

    @property
    def members(self) -> list[int]:
        return [member for side in self.sides for member in side]


class Correction(models.Model):
    member = models.ForeignKey(Member, models.CASCADE, related_name="corrections")
    points = models.SmallIntegerField()

    def __str__(self) -> str:
        return f"{self.points:+} for {self.member}"


class Work(sources.Copy):
    """What a leader has set, for each to do at their own pace. A room's marked game has one too."""

    LEVEL, GROUP = "level ", "group "
    LONGEST_NAME = 120

    room = models.ForeignKey(Room, models.CASCADE, related_name="work")
    game = models.ForeignKey(Game, models.PROTECT, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)

    setups = models.JSONField()
    """As an activity's."""

    seed = models.CharField(max_length=20, default=token)

    audience = models.CharField(max_length=40, blank=True)
    """LEVEL or GROUP, and which. Empty for everyone."""

    practises = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    """The work whose misses this is made of."""

    is_individual = models.BooleanField(default=False)
    """Whether it is only for those who were given a piece."""

    activity = models.OneToOneField(Activity, models.CASCADE, null=True, related_name="+")
    is_open = models.BooleanField(default=True)

    stamp = models.CharField(max_length=64, blank=True)
    """A digest of the form that set it."""

    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-pk",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("work-report", args=[self.room_id, self.pk])

    @classmethod
    def name_for(cls, game: Game, terms: Terms) -> str:
        subject = game.title.subject(terms.options) if game.title.subject else ""
        name = title_in(terms.content) or game.name
        return (f"{name} · {subject}" if subject else name)[: cls.LONGEST_NAME]

    @property
    def whom(self) -> str:
        return self.audience.removeprefix(self.GROUP)

    def terms(self, level: str = "") -> Terms:
        return Terms(**self.setups.get(level, self.setups[""]))

    def is_for(self, member: Member, piece: "Piece | None") -> bool:
        audiences = ("", self.LEVEL + member.level, self.GROUP + member.group)
        return piece is not None or (not self.is_individual and self.audience in audiences)


class Piece(models.Model):
    """One member's go at some work. How it went is copied here, so results need no replay."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="pieces")
    member = models.ForeignKey(Member, models.CASCADE, related_name="pieces")
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")

    content = models.JSONField(null=True)
    """Their own items, in place of the work's."""

    marks = models.JSONField(default=list)
    hints = models.PositiveSmallIntegerField(default=0)
    is_finished = models.BooleanField(default=False)

    on_paper = models.BooleanField(default=False)
    """The leader has marked it."""

    copied_at = models.PositiveIntegerField(default=0)
    """The match's revision that these came from."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=("work", "member"), name="one_piece_each")]

    def __str__(self) -> str:
        return f"A piece of {self.work}"

    @property
    def marking(self) -> Marking:
        items = (Marked(**{**row, "wrote": tuple(row["wrote"])}) for row in self.marks)
        return Marking(tuple(items), self.hints)

    @staticmethod
    def columns_for(marking: Marking) -> dict[str, object]:
        return {"marks": [asdict(one) for one in marking.items], "hints": marking.hints}
