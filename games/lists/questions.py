"""A quiz as people write one out: questions, with choices and answers beside or below them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from games.lists.dressing import Typed
from games.lists.entries import Out
from games.lists.text import NUMBER

_ASKS = re.compile(
    r"(?:q(?:uestion)? ?#?([0-9]{1,3})\b[.:)]?(?: ?[-–—])?|q(?:uestion)?[.:)]|q\t)\s*",
    re.IGNORECASE,
)
_ANSWER = r"(?:the )?(?:(?:correct|right) )?(?:answer|ans|solution)s?(?: ?[0-9]{1,3})?|correct"
_ANSWERS = re.compile(
    rf"[^\w(\[]*[(\[]?(?:(?:{_ANSWER})(?:\s*[:=]|\.| [-–—]| is\b:?)|a ?[0-9]{{1,3}}[.:)]|a[.:)\t])\s*"
    r"|(?:→|->|=>|➡\ufe0f?|👉) *",
    re.IGNORECASE,
)
_ANSWER_IN_A_LINE = re.compile(
    rf"[-–—|\s]*[(\[]?(?<!\w)(?:(?i:{_ANSWER})(?:\s*[:=]| [-–—])|(?<=\s)Ans\.|(?<=\s)A[0-9]*:)\s*"
)
_CHOICE = re.compile(r"(?:(?<=\s)|^)([*✓✔✅]? ?)\(?([a-hA-H])[.):]\s+")
_MARKED_RIGHT = re.compile(
    r"^[*✓✔✅] ?|\s*(?:[*✓✔✅]\ufe0f?|[(\[](?:correct|right)(?: answer)?[)\]]|<-+ ?\w*)$",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(?:explanation|note|hint|fun fact|fact|source|feedback|reason|points?|difficulty)\b ?:"
    r"|\(?[0-9]+ (?:points?|marks?|pts)\)?$",
    re.IGNORECASE,
)
_WORTH = re.compile(r"\s*[(\[][0-9]+ ?(?:points?|marks?|pts?)[)\]]", re.IGNORECASE)
_TRUE_OR_FALSE = re.compile(r"(.+?[.?!”\"])[-–—:\s]+[(\[]?(true|false)[)\]]?\.?", re.IGNORECASE)
ROUND = re.compile(
    r"\W*(?:(?:round|section|part) ?(?:[0-9]+|one|two|three|four|five|six|seven|eight|nine|ten|"
    r"(?-i:[A-H]\b))|(?:category|topic)(?= ?:))[-–—:.)\s]*",
    re.IGNORECASE,
)
_KEY = re.compile(
    r"\W*(?:.{0,40}\W)?(?:answers|answer key|answer sheet|solutions|key)\b(?: to .{0,30}| for .{0,30})?"
    r"(?:\W*|:\s*(.+))",
    re.IGNORECASE,
)
_A_QUESTION = re.compile(
    r"\?|_{2}|^(?:name|true or false|what|which|who|how|where|when|complete|finish)\b",
    re.IGNORECASE,
)
_LONGEST_HEADING = 7
"""In words."""


@dataclass
class Question:
    line: int
    count: int | None
    text: str
    round: str
    answer: str = ""
    choices: list[str] = field(default_factory=list)
    marked: list[str] = field(default_factory=list)
    """The choices that are starred, ticked or in bold."""
    below: list[Typed] = field(default_factory=list)
    """The lines under it that say nothing of what they are."""
    bold: tuple[str, ...] = ()

    @property
    def is_answered(self) -> bool:
        return bool(self.answer) or 0 < len(self.marked) < len(self.choices)


@dataclass
class Quiz:
    questions: list[Question] = field(default_factory=list)
    aside: dict[int, tuple[str, Out]] = field(default_factory=dict)
    """By line number."""


def written_out(lines: Sequence[Typed]) -> Quiz:
    lines = list(map(_numbered_by_q, lines))
    reader = _Reader(lines)
    at = 0
    while at < len(lines):
        at = reader.read_a_key(at) or reader.read_a_line(at)
    for question in reader.quiz.questions:
        _settle(question, reader.quiz)
    return reader.quiz


def _numbered_by_q(line: Typed) -> Typed:
    found = _ASKS.match(line.text)
    if found is None:
        return line
    return replace(
        line, text=line.text[found.end() :], marker=f"Q{found[1] or ''}", is_a_heading=False
    )


class _Reader:
    def __init__(self, lines: Sequence[Typed]) -> None:
        self.lines, self.quiz, self.round = lines, Quiz(), ""
        self.open: Question | None = None
        """The question that the next line may belong to."""
        self.keyed = 0
        """How many questions the lists of answers so far have been for."""
        asking = [line for line in lines if _A_QUESTION.search(line.text)]
        numbered = [line for line in lines if line.count is not None or line.marker == "Q"]
        self.is_numbered = bool(numbered) and 2 * len(numbered) >= len(asking)
        self.has_questions = bool(asking or numbered)

    def read_a_line(self, at: int) -> int:
        """Returns the next to read."""
        line, question = self.lines[at], self.open
        following = self.lines[at + 1] if at + 1 < len(self.lines) else None
        if (
            question
            and not line.marker.startswith("Q")
            and self._belongs(question, line, following)
        ):
            return at + 1
        if self._is_a_heading(line, following):
            self._head(line, following)
        elif self._asks(line, following):
            self.open = Question(line.number, line.count, line.text, self.round, bold=line.bold)
            self.quiz.questions.append(self.open)
            _take_what_is_beside(self.open)
        elif question and not question.is_answered:
            question.below.append(line)
        else:
            self.quiz.aside[line.number] = (line.text, Out.NOTE)
        return at + 1

    def _belongs(self, question: Question, line: Typed, following: Typed | None) -> bool:
        """Whether it says that it is a choice or the answer, or carries the question on."""
        choice, answer = _CHOICE.match(line.text), _ANSWERS.match(line.text)
        letter = choice[2].lower() if choice else ""
        is_next = letter == ascii_lowercase[len(question.choices) : len(question.choices) + 1]
        has_a_b = following and (b := _CHOICE.match(following.text)) and b[2] in "bB"
        if choice and is_next and (letter != "a" or has_a_b or _choices_in(line.text)):
            text, question.answer = _cut_at_the_answer(line.text, question.answer)
            _add_choices(question, _choices_in(text, letter, 1), line.bold)
        elif answer and not question.answer:
            question.answer = _without_brackets(line.text[answer.end() :], answer[0])
        elif _REMARK.match(line.text):
            self.quiz.aside[line.number] = (line.text, Out.NOTE)
        elif self._carries_on(question, line):
            question.text = f"{question.text} {line.text}".strip()
            _take_what_is_beside(question)
        else:
            return False
        return True

    def _carries_on(self, question: Question, line: Typed) -> bool:
        if not question.text:
            return True
        is_open = not (question.below or question.choices or question.answer or line.marker)
        is_wrapped = "?" in line.text and "?" not in question.text and not line.follows_a_gap
        return is_open and is_wrapped and (self.is_numbered or line.text[0].islower())

    def _is_a_heading(self, line: Typed, following: Typed | None) -> bool:
        if line.marker.startswith("Q") or following is None or "?" in line.text:
            return False
        if (
            line.is_a_heading
            or ROUND.match(line.text)
            or re.fullmatch(r"(?i).{,30} round:?", line.text)
        ):
            return True
        is_awaited = self.open and not (self.open.below or _has_an_answer_beside(self.open))
        is_awaited = is_awaited and not line.follows_a_gap and not line.bold
        is_short = line.length <= _LONGEST_HEADING and line.text[-1] not in ".!"
        is_plain = not (
            line.marker or _ANSWER_IN_A_LINE.search(line.text) or self._asks(line, following)
        )
        is_above = self._asks(following, None) or not self.quiz.questions
        return is_short and is_plain and is_above and not is_awaited

    def _head(self, line: Typed, following: Typed | None) -> None:
        self.open = None
        is_first = not self.quiz.questions and not self.round
        is_titled = any(why == Out.TITLE for _, why in self.quiz.aside.values())
        if is_first and not is_titled and not ROUND.match(line.text):
            self.quiz.aside[line.number] = (line.text, Out.TITLE)
        else:
            self.quiz.aside[line.number] = (line.text, Out.HEADING)
        self.round = (ROUND.sub("", line.text, 1) or line.text).strip(": ")
        if (
            following
            and is_first
            and not self._asks(following, None)
            and not ROUND.match(line.text)
        ):
            self.round = ""

    def _asks(self, line: Typed, following: Typed | None) -> bool:
        if line.count is not None or line.marker == "Q":
            return True
        if self.is_numbered:
            is_answered = following and _ANSWERS.match(following.text)
            return "?" in line.text and bool(is_answered or split_off(line.text)[1])
        is_answered = following and (
            _ANSWERS.match(following.text) or _CHOICE.match(following.text)
        )
        is_awaited = self.open and not (self.open.below or _has_an_answer_beside(self.open))
        if is_awaited and "?" not in line.text and not line.follows_a_gap and self.has_questions:
            return False
        return bool(_A_QUESTION.search(line.text) or is_answered or split_off(line.text)[1])

    def read_a_key(self, at: int) -> int:
        """A list of answers, at the end of the quiz or of a round. Returns 0 if none begins here."""
        waiting = [one for one in self.quiz.questions[self.keyed :] if not one.is_answered]
        line, heading = self.lines[at], _KEY.fullmatch(self.lines[at].text)
        heading = None if line.marker or "?" in line.text else heading
        is_bare = waiting[1:] and not any(
            one.below or _has_an_answer_beside(one) for one in waiting
        )
        starts_again = is_bare and line.count == 1 and not self._asks_in_words(line)
        if not waiting or not (heading or starts_again):
            return 0
        if heading:
            self.quiz.aside[line.number] = (line.text.partition(":")[0], Out.HEADER)
        given = _along(replace(line, text=heading[1])) if heading and heading[1] else []
        at += bool(heading)
        while at < len(self.lines) and len(given) < len(waiting):
            line = self.lines[at]
            is_numbered = any(count for count, _ in given) or any(
                one.count for one in self.lines[at : at + 3]
            )
            is_a_round = ROUND.match(line.text) and not line.marker
            if (
                is_a_round
                or line.is_a_heading
                or (is_numbered and line.count is None and not re.match(r"\w?[0-9]", line.text))
            ):
                self.quiz.aside[line.number] = (line.text, Out.HEADER)
                given += (
                    _along(replace(line, text=line.text.partition(":")[2]))
                    if NUMBER.search(line.text.partition(":")[2])
                    else []
                )
            else:
                given += _along(line)
            at += 1
        _give_out(given, waiting)
        self.keyed, self.open = len(self.quiz.questions), None
        return at

    def _asks_in_words(self, line: Typed) -> bool:
        return bool(_A_QUESTION.search(line.text)) or line.length > 6


def _along(line: Typed) -> list[tuple[int | None, str]]:
    """A key's answers on one line, each with its number if it has one."""
    text = f"{line.count}. {line.text}" if line.count is not None else line.text
    numbers = list(
        re.finditer(r"(?<![^\s,;])[AQ]?([0-9]{1,3})(?:[.):](?![0-9])| ?[-–=] ?(?=\D))\s*", text)
    )
    counts = [int(one[1]) for one in numbers]
    if not numbers or numbers[0].start():
        return [(None, text)]
    if (
        any(after <= before for before, after in zip(counts, counts[1:], strict=False))
        or not text[numbers[-1].end() :]
    ):
        numbers = numbers[:1]
    ends = [*(one.start() for one in numbers[1:]), len(text)]
    return [
        (int(one[1]), text[one.end() : end].strip(" ,;\t"))
        for one, end in zip(numbers, ends, strict=True)
    ]


