"""What can be made from one list, and the choices that all of it shares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict

from games.catalogue.models import ContentList, Game
from games.engines.protocol import Grade
from games.lists.languages import LANGUAGES
from games.material import content
from games.material.content import Asker
from games.material.models import VisitorList
from games.rules.code_letters import ALPHABET
from games.sheets import codes
from games.sheets.bundle import Glimpse
from games.sheets.codes import MOST_COPIES
from games.sheets.forms import PrintForm
from games.sheets.habits import Habits
from games.typesetting import PAPERS
from games.web.fields import Faulted, LenientChoice, WholeNumber, YesNo

KEPT_CHOICES = ("grade", "letters", "in_order", "players", "large")
"""A visitor's list keeps these, and the keys of the titles that are ticked."""


@dataclass
class ListSheet:
    game: Game
    form: PrintForm
    is_ticked: bool
    glimpse: Glimpse = field(default_factory=Glimpse)

    @property
    def fault(self) -> str:
        return " ".join(self.form.faults) or self.glimpse.fault

    @property
    def is_for_one(self) -> bool:
        """Whether a child can play it alone on a screen."""
        play = self.game.title.play
        return bool(play and 1 in play.players and not play.rules.hosted)

    @property
    def notices(self) -> list[str]:
        form = self.form
        shared_out = [
            "Each card has some of the words, and all are called."
        ] * form.kind.a_board_each
        return [*form.notices, *shared_out]


def games_for(kind: str) -> list[Game]:
    made = (game for game in Game.objects.published() if game.title.for_a_list)
    return sorted(
        (game for game in made if game.title.needs[0].kind == kind and game.open_boards()),
        key=lambda game: game.most_players > 1,
    )


class ChoicesForm(Faulted):
    """Every field is optional."""

    players = WholeNumber("How many players", MOST_COPIES)
    grade = LenientChoice(
        label="How hard",
        choices=[(grade.value, grade.capitalize()) for grade in Grade],
        widget=forms.RadioSelect,
    )
    letters = LenientChoice(
        label="Letters",
        choices=[("capitals", "CAPITALS"), ("small", "small letters")],
        widget=forms.RadioSelect,
    )
    in_order = YesNo("All, in my order", "Otherwise some are drawn, and shuffled.")
    paper = LenientChoice(
        label="Paper",
        choices=[(paper.key, paper.label) for paper in PAPERS.values()],
        widget=forms.RadioSelect,
    )
    sides = LenientChoice(
        label="Your printer prints on",
        choices=[("1", "One side"), ("2", "Both sides")],
        widget=forms.RadioSelect,
    )
    large = YesNo("Large print")
    seed = forms.RegexField(
        f"^[{ALPHABET}]{{{codes.BATCH_SEED}}}$",
        widget=forms.HiddenInput,
        error_messages={"invalid": "The seed is not one that the printer gave."},
    )

    def __init__(
        self,
        words: ContentList | VisitorList,
        title: str,
        usual: Mapping[str, Any],
        posted: QueryDict,
        habits: Habits,
    ) -> None:
        self.words, self.title, self.games = words, title, games_for(words.kind)
        data = {
            "players": "1",
            "grade": Grade.EASY.value,
            "letters": "capitals",
            "in_order": "1",
            "paper": habits.paper,
            "sides": habits.sides,
            "large": str(int(habits.large)),
            "seed": codes.fresh_seed(),
            **usual,
            **{name: value for name, value in posted.dict().items() if value.strip()},  # type: ignore[union-attr]
        }
        super().__init__({**data, "seed": codes.fresh_seed()} if "shuffle" in posted else data)
        alone = (game.title for game in self.games if game.most_players == 1)
        quiet = [title.key for title in alone if not (title.play and title.play.is_practice)]
        self.ticked: list[str] = (
            posted.getlist("games") if "ticks" in posted else usual.get("games", quiet)
        )

    @property
    def to_keep(self) -> dict[str, Any]:
        ticked = [game.title_key for game in self.games if game.title_key in self.ticked]
        return {"games": ticked, **{name: self.data[name] for name in KEPT_CHOICES}}

    def fields_for(self, game: Game) -> tuple[dict[str, str], Asker]:
        """For the game's printer, or its set-up form."""
        chosen, words = self.cleaned_data, self.words
        is_small = chosen["letters"] == "small"
        if game.title.needs[0].kind == "words" and not game.title.needs[0].spelt:
            words = _in_one_case(words, is_small)
        fields = {
            **content.for_a_list(game, words),
            **{name: str(chosen[name]) for name in ("grade", "paper", "sides", "seed")},
            **{name: str(int(chosen[name])) for name in ("large", "in_order")},
            "small": str(int(is_small)),
        }
        return fields, Asker(lent=words if isinstance(words, VisitorList) else None)

    def activities(self) -> list[ListSheet]:
        def activity(game: Game) -> ListSheet:
            fields, asker = self.fields_for(game)
            fields |= {"title": self.title, "players": str(self.cleaned_data["players"])}
            is_ticked = game.title_key in self.ticked or not self.games[1:]
            return ListSheet(game, PrintForm(game, fields, Habits(), asker), is_ticked)

        return list(map(activity, self.games))


def _in_one_case(words: ContentList | VisitorList, is_small: bool) -> VisitorList:
    """For a game that shows words as they are written. A name always keeps its capital."""
    language = LANGUAGES.get(words.language, LANGUAGES["en"])
    written = (row["word"] for row in words.rows)
    cased = (
        (one.lower() if one.isupper() else one) if is_small else language.upper(one)
        for one in written
    )
    pk = words.pk if isinstance(words, VisitorList) else ""
    return VisitorList(pk=pk, name=str(words), kind="words", rows=[{"word": one} for one in cased])
