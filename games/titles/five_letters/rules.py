"""Five letters. Alone, the word comes of the seed. With two, seat 1 hides it and seat 2 guesses."""

from dataclasses import dataclass, field, replace
from typing import Literal

from games.rules import (
    Button,
    Draft,
    Entry,
    IllegalMove,
    Names,
    Outcome,
    Prompt,
    Rules,
    Seat,
    Setup,
)
from games.rules.chance import Chance
from games.rules.keyboard import QWERTY
from games.rules.variety import freshest
from games.rules.wording import counted
from games.titles.families.spelling import dictionary, speller
from games.titles.families.spelling.speller import GIVE_UP, HINT, HINT_STEPS
from games.titles.five_letters.hints import Told, next_hint
from games.titles.five_letters.words import (
    GUESSES,
    LETTERS,
    Guess,
    Mark,
    answers,
    best_marks,
    fit_answers,
    marked,
)

HIDER: Seat = 1

_KEYS = "Letters"
_FIRST_ASK = "Guess any word of five letters."
_LOOKS: dict[Mark, Literal["ruled-out", "ringed", "filled"]] = {
    Mark.ABSENT: "ruled-out",
    Mark.PRESENT: "ringed",
    Mark.PLACED: "filled",
}


@dataclass(frozen=True)
class GuessesView:
    guesser: Seat
    is_hidden: bool
    guesses: tuple[Guess, ...]
    told: Told
    gave_up: bool
    over: bool

    word: str
    """For whoever hid it, and for everyone once the game is over."""

    @property
    def is_alone(self) -> bool:
        return self.guesser == HIDER

    @property
    def is_found(self) -> bool:
        return any(min(guess.marks) is Mark.PLACED for guess in self.guesses)

    @property
    def known(self) -> dict[str, Mark]:
        """The best that the guesses and the hints say of each letter."""
        named = dict.fromkeys(self.told.letters, Mark.PRESENT)
        placed = {letter: Mark.PLACED for _, letter in self.told.places}
        return named | best_marks(self.guesses) | placed


@dataclass(frozen=True)
class State:
    guesser: Seat
    word: str = ""
    guesses: tuple[Guess, ...] = ()
    told: Told = field(default_factory=Told)
    gave_up: bool = False

    @property
    def is_over(self) -> bool:
        tried = [guess.word for guess in self.guesses]
        return self.gave_up or self.word in tried or len(tried) == GUESSES


