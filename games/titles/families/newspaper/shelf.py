"""Words of one length, so arranged that any set of them is a bit mask."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase

_ONLY = {
    letter: bytes(ord("1") if byte == ord(letter) else ord("0") for byte in range(256))
    for letter in ascii_uppercase
}
_SET_BIT = re.compile("1")


class Shelf:
    def __init__(self, words: Sequence[str], length: int) -> None:
        self.words = words
        self.every = (1 << len(words)) - 1
        joined = "".join(words).encode("ascii")
        self.having = [
            {letter: int(b"0" + column.translate(table), 2) for letter, table in _ONLY.items()}
            for column in (joined[at::length][::-1] for at in range(length))
        ]
        """By position and then by letter, the words that have it there."""

    def among(self, mask: int) -> list[str]:
        return [self.words[bit.start()] for bit in _SET_BIT.finditer(f"{mask:b}"[::-1])]


def mask_of(chosen: Iterable[bool]) -> int:
    """From a yes or a no for each word of a shelf."""
    return int("0" + "".join("1" if one else "0" for one in chosen)[::-1], 2)
