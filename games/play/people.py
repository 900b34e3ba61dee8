"""A player's name, mark and team, as the set-up and join forms take them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from typing import Any

from django import forms

from games.drawing.marks import MARKS, PENS
from games.lists.errors import BadList
from games.lists.reading import typed_names
from games.lists.text import DIRECTION_MARKS
from games.play.models import Player
from games.rules import BadOptions, Refusal, Seat
from games.rules.naming import unused
from games.rules.notation import tidy
from games.rules.record import read_headers
from games.rules.wording import listed, quoted
from games.titles.title import Title
from games.web.fields import LenientChoice

LONGEST_NAME = 24
MOST_MEMBERS = 20
_LONGEST_LIST = 4000

_PEN_NAMES = ("Host", "Blue", "Red", "Green", "Purple", "Orange", "Teal", "Pink", "Brown")
_NAMELESS_MARKS = ("solid", "hatch", "initial")


def plain_name(text: str) -> str:
    """On one line, without control characters or ones that would reverse the words after it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if unicodedata.category(c) != "Cc" and c not in DIRECTION_MARKS)
    name = "".join(kept).strip()
    return name if any(unicodedata.category(char)[0] in "LNPS" for char in name) else ""


def read_names(text: str) -> list[str]:
    """One name, or a class list, in which a second Sam is Sam 2. Raises Refusal."""
    if len(text) > _LONGEST_LIST:
        raise Refusal(f"A list of names can have up to {_LONGEST_LIST:,} characters.")
    # One name is taken as it is typed, even if it looks like a heading or has "and" in it.
    if not re.search(r"[\n,;\t]", text.strip()):
        return [text]
    names: list[str] = []
    try:
        for name in typed_names(text):
            names.append(unused(name, names, " "))
    except BadList as error:
        raise Refusal(f"Check the names. {error}") from error
    return names or [""]


class PlayerForm(forms.Form):
    name = forms.CharField(
        label="Name",
        required=False,
        max_length=LONGEST_NAME,
        error_messages={"max_length": f"A name can have up to {LONGEST_NAME} characters."},
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    mark = LenientChoice(label="Mark", required=False, choices=[("", "The usual"), *MARKS.items()])
    members = forms.CharField(
        label="Team members",
        required=False,
        max_length=MOST_MEMBERS * (LONGEST_NAME + 2),
        help_text="Names with commas between them. They take turns to announce the move.",
    )

    def __init__(self, data: Any, title: Title, pen: int, suffix: str = "") -> None:
        self.pen, self.title, self.suffix = pen, title, suffix
        super().__init__(data)

    def add_prefix(self, field_name: str) -> str:
        return f"{field_name}{self.suffix}"

    def clean_name(self) -> str:
        return plain_name(self.cleaned_data["name"])

    def clean_members(self) -> list[str]:
        try:
            typed = typed_names(re.sub(" and | & ", ", ", self.cleaned_data["members"]))
        except BadList as error:
            raise forms.ValidationError(f"Check the names. {error}") from error
        members = list(filter(None, map(plain_name, typed)))
        if len(members) > MOST_MEMBERS or any(len(name) > LONGEST_NAME for name in members):
            raise forms.ValidationError(
                f"A team can have up to {MOST_MEMBERS} names, of up to {LONGEST_NAME} characters "
                "each. Put commas between them."
            )
        return members

    def player(self, others: Iterable[Player], wanted: Iterable[str] = ()) -> Player | None:
        """Not yet saved, and unlike the others. None if the form has a fault.

        Someone who chose no mark is not given one that a later player has asked for.
        """
        if not self.is_valid():
            return None
        others, chosen = list(others), self.cleaned_data
        if len(others) > PENS:
            # Only as many can differ as there are pens. The rest are told apart by name.
            return Player(
                name=unused(chosen["name"] or _PEN_NAMES[self.pen], {o.name for o in others}, " "),
                mark="initial",
                pen=self.pen,
                members=chosen["members"],
            )
        mark = (chosen["mark"] if self.title.marks else "") or free_mark(
            self.title, self.pen, {*wanted, *(o.mark for o in others if o.pen)}
        )
        name = chosen["name"] or usual_name(mark if self.title.marks else "solid", self.pen)
        name = unused(name, {other.name for other in others}, " ")
        player = Player(name=name, mark=mark, pen=self.pen, members=chosen["members"])
        for other in (other for other in others if other.pen):
            same = other.look._replace(pen=self.pen) == player.look
            if other.mark == mark and (mark != "initial" or same):
                self.add_error("mark", f"{other.name} has that mark. Choose another.")
                return None
        return player


def free_mark(title: Title, pen: int, taken: set[str]) -> str:
    marks = (title.look(number).mark for number in (pen, *range(1, PENS + 2)))
    return next(mark for mark in marks if mark not in taken)


def usual_name(mark: str, pen: int) -> str:
    """Not "Player 1", which would be wrong as soon as a rematch swaps the starter."""
    return _PEN_NAMES[pen] if mark in _NAMELESS_MARKS else MARKS[mark]


def named_in(record: str) -> dict[str, str]:
    """The set-up form's name fields, from a record. A usual name would not suit another mark."""
    headers, usual = read_headers(record), {*_PEN_NAMES, *MARKS.values(), "Computer"}
    names = {f"name{seat}": headers.get(f"player {seat}", "") for seat in range(1, PENS + 1)}
    return {field: name[:LONGEST_NAME] for field, name in names.items() if name not in usual}


def seats_in(record: str, players: list[Player]) -> dict[str, Seat]:
    """Where a record's headers seat those of these players that they name."""
    headers, names = read_headers(record), {tidy(player.name) for player in players}
    seats = range(1, len(players) + 1)
    return {
        name: seat for seat in seats if (name := tidy(headers.get(f"player {seat}", ""))) in names
    }


def as_labelled(
    players: list[Player], movers: Mapping[str, Seat], named: Collection[int]
) -> list[Player]:
    """The players in the seats that a record's labels give them. Raises BadOptions.

    A label that is nobody's name or mark names a player whose pen is not among the `named`.
    """
    seated: dict[Seat, Player] = {}
    strangers: dict[Seat, str] = {}
    for label, seat in movers.items():
        by_name = (one for one in players if tidy(one.name) == label)
        by_mark = (one for one in players if tidy(MARKS[one.mark]) == label)
        if known := next(chain(by_name, by_mark), None):
            seated[seat] = known
        elif not label.startswith("PLAYER "):
            strangers[seat] = label.title()[:LONGEST_NAME]
    if len({player.pen for player in seated.values()}) < len(seated):
        raise BadOptions("Two of the labels on those moves mean the same player.")
    rest = [one for one in players if one.pen not in {player.pen for player in seated.values()}]
    for seat, name in strangers.items():
        player = next((one for one in rest if one.pen not in named), None)
        if player is None:
            raise BadOptions(
                f"The moves say {quoted(name)}, but the players are {listed(players)}. "
                "Make the names agree."
            )
        rest = [one for one in rest if one is not player]
        seated[seat] = player
        if not player.level and name not in ("X", "O"):
            player.name = name
    return [seated.get(seat) or rest.pop(0) for seat in range(1, len(players) + 1)]