def _give_out(given: list[tuple[int | None, str]], waiting: list[Question]) -> None:
    """By number where that is plain, and otherwise in order. If neither is, none is given."""
    if len(given) == 1 and len(parts := re.split(r"[,;]\s*", given[0][1])) == len(waiting):
        given = [(None, part) for part in parts]
    counts, asked = [count for count, _ in given], [one.count for one in waiting]
    if None not in counts and len(set(asked)) == len(asked) and set(counts) <= set(asked):
        by_count = dict(given)
        answers = [by_count.get(count, "") for count in asked]
    elif len(given) == len(waiting) and (
        None in (*counts, *asked) or counts in (asked, [*range(1, len(given) + 1)])
    ):
        answers = [answer for _, answer in given]
    else:
        answers = [""] * len(waiting)
    for question, answer in zip(waiting, answers, strict=True):
        answer = answer.removeprefix(question.text).lstrip(" :–—\t")
        question.answer = _cut_at_the_answer(answer, answer)[1] or "\0"


def _take_what_is_beside(question: Question) -> None:
    text, question.answer = _cut_at_the_answer(_WORTH.sub("", question.text), question.answer)
    if choices := _choices_in(text):
        first = next(one for one in _CHOICE.finditer(text) if one[2] in "aA")
        text = text[: first.start()]
        _add_choices(question, choices, question.bold)
    question.text = text.strip()


