"""The leader's choice of what comes next."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms

from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.material import content
from games.material.content import Asker
from games.material.models import VisitorList
from games.play.models import Match
from games.play.setup import SetupForm
from games.play.solving.starting import PuzzleForm
from games.play.terms import Terms
from games.rooms.models import Activity, Room
from games.rules import BadOptions
from games.titles.families.quiz.rounds import is_built
from games.titles.title import HOW_HARD
from games.web.fields import Faulted, LenientChoice, WholeNumber, YesNo
from games.web.tokens import token

Format = Activity.Format

MOST_ROUNDS = 40
WAYS = {"together": "Everyone together", "pairs": "In pairs", "alone": "Everyone alone"}

_NOT_FOR_A_ROOM = ("record", "sheet", "games", "players", "puzzle", "mode")


def ways_to_play(game: Game) -> list[str]:
    if (play := game.title.play) is None or not game.open_boards():
        return []
    suits = {
        "together": play.rules.hosted or play.players[-1] > 2,
        "pairs": play.can_be_scored,
        "alone": 1 in play.players and not play.rules.hosted,
    }
    return [way for way in WAYS if suits[way]]


def shelf(games: list[Game], way: str) -> list[Game]:
    """Party games lead "together", since the others seat only a few."""
    suited = [game for game in games if way in ways_to_play(game)]
    return sorted(suited, key=lambda game: not (game.title.play and game.title.play.rules.hosted))


class NextForm(Faulted):
    """Beside the game's own set-up form, which has its board, its lists and its variations."""

    format = LenientChoice(
        label="How to pair", choices=Format.choices[2:], widget=forms.RadioSelect
    )
    rounds = WholeNumber("Rounds", MOST_ROUNDS, placeholder="3 for Swiss, or all of a round robin")
    with_the_computer = YesNo("The odd one out plays the computer")
    in_teams = YesNo("In teams")
    is_a_race = YesNo("A race", "The first to finish gets 3 points, and the others 2.")
    own_levels = YesNo(
        "At each person’s own level", "Anyone who has none gets what is chosen here."
    )

    def __init__(
        self, game: Game, way: str, given: Mapping[str, str], asker: Asker, posted: bool
    ) -> None:
        self.game, self.way, play = game, way, game.title.play
        given = {name: value for name, value in given.items() if name not in _NOT_FOR_A_ROOM}
        super().__init__({"format": Format.SWISS, "with_the_computer": "1", **given})
        assert play is not None
        offered = {
            "format": way == "pairs",
            "rounds": way == "pairs",
            "with_the_computer": way == "pairs" and play.has_computer,
            "in_teams": way == "together" and not play.handout,
            "is_a_race": way == "alone",
            "own_levels": game.title.has_levels and way == "alone",
        }
        self.fields = {
            name: field for name, field in self.fields.items() if offered.get(name, True)
        }
        self.own: PuzzleForm | SetupForm
        if game.title.puzzle:
            self.own = PuzzleForm(game, given, asker)
        else:
            mode = Match.Mode.INVITE if way != "alone" and play.rules.seats[-1] > 1 else ""
            self.own = SetupForm(game, {**given, "mode": mode}, posted, asker)

    @cached_property
    def built_quiz(self) -> VisitorList | None:
        """The chosen list, if it has rounds of its own, which leave no board to choose."""
        own, needs = self.own, self.game.title.needs
        key = own.data.get(content.field_for(needs[0].kind), "") if needs else ""
        one = content.list_with(key, needs[0], own.asker) if key else None
        return one if isinstance(one, VisitorList) and is_built(one.rows) else None

    @property
    def faults(self) -> list[str]:
        return [*super().faults, *self.own.faults]

    async def chosen(self, room: Room) -> dict[str, Any]:
        """For `running.start`. Raises BadOptions or Interrupted."""
        if self.faults:
            raise BadOptions(" ".join(self.faults))
        chosen, seed = dict(self.cleaned_data), token()
        wants_levels = chosen.pop("own_levels", False)
        kind = chosen.pop("format", self.way)
        rounds = chosen.pop("rounds", None) or 3 * (kind == Format.SWISS)
        terms = await self._terms(room, seed, wants_levels)
        return {
            **chosen,
            "game": self.game,
            "format": kind,
            "rounds": rounds,
            "seed": seed,
            "setups": {level: vars(one) for level, one in terms.items()},
            "sources": terms[""].sources,
        }

    async def _terms(self, room: Room, seed: str, wants_levels: bool) -> dict[str, Terms]:
        own = self.own
        if isinstance(own, SetupForm):
            terms, sheet = own.terms(), self.game.title.sheets[0]
            if self.way == "alone" and sheet.open_deal:
                # As from a printed sheet, so that giving up shows nobody the answers.
                terms = replace(terms, sheet_seed=seed, sheet_version=max(sheet.makers))
            by_level: dict[str, Terms] = {
                level: replace(terms, options={**terms.options, HOW_HARD.key: level.value})
                for level in (Grade if wants_levels else ())
            }
            return {"": terms, **by_level}
        grades = {"": Grade(own.cleaned_data["grade"])}
        for level in Grade if wants_levels else ():
            grades[level] = level if level in own.grades else own.grades[-1]
        home = room.get_absolute_url()
        return {name: await own.terms(grade, seed, home) for name, grade in grades.items()}
