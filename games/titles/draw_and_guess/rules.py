"""Draw and guess. A turn has three stages: the drawer looks, then draws, and then all are told."""

from collections import Counter
from dataclasses import replace

from games.rules import IllegalMove, Seat, Setup
from games.rules.chance import Chance
from games.rules.options import Choice, Number
from games.rules.variety import freshest
from games.rules.wording import counted
from games.titles.draw_and_guess.guesses import gives_away, is_right, spells_out
from games.titles.draw_and_guess.words import GRADES, words
from games.titles.families.parlour.party import Key, Party, Piece, Show, Task
from games.titles.families.parlour.rules import Parlour
from games.titles.families.sealed.matching import plain_words

GRADE = Choice("grade", "Words", "medium", {one: one.capitalize() for one in GRADES})
SECONDS = Number("seconds", "Seconds to draw", 80, 0, 300)

LOOKING, DRAWING, TOLD = range(3)

_RIGHT, _CLOSE = "right", "close"

_FEWEST_TURNS = 4
_MOST_GUESSES = {1: 15, 2: 100}
"""In a turn, by edition. A team's devices share them."""


def _turn(state: Party) -> tuple[int, int]:
    """From 0, with how far it has got."""
    return divmod(state.stage - 1, 3)


def _drawer(state: Party, turn: int) -> Seat:
    return state.players[turn % len(state.players)]


def _is_right(state: Party, turn: int, guess: str) -> bool:
    return is_right(guess, state.deal[turn], state.edition)


def _has_the_word(state: Party, turn: int, clue: str) -> bool:
    told, word = plain_words(clue), state.deal[turn]
    if state.edition == 1:
        return word.casefold() in "".join(told)
    return spells_out(clue, word) or any(_is_right(state, turn, one) for one in told)


def _marked(state: Party, turn: int, key: Key) -> Party:
    guess = state.work[key].words
    if _is_right(state, turn, guess):
        return state.judging(key, _RIGHT)
    return state.judging(key, _CLOSE) if gives_away(guess, state.deal[turn]) else state


def _as_shown(state: Party, key: Key, guess: Piece, may_read_it: bool) -> Piece:
    if guess.verdict == _RIGHT:
        return Piece("Got it!", by=key.seat)
    if key in state.hidden:
        return state.piece(*key)
    if guess.verdict == _CLOSE:
        return replace(guess, words=f"{guess.words} (close!)" if may_read_it else "Close!")
    return guess


def _finders(state: Party, turn: int) -> list[Seat]:
    """The quickest first."""
    return [key.seat for key, one in state.work.of(3 * turn + 2).items() if one.verdict == _RIGHT]


def _points_of_the_turn(state: Party) -> Counter[Seat]:
    """2 for the first to guess it and 1 for the rest. The drawer gets 2 if anyone does."""
    turn, _ = _turn(state)
    finders, drawer = _finders(state, turn), _drawer(state, turn)
    return Counter([*finders, finders[0], drawer, drawer] if finders else [])


