"""A quiz as people write one out: questions, with choices and answers beside or below them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

from games.lists import answer_keys
from games.lists.answer_keys import ROUND
from games.lists.dressing import Typed
from games.lists.entries import Out
from games.lists.question import (
    ANSWER_IN_A_LINE,
    ANSWER_LABEL,
    CHOICE,
    Question,
    choices_in,
    cut_at_the_answer,
    split_off,
    without_brackets,
)

_Q = re.compile(
    r"(?:q(?:uestion)? ?#?([0-9]{1,3})\b(?: ?(?:of|/) ?[0-9]+\b)?[.:)]?(?: ?[-–—])?"
    r"|q(?:uestion)?[.:)]|q\t)\s*",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(?:explanation|note|hint|fun fact|fact|source|feedback|reason|points?|difficulty)\b ?:"
    r"|\(?[0-9]+ (?:points?|marks?|pts)\)?$",
    re.IGNORECASE,
)
_A_BUTTON = re.compile(
    r"\W*(?:(?:click|tap)(?: here)? (?:to|for) )?(?:(?:show|reveal|see|view|hide|check) )?"
    r"(?:the )?(?:answer|solution)\W*|reveal",
    re.IGNORECASE,
)
"""What a quiz site has between a question and its answer."""
_CLUTTER = re.compile(
    r"advertisement|sponsored|skip to .*|(?:next|previous)(?: question)?|share(?: this)?|"
    r"(?:difficulty|posted|updated|by) ?:.*|home [>/»].*|page [0-9]+(?: of [0-9]+)?|"
    r"terms in this set.*|total points.*",
    re.IGNORECASE,
)
_A_KIND = re.compile(r"(?i)true or false\W?|(?:finish|complete|name) the \w+\W?")
"""A title that says what its questions are like."""
_MARKING = re.compile(r"\s+(?:PTS|DIF|REF|OBJ|TOP|MSC|KEY|NAT):.*")
"""After an answer, in a publisher's bank of tests."""
ASKS = re.compile(
    r"\?|_{2}|^(?:name|true or false|what|which|who|how|where|when|complete|finish)\b",
    re.IGNORECASE,
)
_LONGEST_HEADING = 7
"""In words."""


@dataclass
class Quiz:
    questions: list[Question] = field(default_factory=list)
    aside: dict[int, tuple[str, Out]] = field(default_factory=dict)
    """By line number."""


def read(lines: Sequence[Typed]) -> Quiz:
    clutter = {one.number: (one.text, Out.NOTE) for one in lines if _is_clutter(one)}
    lines = [_numbered_by_q(one) for one in lines if one.number not in clutter]
    reader = _Reader(lines)
    reader.quiz.aside |= clutter
    at = 0
    while at < len(lines):
        at = reader.read_a_key(at) or reader.read_a_line(at)
    for question in reader.quiz.questions:
        reader.quiz.aside |= {line.number: (line.text, Out.NOTE) for line in question.settle()}
    return reader.quiz


def _is_clutter(line: Typed) -> bool:
    """A web page's own words. One word straight under a question may be its answer."""
    is_apart = line.follows_a_gap or line.length > 1 or line.text.isupper()
    return bool(_CLUTTER.fullmatch(line.text)) and is_apart and not line.marker


