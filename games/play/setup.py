"""The set-up form, and the match that it starts. Every field is optional."""

import re
import secrets
from collections.abc import Mapping
from typing import Any

from django import forms
from django.conf import settings
from django.db import transaction

from games.catalogue.models import Game
from games.drawing.marks import PENS
from games.engines.protocol import Level
from games.material import content
from games.material.board_form import BoardForm
from games.play import people, records
from games.play.models import Device, Match, Player
from games.play.people import PlayerForm
from games.play.state import actions, store
from games.play.state.match_state import MatchState
from games.play.state.viewer import Viewer
from games.play.terms import Side, Terms, begin, leader, lists_in
from games.rules import BadOptions, Content, Options, Referee, Turn
from games.rules.chance import Chance
from games.rules.naming import unused
from games.rules.options import read_options
from games.rules.protocol import Printed
from games.rules.record import LONGEST_RECORD, follow, read_headers
from games.rules.traits import Rolled, is_rolled_by_the_screen
from games.rules.wording import YOU, quoted
from games.sheets.codes import BadCode
from games.sheets.looking_up import public_sheet
from games.web.fields import LenientChoice, WholeNumber, YesNo
from games.web.tokens import token

MOST_GAMES = 20
TEAM_SECONDS = 30

Mode = Match.Mode


