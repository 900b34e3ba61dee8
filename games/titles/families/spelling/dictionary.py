"""The English words that games set and accept, in capitals. See words/CREDIT.txt.

Stored matches and printed codes depend on these lists. To change one, add files with the next
number, and a new edition of each game that reads them.
"""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).with_name("words")
_LONGEST = 16

_ENDINGS = {
    "S": ("",),
    "ES": ("",),
    "IES": ("Y",),
    "IED": ("Y",),
    "ED": ("", "E"),
    "ING": ("", "E"),
}
"""With what may have been taken off the stem."""


@cache
def _read(name: str) -> tuple[str, ...]:
    return tuple((_FOLDER / f"1-{name}.txt").read_text("ascii").upper().split())


def everyday() -> tuple[str, ...]:
    """Kind words that nearly everyone knows, in alphabetical order."""
    return _read("everyday")


@cache
def common() -> tuple[str, ...]:
    """Those, and the rest of a small dictionary. Show only the ones that pass `is_fit`."""
    return tuple(sorted((*everyday(), *_read("common"))))


@cache
def real(length: int) -> frozenset[str]:
    """Every word that is accepted, in British or American spelling. Never show one unasked."""
    rarer = (_FOLDER / "1-other.txt").read_text("ascii").upper().split()
    return frozenset(word for word in (*common(), *rarer) if len(word) == length)


def is_real(word: str) -> bool:
    return 2 <= len(word) <= _LONGEST and word in real(len(word))


def is_inflected(word: str) -> bool:
    """Whether it is only another word with S, ED or ING, and so a dull one to set."""
    stems = (
        word.removesuffix(ending) + mended
        for ending, mendings in _ENDINGS.items()
        if word.endswith(ending) and not word.endswith("SS")
        for mended in mendings
    )
    undoubled = (stem[:-1] if stem[-1:] == stem[-2:-1] else stem for stem in _bare(word))
    return any(len(stem) > 2 and stem in _common_set() for stem in (*stems, *undoubled))


@cache
def _common_set() -> frozenset[str]:
    return frozenset(common())


def _bare(word: str) -> list[str]:
    return [word.removesuffix(ending) for ending in ("ED", "ING") if word.endswith(ending)]
