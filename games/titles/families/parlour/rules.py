"""The rules that every parlour game shares."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from games.rules import LEADER, Draft, IllegalMove, Names, Prompt, Seat, Setup
from games.rules.chance import Chance
from games.titles.families.parlour import prompts, strokes
from games.titles.families.parlour.moves import (
    Choose,
    Draw,
    Move,
    Order,
    Redraw,
    read_move,
    write_move,
)
from games.titles.families.parlour.party import Key, Party, PartyView, Piece, Show, Task
from games.titles.families.party.moves import Cue, Say, Score
from games.titles.families.party.rules import PartyRules, players_in, require_a_total


class Parlour(PartyRules[Party, Move, PartyView]):
    longest_move = 2 * strokes.LONGEST + 100

    def deal(self, setup: Setup) -> object:
        """Whatever is drawn from the seed at the start. Raises BadOptions."""
        return None

    @abstractmethod
    def stages(self, state: Party) -> int: ...

    @abstractmethod
    def task(self, state: Party, seat: Seat) -> Task | None:
        """In this stage. Who has one is settled as the stage begins."""

    @abstractmethod
    def show(self, state: Party, viewer: Seat | None) -> Show:
        """The leader's is for a projector."""

    def album(self, state: Party) -> Sequence[Show]:
        """The keepsake, if there is one. The game may have been ended early."""
        return ()

    def finished_until(self, state: Party) -> int:
        """The last stage whose work is whole, and so can be kept while the game goes on."""
        return state.stage - 1

    def points(self, state: Party) -> Mapping[Seat, int] | None:
        """So far, as everyone may know them. None if nobody wins."""
        return None

    def settled(self, state: Party) -> Mapping[Seat, int]:
        """The points that are past changing once this stage is left. They join `state.banked`."""
        return {}

    def order(self, state: Party) -> Sequence[Seat]:
        """In which a shared device turns to the players."""
        return state.players

    def take(self, state: Party, key: Key, task: Task) -> Party:
        """After a piece has been added. Raises IllegalMove to refuse it."""
        return state.finishing(key.seat) if task.is_sealed else state

    def may_be_awarded(self, state: Party) -> tuple[Seat, ...]:
        """Those for whom the leader can say that they called out the right answer."""
        return ()

    def award(self, state: Party, seat: Seat) -> Party:
        return state

    def stand_in(self, state: Party, key: Key) -> str:
        """What a record says in place of something hidden. It must play out in the same way."""
        return f"HIDDEN {key.seat}"

    def start(self, setup: Setup) -> Party:
        players = players_in(setup.seats)
        party = Party(players, setup.options, Chance(setup.seed), self.deal(setup), setup.edition)
        return self._begun(party)

    def _begun(self, state: Party) -> Party:
        asked = tuple(seat for seat in self.order(state) if self.task(state, seat))
        return replace(state, asked=asked, done=frozenset())

    def has_sealed(self, state: Party) -> tuple[Seat, ...]:
        done = [seat for seat in state.asked if seat in state.done]
        # A stage's tasks are all of one sort, and there may be forty of them.
        task = self.task(state, done[0]) if done else None
        return tuple(done) if task and task.is_sealed else ()

    def round_of(self, state: Party) -> int:
        return state.stage

    def takes_several(self, state: Party, seat: Seat) -> bool:
        task = self.task(state, seat) if seat in state.waiting else None
        return task is not None and not task.is_sealed and task.kind != "choice"

    def merged(self, sent: str, change: str) -> str:
        found = strokes.read_change(change)
        drawing = found.made_to(strokes.read(sent)) if found else strokes.read(change)
        strokes.require_ink(drawing)
        return strokes.write(drawing)

    def parse(self, text: str) -> Move:
        return read_move(text)

    def format(self, move: Move) -> str:
        return write_move(move)

    def led(self, state: Party, move: Move) -> Party:
        return self._led(state, move).after(LEADER, move, None)

    def played(self, state: Party, seat: Seat, move: Move) -> Party:
        after, key = self._made(state, seat, move)
        return after.after(seat, move, key)

    def _made(self, state: Party, seat: Seat, move: Move) -> tuple[Party, Key]:
        task, key = self.task(state, seat), Key(state.stage, seat)
        assert task is not None
        if move == Say():
            return (state if task.is_open else state.adding(key)).finishing(seat), key
        if isinstance(move, Draw | Redraw) and task.kind == "drawing":
            return self.take(state.adding(key, "", _drawn(state, key, task, move)), key, task), key
        if isinstance(move, Choose) and task.kind == "choice":
            if move.key not in task.choices:
                raise IllegalMove("That is not one of your choices. Choose another.")
            words = move.key
        elif isinstance(move, Say) and task.kind != "choice":
            self.require_short(move.words)
            words = move.words
        else:
            raise IllegalMove("That cannot be done now. Do what your screen asks, or pass.")
        if task.repeats:
            earlier = sum(one[:2] == key[:2] and one != key for one in state.work.of(key.stage))
            key = key._replace(number=earlier + 1)
        return self.take(state.adding(key, words), key, task), key

    def _led(self, state: Party, move: Move) -> Party:
        match move:
            case Order("HIDE" | "SHOW" as verb, number):
                keys = self._hideable(state, number)
                return replace(
                    state, hidden=state.hidden | keys if verb == "HIDE" else state.hidden - keys
                )
            case Score(seat, total) if (points := self.points(state)) is not None:
                require_a_total(state, move)
                change = total - points.get(seat, 0)
                return replace(state, corrections={**state.corrections, seat: change})
            case _ if state.is_over:
                raise IllegalMove("The game is already over.")
            case Order(_, seat) if seat in self.may_be_awarded(state):
                return self.award(state, seat)
            case Cue.NEXT if state.stage < self.stages(state):
                banked = Counter(state.banked)
                banked.update(self.settled(state))
                return self._begun(replace(state, stage=state.stage + 1, banked=banked))
            case Cue():
                return replace(state, is_over=True, asked=())
        raise IllegalMove("The host cannot do that now. Use NEXT, HIDE or END.")

    def _hideable(self, state: Party, number: int) -> frozenset[Key]:
        if state.is_over:
            each = [[key for key in state.work if key.seat == seat] for seat in state.players]
        else:
            each = [list(piece.keys) for piece in self.show(state, LEADER).pieces]
        if not 1 <= number <= len(each):
            raise IllegalMove("That is not on show now, so nothing was changed.")
        return frozenset(each[number - 1])

    def totals(self, state: Party) -> dict[Seat, int]:
        if (points := self.points(state)) is None:
            return {}
        return {
            seat: points.get(seat, 0) + state.corrections.get(seat, 0) for seat in state.players
        }

    def view(self, state: Party, viewer: Seat | None) -> PartyView:
        seat, move, _ = state.moves[-1] if state.moves else (None, Say(), None)
        tasks = dict(self._tasks_in_sight(state, viewer))
        show = _THE_END if state.is_over else _without_keys(self.show(state, viewer))
        view = PartyView(
            viewer,
            state.stage,
            state.is_over,
            show,
            state.players,
            state.waiting,
            tasks,
            {one: state.piece(state.stage, one).plain for one in tasks},
            self.totals(state),
            write_move(move).split()[0] if seat == LEADER else "",
            () if state.is_over else self.may_be_awarded(state),
        )
        if not state.is_over:
            return view
        on_show = {key.seat for key in state.work if key not in state.hidden}
        return replace(
            view,
            hidden=tuple({key.seat for key in state.hidden} - on_show),
            album=tuple(map(_without_keys, self.album(state))),
            moves=[(one, self._masked(state, move, key)) for one, move, key in state.moves],
        )

    def looking_back(self, state: Party, is_stopped: bool) -> PartyView | None:
        if not (state.is_over or is_stopped):
            state = state.until(self.finished_until(state))
        album = tuple(
            _without_keys(show)
            for show in self.album(state)
            if not all(one.is_a_pass for one in show.pieces)
        )
        if not album:
            return None
        return PartyView(
            None, state.stage, True, _THE_END, state.players, (), {}, {}, {}, album=album
        )

    def _masked(self, state: Party, move: Move, key: Key | None) -> Move:
        if key is None or key not in state.hidden or isinstance(move, Choose) or move == Say():
            return move
        return Say(self.stand_in(state, key))

    def _tasks_in_sight(self, state: Party, viewer: Seat | None) -> Iterator[tuple[Seat, Task]]:
        first = self.task(state, state.asked[0]) if state.asked else None
        for seat in state.asked:
            if (seat == viewer or (first and first.is_open)) and (task := self.task(state, seat)):
                yield seat, replace(task, given=tuple(one.plain for one in task.given))

    def for_the_leader(self, view: PartyView, draft: Draft) -> Prompt:
        return prompts.for_the_leader(view, draft)

    def for_a_player(self, view: PartyView, seat: Seat, draft: Draft) -> Prompt:
        return prompts.for_a_player(view, seat, draft)

    def narrate(self, view: PartyView, mover: Seat, names: Names) -> str:
        """With nothing in it that a guest wrote, since a log cannot be hidden."""
        if mover != LEADER:
            doing = "is having a go" if mover in view.waiting else "has had a go"
            return f"{names[mover]} {doing}."
        if view.last in _DONE:
            return f"The host {_DONE[view.last]}."
        return "The game is over." if view.is_over else prompts.announced(view.show, names)

    def moment(self, view: PartyView) -> str:
        """A stage that asks nothing of anyone is there to show what was made."""
        is_a_reveal = bool(view.show.pieces or view.show.words) and not (view.waiting or view.tasks)
        return f"{'reveal' if is_a_reveal else 'stage'} {view.stage}"

    def record(self, view: PartyView) -> Sequence[tuple[Seat, Move]]:
        return view.moves

    def is_private(self, view: PartyView, seat: Seat) -> bool:
        return seat != LEADER and not (seat in view.tasks and view.tasks[seat].is_open)

    def is_in_the_know(self, state: Party, seat: Seat) -> bool:
        return (
            not state.is_over and self.show(state, seat).heading != self.show(state, None).heading
        )


_THE_END = Show("The end")

_DONE = {
    "HIDE": "hid something",
    "SHOW": "showed something again",
    "SCORE": "changed a score",
    "AWARD": "heard the right answer",
}


def _drawn(state: Party, key: Key, task: Task, move: Draw | Redraw) -> strokes.Drawing:
    if move.stage != state.stage:
        raise IllegalMove("The time for that drawing is over.")
    drawing = state.work.get(key, Piece()).drawing
    if isinstance(move, Redraw):
        drawing = move.change.made_to(drawing)
    else:
        drawing = drawing[: move.kept] + move.drawing
    strokes.require_ink(drawing)
    if not (drawing or task.is_open):
        raise IllegalMove("Draw something first, or use words instead.")
    return drawing


def _without_keys(show: Show) -> Show:
    return replace(show, pieces=tuple(one.plain for one in show.pieces))