class SetupForm(BoardForm):
    mode = LenientChoice(label="Mode", widget=forms.RadioSelect)
    level = LenientChoice(
        label="The computer’s level",
        choices=[(level.value, level.capitalize()) for level in Level],
        widget=forms.RadioSelect,
    )
    players = LenientChoice(label="Players")
    starter = LenientChoice(label="Who starts")
    take_backs = YesNo("Allow undo", "For a slip of the finger. The strict rules have none.")
    hints = YesNo("Allow hints by invitation", "Either side can then ask the computer, unseen.")
    scribe = YesNo("Scribe mode", "Each move is read back (“D3?”) and confirmed first.")
    games = WholeNumber("Games in a scored match", MOST_GAMES, placeholder="Not scored")
    timer = LenientChoice(
        label="Discussion timer",
        required=False,
        choices=[
            ("", f"{TEAM_SECONDS} seconds for teams, off for pairs"),
            ("0", "Off"),
            *((str(seconds), f"{seconds} seconds") for seconds in (15, 30, 45, 60, 120)),
        ],
    )
    record = forms.CharField(
        label="The moves so far",
        required=False,
        max_length=LONGEST_RECORD,
        widget=forms.Textarea({"rows": 4, "autocapitalize": "characters", "spellcheck": "false"}),
    )
    sheet = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        game: Game,
        given: Mapping[str, Any],
        posted: bool = True,
        asker: content.Asker = content.ANYONE,
    ) -> None:
        title, play = game.title, game.title.play
        assert play is not None
        self.play = play
        at_one_device = range(play.players.start, min(play.players.stop, PENS + 1))
        gathers = play.rules.hosted and play.players[0] > 0 and not posted
        data = {
            "mode": Mode.INVITE if gathers and not settings.ON_DEVICE else Mode.HOTSEAT,
            "level": Level.GENTLE,
            "players": str(play.players[0]),
            "starter": "1",
            "take_backs": "1",
            **{name: value for name, value in given.items() if value.strip()},
        }
        if not posted:
            data.pop(content.TYPED, None)
        elif data["starter"] == "1":
            data = people.named_in(data.get("record", "")[:LONGEST_RECORD]) | data
        super().__init__(game, data, asker)
        self.people = [
            PlayerForm(data, title, pen, str(pen)) for pen in range(1, at_one_device.stop)
        ]
        self.seed = token()
        self.seats: list[Player] = []
        self.turns: list[Turn] = []
        self.printed: Printed | None = None
        self._sheets_sources = ""

        can_invite = play.rules.seats[-1] > 1 and not settings.ON_DEVICE
        offered = {Mode.COMPUTER: play.has_computer, Mode.INVITE: can_invite}
        self.fields["mode"].choices = [  # type: ignore[attr-defined]
            (mode.value, mode.label) for mode in Mode if offered.get(mode, True)
        ]
        self.fields["players"].choices = [(str(n), n) for n in at_one_device]  # type: ignore[attr-defined]
        self.fields["starter"].choices = [  # type: ignore[attr-defined]
            *((str(n), f"Player {n}") for n in range(1, max(3, at_one_device.stop))),
            ("toss", "Draw lots"),
        ]
        self.fields["record"].widget.attrs.pop("maxlength")
        if isinstance(play.rules, Rolled):
            self.fields["take_backs"].help_text = "With real dice. The screen’s rolls always stand."

    @property
    def has_the_sheets_deal(self) -> bool:
        return self.is_valid() and self.printed is not None

    @property
    def faults(self) -> list[str]:
        all_errors = (errors for form in (self, *self.people) for errors in form.errors.values())
        return [str(error) for errors in all_errors for error in errors]

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if self.errors:
            return chosen
        try:
            self._fill_seats(chosen["mode"], self._count())
            if chosen["games"] and not (self.play.can_be_scored and self._count() == 2):
                raise BadOptions("A scored match is for two sides.")
            chosen["options"], chosen["board_name"], rows = self._board()
            self._take_the_records_deal()
            # A sheet's deal depends on the whole of its lists.
            chosen["content"] = (
                rows
                if self.printed
                else content.for_a_match(self.game.title, rows, Chance(self.seed))
            )
            self._try_it_out()
        except (BadOptions, BadCode) as error:
            self.add_error("record" if chosen["record"] else None, str(error))
        return chosen

    def _count(self) -> int:
        chosen = self.cleaned_data
        if chosen["mode"] == Mode.COMPUTER:
            return 2
        if chosen["mode"] == Mode.INVITE and self.play.rules.hosted:
            return 0
        named = sum(key.startswith("player ") for key in read_headers(chosen["record"]))
        count = (
            named if named in self.play.players and 0 < named <= PENS else int(chosen["players"])
        )
        return max(count, 2) if chosen["mode"] == Mode.INVITE else count

    def _fill_seats(self, mode: str, count: int) -> None:
        here = self.people[: count if mode == Mode.HOTSEAT else min(1, count)]
        wanted = {form.cleaned_data["mark"] for form in here if form.is_valid()}
        for form in here:
            if player := form.player(self.seats, wanted):
                self.seats.append(player)
        if count == len(self.seats) == 1 and not here[0].cleaned_data["name"]:
            self.seats[0].name = "Player" if self.play.rules.hosted else YOU
        for pen in range(len(here) + 1, count + 1):
            mark = people.free_mark(self.game.title, pen, {one.mark for one in self.seats})
            level = self.cleaned_data["level"] if mode == Mode.COMPUTER else ""
            name = unused("Computer" if level else "Guest", {one.name for one in self.seats}, " ")
            self.seats.append(
                Player(name=name, mark=mark, pen=pen, level=level, seated=bool(level))
            )

    def _board(self) -> tuple[Options, str, Content]:
        """A record's own options come first, then a printed sheet's, then the chosen board."""
        chosen, game, title = self.cleaned_data, self.game, self.game.title
        headers = read_headers(chosen["record"])
        named = headers.get("game", game.slug)
        if named.lower() not in (game.title_key, game.slug, game.name.lower()):
            raise BadOptions(f"That record is of {quoted(named)}, and this is {game.name}.")
        options: Options
        rows: Content = {}
        if "options" in headers:
            options = title.settle(read_options(headers["options"]))
            same = (board.name for board in game.open_boards() if board.options == options)
            name = next(same, "From a record")
        elif chosen["sheet"]:
            code, stored = public_sheet(chosen["sheet"])
            if stored.game != game:
                raise BadCode(f"That sheet is for {stored.game.name}.")
            options, name = stored.recipe.options_for(code.seed), f"As sheet {code}"
            kind = stored.recipe.kind
            # A quiz's lists hold the answers that are kept from whoever has this code.
            is_a_quiz = kind.one_for_all and kind.has_key
            rows = stored.recipe.content if kind in title.sheets and not is_a_quiz else {}
            self._sheets_sources = stored.sources if rows else ""
            if kind.open_deal and not code.answers_to:
                self.printed = Printed(code.seed, stored.recipe.version)
        else:
            choice = self.choice(Chance(self.seed))
            options, name, rows = choice.options, choice.name, choice.lists
        return (
            title.settle(options),
            name,
            rows or content.chosen(title, options, chosen, self.asker),
        )

    def _take_the_records_deal(self) -> None:
        """Its moves would be silently misread on any other board."""
        record = self.cleaned_data["record"]
        if not (record and self.play.rules.dealt_openly):
            return
        if re.fullmatch(r"[\w-]{1,20}", deal := read_headers(record).get("deal", ""), re.ASCII):
            self.seed, self.printed = deal, None
        elif not self.printed:
            raise BadOptions(
                f"Every game of {self.game.name} has its own board. Paste the whole record, "
                "with its “# deal” line, or start from the code on your sheet."
            )

    def _try_it_out(self) -> None:
        chosen, rules = self.cleaned_data, self.play.rules
        # A lobby may fill up, so its content must be enough for the most.
        seats = self._count() + rules.hosted if self._count() else rules.seats[-1]
        start = self.terms().as_match(self.game, seed=self.seed).opening(seats)
        if chosen["record"] and not self.play.is_open:
            raise BadOptions("This game has secrets, so it cannot be continued from a record.")
        reading = follow(start, chosen["record"], [player.name for player in self.seats])
        if reading.error:
            raise BadOptions(reading.error)
        if movers := reading.movers or people.seats_in(chosen["record"], self.seats):
            named = [
                form.pen for form in self.people if form.is_valid() and form.cleaned_data["name"]
            ]
            self.seats, chosen["starter"] = (
                people.as_labelled(self.seats, movers, named),
                "1",
            )
        if reading.referee.outcome and chosen["mode"] == Mode.INVITE:
            raise BadOptions("That game is over, so there is nothing to invite someone to.")
        self.turns = [Turn(step.text, step.seat) for step in reading.referee.steps]

    def _edition(self) -> int:
        """A downloaded record is played by the rules that it was played by."""
        headers, newest = read_headers(self.cleaned_data["record"]), self.play.rules.edition
        edition = headers.get("edition", "1" if "format" in headers else str(newest))
        if edition not in map(str, range(1, newest + 1)):
            raise BadOptions("That record was made by a newer release of Paperplay.")
        return int(edition)

    def terms(self) -> Terms:
        chosen, printed = self.cleaned_data, self.printed
        lists = lists_in(chosen["content"])
        return Terms(
            chosen["options"],
            chosen["board_name"],
            lists["content"],
            edition=self._edition(),
            sheet_seed=printed.seed if printed else "",
            sheet_version=printed.version if printed else 0,
            sources=self._sheets_sources or lists["sources"],
        )

    def _house_rules(self) -> dict[str, Any]:
        chosen, hosted = self.cleaned_data, self.play.rules.hosted
        teams = any(len(player.members) > 1 for player in self.seats)
        rolls_stand = is_rolled_by_the_screen(self.play.rules, chosen["options"])
        has_undo = self.play.has_undo and not rolls_stand
        return {
            "started": not (hosted and chosen["mode"] == Mode.INVITE),
            "games": chosen["games"] or 0,
            "take_backs": chosen["take_backs"] and has_undo and not chosen["games"],
            "timer": int(chosen["timer"] or (TEAM_SECONDS if teams and not hosted else 0)),
            **{name: chosen[name] for name in ("mode", "scribe", "hints")},
        }

    @transaction.atomic
    def start(self, visitor: str) -> Match:
        starter, players = self.cleaned_data["starter"], self.seats
        first = secrets.randbelow(len(players) or 1) if starter == "toss" else int(starter) - 1
        leading = [leader("Host")] if self.play.rules.hosted else []
        sides = [Side(one, [visitor]) for one in leading + players[first:] + players[:first]]
        match = begin(self.game, self.terms(), sides, seed=self.seed, **self._house_rules())
        others = [player for player in players if player.level or not player.seated]

        def catch_up(state: MatchState) -> MatchState:
            state = actions.done(
                Viewer(state, visitor), actions.as_actions(self.turns), False, state
            )
            # Any pasted moves are in, so the other sides' seats can be given up.
            Device.objects.filter(player__in=others).delete()
            return state

        return store.rearrange(match.pk, catch_up).match


def fields_to_play_on(viewer: Viewer, then: Referee) -> dict[str, str]:
    """The form that starts a match from an earlier position, with the same sides."""
    state = viewer.state
    match = state.match
    level = next((player.level for player in state.players.values() if player.level), "")
    fields = {
        "record": records.as_text(viewer, then),
        "mode": Mode.COMPUTER if level else Mode.HOTSEAT,
        "level": level,
        "starter": str(state.players[1].pen),
        "scribe": str(int(match.scribe)),
    }
    for player in (player for player in state.players.values() if not player.level):
        fields[f"name{player.pen}"] = player.name
        fields[f"mark{player.pen}"] = player.mark
        fields[f"members{player.pen}"] = ", ".join(player.members)
    return fields
