"""Scavenger hunt. A move is a thing's number, that number after NOT-, or DONE."""

import re
from dataclasses import dataclass, replace

from games.rules import (
    BadNotation,
    Button,
    Draft,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.wording import counted, quoted
from games.titles.scavenger_hunt.things import PLACE, SHORT, Item, deal

DONE, NOT = "DONE", "NOT-"


@dataclass(frozen=True)
class Lists:
    items: tuple[Item, ...]

    found: tuple[frozenset[int], ...]
    """For each seat, numbers from 1."""

    last: str = ""

    @property
    def points(self) -> list[int]:
        return [sum(self.items[number - 1].points for number in one) for one in self.found]

    @property
    def is_complete(self) -> bool:
        return any(len(one) == len(self.items) for one in self.found)


@dataclass(frozen=True)
class Hunt:
    lists: Lists
    done: frozenset[Seat] = frozenset()


def press_for(lists: Lists, seat: Seat, number: int) -> str:
    return f"{NOT.lower() * (number in lists.found[seat - 1])}{number}"


class ScavengerHunt(Rules[Hunt, str, Lists]):
    seats = range(1, 13)
    options = (PLACE, SHORT)
    edition = 2
    example = "7"
    simultaneous = True
    admits_latecomers = True
    passing = DONE

    def start(self, setup: Setup) -> Hunt:
        edition = setup.printed.version if setup.printed else setup.edition
        items = deal(setup.options, setup.open_chance, edition)
        return Hunt(Lists(items, (frozenset(),) * setup.seats))

    def to_act(self, state: Hunt) -> tuple[Seat, ...]:
        seats = () if state.lists.is_complete else range(1, len(state.lists.found) + 1)
        return tuple(seat for seat in seats if seat not in state.done)

    def parse(self, text: str) -> str:
        if not re.fullmatch(f"{DONE}|({NOT})?[1-9][0-9]?", text):
            raise BadNotation(f"{quoted(text)} is not a move. Type a thing’s number, or DONE.")
        return text

    def format(self, move: str) -> str:
        return move

    def apply(self, state: Hunt, seat: Seat, move: str) -> Hunt:
        lists = replace(state.lists, last=move)
        if move == DONE:
            return Hunt(lists, state.done | {seat})
        number = int(move.removeprefix(NOT))
        if number > len(lists.items):
            raise IllegalMove(f"The list has only {len(lists.items)} things.")
        if move.lower() != press_for(lists, seat, number):
            now = "is not" if move.startswith(NOT) else "is already"
            raise IllegalMove(f"“{lists.items[number - 1].name}” {now} ticked.")
        found = (one ^ {number} if at == seat else one for at, one in enumerate(lists.found, 1))
        return Hunt(replace(lists, found=tuple(found)), state.done)

    def outcome(self, state: Hunt) -> Outcome | None:
        if self.to_act(state):
            return None
        lists = state.lists
        best = f"The hunt ends with {counted(max(lists.points), 'point')}."
        ending = Outcome.by_score(
            lists.points, "Everything is found!" if lists.is_complete else best
        )
        return ending if lists.is_complete or lists.found[1:] else replace(ending, ranks=(2,))

    def view(self, state: Hunt, viewer: Seat | None) -> Lists:
        return state.lists

    def prompt(self, view: Lists, seat: Seat, draft: Draft) -> Prompt:
        """Only a tick is made at once, so that a double tap cannot take it away again."""
        items = {press_for(view, seat, number): one for number, one in enumerate(view.items, 1)}
        asking = Prompt(
            f"Tap what you find. {len(view.items) - len(view.found[seat - 1])} to go.",
            pickable=frozenset(items),
            buttons=(Button("done", "Stop hunting", quiet=True),),
        )
        press = draft[-1] if draft else ""
        if press not in (*items, "done") or draft[-2:] == (press, press):
            return asking
        if press.isdecimal():
            return replace(asking, move=press)
        words = f"Take the tick off “{items[press].name}”" if press in items else "Stop hunting"
        return replace(
            asking,
            ask=f"{words}?",
            draft=(press,),
            picked=(press,),
            move=press.upper(),
            confirm=True,
            read_back=words,
        )

    def narrate(self, view: Lists, mover: Seat, names: Names) -> str:
        if view.last == DONE:
            return f"{names[mover]} stopped hunting."
        did = "took the tick off" if view.last.startswith(NOT) else "found"
        return f"{names[mover]} {did} “{view.items[int(view.last.removeprefix(NOT)) - 1].name}”."

    def record(self, view: Lists) -> None:
        return None

    def scores(self, view: Lists) -> dict[Seat, int]:
        return dict(enumerate(view.points, 1))


RULES = ScavengerHunt()