class FiveLetters(Rules[State, str, GuessesView]):
    seats = range(1, 3)
    example = "CRANE"
    edition = 2

    def start(self, setup: Setup) -> State:
        if setup.seats == 2:
            return State(2)
        words = answers() if setup.edition == 1 else fit_answers()
        return State(1, Chance(setup.seed).pick(freshest(words, setup.spent, 1), "word"))

    def to_act(self, state: State) -> tuple[Seat, ...]:
        if not state.word:
            return (HIDER,)
        return () if state.is_over else (state.guesser,)

    def used(self, state: State) -> list[str]:
        return [state.word] if state.guesser == HIDER else []

    def parse(self, text: str) -> str:
        return speller.read_word(text)

    def format(self, move: str) -> str:
        return move

    def apply(self, state: State, seat: Seat, move: str) -> State:
        if not state.word:
            _require_fit_to_hide(move)
            return replace(state, word=move)
        if move == GIVE_UP:
            return replace(state, gave_up=True)
        if move == HINT:
            _require_a_hint_left(state)
            return replace(state, told=next_hint(state.told, state.word, list(state.guesses)))
        _require_a_new_guess(state, move)
        guesses = (*state.guesses, marked(move, state.word))
        return replace(state, guesses=guesses, told=replace(state.told, step=0, saying=""))

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        view = self.view(state, None)
        tries = counted(len(state.guesses), "guess", "guesses")
        how = f", found in {tries}{with_hints(view)}" * view.is_found
        reason = f"The word was {state.word}{how}."
        if view.is_alone:
            return Outcome((1 if view.is_found else 2,), reason)
        return Outcome.won_by(state.guesser if view.is_found else HIDER, reason)

    def view(self, state: State, viewer: Seat | None) -> GuessesView:
        return _sight(state, viewer, over=state.is_over)

    def laid_open(self, state: State, viewer: Seat | None) -> GuessesView:
        return _sight(state, viewer, over=True)

    def is_private(self, view: GuessesView, seat: Seat) -> bool:
        return not view.is_hidden

    def prompt(self, view: GuessesView, seat: Seat, draft: Draft) -> Prompt:
        known = view.known
        buttons = [_key(letter, known.get(letter)) for letter in QWERTY]
        buttons.append(speller.rub_out_key(_KEYS))
        if not view.is_hidden:
            ask = "Hide a word of five letters for the other player to find."
            entry = Entry("Your secret word", button="Hide it")
            return speller.spelling(ask, draft, {}, buttons, entry)
        if view.is_alone:
            # Quiet, since it lies just above the keys and a slip would count as a hint.
            step = view.told.step
            hint = replace(speller.hint_button(step), enabled=step < HINT_STEPS, quiet=True)
            buttons += [hint, speller.stop_button("Give up")]
        ask = f"Guess {len(view.guesses) + 1} of {GUESSES}." if view.guesses else _FIRST_ASK
        entry = Entry("Tap the letters, or type", button="Guess")
        return speller.spelling(
            view.told.saying or ask, draft, {}, buttons, entry, "Give up, and see the word?"
        )

    def narrate(self, view: GuessesView, mover: Seat, names: Names) -> str:
        if view.gave_up:
            return f"{names[mover]} gave up."
        if view.told.step:
            return "Asked for a hint."
        return view.guesses[-1].spoken if view.guesses else f"{names[mover]} hid a word."

    def record(self, view: GuessesView) -> list[tuple[Seat, str]] | None:
        if view.is_alone:
            return None
        guessed = [*(guess.word for guess in view.guesses), *[GIVE_UP] * view.gave_up]
        hidden = [(HIDER, view.word)] if view.word else []
        return [*hidden, *((view.guesser, move) for move in guessed)]


def with_hints(view: GuessesView) -> str:
    return f", with {counted(view.told.count, 'hint')}" * bool(view.told.count)


def _sight(state: State, viewer: Seat | None, over: bool) -> GuessesView:
    word = state.word if over or viewer == HIDER != state.guesser else ""
    return GuessesView(
        state.guesser, bool(state.word), state.guesses, state.told, state.gave_up, over, word
    )


def _key(letter: str, mark: Mark | None) -> Button:
    if mark is None:
        return Button(letter, letter, _KEYS, types=letter)
    return Button(letter, f"{letter}, {mark.name.lower()}", _KEYS, types=letter, look=_LOOKS[mark])


def _require_fit_to_hide(word: str) -> None:
    """A refusal never quotes the word, since the guesser may be looking."""
    if len(word) != LETTERS:
        raise IllegalMove("Your word needs exactly five letters. Choose another.")
    if not dictionary.is_real(word):
        raise IllegalMove("That is not in our dictionary. Check the spelling, or choose another.")


def _require_a_hint_left(state: State) -> None:
    if state.guesser != HIDER:
        raise IllegalMove("Hints are for playing alone. Ask whoever hid the word.")
    if state.told.step == HINT_STEPS:
        raise IllegalMove(f"There are no more hints until you guess. {state.told.saying}")


def _require_a_new_guess(state: State, word: str) -> None:
    if len(word) != LETTERS:
        raise IllegalMove(f"{word} has {counted(len(word), 'letter')}. Try a word of five.")
    if any(guess.word == word for guess in state.guesses):
        raise IllegalMove(f"You have tried {word} already. Try another word.")
    speller.require_real(word)


RULES = FiveLetters()
