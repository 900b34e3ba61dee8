"""Signs that a paste has been misread, whatever its shape. Someone is then asked to look.

No reader knows every layout, but a right reading gives rows that are like one another.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from games.lists.dressing import Paste
from games.lists.entries import Entry, Out
from games.lists.kinds import CHOICES, CLUE, Kind
from games.lists.written_quiz import ASKS
from games.rules.wording import listed, quoted

_PLAIN = re.compile(r"(?:[^\W_]|[-\s.,'’\"“”&!?%£$€\u0300-\u036f\u0900-\u0dff])+")
_MOST_FOR_A_FEW = 15
"""Words of the paste for each entry, where there are only one or two."""
_LONGEST_ANSWER = 8
"""In words."""


def doubt_about(entries: Sequence[Entry], paste: Paste, kind: Kind) -> str:
    kept = [one for one in entries if not one.out]
    if not kind.is_one_column:
        return next(_in_a_quiz(entries, kept), "")
    if kind.are_names:
        return ""
    if len(kept) < 3:
        is_much = sum(line.length for line in paste.lines) > _MOST_FOR_A_FEW * len(kept) > 0
        return (
            f"Only {listed([quoted(one.text) for one in kept])} could be found." if is_much else ""
        )
    for odd in kept:
        if not _PLAIN.fullmatch(unicodedata.normalize("NFKD", odd.text)):
            return f"{quoted(odd.text)} is taken as one word, though it has signs in it."
    for odd in (*_unlike_the_rest(kept), *_set_apart(entries, paste)):
        return f"{quoted(odd.text)} is unlike the rest, and may not be one of the words."
    return ""


def _unlike_the_rest(kept: Sequence[Entry]) -> Iterator[Entry]:
    lengths = [len(one.text.split()) for one in kept]
    if sum(CLUE in one.row for one in kept) * 3 >= len(kept):
        for one, length in zip(kept, lengths, strict=True):
            if length > 4 or (CLUE not in one.row and (length > 1 or not one.text.isalpha())):
                yield one
        return
    if lengths[0] > 1 == max(lengths[1:]) and kept[0].text[0].isupper() and kept[4:]:
        yield kept[0]
    yield from (one for one in kept if CLUE in one.row and one in (kept[0], kept[-1]))
    are_single = 2 * lengths.count(1) >= len(kept) - 1
    if sum(abs(one - after) > 1 for one, after in pairwise(lengths)) > 0.7 * len(kept):
        # Long and short by turns, as words and their clues are.
        yield kept[lengths.index(max(lengths))]
    if kept[-1].text.isdigit() and not any(re.search("[0-9]", one.text) for one in kept[:-1]):
        yield kept[-1]
    for at, (one, length) in enumerate(zip(kept, lengths, strict=True)):
        others = [*kept[:at], *kept[at + 1 :]] if at in (0, len(kept) - 1) else []
        is_loud = others and one.text[0].isupper() and all(o.text[0].islower() for o in others)
        stands_out = one.text[0].isupper() or " and " in one.text
        is_a_lot = length > (4 if not stands_out else 2 if others else 3)
        if are_single and (is_a_lot or (is_loud and (length > 1 or _is_a_plural(one.text)))):
            yield one


def _is_a_plural(word: str) -> bool:
    """As a title is. A name or a month has its capital by right."""
    return bool(re.search("[^aeiosu]s$|[^m]es$", word))


def _set_apart(entries: Sequence[Entry], paste: Paste) -> Iterator[Entry]:
    """A line or two, with no heading, that a gap or a note parts from either end of the list."""
    kept: dict[int, list[Entry]] = {}
    for one in entries:
        if not one.out:
            kept.setdefault(one.line, []).append(one)
    headings = {one.line for one in entries if one.out == Out.HEADING}
    block, blocks = 0, []
    for before, line in zip([None, *paste.lines], paste.lines, strict=False):
        block += bool(before and (line.follows_a_gap or before.number not in kept))
        if line.number in kept:
            blocks.append((block, line, bool(before and before.number in headings)))
    groups = [list(group) for _, group in groupby(blocks, key=lambda one: one[0])]
    if not groups[1:] or max(map(len, groups)) < 3:
        return
    for group in (groups[0], groups[-1]):
        _, line, is_headed = group[0]
        first = kept[line.number][0]
        has_a_place = line.marker or is_headed or line.number in headings or CLUE in first.row
        if len(group) < 3 and line.text[0].isupper() and not has_a_place:
            yield first


def _in_a_quiz(entries: Sequence[Entry], kept: Sequence[Entry]) -> Iterator[str]:
    for one in kept:
        answer = one.row["answer"]
        if CHOICES in one.row:
            continue
        if len(answer.split()) > _LONGEST_ANSWER:
            yield f"{quoted(answer)} is long for an answer, and players would have to type it."
        if re.search(r"\w: |^\(?[a-hA-H][.)] |\w \w+\?$", answer) or re.search(r"\? \S", one.text):
            yield f"The answer to {quoted(one.text)} is taken to be {quoted(answer)}."
    asking = [one for one in kept if ASKS.search(one.text)]
    for one in (*kept[:1], *kept[-1:]) if 3 * len(asking) >= 2 * len(kept) else ():
        if one not in asking and len(one.text.split()) < 6:
            yield f"{quoted(one.text)} is unlike the rest, and may not be a question."
    first, last = (kept[0].line, kept[-1].line) if kept else (0, 0)
    for one in entries:
        if one.out == Out.NOTE and first < one.line < last and one.text.endswith("?"):
            yield f"{quoted(one.text)} is left out, and may be a question."
    answers = [one.row["answer"] for one in kept]
    for texts in (answers, [one.text for one in kept]):
        if texts[2:] and _begin_with_a_label(texts):
            yield f"{quoted(texts[0])} may begin with a label that is no part of it."
    if answers[2:] and answers[0] and len(set(answers)) == 1:
        yield f"Every answer is taken to be {quoted(answers[0])}."


def _begin_with_a_label(texts: Sequence[str]) -> bool:
    """Such as "A1", "A2" and "A3", or "of 5" on each."""
    numbers = [re.match(r"\D{0,9}([0-9]+)\W? \w", text) for text in texts]
    found = [int(one[1]) for one in numbers if one]
    are_in_turn = found == [*range(1, len(texts) + 1)]
    return are_in_turn or (found == [len(texts)] * len(texts) and texts[0][0].islower())
