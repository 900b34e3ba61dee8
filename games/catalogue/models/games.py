"""A game's page, its boards, and the shelves that it stands on."""

import re
from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse
from django.utils.text import slugify

from games.catalogue.models.fields import count_field
from games.catalogue.models.versions import Version
from games.rules import BadOptions
from games.rules.naming import unused
from games.rules.options import read_size
from games.rules.wording import listed, quoted
from games.titles.registry import PAPER, TITLES
from games.titles.title import Title

LONGEST_GUIDE = 20_000

AUDIENCES = {"small": 0, "young": 6, "children": 9, "adults": 13, "older": 65}
"""The age at which each begins. A game has a field `for_…` for each."""

_LARGEST_TABLE = 4
_YOUNG = 7
_NUMBERING = re.compile(r"^(?:[0-9]{1,2}[.)]|[-*•])\s+")


def read_steps(text: str) -> tuple[str, ...]:
    """One step a line. They are numbered for the host, so any typed numbers go."""
    lines = (" ".join(line.split()) for line in text.splitlines())
    return tuple(_NUMBERING.sub("", line) for line in lines if line)


class GameQuerySet(models.QuerySet["Game"]):
    def published(self) -> "GameQuerySet":
        return self.filter(status=Game.Status.PUBLISHED).prefetch_related("boards")

    def called(self, name: str) -> "Game | None":
        """By its key, as our forms name it, or else by its address, as a person would."""
        name = name.strip().lower()
        found = (game for game in self if name in (game.key, game.slug))
        return min(found, key=lambda game: game.key != name, default=None)


class Game(models.Model):
    """A game's page. Its rules and sheets are code, in the title that it names."""

    class Status(models.TextChoices):
        DRAFT = "draft", "Draft: only hosts see it"
        PUBLISHED = "published", "Published: everyone sees it"

    class Style(models.TextChoices):
        STRATEGY = "strategy", "Strategy"
        DEDUCTION = "deduction", "Deduction"
        WORDS = "words", "Words"
        QUIZ = "quiz", "Quiz and memory"
        PARTY = "party", "Party"
        DRAWING = "drawing", "Drawing"
        PUZZLE = "puzzle", "Puzzle"

    class Known(models.IntegerChoices):
        TO_ALL = 3, "Nearly everyone knows it"
        TO_MANY = 2, "Many know it"
        TO_FEW = 1, "It is new to most"

    title_key = models.CharField(max_length=60, default=PAPER, editable=False)
    name = models.CharField(max_length=60)
    slug = models.SlugField(
        "address",
        max_length=60,
        unique=True,
        help_text="The page is at /games/ADDRESS/. If you change it, old links still work.",
    )
    status = models.CharField("who can see it", max_length=10, choices=Status, default=Status.DRAFT)
    other_names = models.CharField(
        max_length=200, blank=True, help_text="Shown on the page. Put commas between them."
    )
    search_words = models.CharField(
        max_length=200, blank=True, help_text="Never shown, but search knows them."
    )
    hook = models.CharField(max_length=160, help_text="One line that makes people want to play.")

    fewest_players = count_field("fewest players", 2, 500)
    most_players = count_field("most players", 2, 500)
    groups_split = models.BooleanField(
        "a bigger group can split up to play it",
        default=False,
        help_text="Then it is suggested for a class or a party too.",
    )
    players_a_sheet = count_field(
        "players who share a sheet", 2, 500, "The printer uses this to count out a class set."
    )
    age = count_field("youngest age", 6, 99)
    minutes = count_field("minutes a game", 10, 600)
    materials = models.CharField(max_length=160, default="A sheet and a pencil each")
    style = models.CharField("play style", max_length=20, choices=Style, default=Style.STRATEGY)

    for_small = models.BooleanField("ages 3 to 5", default=True)
    for_young = models.BooleanField("ages 6 to 8", default=True)
    for_children = models.BooleanField("ages 9 to 12", default=True)
    for_adults = models.BooleanField("teenagers and adults", default=True)
    for_older = models.BooleanField("ages 65 and over", default=True)
    known = models.PositiveSmallIntegerField(
        "how well it is known", choices=Known, default=Known.TO_FEW
    )

    steps = models.TextField(
        "quick steps",
        max_length=600,
        help_text="One step a line, up to eight. They go on the sheet, so keep them short.",
    )
    ties = models.CharField(
        "how to settle a tie", max_length=200, blank=True, help_text="For a pack’s run sheet."
    )
    guide = models.TextField(max_length=LONGEST_GUIDE, blank=True)
    tactics = models.TextField(max_length=LONGEST_GUIDE, blank=True)
    groups = models.TextField("group advice", max_length=LONGEST_GUIDE, blank=True)

    related = models.ManyToManyField(
        "self", symmetrical=False, blank=True, verbose_name="games to try next"
    )
    order = models.PositiveSmallIntegerField(
        default=100, validators=[MaxValueValidator(9999)], help_text="Lower numbers come first."
    )
    featured = models.BooleanField(default=False, help_text="Featured games lead the home page.")

    shipped = models.JSONField(default=dict, editable=False)
    """The page as the installed release has it. What still equals this was never edited."""

    sheets_printed = models.PositiveBigIntegerField(default=0, editable=False)
    updated = models.DateTimeField("last changed", auto_now=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ("-featured", "order", "name")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.slug])

    @property
    def title(self) -> Title:
        return TITLES[self.title_key]

    @property
    def key(self) -> str:
        """What forms know it by, since a host can change its address."""
        return f"{PAPER}-{self.pk}" if self.title_key == PAPER else self.title_key

    @property
    def is_published(self) -> bool:
        return self.status == self.Status.PUBLISHED

    @property
    def colour(self) -> int:
        """Which of the five in show.css it has on a projector."""
        return sum(self.title_key.encode()) % 5

    @property
    def step_list(self) -> tuple[str, ...]:
        return read_steps(self.steps)

    @property
    def also_called(self) -> str:
        """The name that many know it by, for as long as the host keeps it among its others."""
        name: str = self.shipped.get("known_as", "")
        return name if name in self.other_names and name != self.name else ""

    @property
    def players(self) -> str:
        if self.most_players > self.fewest_players:
            return f"{self.fewest_players} to {self.most_players} players"
        return "1 player" if self.most_players == 1 else f"{self.most_players} players"

    def suits(self, age: int) -> bool:
        """Whether to suggest it. Anyone who is old enough can still choose it."""
        audience = [name for name, least in AUDIENCES.items() if least <= age][-1]
        return self.age <= age and bool(getattr(self, f"for_{audience}"))

    def has_room_for(self, players: int) -> bool:
        return self.fewest_players <= players and (
            players <= self.most_players or self.groups_split
        )

    @property
    def in_pairs(self) -> bool:
        """Whether a big group plays it at many small tables."""
        if play := self.title.play:
            return play.can_be_scored and play.players[-1] <= _LARGEST_TABLE
        return bool(self.fewest_players <= 2 <= self.most_players <= _LARGEST_TABLE)

    @property
    def in_teams(self) -> bool:
        """Whether those who share a sheet are one side, who need a rival however few they are."""
        has_one_name = self.title.group_sheet.name_lines == 1
        is_shared = self.players_a_sheet > 1 and not self.in_pairs
        return bool(self.title.play) and is_shared and has_one_name

    def open_boards(self) -> list["Board"]:
        """The boards on offer, with the default first."""
        return [board for board in self.boards.all() if not board.retired]

    def board_for(self, age: int | None) -> "Board | None":
        """The default board, or for the young the smallest."""
        boards = self.open_boards()
        if age and age <= _YOUNG:
            boards.sort(key=lambda one: one.options.get("columns", one.options.get("size", 0)))
        return next(iter(boards), None)

    def board(self, key: str | None) -> "Board":
        """The board with this key, however it is typed, or the default. Raises BadOptions."""
        boards = self.open_boards()
        if not boards:
            raise BadOptions(f"{self.name} has no board at the moment.")
        if not key or not key.strip():
            return boards[0]
        size = read_size(key)
        wanted = Board.key_for(size, "") if size else key.strip().lower()
        for board in sorted(boards, key=lambda board: board.key != wanted):
            if wanted in (board.key, *board.former_keys):
                return board
        offered = listed((board.key for board in boards), "or")
        raise BadOptions(f"{self.name} has no board {quoted(key)}. Choose {offered}.")


