"""The printer's choices. The page, the PDF routes and the command all read them here."""

import math
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django import forms

from games.catalogue import sources
from games.catalogue.models import Board, Game
from games.engines.protocol import Grade
from games.lists.text import visible
from games.material import content, uploads
from games.material.board_form import BoardForm, age_in
from games.pictures.casting import ANY, THEME
from games.puzzles import progress
from games.puzzles.puzzle import Puzzle
from games.rules import BadOptions
from games.rules.chance import Chance
from games.rules.code_letters import ALPHABET
from games.rules.wording import listed
from games.sheets import codes, kinds
from games.sheets.batch import Batch
from games.sheets.codes import MOST_COPIES
from games.sheets.habits import Habits
from games.sheets.imprint import Imprint
from games.sheets.recipe import Recipe
from games.titles.blocks import MIXED, CannotPrint
from games.titles.families.quiz.pictures import PHOTOS
from games.titles.families.quiz.rounds import title_in
from games.typesetting import PAPERS, lettering
from games.web.fields import LenientChoice, WholeNumber, YesNo

LONGEST_TITLE = 60
TYPED_TEXT = ("title", "puzzle", content.TYPED)


def _for_a_theme(game: Game, data: Mapping[str, str]) -> dict[str, str]:
    """The first board that shows the theme asked for, where the usual one would not."""
    asks = (ask for ask in game.title.asks if ask.option is THEME)
    showing = [
        key for ask in asks if ask.shown_with[:1] == ("board",) for key in ask.shown_with[1:]
    ]
    if data.get(THEME.key, ANY) == ANY or not showing:
        return {}
    offered = [board.key for board in game.open_boards()]
    found = [key for key in showing if key in offered]
    return {"board": found[0]} if found and offered[0] not in found else {}