def _cut_at_the_answer(text: str, otherwise: str) -> tuple[str, str]:
    found = [one for one in _ANSWER_IN_A_LINE.finditer(text) if one.end() < len(text)]
    if not found or ("A:" in found[-1][0] and re.search(r"\sB: ", text[found[-1].end() :])):
        return text, otherwise
    last = found[-1]
    return text[: last.start()], _without_brackets(text[last.end() :], last[0])


def _without_brackets(answer: str, label: str) -> str:
    return re.sub(r"[)\]]\.?$", "", answer) if re.search(r"[(\[]", label) else answer


def _choices_in(text: str, first: str = "a", fewest: int = 2) -> list[str]:
    """Lettered in order, each with any star that it has."""
    places: list[re.Match[str]] = []
    for one in _CHOICE.finditer(text):
        if one[2].lower() == chr(ord(first) + len(places)) and (
            not places or one[0].strip()[-1] == places[0][0].strip()[-1]
        ):
            places.append(one)
    ends = [*(one.start() for one in places[1:]), len(text)]
    choices = [
        one[1].strip() + re.sub(r"(?:[,;/|]|,? or)$", "", text[one.end() : end].strip()).strip()
        for one, end in zip(places, ends, strict=False)
    ]
    return choices if len(choices) >= fewest else []


