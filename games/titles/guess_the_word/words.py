"""Which words can be played."""

from functools import lru_cache

from games.rules import BadOptions, Content, Options
from games.titles.families.spelling.letters import alphabet_of, letters_of, listed_words

LONGEST = 40


def fault_in(word: str) -> str:
    """Why this cannot be the word, or "". It never quotes the word, which may be a secret."""
    if alphabet_of(word) is None:
        return (
            "Use letters from one alphabet: Latin, Greek or Cyrillic. "
            "Accents, spaces, hyphens and apostrophes are fine."
        )
    if len(letters_of(word)) < 2:
        return "A word needs at least two letters. Choose a longer one."
    if len(word) > LONGEST:
        return f"There is room for {LONGEST} letters and spaces. Choose something shorter."
    return ""


def playable(content: Content) -> tuple[str, ...]:
    """Raises BadOptions if the list has no word that can be played."""
    words = listed_words(content)
    if usable := _without_faults(words):
        return usable
    advice = fault_in(words[0]) if words else "Choose a list, or type some words."
    raise BadOptions(f"None of those words can be played. {advice}")


@lru_cache(maxsize=32)
def _without_faults(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in words if not fault_in(word))


def left_out(options: Options, content: Content) -> dict[str, str]:
    reason = f"not 2 to {LONGEST} letters of one alphabet"
    return {word: reason for word in listed_words(content) if fault_in(word)}
