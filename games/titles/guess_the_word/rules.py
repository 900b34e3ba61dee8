"""Guess the word. Alone, it comes from a list. With two, seat 1 chooses it and seat 2 guesses."""

from dataclasses import dataclass, replace

from games.lists import languages
from games.lists.languages import Language
from games.rules import (
    BadNotation,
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
from games.rules.options import Number
from games.rules.variety import freshest
from games.rules.wording import counted, listed
from games.titles.families.guessing.keys import keys
from games.titles.families.spelling.letters import (
    JOINERS,
    LATIN,
    alphabet_of,
    capitals,
    composed,
    letters_of,
    plain,
)
from games.titles.guess_the_word.view import BLANK, Guess, WordView
from games.titles.guess_the_word.words import fault_in, playable

CHOOSER: Seat = 1

_WHOLE = "whole"
_BACK = "back"
_LETTERS = "Letters"
_UNCHOSEN = ("en", "en-typed", "typed")


@dataclass(frozen=True)
class State:
    guesser: Seat
    petals: int
    choices: tuple[str, ...]
    word: str = ""
    guesses: tuple[Guess, ...] = ()
    language: Language | None = None

    follows_the_word: bool = False
    """Whether the chooser's word decides the language, as no list or choice has."""

    edition: int = 1

    @property
    def shown(self) -> str:
        found = set("".join(guess.text for guess in self.guesses if guess.right) + JOINERS)
        return "".join(char if plain(char, self.language) in found else BLANK for char in self.word)

    @property
    def petals_left(self) -> int:
        return self.petals - sum(not guess.right for guess in self.guesses)


class GuessTheWord(Rules[State, str, WordView]):
    seats = range(1, 3)
    options = (Number("petals", "Petals", 10, 5, 12),)
    example = "E"
    wordy = True
    edition = 3

    def start(self, setup: Setup) -> State:
        words, language = playable(setup.content), languages.language_in(setup.content)
        petals = int(setup.options["petals"])
        if setup.seats == 1:
            word = Chance(setup.seed).pick(freshest(words, setup.spent, 1), "word")
            return State(1, petals, (), word, language=language)
        return State(
            2,
            petals,
            tuple(sorted(words)),
            language=language,
            follows_the_word=setup.edition > 1 and (not language or language.code in _UNCHOSEN),
            edition=setup.edition,
        )

    def respell(self, state: State, text: str) -> str:
        language = _language_of(state, text)
        return capitals(text, language) or text if language else text.replace("ẞ", "SS")

    def to_act(self, state: State) -> tuple[Seat, ...]:
        if not state.word:
            return (CHOOSER,)
        return () if self.outcome(state) else (state.guesser,)

    def used(self, state: State) -> list[str]:
        return [state.word] if state.guesser == 1 else []

    def parse(self, text: str) -> str:
        word = composed(text)
        if not letters_of(word):
            raise BadNotation("That has no letters in it. Type a letter, like E, or a word.")
        if alphabet_of(word) is None:
            raise BadNotation(fault_in(word))
        return word

    def format(self, move: str) -> str:
        return move

    def apply(self, state: State, seat: Seat, move: str) -> State:
        if state.word:
            return replace(state, guesses=(*state.guesses, _judged(state, move)))
        if fault := fault_in(move):
            raise IllegalMove(fault)
        return replace(state, word=move, choices=(), language=_language_of(state, move))

    def outcome(self, state: State) -> Outcome | None:
        if not state.word:
            return None
        if BLANK not in state.shown:
            guessed = True
            reason = f"The word was {state.word}, with {counted(state.petals_left, 'petal')} left."
        elif not state.petals_left:
            guessed = False
            reason = f"The last petal fell. The word was {state.word}."
        else:
            return None
        if state.guesser == 1:
            return Outcome((1 if guessed else 2,), reason)
        return Outcome.won_by(state.guesser if guessed else CHOOSER, reason)

    def view(self, state: State, viewer: Seat | None) -> WordView:
        return self._sight(state, viewer, over=self.outcome(state) is not None)

    def laid_open(self, state: State, viewer: Seat | None) -> WordView:
        return self._sight(state, viewer, over=True)

    def _sight(self, state: State, viewer: Seat | None, over: bool) -> WordView:
        chooses = viewer == CHOOSER != state.guesser
        return WordView(
            state.guesser,
            state.petals,
            state.shown,
            _keys(state),
            state.guesses,
            over,
            word=state.word if over or chooses else "",
            choices=state.choices if chooses else (),
            language=state.language,
        )

    def is_private(self, view: WordView, seat: Seat) -> bool:
        return not view.shown

    def prompt(self, view: WordView, seat: Seat, draft: Draft) -> Prompt:
        if not view.shown:
            entry = Entry("Your secret word", button="Hide it")
            return Prompt("Type a word for the other player to guess.", entries=(entry,))
        press = draft[-1] if draft else _BACK
        if press == _WHOLE:
            return Prompt(
                "Type the whole word. A wrong one costs a petal.",
                (_WHOLE,),
                buttons=(Button(_BACK, "Back to the letters"),),
                entries=(Entry("The whole word", button="Guess"),),
            )
        buttons = (*keys(view.alphabet, _LETTERS, view.tried), Button(_WHOLE, "I know!", _LETTERS))
        prompt = Prompt("Choose a letter.", buttons=buttons)
        if press == _BACK:
            return prompt
        if press in view.tried:
            return replace(prompt, refusal=_tried_already(press))
        if press not in set(view.alphabet):
            return replace(prompt, refusal="That is not one of the letters. Choose another.")
        return replace(prompt, draft=(press,), move=press, read_back=press)

    def narrate(self, view: WordView, mover: Seat, names: Names) -> str:
        if not view.guesses:
            return f"{names[mover]} hid a word of {len(letters_of(view.shown))} letters."
        guess = view.guesses[-1]
        tried = f"{names[mover]} tried {guess.text}"
        if not guess.right:
            return f"{tried}, and a petal fell, leaving {view.petals_left}."
        if len(guess.text) > 1:
            return f"{tried}: that is the word."
        letters = plain(letters_of(view.shown), view.language)
        places = [str(place) for place, one in enumerate(letters, 1) if one == guess.text]
        return f"{tried}: yes, {'letters' if places[1:] else 'letter'} {listed(places)}."

    def record(self, view: WordView) -> list[tuple[Seat, str]]:
        chosen = [(CHOOSER, view.word)] if view.word and view.guesser != CHOOSER else []
        return [*chosen, *((view.guesser, guess.text) for guess in view.guesses)]


def _language_of(state: State, move: str) -> Language | None:
    if state.word or not state.follows_the_word:
        return state.language
    return languages.of_a_secret(move) if state.edition > 2 else languages.first_guess([move])


def _keys(state: State) -> str:
    return alphabet_of(state.word, state.language) or LATIN


def _tried_already(text: str) -> str:
    return f"You have tried {text} already. Choose something else."


def _judged(state: State, move: str) -> Guess:
    """A refusal here depends only on what the guesser can already see."""
    letters, text = (plain(letters_of(word), state.language) for word in (state.word, move))
    if text == "SS":
        # A typed ß arrives in capitals.
        text = "S"
    alphabet = _keys(state)
    if not set(text).issubset(alphabet):
        raise IllegalMove(f"This word uses the letters {alphabet[0]} to {alphabet[-1]}. Try those.")
    if len(text) not in (1, len(letters)):
        raise IllegalMove(f"Guess one letter, or the whole word, which has {len(letters)} letters.")
    if any(guess.text == text for guess in state.guesses):
        raise IllegalMove(_tried_already(text))
    return Guess(text, text in letters)


RULES = GuessTheWord()
