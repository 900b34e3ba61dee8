"""The front of a pack: its run sheet, its rota and its scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from games.pacing import Report, unreported
from games.packs.planning import Group, Slot, minutes_of
from games.packs.rota import THE_LEADER, Pair, rota
from games.rules.wording import counted
from games.sheets.batch import Batch
from games.sheets.plan import PrintPlan
from games.titles.blocks import Block, Heading, Items, Sheet, Stack, Table, Text, steps_in
from games.typesetting import Document, Headings, Logo, Paper, paginate, spacer

_PAIRS_A_TABLE = 24
_PEOPLE_A_TABLE = 30
_PUT_AWAY = ("The site’s host has put this game away for now.", "Play another in its place.")


@dataclass(frozen=True)
class Part:
    slot: Slot
    batches: tuple[Batch, ...]
    """In ordinary print, in large, or both, and for each round if its sheets are alike."""

    is_put_away: bool = False

    @property
    def read_aloud(self) -> tuple[str, ...]:
        """A puzzle's sheet may word the steps for what is on it."""
        if self.is_put_away:
            return _PUT_AWAY
        recipe = self.batches[0].recipe
        blocks = self.batches[0].first()[1].blocks if recipe.title.puzzle else ()
        return next(steps_in(blocks), recipe.steps)


