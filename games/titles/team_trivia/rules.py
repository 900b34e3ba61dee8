"""Team trivia: a point for each right answer, and a number question to break a tie."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from games.rules import LEADER, Button, Content, Draft, IllegalMove, Names, Prompt, Seat, Setup
from games.rules.chance import Chance
from games.rules.notation import tidy
from games.rules.options import Number
from games.rules.trail import Trail
from games.rules.wording import counted, listed
from games.titles.families.party.moves import Aside, Cue, Mark, Move, Say
from games.titles.families.party.prompts import pressed
from games.titles.families.quiz.rounds import Round, is_built, title_in
from games.titles.families.sealed import estimates
from games.titles.families.sealed.lists import IN_ORDER
from games.titles.families.sealed.rounds import Card, Phase, Query, Question, Rounds, RoundView
from games.titles.families.sealed.rules import SealedRounds
from games.titles.families.sums import sums
from games.titles.team_trivia import cards, first_marking, prompts, quiz, running
from games.titles.team_trivia.answers import right_letters, with_each_bracket
from games.titles.team_trivia.marking import Verdict, is_about_spelling, verdict_on
from games.titles.team_trivia.slips import without_slips, words_in
from games.titles.team_trivia.state import Quiz, QuizView, Stretch, Verb, read_aside

TIE_BREAK = "Tie-break: the nearest guess wins"

_WITH_KINDS = 4
"""The first edition with kinds of question, jokers and teams on paper."""


def is_tie_break(card: Card) -> bool:
    return card.heading == TIE_BREAK


def _lists(setup: Setup) -> Content:
    return quiz.unasked(setup.options, setup.content, setup.spent)


def _rounds(setup: Setup) -> list[Round]:
    return quiz.rounds(_lists(setup), setup.options, Chance(setup.seed), setup.edition > 2)


def _verdict(question: Question, words: str) -> Verdict:
    card, answer = question.card, question.answer
    if card.choices:
        right = [answer] if card.is_to_order else right_letters(answer, card.choices)
        return Verdict.RIGHT if words in right else Verdict.WRONG
    if card.edition == 1:
        return Verdict.RIGHT if first_marking.is_right(card.text, answer, words) else Verdict.WRONG
    if card.edition < _WITH_KINDS:
        return verdict_on(card.text, answer, words)
    readings = {words}
    if not is_about_spelling(card.text):
        readings.add(without_slips(words, answer, question.known_words))
    return max(verdict_on(card.text, with_each_bracket(answer), one) for one in readings)


def _letter_of(card: Card, words: str) -> str:
    by_text = dict(zip(map(tidy, card.choices), card.lettered, strict=True))
    letter = words if words in card.lettered else by_text.get(words)
    if letter is None:
        raise IllegalMove(f"Choose {listed(card.lettered, 'or')}.")
    return letter


class TeamTrivia(SealedRounds):
    """Its states are `Quiz`es, and its views `QuizView`s."""

    edition = _WITH_KINDS
    options = (
        Number("rounds", "Rounds", 3, 1, 6),
        Number("questions", "Questions a round", 5, 1, 10),
        IN_ORDER,
        quiz.OF_SUMS,
        *sums.OPTIONS,
    )

    def questions(self, setup: Setup) -> list[Question]:
        rounds, questions = _rounds(setup), []
        for number, one in enumerate(rounds, 1):
            name = f"Round {number} of {len(rounds)}: {one.category}"
            for place, row in enumerate(one.rows, 1):
                heading = f"{name} · Question {place} of {len(one.rows)}"
                question = cards.question_of(row, heading, setup.edition >= _WITH_KINDS)
                questions.append(
                    replace(question, card=replace(question.card, seconds=one.seconds))
                )
        known = words_in(" ".join(f"{one.card.text} {one.answer}" for one in questions))
        return [replace(one, known_words=known) for one in questions]

    def spares(self, setup: Setup) -> list[Question]:
        chance, content = Chance(setup.seed), _lists(setup)
        rows = quiz.tie_breaks(content, quiz.rounds(content, setup.options, chance), chance)
        return [estimates.estimate(row, TIE_BREAK) for row in rows]

    def start(self, setup: Setup) -> Quiz:
        plan: list[Stretch] = []
        for one in _rounds(setup):
            before = plan[-1].last if plan else 0
            how = one.seconds, one.has_joker, one.is_held, is_built(one.rows)
            plan.append(Stretch(one.category, before + 1, before + len(one.rows), *how))
        return Quiz(**vars(super().start(setup)), title=title_in(setup.content), plan=tuple(plan))

    def parse(self, text: str) -> Move:
        return read_aside(text) or super().parse(text)

    def round_of(self, state: Rounds) -> int:
        """It rises as a question is closed unrevealed, and as a round's jokers are."""
        now = cast(Quiz, state)
        begun = sum(one.has_joker for one in now.plan if one.first <= now.number)
        return now.closings + begun

    def led(self, state: Rounds, move: Move) -> Quiz:
        now = cast(Quiz, state)
        if now.phase is Phase.OVER or not isinstance(move, Aside | Cue):
            after = cast(Quiz, super().led(now, move))
            return running.with_jokers(now, after, False) if isinstance(move, Mark) else after
        if isinstance(move, Aside):
            after = running.with_an_aside(now, move)
        elif move is Cue.NEXT:
            after = running.moved_on(now, self._ask_the_next, self._marked)
        else:
            after = (running.closed if move is Cue.REVEAL else running.ended)(now, self._marked)
        return replace(after, moves=Trail.of(after.moves).plus((LEADER, move)))

    def _ask_the_next(self, now: Quiz) -> Quiz:
        return cast(Quiz, self.move_on(now))

    def _marked(self, now: Quiz) -> Quiz:
        after = running.with_jokers(now, cast(Quiz, self.reveal(now)), True)
        if not cards.is_nearest(now.question.card):
            return after
        away = estimates.distances(now.question.answer, now.sealed.opened())
        best = {now.number: min(away.values())} if away else {}
        return replace(after, nearest={**now.nearest, **best})

    def played(self, state: Rounds, seat: Seat, move: Move) -> Rounds:
        now = cast(Quiz, state)
        if now.phase is not Phase.BETWEEN:
            return super().played(now, seat, move)
        if move == Aside(Verb.JOKER, seat):
            now = running.with_an_aside(now, Aside(Verb.JOKER, seat))
        elif move != Say():
            raise IllegalMove("The round has not begun. Play your joker, or pass.")
        moves = Trail.of(now.moves).plus((seat, move))
        return replace(now, decided=now.decided | {seat}, moves=moves)

    def was_cut_short(self, state: Rounds) -> bool:
        # Where every team is on paper, no question has marks.
        is_unmarked = not state.marks and not cast(Quiz, state).on_paper
        return state.number < len(state.questions) or is_unmarked

    def view(self, state: Rounds, viewer: Seat | None) -> QuizView:
        now = cast(Quiz, state)
        stretch = now.stretch
        asked = now.questions[stretch.first - 1 : stretch.last] if now.pause == "tally" else ()
        shared = (
            "title",
            "plan",
            "place",
            "pause",
            "on_paper",
            "doubled",
            "tallies",
            "pulled_back",
        )
        return QuizView(
            **vars(replace(super().view(now, viewer), waiting=now.waiting)),
            **{name: getattr(now, name) for name in shared},
            may_play_a_joker=now.may_play_a_joker,
            has_asides=now.questions[0].card.edition >= _WITH_KINDS,
            key=tuple(
                cards.to_mark_by(one.card, one.answer, now.nearest.get(number))
                for number, one in enumerate(asked, stretch.first)
            ),
        )

    def is_private(self, view: RoundView, seat: Seat) -> bool:
        """A joker is played in the open."""
        return seat != LEADER and view.phase is not Phase.BETWEEN

    def for_a_player(self, view: RoundView, seat: Seat, draft: Draft) -> Prompt:
        seen = cast(QuizView, view)
        if seen.phase is Phase.BETWEEN:
            return prompts.about_a_joker(seen, seat, draft)
        if seen.card and seen.card.is_to_order and seen.phase is Phase.ANSWERING:
            return prompts.to_put_in_order(seen, seen.card, draft)
        return super().for_a_player(seen, seat, draft)

    def for_the_leader(self, view: RoundView, draft: Draft) -> Prompt:
        seen = cast(QuizView, view)
        if seen.phase is Phase.OVER or not seen.has_asides:
            return super().for_the_leader(seen, draft)
        if seen.phase in (Phase.READY, Phase.BETWEEN):
            return prompts.between_rounds(seen, draft)
        return pressed(prompts.reworded(super().for_the_leader(seen, ()), seen), draft)

    def corrections(self, view: RoundView, seat: Seat) -> Sequence[Button]:
        if seat in view.queries:
            return prompts.right_or_wrong(view, seat)
        return super().corrections(view, seat)

    def narrate(self, view: RoundView, mover: Seat, names: Names) -> str:
        seen, move = cast(QuizView, view), view.moves[-1][1] if view.moves else None
        if mover != LEADER and seen.phase is not Phase.BETWEEN:
            return super().narrate(seen, mover, names)
        if isinstance(move, Aside):
            return _on_an_aside(seen, move, names[move.seat])
        if mover != LEADER:
            return f"{names[mover]} kept the joker."
        if isinstance(move, Cue) and seen.phase is Phase.BETWEEN:
            return f"Round {seen.place + 1}: {seen.stretch.name}." if not seen.key else "Marking."
        if isinstance(move, Cue) and seen.card:
            # A held round's questions follow a REVEAL, and its answers a NEXT.
            cue = Cue.REVEAL if seen.phase is Phase.REVEALED else Cue.NEXT
            seen = replace(seen, moves=[(LEADER, cue)])
        return super().narrate(seen, mover, names)

    def decider(self, table: Rounds) -> Question | None:
        played = sum(is_tie_break(question.card) for question in table.questions)
        # Teams that all pass a tie-break have chosen to share the win.
        declined = played and not any(table.sealed.opened().values())
        if len(table.leaders) < 2 or played == len(table.spares) or declined:
            return None
        spare = table.spares[played]
        return replace(spare, card=replace(spare.card, only=table.leaders))

    def accept(self, question: Question, words: str) -> str:
        card = question.card
        if cards.is_nearest(card):
            return estimates.accept_guess(card, words)
        if card.is_to_order:
            return cards.accept_order(card, words)
        if card.choices:
            return _letter_of(card, words)
        # A verdict is remembered, so reaching it now leaves the reveal nothing to work out.
        _verdict(question, words)
        return words

    def mark(self, question: Question, answers: Mapping[Seat, str]) -> dict[Seat, int]:
        if cards.is_nearest(question.card):
            return estimates.nearest(question.answer, answers)
        return {
            seat: int(_verdict(question, words) is Verdict.RIGHT) for seat, words in answers.items()
        }

    def queries(self, question: Question, answers: Mapping[Seat, str]) -> dict[Seat, Query]:
        if cards.is_nearest(question.card):
            return {}
        near = (
            seat for seat, words in answers.items() if _verdict(question, words) is Verdict.NEAR
        )
        return dict.fromkeys(near, Query("Near?", "Right", 1))

    def spoken_answer(self, view: RoundView) -> str:
        return cards.said(view.card, view.answer) if view.card else view.answer


def _on_an_aside(view: QuizView, aside: Aside, name: str) -> str:
    if aside.verb == Verb.ROUND:
        points = view.worth(aside.seat, aside.points or 0)
        return f"{name} scored {counted(points, 'point')} on paper."
    if aside.verb == Verb.PAPER:
        return f"{name} is on paper." if aside.seat in view.on_paper else f"{name} is on a screen."
    return f"{name} played the joker." if aside.seat in view.doubled else f"{name} kept the joker."


RULES = TeamTrivia()
