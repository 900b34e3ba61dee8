"""Small helpers for sentences that players read."""

from collections.abc import Iterable

_LONGEST_QUOTE = 30


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Join items as speech does: "A1, B1 and C1"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def counted(number: int, one: str, many: str = "") -> str:
    """A number with its noun: "1 square", "3 squares"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def sentence(words: str) -> str:
    """With a capital and a full stop. Names of squares keep their own capitals."""
    return f"{words[:1].upper()}{words[1:]}."


def quoted(text: str) -> str:
    """Someone's own words inside a message, cut short and made printable."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return f"“{shown}{'…' if len(text) > _LONGEST_QUOTE else ''}”"


YOU = "You"
"""The name of someone who plays alone, and has given none."""


def ordinal(number: int) -> str:
    ending = (
        "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending}"