@dataclass(frozen=True)
class RunSheet(PrintPlan):
    group: Group
    paper: Paper
    parts: tuple[Part, ...]
    link: str
    names: tuple[str, ...] = ()
    logo: Logo | None = None

    def document(self, report: Report = unreported) -> Document:
        group = self.group
        people = counted(group.people, "person", "people")
        about = f"{people}, ages {group.age} and up, {group.minutes} minutes"
        headings = Headings(
            self.paper,
            False,
            "Run sheet",
            about,
            logo=self.logo,
            read_as="script",
            title_key=self.parts[0].batches[0].recipe.title_key,
        )
        pages = paginate(Sheet(tuple(self._run_sheet())), headings)
        if any(part.is_put_away for part in self.parts):
            whole = replace(
                self, parts=tuple(replace(one, is_put_away=False) for one in self.parts)
            )
            missing = len(paginate(Sheet(tuple(whole._run_sheet())), headings)) - len(pages)
            pages += [spacer(self.paper, large=False)] * missing
        rounds = [
            s.name for s in (p.slot for p in self.parts) if s.in_pairs for _ in range(s.rounds)
        ]
        if rounds and group.people > 1:
            rota_sheet = Sheet(tuple(self._rota(rounds)), columns=2)
            pages += paginate(rota_sheet, replace(headings, heading="Who plays whom"))
            scores = Sheet(tuple(self._scores(len(rounds))))
            pages += paginate(scores, replace(headings, heading="Scores"))
        return Document("Run sheet", self.paper, {}, pages)

    def _run_sheet(self) -> Iterator[Block]:
        group, slots = self.group, [part.slot for part in self.parts]
        starts = accumulate((slot.minutes for slot in slots), initial=0)
        rows = tuple(
            (
                "Any time" if slot.is_extra else f"{start} to {start + slot.minutes}",
                slot.name,
                how_many(slot, group),
                slot.materials,
            )
            for slot, start in zip(slots, starts, strict=False)
        )
        end = minutes_of(slots, group.people)
        rows += tuple(
            (f"{end - slot.game_minutes} to {end}", f"Catch-up: {slot.name}", "Counted above", "")
            for slot in slots
            if slot.catch_up
        )
        yield Table(("Minutes", "Game", "Sheets", "Materials"), rows, shares=(1, 1.7, 2.4, 2.6))
        spare = group.minutes - end
        over = f"That leaves {counted(spare, 'minute')} in hand. " if spare > 0 else ""
        yield Text(f"{over}Each time includes explaining, and is a suggestion for planning.", True)
        for part in self.parts:
            slot = part.slot
            pages = " Its host’s pages are at the back." if part.batches[0].with_key else ""
            yield Stack(
                (
                    Heading(slot.name),
                    Text(f"{grouping(slot, group)}. Read this aloud:", small=True),
                    Items(part.read_aloud),
                    Text(f"Ties: {slot.ties}{pages}", small=True),
                ),
                framed=True,
            )
        if 0 < group.large < group.people:
            yield Text(
                "Each game’s large-print sheets follow its others. Whoever needs large print takes "
                "a new one for each round, and their partner or team plays on it too.",
                small=True,
            )
        if self.link:
            yield Text(f"This pack again: {self.link}", small=True)

    def _called(self, person: int) -> str:
        if person == THE_LEADER:
            return "The host"
        return self.names[person - 1] if person <= len(self.names) else f"Number {person}"

    def _tables(self, pairs: Sequence[Pair]) -> Iterator[Block]:
        rows = [(str(n), *map(self._called, pair)) for n, pair in enumerate(pairs, 1)]
        for start in range(0, len(rows), _PAIRS_A_TABLE):
            some = tuple(rows[start : start + _PAIRS_A_TABLE])
            yield Table(("Table", "Starts", "Against"), some, shares=(1, 2.5, 2.5))

    def _rota(self, games: Sequence[str]) -> Iterator[Block]:
        planned = rota(self.group.people, len(games))
        for number, (game, one) in enumerate(zip(games, planned.rounds, strict=True), 1):
            yield Heading(f"Round {number}: {game}")
            yield from self._tables(one.pairs)
            if one.resting:
                job = "is the referee: keep time, settle questions and fill in the scores."
                yield Text(f"{self._called(one.resting)} {job}", small=True)
        if planned.catch_up:
            game = next(part.slot.name for part in self.parts if part.slot.catch_up)
            yield Heading(f"Catch-up: {game}")
            yield from self._tables(planned.catch_up)
            yield Text("The referees play this, so that all play equally often.", small=True)

    def _scores(self, rounds: int) -> Iterator[Block]:
        odd = " Referees score their catch-up game in its place." if self.group.people % 2 else ""
        yield Text(f"A win scores 1, and a draw ½.{odd}", small=True)
        head = ("No.", "Name", *(str(number) for number in range(1, rounds + 1)), "Total")
        names = [*self.names, *[""] * (self.group.people - len(self.names))]
        rows = [(str(n), name, *[""] * (rounds + 1)) for n, name in enumerate(names, 1)]
        height = min(12, 205 / min(len(rows), _PEOPLE_A_TABLE))
        for start in range(0, len(rows), _PEOPLE_A_TABLE):
            some = tuple(rows[start : start + _PEOPLE_A_TABLE])
            yield Table(head, some, shares=(0.9, 5.5, *[1] * rounds, 1.3), row_mm=round(height, 1))


def grouping(slot: Slot, group: Group) -> str:
    rounds = counted(slot.rounds, "round")
    if slot.is_extra:
        return "For early finishers"
    if slot.in_pairs:
        return f"In pairs, {rounds}" + " and a catch-up" * bool(slot.catch_up)
    if slot.cut_into > 1:
        return "Cut up, for a piece each" + (f", {rounds}" if slot.rounds > 1 else "")
    each = f"In {counted(slot.groups(group.people), 'team' if slot.in_teams else 'group')}"
    return ("A sheet each" if slot.players_a_sheet == 1 else each) + f", {rounds}" * (
        slot.rounds > 1
    )


def how_many(slot: Slot, group: Group) -> str:
    def counted_out(large: bool) -> str:
        spares = slot.spares(group, large)
        kind = " in large print" if large else " ordinary" if slot.copies(group, True) else ""
        words = f"{slot.sheets(group, large)}{kind}"
        return words + f", and {spares} spare" * bool(spares)

    return "; ".join(counted_out(large) for large in (False, True) if slot.copies(group, large))