def _numbered_by_q(line: Typed) -> Typed:
    found = _Q.match(line.text)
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
        asking = [line for line in lines if ASKS.search(line.text)]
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
        is_a_footer = line.follows_a_gap and following is None
        if self._is_a_heading(line, following):
            self._head(line, following)
        elif self._asks(line, following):
            self.open = Question(line.number, line.count, line.text, self.round, bold=line.bold)
            self.quiz.questions.append(self.open)
            self.open.take_what_is_beside()
        elif question and not question.is_answered and not (question.below and is_a_footer):
            question.below.append(line)
        else:
            self.quiz.aside[line.number] = (line.text, Out.NOTE)
        return at + 1

    def _belongs(self, question: Question, line: Typed, following: Typed | None) -> bool:
        """Whether it says that it is a choice or the answer, or carries the question on."""
        choice, answer = CHOICE.match(line.text), ANSWER_LABEL.match(line.text)
        letter = choice[2].lower() if choice else ""
        is_next = letter == ascii_lowercase[len(question.choices) : len(question.choices) + 1]
        has_a_b = following and (b := CHOICE.match(following.text)) and b[2] in "bB"
        if choice and is_next and (letter != "a" or has_a_b or choices_in(line.text)):
            text, question.answer = cut_at_the_answer(line.text, question.answer)
            question.add_choices(choices_in(text, letter, 1), line.bold)
        elif answer and not question.answer and line.text[answer.end() :]:
            said = _MARKING.sub("", line.text[answer.end() :])
            question.answer = without_brackets(said, answer[0])
        elif _REMARK.match(line.text) or _A_BUTTON.fullmatch(line.text):
            self.quiz.aside[line.number] = (line.text, Out.NOTE)
        elif self._carries_on(question, line):
            question.text = f"{question.text} {line.text}".strip()
            question.take_what_is_beside()
        else:
            return False
        return True

    def _carries_on(self, question: Question, line: Typed) -> bool:
        if not question.text:
            return True
        is_open = not (question.below or question.choices or question.has_an_answer or line.marker)
        is_wrapped = "?" in line.text and "?" not in question.text and not line.follows_a_gap
        return is_open and is_wrapped and (self.is_numbered or line.text[0].islower())

    def _is_a_heading(self, line: Typed, following: Typed | None) -> bool:
        if line.marker.startswith("Q") or following is None:
            return False
        is_over_questions = "?" in following.text and not split_off(line.text)[1]
        is_a_title = _A_KIND.fullmatch(line.text) or (is_over_questions and line.text.istitle())
        if not self.quiz.questions and not line.marker and is_a_title:
            return True
        if "?" in line.text:
            return False
        if (
            line.is_a_heading
            or ROUND.match(line.text)
            or re.fullmatch(r"(?i).{,30} round:?", line.text)
        ):
            return True
        is_awaited = self.open and self.open.awaits_an_answer
        is_awaited = is_awaited and not line.follows_a_gap and not line.bold
        ends_a_group = self.open and following.follows_a_gap and not line.follows_a_gap
        is_awaited = is_awaited or ends_a_group
        is_short = line.length <= _LONGEST_HEADING and line.text[-1] not in ".!"
        is_plain = not (
            line.marker or ANSWER_IN_A_LINE.search(line.text) or self._asks(line, following)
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
            is_answered = following and ANSWER_LABEL.match(following.text)
            has_an_answer = split_off(line.text)[1] and line.text[-1] not in "!?"
            return "?" in line.text and bool(is_answered or has_an_answer)
        is_answered = following and (
            ANSWER_LABEL.match(following.text) or CHOICE.match(following.text)
        )
        is_awaited = self.open and self.open.awaits_an_answer
        if is_awaited and "?" not in line.text and not line.follows_a_gap and self.has_questions:
            return False
        return bool(ASKS.search(line.text) or is_answered or split_off(line.text)[1])

    def read_a_key(self, at: int) -> int:
        """Returns the next line to read, or 0 if no list of answers begins here."""
        waiting = [one for one in self.quiz.questions[self.keyed :] if not one.is_answered]
        line = self.lines[at]
        is_headed = answer_keys.HEADING.fullmatch(line.text) and not line.marker
        is_bare = waiting[1:] and all(one.awaits_an_answer for one in waiting)
        asks = ASKS.search(line.text) or line.length > 6
        starts_again = is_bare and line.count == 1 and not asks
        if not waiting or "?" in line.text or not (is_headed or starts_again):
            return 0
        taken, headings = answer_keys.read(self.lines[at:], waiting)
        self.quiz.aside |= {one.number: (one.text, Out.KEY) for one in headings}
        self.keyed, self.open = len(self.quiz.questions), None
        return at + taken
