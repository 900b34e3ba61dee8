"""A list of answers, at the end of a quiz or of a round."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from games.lists.dressing import Typed
from games.lists.question import Question, cut_at_the_answer
from games.lists.text import NUMBER

HEADING = re.compile(
    r"\W*(?:.{0,40}\W)?(?:answers|answer key|answer sheet|solutions|key)\b"
    r"(?: to .{0,30}| for .{0,30})?(?:\W*|:\s*(.+))",
    re.IGNORECASE,
)
ROUND = re.compile(
    r"\W*(?:(?:round|section|part) ?(?:[0-9]+|one|two|three|four|five|six|seven|eight|nine|ten|"
    r"(?-i:[A-H]\b))|(?:category|topic)(?= ?:))[-–—:.)\s]*",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?<![^\s,;])[AQ]?([0-9]{1,3})(?:[.):](?![0-9])| ?[-–=] ?(?=\D))\s*")

Given = list[tuple[int | None, str]]
"""Each answer, with its number if it has one."""


def read(lines: Sequence[Typed], waiting: list[Question]) -> tuple[int, list[Typed]]:
    """Answers the questions. Returns how many lines that took, and the headings among them."""
    given: Given = []
    at, headings = 0, []
    while at < len(lines) and len(given) < len(waiting):
        line = lines[at]
        is_numbered = any(n for n, _ in given) or any(one.count for one in lines[at : at + 3])
        has_no_number = line.count is None and not re.match(r"\w?[0-9]", line.text)
        label, _, rest = line.text.partition(":")
        if not at and not line.marker and (heading := HEADING.fullmatch(line.text)):
            headings.append(replace(line, text=label))
            given += _along(replace(line, text=heading[1])) if heading[1] else []
        elif is_a_round(line) or line.is_a_heading or (is_numbered and has_no_number):
            headings.append(line)
            given += _along(replace(line, text=rest)) if NUMBER.search(rest) else []
        else:
            given += _along(line)
        at += 1
    for question, answer in zip(waiting, _given_out(given, waiting), strict=True):
        answer = answer.removeprefix(question.text).lstrip(" :–—\t")
        question.answer, question.is_keyed = cut_at_the_answer(answer, answer)[1], True
    return at, headings


def is_a_round(line: Typed) -> bool:
    return bool(ROUND.match(line.text)) and not line.marker


def _along(line: Typed) -> Given:
    text = f"{line.count}. {line.text}" if line.count is not None else line.text
    numbers = list(_NUMBER.finditer(text))
    if not numbers or numbers[0].start():
        return [(None, text)]
    counts_up = all(int(one[1]) < int(after[1]) for one, after in pairwise(numbers))
    if not (counts_up and text[numbers[-1].end() :]):
        numbers = numbers[:1]
    ends = [*(one.start() for one in numbers[1:]), len(text)]
    return [
        (int(one[1]), text[one.end() : end].strip(" ,;\t"))
        for one, end in zip(numbers, ends, strict=True)
    ]


def _given_out(given: Given, waiting: list[Question]) -> list[str]:
    """By number where that is plain, and otherwise in order. If neither is, none is given."""
    if len(given) == 1 and len(parts := re.split(r"[,;]\s+|;", given[0][1])) == len(waiting):
        bare = [re.sub(rf"^{at}(?: |(?=[a-hA-H]$))", "", part) for at, part in enumerate(parts, 1)]
        return parts if set(bare) & set(parts) else bare
    counts, asked = [count for count, _ in given], [one.count for one in waiting]
    if None not in counts and len(set(asked)) == len(asked) and set(counts) <= set(asked):
        by_count = dict(given)
        return [by_count.get(count, "") for count in asked]
    are_in_order = None in (*counts, *asked) or counts in (asked, [*range(1, len(given) + 1)])
    if len(given) == len(waiting) and are_in_order:
        return [answer for _, answer in given]
    return [""] * len(waiting)