def _add_choices(question: Question, texts: Sequence[str], bold: Sequence[str]) -> None:
    for text in texts:
        choice = _MARKED_RIGHT.sub("", text).strip()
        question.choices.append(choice)
        if choice != text or any(_CHOICE.sub("", one, 1) == choice for one in bold):
            question.marked.append(choice)


def split_off(text: str) -> tuple[str, str]:
    """A question, and the answer that follows it on its line with no label, if any does."""
    if found := _TRUE_OR_FALSE.fullmatch(text):
        return found[1], found[2].capitalize()
    if "\t" in text:
        question, _, answer = text.rpartition("\t")
        return question.strip(), answer
    if found := re.fullmatch(
        r"(.+\?[”’\"')]?)(?:[ :=,;|…→>]|\.{2,}|[-–—](?![0-9.£$€]))+(\S.*)", text
    ):
        answer = re.fullmatch(r"\(([^()]+)\)|\[([^][]+)]", found[2])
        return found[1], answer[1] or answer[2] if answer else found[2]
    for pattern in (
        r"(.+)(?: = | ?→ ?| -> )(.+)",
        r"(.{8,}?\D)(?: [-–] |—)(.+)",
        r"(.{12,}) [(\[]([^()]+)[)\]]",
    ):
        if "?" not in text and (found := re.fullmatch(pattern, text)):
            return found[1].strip(), found[2].strip()
    if found := re.fullmatch(r"([0-9][-0-9 .+x×*/÷]*)=([0-9.]+)", text):
        return found[1].strip(), found[2]
    return text, ""


def _has_an_answer_beside(question: Question) -> bool:
    return question.is_answered or bool(split_off(question.text)[1])


def _settle(question: Question, quiz: Quiz) -> None:
    """What has no label is settled last: a line below is the answer, and several are choices."""
    below = question.below
    if (
        below[1:]
        and not question.choices
        and (
            question.answer
            or all(one.marker for one in below)
            or any(_MARKED_RIGHT.search(one.text) for one in below)
        )
    ):
        for line in below:
            _add_choices(question, [line.text], line.bold)
        below = []
    if not question.is_answered:
        text, answer = split_off(question.text)
        bold = next((one for one in question.bold if question.text.endswith(f" {one}")), "")
        if bold and not answer:
            text, answer = question.text.removesuffix(bold).rstrip(" -–—:"), bold
        is_a_remark = below and (below[0].follows_a_gap or below[0].length > 5)
        if answer and (not below or is_a_remark):
            question.text, question.answer = text, answer
        elif below[2:] and not any(one.follows_a_gap for one in below[1:]):
            _add_choices(
                question, [one.text for one in below], [b for one in below for b in one.bold]
            )
            below = []
        elif below:
            question.answer, below = below[0].text, below[1:]
    question.answer = question.answer.strip("\0")
    quiz.aside |= {line.number: (line.text, Out.NOTE) for line in below}