class PrintForm(BoardForm):
    sheet = LenientChoice(label="Sheet")
    board = forms.CharField(label="Board", required=False, widget=forms.Select)
    paper = LenientChoice(
        label="Paper",
        choices=[(paper.key, paper.label) for paper in PAPERS.values()],
        widget=forms.RadioSelect,
    )
    sides = LenientChoice(
        label="Sides", choices=[("1", "One side"), ("2", "Both sides")], widget=forms.RadioSelect
    )
    boards = LenientChoice(label="Boards a page", widget=forms.RadioSelect)
    grade = LenientChoice(label="How hard", widget=forms.RadioSelect)
    puzzle = forms.CharField(
        label="A puzzle of your own",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 9, "spellcheck": "false", "autocomplete": "off"}),
    )
    copies = WholeNumber("Copies", MOST_COPIES)
    players = WholeNumber("Players", 1000)
    alike = YesNo(label="Make every copy alike")
    names = YesNo(label="Lines for names")
    key = YesNo(label="Add the answers or the host’s pages")
    large = YesNo(label="Large print")
    title = forms.CharField(label="Title", required=False, max_length=LONGEST_TITLE)
    seed = forms.RegexField(
        f"^[{ALPHABET}]{{{codes.BATCH_SEED}}}$",
        widget=forms.HiddenInput,
        error_messages={"invalid": "The seed is not one that the printer gave."},
    )

    def __init__(
        self,
        game: Game,
        given: Mapping[str, Any],
        habits: Habits,
        asker: content.Asker = content.ANYONE,
    ) -> None:
        self.kinds = kinds.offered(game)
        data = {name: str(value).strip() for name, value in given.items() if str(value).strip()}
        if "puzzle" in data:
            # A spreadsheet's empty first cell is a tab.
            data["puzzle"] = str(given["puzzle"])
        self.kind = self.kinds.get(data.get("sheet", "").lower(), game.title.sheets[0])
        counts = [str(count) for count in self.kind.boards_a_page or (1,)]
        if "players" in data:
            data.pop("copies", None)
        themed = _for_a_theme(game, data)
        if not themed and (age := age_in(data)) is not None and (board := game.board_for(age)):
            data = {"board": board.key, **data}
        # The number of boards was chosen for another sheet, whose choices may differ.
        if data.pop("was", self.kind.key) != self.kind.key:
            data.pop("boards", None)
        self.defaults = {
            "sheet": game.title.sheets[0].key,
            "boards": counts[0],
            "copies": "1",
            "names": "1",
            "key": "1",
            "grade": Grade.EASY.value,
            "large": str(int(habits.large)),
            **self.usual_for(game),
            **themed,
        }
        assumed = {"paper": habits.paper, "sides": habits.sides, "seed": codes.fresh_seed()}
        super().__init__(game, {**self.defaults, **assumed, **data}, asker)
        self.defaults["sides"] = "1" if habits.sides == "1" else ""
        self._offer("sheet", [(kind.key, kind.label) for kind in self.kinds.values()])
        self._offer("boards", [(count, count) for count in sorted(counts)])
        self._offer("grade", [(grade, grade.capitalize()) for grade in (*Grade, MIXED)])
        if not (self.kind.graded and game.title.puzzle):
            self.fields["grade"] = forms.CharField(required=False, widget=forms.HiddenInput)
        self._is_on_the_page = "was" in given
        # The lists' fields stay while another sheet is chosen, so that what was typed does too.
        self.uses_lists = self.kind in game.title.sheets and self.kind.uses_lists
        self.notices: tuple[str, ...] = ()
        self._board = Board()

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    @property
    def has_typed_text(self) -> bool:
        return any(self.cleaned_data.get(name) for name in TYPED_TEXT)

    def clean_board(self) -> str:
        try:
            self._board = self.game.board(self.cleaned_data.get("board"))
        except BadOptions as error:
            raise forms.ValidationError(str(error)) from error
        self.data["board"] = self._board.key  # type: ignore[index]
        return self._board.key

    def clean_title(self) -> str:
        title = visible(self.cleaned_data["title"])
        try:
            lettering.require_printable(title)
        except CannotPrint as error:
            raise forms.ValidationError(f"Change the title. {error}") from error
        return title

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        self._content = kinds.content_of(self.game, self.kind)
        if self.list_names and self.uses_lists and not self.errors:
            try:
                choice = self.choice(Chance(""), cleaned["seed"])
                self._content, self._board = dict(choice.lists), choice.board
                self.notices = choice.notices
                if photos := uploads.for_paper(choice.lists.get("trivia", ())):
                    self._content[PHOTOS] = photos
            except BadOptions as error:
                self.add_error(None, str(error))
        if self.kind.graded and (kind := self.game.title.puzzle) and not self.errors:
            self._settle_the_puzzles(kind)
        if players := cleaned.get("players"):
            share = self.game.players_a_sheet
            if share == 2 and self.kind.name_lines == 1:
                # The game is for a pair, but this sheet is for one.
                share = 1
            if self.kind.a_board_each and not self.errors:
                share = self._boards
            teams = 2 if self.game.in_teams and self.kind in self.game.title.sheets else 1
            cleaned["copies"] = max(math.ceil(players / share), min(teams, players))
            if cleaned["copies"] > MOST_COPIES:
                self.add_error(
                    "players",
                    f"The printer makes up to {MOST_COPIES} copies at a time, "
                    f"which is enough for {MOST_COPIES * share} players.",
                )
            else:
                self.data["copies"] = str(cleaned["copies"])  # type: ignore[index]
        return cleaned

    def _settle_the_puzzles(self, kind: type[Puzzle]) -> None:
        """The page moves to a grade that the board has. An address or a command is refused."""
        cleaned = self.cleaned_data
        offered = [*kind.grades(self.game.title.settle(self._board.options))]
        choices = [*offered, *[MIXED] * (len(offered) > 1)]
        self._offer("grade", [(grade, grade.capitalize()) for grade in choices])
        if cleaned["grade"] not in (*offered, MIXED):
            trouble = f"{self._board.name} has no {cleaned['grade']} puzzles"
            if not self._is_on_the_page:
                self.add_error("grade", f"{trouble}. Choose {listed(offered, 'or')}.")
                return
            self.notices = (f"{trouble}, so these are {offered[-1]}.",)
        if cleaned["grade"] not in choices:
            cleaned["grade"] = self.data["grade"] = offered[-1].value  # type: ignore[index]
        if cleaned["puzzle"]:
            try:
                self._content = {progress.KIND: [{"clues": kind.typed(cleaned["puzzle"]).text}]}
            except BadOptions as error:
                self.add_error("puzzle", str(error))

    @property
    def has_its_own_puzzle(self) -> bool:
        return self.kind.graded and progress.KIND in self._content

    @property
    def needs_a_page(self) -> bool:
        return self.kind.is_whole(self.game.title.settle(self._board.options))

    @property
    def _boards(self) -> int:
        chosen = self.cleaned_data
        return (
            min(self.kind.boards_a_page, default=1)
            if chosen["large"] or self.has_its_own_puzzle or self.needs_a_page
            else int(chosen["boards"])
        )

    def recipe(self) -> Recipe:
        """Choices that this sheet ignores are left out, so that they add no stored recipe."""
        chosen, kind, game = self.cleaned_data, self.kind, self.game
        has_boards = kind.uses_board
        return Recipe(
            title_key=game.title_key,
            game_name=game.name,
            kind_key=kind.key,
            version=max(kind.makers),
            options=self.options_on(self._board) if has_boards else game.title.settle({}),
            board_name=self._board.name if has_boards and not self.has_its_own_puzzle else "",
            variations=self.switched_on if has_boards else (),
            boards=self._boards,
            steps=game.step_list,
            content=self._content,
            heading=chosen["title"] or title_in(self._content),
            name_lines=chosen["names"] and kind.name_lines > 0,
            large=chosen["large"],
            paper=chosen["paper"],
            unlike_to_the_eye=True,
            hook=game.hook,
            grade=chosen["grade"] if kind.graded else "",
            typed=sources.typed_by(self.asker.visitor, chosen["title"] + chosen["puzzle"]),
        )

    def batch(self, recipe_key: str, imprint: Imprint) -> Batch:
        chosen = self.cleaned_data
        with_key = chosen["key"] and self.kind.has_key
        return Batch(
            self.recipe(),
            recipe_key,
            chosen["seed"],
            chosen["copies"],
            chosen["alike"],
            with_key,
            imprint,
            two_sided=chosen["sides"] == "2",
        )

    def filename(self) -> str:
        chosen, kind = self.cleaned_data, self.kind
        parts = (
            self.game.slug,
            self._board.key if kind.uses_board else "",
            kind.key if kind.key != self.defaults["sheet"] else "",
            chosen["grade"] if kind.graded and not self.has_its_own_puzzle else "",
            "large" if chosen["large"] else "",
            chosen["paper"],
            f"{chosen['copies']}-copies" if chosen["copies"] > 1 else "",
        )
        return "-".join(filter(None, parts)) + ".pdf"

    def query(self) -> str:
        """The choices for an address: no typed text, and no seed, so that each visit is fresh."""
        left_out = {*TYPED_TEXT, "seed", *(["copies"] if self.cleaned_data["players"] else [])}
        written = {
            name: str(int(value) if value in (True, False) else value)
            for name, value in self.cleaned_data.items()
            if name not in left_out and value not in (None, "")
        }
        return urlencode({n: v for n, v in written.items() if v != self.defaults.get(n, "0")})
