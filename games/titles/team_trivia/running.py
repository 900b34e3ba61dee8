"""The course of a quiz: rounds that open and close, answers that are held, jokers and paper."""

from collections.abc import Callable
from dataclasses import replace

from games.rules import IllegalMove, Seat
from games.rules.trail import Trail
from games.titles.families.party.envelopes import Envelopes
from games.titles.families.party.moves import Aside, Cue
from games.titles.families.party.rules import require_a_player
from games.titles.families.quiz.pictures import steps_back
from games.titles.families.sealed.rounds import Phase
from games.titles.team_trivia.state import Quiz, Verb

Step = Callable[[Quiz], Quiz]


def moved_on(quiz: Quiz, ask_the_next: Step, reveal: Step) -> Quiz:
    if quiz.phase is Phase.ANSWERING:
        if quiz.pulled_back < steps_back(quiz.question.card.picture):
            return replace(quiz, pulled_back=quiz.pulled_back + 1)
        return ask_the_next(quiz)
    if quiz.number + 1 in quiz.held:
        return _opened(quiz, quiz.number + 1, reveal)
    is_at_its_end = quiz.number == quiz.stretch.last
    if is_at_its_end and quiz.on_paper and not quiz.pause:
        return replace(quiz, phase=Phase.BETWEEN, pause="tally", tallies={})
    if is_at_its_end and quiz.place + 1 < len(quiz.plan):
        quiz = replace(quiz, place=quiz.place + 1)
    if (
        quiz.number + 1 == quiz.stretch.first
        and quiz.stretch.is_announced
        and quiz.pause != "opening"
    ):
        return replace(quiz, phase=Phase.BETWEEN, pause="opening", decided=frozenset())
    return ask_the_next(replace(quiz, pause="", pulled_back=0))


def closed(quiz: Quiz, reveal: Step) -> Quiz:
    """The leader has ended the time for a question."""
    if quiz.phase is not Phase.ANSWERING or not (
        quiz.stretch.is_held and quiz.number <= quiz.stretch.last
    ):
        return reveal(quiz)
    quiz = replace(quiz, held={**quiz.held, quiz.number: quiz.sealed}, closings=quiz.closings + 1)
    if quiz.number == quiz.stretch.last:
        return _opened(quiz, quiz.stretch.first, reveal)
    return replace(quiz, number=quiz.number + 1, sealed=Envelopes(), pulled_back=0)


def _opened(quiz: Quiz, number: int, reveal: Step) -> Quiz:
    held = dict(quiz.held)
    sealed = held.pop(number)
    after = reveal(replace(quiz, phase=Phase.ANSWERING, number=number, sealed=sealed, held=held))
    # In the record, answers stand before the move that closed their question.
    before, answers = list(quiz.moves), list(after.moves)[len(quiz.moves) :]
    closings = [at for at, (_, move) in enumerate(before) if move is Cue.REVEAL]
    at = [*closings, len(before)][number - 1]
    return replace(after, moves=Trail.of([*before[:at], *answers, *before[at:]]))


def ended(quiz: Quiz, reveal: Step) -> Quiz:
    """Answers that were being held still score."""
    for number in sorted(quiz.held):
        quiz = _opened(quiz, number, reveal)
    return replace(quiz, phase=Phase.OVER, pause="")


def with_jokers(before: Quiz, after: Quiz, is_a_new_mark: bool) -> Quiz:
    """Whatever a mark has just added, or a correction has changed, counts again."""
    totals = dict(after.totals)
    for seat in after.doubled:
        gained = after.marks.get(seat, 0) - (0 if is_a_new_mark else before.marks.get(seat, 0))
        totals[seat] = max(0, totals[seat] + gained)
    return replace(after, totals=totals)


def with_an_aside(quiz: Quiz, aside: Aside) -> Quiz:
    require_a_player(quiz, aside.seat)
    if aside.verb == Verb.JOKER:
        return _with_a_joker(quiz, aside.seat)
    if aside.verb == Verb.ROUND:
        return _tallied(quiz, aside.seat, aside.points or 0)
    if quiz.phase is not Phase.READY and quiz.pause != "opening":
        raise IllegalMove("A team can go to paper only before a round begins.")
    return replace(quiz, on_paper=quiz.on_paper ^ {aside.seat})


def _with_a_joker(quiz: Quiz, seat: Seat) -> Quiz:
    if seat not in quiz.may_play_a_joker:
        raise IllegalMove("A joker is played once, before a round that allows it.")
    others = {one: place for one, place in quiz.jokers.items() if one != seat}
    jokers = others if seat in quiz.jokers else {**others, seat: quiz.place}
    return replace(quiz, jokers=jokers, decided=quiz.decided | {seat})


def _tallied(quiz: Quiz, seat: Seat, points: int) -> Quiz:
    if quiz.pause != "tally" or seat not in quiz.on_paper:
        raise IllegalMove("A round’s score is for a team on paper, at the end of that round.")
    if points > quiz.stretch.size:
        raise IllegalMove(f"This round is out of {quiz.stretch.size}. Type how many were right.")
    gained = (points - quiz.tallies.get(seat, 0)) * (2 if seat in quiz.doubled else 1)
    totals = {**quiz.totals, seat: max(0, quiz.totals[seat] + gained)}
    return replace(quiz, totals=totals, tallies={**quiz.tallies, seat: points})
