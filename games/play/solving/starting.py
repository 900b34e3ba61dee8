"""The form that starts a puzzle: a fresh one, one from a printed page, or one that is typed."""

from collections.abc import Mapping, Sequence

from django import forms

from games.catalogue.models import Board, Game
from games.engines.protocol import Grade
from games.material import content
from games.material.board_form import BoardForm
from games.pacing import Report
from games.play.models import Match
from games.play.terms import Terms, begin_alone, lists_in
from games.puzzles import tasks, wear
from games.puzzles.progress import StoredPuzzle
from games.puzzles.puzzle import Puzzle
from games.rules import BadOptions, Content, Options
from games.rules.chance import Chance
from games.rules.wording import listed
from games.sheets.codes import BadCode
from games.sheets.looking_up import public_sheet
from games.sheets.recipe import Recipe
from games.web import pool
from games.web.fields import LenientChoice, WholeNumber
from games.web.tokens import token


class PuzzleForm(BoardForm):
    grade = LenientChoice(
        label="How hard",
        choices=[(grade.value, grade.capitalize()) for grade in Grade],
        widget=forms.RadioSelect,
    )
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
        self.kind = game.title.puzzle
        data = {name: value for name, value in given.items() if value.strip()}
        super().__init__(game, {"grade": Grade.EASY.value, **data}, asker)

    def label_for(self, board: Board) -> str:
        grades = self.kind.grades(self.game.title.settle(board.options))
        return board.name if len(grades) == len(Grade) else f"{board.name} ({listed(grades, 'or')})"

    async def start(self, visitor: str, set_at: str = "") -> Match | None:
        """None if it has a fault. Raises Interrupted. See `Match.set_at`."""
        if not self.is_valid():
            return None
        try:
            if self.cleaned_data["sheet"]:
                return await self._from_a_sheet(visitor)
            if typed := self.cleaned_data["puzzle"]:
                row = await pool.THINKERS.submit(_solve, (self.kind, self.kind.typed(typed).text))
                terms = Terms(self.game.title.settle({}), "Your own", puzzle=row)
            else:
                terms = await self.terms(Grade(self.cleaned_data["grade"]), token(), set_at)
            return begin_alone(self.game, terms, visitor)
        except (BadOptions, BadCode) as error:
            is_typed = self.cleaned_data["puzzle"] and self.kind.typing_advice
            self.add_error("puzzle" if is_typed else None, str(error))
            self.fields["puzzle"].widget.attrs["autofocus"] = bool(is_typed)
            return None

    @property
    def grades(self) -> Sequence[Grade]:
        """Of the chosen board. Raises BadOptions."""
        board = self.game.board(self.cleaned_data["board"])
        return self.kind.grades(self.game.title.settle(board.options))

    async def terms(self, grade: Grade, seed: str, set_at: str = "") -> Terms:
        """Of a fresh one. Raises BadOptions or Interrupted."""
        chosen, choice = self.cleaned_data, self.choice(Chance(seed))
        if grade not in (offered := self.grades):
            raise BadOptions(
                f"{choice.board.name} has no {grade} puzzles. Choose {listed(offered, 'or')}."
            )
        asked_with = {name: str(chosen[name]) for name in self.list_names if chosen[name]}
        return Terms(
            choice.options,
            choice.name,
            puzzle=await fresh(self.kind, choice.options, grade, Chance(seed), choice.lists),
            set_at=set_at,
            asked_with={} if set_at else asked_with,
            sources=lists_in(choice.lists)["sources"],
        )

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
        terms = Terms(
            recipe.options_for(code.seed),
            name,
            puzzle=rows[number - 1],
            sheet_seed=code.seed,
            sheet_version=recipe.version,
            sources=stored.sources,
        )
        return begin_alone(self.game, terms, visitor)


async def fresh(
    kind: type[Puzzle], options: Options, grade: Grade, chance: Chance, lists: Content | None = None
) -> StoredPuzzle:
    return await pool.THINKERS.submit(_make, (kind, options, grade, chance, lists), (kind, grade))


async def fresh_after(
    earlier: Sequence[StoredPuzzle],
    kind: type[Puzzle],
    options: Options,
    grade: Grade,
    chance: Chance,
) -> StoredPuzzle:
    """Unlike any of these, which are the oldest first. Without words, it is what `fresh` gives."""
    return await pool.THINKERS.submit(_make_after, (earlier, kind, options, grade, chance))


def _make_after(
    asked: tuple[Sequence[StoredPuzzle], type[Puzzle], Options, Grade, Chance], report: Report
) -> StoredPuzzle:
    return wear.made_after(*asked)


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
