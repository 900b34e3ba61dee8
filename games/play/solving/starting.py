"""The form that starts a puzzle: a fresh one, one from a printed page, or one that is typed."""

from collections.abc import Mapping, Sequence
from datetime import date

from django import forms
from django.db import transaction

from games.catalogue import content, sources
from games.catalogue.board_names import board_name
from games.catalogue.models import Board, Game
from games.engines.protocol import Grade
from games.pacing import Report
from games.play.models import Device, Match, Player, Solving
from games.puzzles import progress, tasks
from games.puzzles.progress import StoredPuzzle
from games.puzzles.puzzle import Puzzle
from games.rules import BadOptions, Content, Options
from games.rules.chance import Chance
from games.rules.protocol import Printed
from games.rules.wording import YOU, listed
from games.sheets.code_views import public_sheet
from games.sheets.codes import BadCode
from games.sheets.recipe import Recipe
from games.web import pool
from games.web.fields import LenientChoice, WholeNumber, YesNo
from games.web.tokens import token

LISTS_CHOSEN = "chosen"
"""In a match's content: the fields that chose its list, for another like it."""


class PuzzleForm(forms.Form):
    grade = LenientChoice(
        label="How hard",
        choices=[(grade.value, grade.capitalize()) for grade in Grade],
        widget=forms.RadioSelect,
    )
    board = forms.CharField(label="Board", required=False, widget=forms.RadioSelect)
    puzzle = forms.CharField(
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 9, "spellcheck": "false", "autocomplete": "off"}),
    )
    sheet = forms.CharField(required=False, widget=forms.HiddenInput)
    number = WholeNumber("The puzzle’s number", 6)

    def __init__(
        self, game: Game, given: Mapping[str, str], asker: content.Asker = content.ANYONE
    ) -> None:
        assert game.title.puzzle is not None
        self.game, self.kind, boards = game, game.title.puzzle, game.open_boards()
        usual = {"grade": Grade.EASY.value, "board": boards[0].key if boards else ""}
        super().__init__(usual | {name: value for name, value in given.items() if value.strip()})
        self.fields["board"].widget.choices = [(one.key, self._named(one)) for one in boards]
        for variation in game.title.variations:
            self.fields[variation.key] = YesNo(variation.label, variation.help)
        self._asker = asker
        self.sources: list[str] = []
        """Of the words in what was last dealt."""
        self._list_fields = content.add_fields(self, game.title, asker)

    @property
    def lists(self) -> list[forms.BoundField]:
        return [self[name] for name in self._list_fields]

    def _named(self, board: Board) -> str:
        grades = self.kind.grades(self.game.title.settle(board.options))
        return board.name if len(grades) == len(Grade) else f"{board.name} ({listed(grades, 'or')})"

    @property
    def variations(self) -> list[forms.BoundField]:
        return [self[variation.key] for variation in self.game.title.variations]

    @property
    def faults(self) -> list[str]:
        return [str(error) for errors in self.errors.values() for error in errors]

    async def start(self, visitor: str, set_at: str = "") -> Match | None:
        """None if it has a fault. Raises Interrupted. See `Progress.is_set`, and give its page."""
        if not self.is_valid():
            return None
        try:
            if self.cleaned_data["sheet"]:
                return await self._from_a_sheet(visitor)
            if typed := self.cleaned_data["puzzle"]:
                row = await pool.THINKERS.submit(_solve, (self.kind, self.kind.typed(typed).text))
                return begin(self.game, visitor, row, self.game.title.settle({}), "Your own")
            return await self._fresh(visitor, set_at)
        except (BadOptions, BadCode) as error:
            is_typed = self.cleaned_data["puzzle"] and self.kind.typing_advice
            self.add_error("puzzle" if is_typed else None, str(error))
            self.fields["puzzle"].widget.attrs["autofocus"] = bool(is_typed)
            return None

    async def _fresh(self, visitor: str, set_at: str) -> Match:
        row, options, name = await self.dealt(Grade(self.cleaned_data["grade"]), token())
        chosen = self.cleaned_data
        fields = {name: chosen[name] for name in self._list_fields if chosen[name]}
        more = sources.as_content(self.sources)
        if set_at:
            row = {**row, progress.SET: set_at}
        elif fields:
            more[LISTS_CHOSEN] = [fields]
        return begin(self.game, visitor, row, options, name, more=more)

    @property
    def grades(self) -> Sequence[Grade]:
        """Of the chosen board. Raises BadOptions."""
        board = self.game.board(self.cleaned_data["board"])
        return self.kind.grades(self.game.title.settle(board.options))

    async def dealt(self, grade: Grade, seed: str) -> tuple[StoredPuzzle, Options, str]:
        """With what to call its board. Raises BadOptions or Interrupted."""
        chosen, title = self.cleaned_data, self.game.title
        board = self.game.board(chosen["board"])
        keys = tuple(variation.key for variation in title.variations if chosen[variation.key])
        options = title.settle(title.varied(title.settle(board.options), keys, Chance(seed)))
        if grade not in (offered := self.grades):
            raise BadOptions(
                f"{board.name} has no {grade} puzzles. Choose {listed(offered, 'or')}."
            )
        lists = content.chosen(title, options, chosen, self._asker)
        self.sources = sources.named_in(lists)
        row = await fresh(self.kind, options, grade, Chance(seed), lists)
        return row, options, board_name(title, board.name, options, lists)

    async def _from_a_sheet(self, visitor: str) -> Match:
        """Someone who scans the page again carries on where they were."""
        code, stored = public_sheet(self.cleaned_data["sheet"])
        recipe, number = stored.recipe, self.cleaned_data["number"] or 1
        if stored.game != self.game or not recipe.kind.graded or code.answers_to:
            raise BadCode(f"That code is not for a page of {self.game.name} puzzles.")
        if number > recipe.boards:
            raise BadCode(f"That page has no puzzle {number}.")
        name = f"Puzzle {number} of sheet {code}"
        if (
            begun := Match.objects.played_in(visitor)
            .filter(board_name=name, finished=False)
            .first()
        ):
            return begun
        rows = await pool.THINKERS.submit(_dealt, (recipe, code.seed))
        printed = Printed(code.seed, recipe.version)
        options, more = recipe.options_for(code.seed), sources.as_content(stored.sources.split())
        return begin(self.game, visitor, rows[number - 1], options, name, printed, more=more)


