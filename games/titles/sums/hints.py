"""A way into each kind of sum, which stops short of its answer."""

import re

from games.titles.families.sums.sums import GAP, MINUS

_COUNTED_ON = 10


def hint_for(written: str) -> str:
    numbers = [int(one) for one in re.findall("[0-9]+", written)]
    if written.startswith("Half"):
        return f"Share {numbers[0]} fairly between two."
    if written.startswith("Double"):
        return f"It is {numbers[0]} + {numbers[0]}."
    if "/" in written:
        taken, parts, whole = numbers
        return f"Share {whole} into {parts} equal parts, and take {taken} of them."
    first, second = numbers
    if not written.endswith(GAP):
        return _for_a_gap(written, first, second)
    if "×" in written:
        return _for_times(*sorted(numbers))
    if "÷" in written:
        return f"Count in {second}s up to {first}. How many steps is that?"
    if MINUS in written:
        return f"Start at {second}, and count up to {first}. How far is that?"
    return _for_adding(*sorted(numbers))


def _for_a_gap(written: str, first: int, second: int) -> str:
    if MINUS not in written:
        return f"Start at {first}, and count up to {second}. How far is that?"
    if written.startswith(GAP):
        return f"Put back what was taken away: {second} + {first}."
    return f"Start at {first}, and count back to {second}. How far is that?"


def _for_times(fewer: int, more: int) -> str:
    if fewer == 1:
        return f"It is just one lot of {more}."
    return f"{fewer - 1} × {more} is {(fewer - 1) * more}. Add one more {more}."


def _for_adding(less: int, more: int) -> str:
    if less <= _COUNTED_ON:
        return f"Start at {more}, and count on {less}."
    if less % 10 == 0:
        return f"Start at {more}, and count on in tens, {less // 10} times."
    tens = less - less % 10
    return f"{more} + {tens} is {more + tens}. Now add {less % 10}."