class DrawAndGuess(Parlour):
    seats = range(3, 14)
    options = (GRADE, SECONDS)
    longest_answer = 60
    edition = 2

    def deal(self, setup: Setup) -> tuple[str, ...]:
        """Everyone draws as often as everyone else."""
        players = setup.seats - 1
        turns = players * -(-_FEWEST_TURNS // players)
        fresh = freshest(words(GRADE.of(setup.options)), setup.spent, turns)
        return tuple(Chance(setup.seed).shuffled(fresh, "words")[:turns])

    def used(self, state: Party) -> tuple[str, ...]:
        return tuple(state.deal[: _turn(state)[0] + 1])

    def stages(self, state: Party) -> int:
        return 3 * len(state.deal)

    def order(self, state: Party) -> list[Seat]:
        return sorted(state.players, key=lambda seat: seat != _drawer(state, _turn(state)[0]))

    def task(self, state: Party, seat: Seat) -> Task | None:
        turn, part = _turn(state)
        draws = seat == _drawer(state, turn)
        if part == LOOKING and draws:
            given = (Piece(state.deal[turn]),)
            return Task(
                "You will draw this.", "choice", given=given, choices={"READY": "I am ready"}
            )
        if part == DRAWING and draws:
            return Task("Draw, with no letters.", "drawing", "Your drawing", is_open=True)
        if part == DRAWING:
            return Task("What is it?", label="Your guess", is_open=True, repeats=True)
        return None

    def take(self, state: Party, key: Key, task: Task) -> Party:
        turn, part = _turn(state)
        said = state.work[key].words
        if part == LOOKING:
            return state.finishing(key.seat)
        if key.number:
            state = _marked(state, turn, key)
            return self._guessed(state, key, state.work[key].verdict == _RIGHT)
        if _has_the_word(state, turn, said):
            raise IllegalMove("That gives it away. Describe it without the word itself.")
        return state

    def _guessed(self, state: Party, key: Key, has_found_it: bool) -> Party:
        is_done = has_found_it or key.number >= _MOST_GUESSES[state.edition]
        after = state.finishing(key.seat) if is_done else state
        drawer = _drawer(state, _turn(state)[0])
        return after.finishing(drawer) if after.waiting == (drawer,) else after

    def is_in_the_know(self, state: Party, seat: Seat) -> bool:
        """Whoever has guessed the word needs no telling."""
        turn, part = _turn(state)
        return part == DRAWING and seat == _drawer(state, turn)

    def may_be_awarded(self, state: Party) -> tuple[Seat, ...]:
        turn, part = _turn(state)
        out = (_drawer(state, turn), *_finders(state, turn))
        return tuple(seat for seat in state.players if part != LOOKING and seat not in out)

    def award(self, state: Party, seat: Seat) -> Party:
        turn, _ = _turn(state)
        key = Key(3 * turn + 2, seat, _MOST_GUESSES[state.edition] + 1)
        return self._guessed(_marked(state.adding(key, state.deal[turn]), turn, key), key, True)

    def stand_in(self, state: Party, key: Key) -> str:
        turn = (key.stage - 1) // 3
        return str(state.deal[turn]) if state.work[key].verdict == _RIGHT else "?"

    def _drawn(self, state: Party, turn: int) -> Piece:
        return state.piece(3 * turn + 2, _drawer(state, turn))

    def show(self, state: Party, viewer: Seat | None) -> Show:
        turn, part = _turn(state)
        word, drawer = state.deal[turn], _drawer(state, turn)
        above = f"Turn {turn + 1} of {len(state.deal)}: {{0}} draws"
        if part == LOOKING:
            return Show("Get ready to guess", above, about=(drawer,), onward="Start drawing")
        knows = part == TOLD or viewer in (drawer, *_finders(state, turn))
        guesses = [
            _as_shown(state, key, guess, knows or viewer == key.seat)
            for key, guess in state.work.of(3 * turn + 2).items()
            if key.number
        ]
        show = Show(word, above, (self._drawn(state, turn), *guesses), about=(drawer,))
        if part == TOLD:
            return replace(
                show, onward="Next turn" if turn + 1 < len(state.deal) else "Final scores"
            )
        heading = word if knows else f"A word of {counted(len(word), 'letter')}"
        return replace(
            show, heading=heading, onward="Show the word", seconds=SECONDS.of(state.options)
        )

    def points(self, state: Party) -> Counter[Seat]:
        return Counter(state.banked) + _points_of_the_turn(state)

    def settled(self, state: Party) -> Counter[Seat]:
        """Until the next turn, the leader can still say that someone called it out."""
        return _points_of_the_turn(state) if _turn(state)[1] == TOLD else Counter()

    def album(self, state: Party) -> list[Show]:
        drawn = (
            replace(self._drawn(state, turn), note=word) for turn, word in enumerate(state.deal)
        )
        pieces = tuple(one for one in drawn if not one.is_a_pass)
        return [Show("The gallery", pieces=pieces, layout="row")]


RULES = DrawAndGuess()