async def fresh(
    kind: type[Puzzle], options: Options, grade: Grade, chance: Chance, lists: Content | None = None
) -> StoredPuzzle:
    return await pool.THINKERS.submit(_make, (kind, options, grade, chance, lists), (kind, grade))


@transaction.atomic
def begin(
    game: Game,
    visitor: str,
    row: StoredPuzzle,
    options: Options,
    board_name: str,
    printed: Printed | None = None,
    day: date | None = None,
    more: Content | None = None,
) -> Match:
    """`more` is for its content, beside the puzzle."""
    match = Match(
        board_name=board_name,
        options=options,
        content={**progress.as_content(row), **(more or {})},
        sheet_seed=printed.seed if printed else "",
        sheet_version=printed.version if printed else 0,
    )
    seat_alone(match, game, visitor)
    Solving.objects.create(match=match, grade=row["grade"], day=day)
    return match


def seat_alone(match: Match, game: Game, visitor: str) -> None:
    """Saves a new match, for this browser to play by itself."""
    match.game, match.title_key, match.take_backs = game, game.title_key, False
    match.save(force_insert=True)
    player = Player.objects.create(match=match, seat=1, name=YOU, mark="solid", pen=1)
    Device.objects.create(player=player, visitor_id=visitor)


def _make(
    asked: tuple[type[Puzzle], Options, Grade, Chance, Content | None], report: Report
) -> StoredPuzzle:
    return tasks.made(*asked)


def _solve(asked: tuple[type[Puzzle], str], report: Report) -> StoredPuzzle:
    kind, text = asked
    return tasks.from_elsewhere(kind.read(text))


def _dealt(asked: tuple[Recipe, str], report: Report) -> list[StoredPuzzle]:
    recipe, seed = asked
    rows: list[StoredPuzzle] = recipe.kind.makers[recipe.version].deal(recipe.order(seed))
    return rows