class Board(models.Model):
    """A named set of options. Matches and sheets copy them, so editing one alters neither."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="boards")
    key = models.SlugField(max_length=60, editable=False)
    former_keys = models.JSONField(default=list, editable=False)
    """Links made before it was resized still lead to it, unless another board has that size."""

    name = models.CharField(max_length=40)
    options = models.JSONField(default=dict, editable=False)
    order = models.PositiveSmallIntegerField(default=100, validators=[MaxValueValidator(9999)])
    retired = models.BooleanField(default=False)
    shipped_as = models.CharField(max_length=60, blank=True, editable=False)

    class Meta:
        ordering = ("order", "pk")
        constraints = [models.UniqueConstraint(fields=("game", "key"), name="one_board_a_key")]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.options = self.game.title.settle(self.options)
        # Addresses and commands use the key, so only a new size changes it, and never a new name.
        stem = self.key_for(self.options, self.key or self.shipped_as or self.name)
        if not re.fullmatch(rf"{stem}(-[0-9]+)?", self.key):
            others = Board.objects.filter(game=self.game).exclude(pk=self.pk)
            self.former_keys = sorted({*self.former_keys, self.key} - {""})
            self.key = unused(stem, set(others.values_list("key", flat=True)))
        super().save(*args, **kwargs)

    @staticmethod
    def key_for(options: dict[str, Any], name: str) -> str:
        if "columns" in options and "rows" in options:
            return f"{options['columns']}x{options['rows']}"
        return slugify(name) or "board"


class OldAddress(models.Model):
    slug = models.SlugField(max_length=60, unique=True)
    game = models.ForeignKey(Game, models.CASCADE, related_name="old_addresses")

    def __str__(self) -> str:
        return self.slug


class Shelf(models.Model):
    """A row of the home page. Its best known games come first, and then each in its order."""

    name = models.CharField(max_length=40)
    blurb = models.CharField("a line about it", max_length=120, blank=True)
    order = models.PositiveSmallIntegerField(
        default=100, validators=[MaxValueValidator(9999)], help_text="Lower numbers come first."
    )
    shown = models.BooleanField("show it", default=True)
    games = models.ManyToManyField(Game, blank=True, related_name="shelves")
    shipped_as = models.CharField(max_length=60, blank=True, editable=False)

    class Meta:
        ordering = ("order", "pk")
        verbose_name_plural = "shelves"

    def __str__(self) -> str:
        return self.name


class Revision(Version):
    game = models.ForeignKey(Game, models.CASCADE, related_name="revisions")
    page = models.JSONField()

    def __str__(self) -> str:
        return f"{self.game} at {self.saved:%Y-%m-%d %H:%M}"
