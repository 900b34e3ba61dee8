"""The rules that every hosted game of sealed rounds shares."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.rules import (
    LEADER,
    BadOptions,
    Button,
    Draft,
    IllegalMove,
    Names,
    Prompt,
    Seat,
    Setup,
)
from games.rules.trail import Trail
from games.rules.wording import counted, listed
from games.titles.families.party.envelopes import Envelopes
from games.titles.families.party.moves import (
    Add,
    Aside,
    Correction,
    Cue,
    Mark,
    Move,
    Say,
    Score,
    read_move,
    write_move,
)
from games.titles.families.party.rules import (
    PartyRules,
    players_in,
    require_a_player,
    require_a_total,
)
from games.titles.families.sealed import prompts
from games.titles.families.sealed.rounds import Phase, Query, Question, Rounds, RoundView

_MOST_NAMED = 8


class SealedRounds(PartyRules[Rounds, Move, RoundView]):
    admits_latecomers = True

    noun = "question"
    """What the leader's buttons call a round."""

    @abstractmethod
    def questions(self, setup: Setup) -> Sequence[Question]:
        """One for each round, drawn from the seed. Raises BadOptions."""

    @abstractmethod
    def mark(self, question: Question, answers: Mapping[Seat, str]) -> Mapping[Seat, int]:
        """Points for the answers, which are in capitals. Passes are left out, and score nothing."""

    def queries(self, question: Question, answers: Mapping[Seat, str]) -> Mapping[Seat, Query]:
        """The marks that only a person can settle."""
        return {}

    def accept(self, question: Question, words: str) -> str:
        """The answer as it is kept. Raises IllegalMove, whose words must not hint at a secret."""
        return words

    def spares(self, setup: Setup) -> Sequence[Question]:
        """Questions to hold back for `decider`."""
        return ()

    def decider(self, table: Rounds) -> Question | None:
        """One more round, once the rest are played. It must be None in the end."""
        return None

    def corrections(self, view: RoundView, seat: Seat) -> Sequence[Button]:
        """The leader's buttons beside one player's name, made with `prompts.button`."""
        return prompts.usual_corrections(view, seat)

    def start(self, setup: Setup) -> Rounds:
        questions = _in_edition(self.questions(setup), setup.edition)
        if not questions:
            raise BadOptions("The list is empty. Choose another.")
        players = players_in(setup.seats)
        spares = _in_edition(self.spares(setup), setup.edition)
        return Rounds(players, questions, spares, totals=dict.fromkeys(players, 0))

    def has_sealed(self, state: Rounds) -> tuple[Seat, ...]:
        return tuple(state.sealed.opened()) if state.phase is Phase.ANSWERING else ()

    def totals(self, state: Rounds) -> Mapping[Seat, int]:
        return state.totals

    def used(self, state: Rounds) -> list[str]:
        return [question.name for question in state.questions[: state.number] if question.name]

    def parse(self, text: str) -> Move:
        return read_move(text)

    def format(self, move: Move) -> str:
        return write_move(move)

    def led(self, state: Rounds, move: Move) -> Rounds:
        if state.phase is Phase.OVER and not isinstance(move, Add | Score):
            raise IllegalMove("The game is already over.")
        match move:
            case Say() | Aside():
                raise IllegalMove("The host does not answer. Use NEXT, REVEAL or END.")
            case Mark() | Add() | Score():
                after = _corrected(state, move)
            case Cue.NEXT:
                after = self.move_on(state)
            case Cue.REVEAL:
                after = self.reveal(state)
            case Cue.END:
                after = replace(state, phase=Phase.OVER)
        return replace(after, moves=Trail.of(after.moves).plus((LEADER, move)))

    def played(self, state: Rounds, seat: Seat, move: Move) -> Rounds:
        if not isinstance(move, Say):
            raise IllegalMove("That is for the host to do. Type your answer, or pass.")
        self.require_short(move.words)
        words = self.accept(state.question, move.words) if move.words else ""
        return replace(state, sealed=state.sealed.adding(seat, words))

    def move_on(self, state: Rounds) -> Rounds:
        if state.phase is Phase.ANSWERING:
            raise IllegalMove("Reveal the answers before you move on.")
        if state.phase is Phase.SHOWING:
            return replace(state, phase=Phase.ANSWERING)
        if state.number == len(state.questions):
            decider = self.decider(state)
            if decider is None:
                return replace(state, phase=Phase.OVER)
            state = replace(state, questions=(*state.questions, decider))
        phase = Phase.SHOWING if state.questions[state.number].exhibit else Phase.ANSWERING
        return replace(state, phase=phase, number=state.number + 1, sealed=Envelopes(), marks={})

    def reveal(self, state: Rounds) -> Rounds:
        if state.phase is not Phase.ANSWERING:
            raise IllegalMove("There is nothing to reveal. Move on with NEXT.")
        opened = state.sealed.opened()
        given = {seat: opened[seat] for seat in state.answering if opened.get(seat)}
        points = self.mark(state.question, given)
        marks = {seat: points.get(seat, 0) for seat in state.answering}
        return replace(
            state,
            phase=Phase.REVEALED,
            marks=marks,
            queries=self.queries(state.question, given),
            totals={seat: total + marks.get(seat, 0) for seat, total in state.totals.items()},
            moves=Trail.of(state.moves).plus(
                *((seat, Say(words)) for seat, words in opened.items())
            ),
        )

    def was_cut_short(self, state: Rounds) -> bool:
        return state.number < len(state.questions) or not state.marks

    def view(self, state: Rounds, viewer: Seat | None) -> RoundView:
        rounds = len(state.questions)
        view = RoundView(viewer, state.phase, state.number, rounds, state.totals, state.moves)
        if state.phase in (Phase.READY, Phase.BETWEEN, Phase.OVER):
            return view
        question = state.question
        if state.phase is Phase.SHOWING:
            return replace(view, exhibit=question.exhibit, seconds=question.show_seconds)
        if state.phase is Phase.ANSWERING:
            return replace(
                view,
                card=question.card,
                seconds=question.card.seconds,
                waiting=state.waiting,
                answers=state.sealed.own(viewer),
            )
        opened = state.sealed.opened()
        return replace(
            view,
            card=question.card,
            exhibit=question.exhibit,
            answer=question.answer,
            answers={seat: opened.get(seat, "") for seat in state.answering},
            marks=state.marks,
            queries=state.queries,
            decider_next=state.number == rounds and self.decider(state) is not None,
        )

    def moment(self, view: RoundView) -> str:
        kind = "reveal" if view.phase is Phase.REVEALED else view.phase.name.lower()
        return f"{kind} {view.number}"

    def discreet(self, view: RoundView) -> RoundView:
        return replace(view, answers={}) if view.phase is Phase.ANSWERING else view

    def for_a_player(self, view: RoundView, seat: Seat, draft: Draft) -> Prompt:
        return prompts.for_a_player(view, draft)

    def for_the_leader(self, view: RoundView, draft: Draft) -> Prompt:
        seats = view.totals if view.phase is Phase.REVEALED else ()
        corrections = [button for one in seats for button in self.corrections(view, one)]
        return prompts.for_the_leader(view, draft, corrections, self.noun)

    def narrate(self, view: RoundView, mover: Seat, names: Names) -> str:
        if mover != LEADER:
            return f"{names[mover]} has answered."
        match view.moves[-1][1]:
            case Mark(seat, points):
                return f"The host marked {names[seat]} again: {counted(points, 'point')}."
            case Add(seat, _) | Score(seat, _):
                return f"The host changed {names[seat]}’s score to {view.totals[seat]}."
            case Cue.REVEAL:
                scorers = [names[seat] for seat, points in view.marks.items() if points]
                answer = f"The answer is {self.spoken_answer(view)}. " if view.answer else ""
                near = listed(names[seat] for seat in view.queries)
                to_check = f" To check: {near}." if near else ""
                who = listed(scorers) if len(scorers) <= _MOST_NAMED else f"{len(scorers)} players"
                return f"{answer}{who or 'Nobody'} scored.{to_check}"
        if view.card:
            return ". ".join(filter(None, (view.card.heading, view.card.text)))
        return "Look carefully." if view.phase is Phase.SHOWING else "The game is over."

    def spoken_answer(self, view: RoundView) -> str:
        return view.answer

    def record(self, view: RoundView) -> Sequence[tuple[Seat, Move]]:
        own = view.answers if view.phase is Phase.ANSWERING else {}
        return [*view.moves, *((seat, Say(words)) for seat, words in own.items())]


def _in_edition(questions: Sequence[Question], edition: int) -> tuple[Question, ...]:
    return tuple(replace(one, card=replace(one.card, edition=edition)) for one in questions)


def _corrected(state: Rounds, move: Correction) -> Rounds:
    if isinstance(move, Mark) and state.phase is not Phase.REVEALED:
        raise IllegalMove("Marks can be corrected once the answers are revealed.")
    require_a_player(state, move.seat)
    marks, change = state.marks, move.points
    if isinstance(move, Score):
        require_a_total(state, move)
        change -= state.totals[move.seat]
    if isinstance(move, Mark):
        most = state.question.card.most_points
        if move.seat not in marks:
            raise IllegalMove("That player sat this round out. Change their score with ADD.")
        if not 0 <= move.points <= most:
            raise IllegalMove(f"A mark for this round is from 0 to {most}.")
        marks, change = {**marks, move.seat: move.points}, move.points - marks[move.seat]
        state = replace(
            state, queries={s: one for s, one in state.queries.items() if s != move.seat}
        )
    total = max(0, state.totals[move.seat] + change)
    return replace(state, marks=marks, totals={**state.totals, move.seat: total})
