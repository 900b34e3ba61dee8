"""Fitting listed words into a grid: which could go where, and what can be told next."""

from collections.abc import Iterator, Mapping, Sequence

Slot = Sequence[int]
"""The places of one word."""


def fits(word: str, slot: Slot, known: Mapping[int, str]) -> bool:
    pairs = zip(slot, word, strict=False)
    return len(word) == len(slot) and all(known.get(place, one) == one for place, one in pairs)


def forced(
    slots: Sequence[Slot], words: Sequence[str], known: Mapping[int, str]
) -> Iterator[tuple[int, str, bool]]:
    """A slot's number, its word, and whether that is because no other word fits it.

    Otherwise it is because the word fits no other slot. The words are those of the slots.
    """
    written = {"".join(known.get(place, "_") for place in slot) for slot in slots}
    left = [word for word in words if word not in written]
    unfilled = [at for at, slot in enumerate(slots) if not all(place in known for place in slot)]
    choices = {at: [word for word in left if fits(word, slots[at], known)] for at in unfilled}
    for at, fitting in choices.items():
        if len(fitting) == 1:
            yield at, fitting[0], True
    for word in left:
        if len(homes := [at for at in unfilled if word in choices[at]]) == 1:
            yield homes[0], word, False


def stuck_at(slots: Sequence[Slot], words: Sequence[str], given: Mapping[int, str]) -> list[int]:
    """The places that are still empty when nothing more is forced."""
    known = dict(given)
    while step := next(forced(slots, words, known), None):
        known.update(zip(slots[step[0]], step[1], strict=True))
    return list(dict.fromkeys(place for slot in slots for place in slot if place not in known))
