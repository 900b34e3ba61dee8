"""What one player, or a spectator, knows of the word."""

from dataclasses import dataclass

from games.lists.languages import Language
from games.rules import Seat

BLANK = "_"


@dataclass(frozen=True)
class Guess:
    text: str
    """A letter without its accent, or a try at the whole word."""

    right: bool


@dataclass(frozen=True)
class WordView:
    guesser: Seat
    petals: int
    shown: str
    """The word with a BLANK for each letter not yet found. Empty until it is chosen."""

    alphabet: str
    guesses: tuple[Guess, ...]
    over: bool

    word: str
    """For whoever chose it, and for everyone once the game is over."""

    choices: tuple[str, ...]
    """The list, for whoever is about to choose. The computer takes its word from here."""

    language: Language | None = None

    @property
    def misses(self) -> list[str]:
        return [guess.text for guess in self.guesses if not guess.right]

    @property
    def petals_left(self) -> int:
        return self.petals - len(self.misses)

    @property
    def tried(self) -> set[str]:
        return {guess.text for guess in self.guesses}
