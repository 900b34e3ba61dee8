"""The shapes that a pasted quiz comes in."""

import re
import textwrap

from games.lists import framing, written_quiz
from games.lists.choices import Asked
from games.lists.columns import AS_LETTER
from games.lists.dressing import Paste
from games.lists.entries import EITHER, Entry, Out, blank
from games.lists.errors import BadList
from games.lists.kinds import CHOICES, Kind, Row
from games.lists.question import Question
from games.lists.shape import Fit, Shape
from games.lists.text import visible

_GIFT = re.compile(r"\{\s*(?:[=~#][^{}]*|T|F|TRUE|FALSE)\s*\}")


def refuse_gift(text: str) -> None:
    if _GIFT.search(text):
        raise BadList(
            "This is Moodle’s GIFT format, which cannot be read here. "
            "Export the questions in Aiken format, and paste that."
        )


def written_out(paste: Paste, kind: Kind) -> Fit | None:
    """The answer beside its question, below it, or in a list at the end."""
    quiz = written_quiz.read(paste.lines)
    if not quiz.questions:
        return None
    headings = [text for text, why in quiz.aside.values() if why == Out.HEADING]
    entries = [Entry(_row_of(one, kind, bool(headings)), one.line) for one in quiz.questions]
    answered = [one for one in entries if one.row["answer"]]
    for line, (text, why) in quiz.aside.items():
        is_kept = why == Out.HEADING and "category" in kind.names
        entries += [] if is_kept else [Entry.aside(text, kind, line, why)]
    unread = sum(why == Out.NOTE for _, why in quiz.aside.values())
    how_well = 0.3 + 0.55 * len(answered) / max(len(quiz.questions), unread)
    return Fit(how_well, sorted(entries, key=lambda entry: entry.line))


def lines_in_turn(paste: Paste, kind: Kind) -> Fit | None:
    """A question and then its answer, with nothing to tell which is which."""
    lines = paste.lines
    title = lines[: len(lines) % 2]
    asked, answers = lines[len(title) :: 2], lines[len(title) + 1 :: 2]
    if not asked:
        return None
    entries = [Entry.aside(one.text, kind, one.number, Out.TITLE) for one in title]
    for question, answer in zip(asked, answers, strict=True):
        row = blank(kind) | {"question": visible(question.text), "answer": visible(answer.text)}
        entries.append(Entry(row, question.number))
    are_longer = all(one.length > answer.length for one, answer in zip(asked, answers, strict=True))
    return Fit(0.5 if are_longer and asked[1:] else 0.05, entries)


def looks_like_a_quiz(paste: Paste, kind: Kind) -> bool:
    """Its lines ask things or are sums, and have answers. A clue asks only after its word."""
    fit = written_out(paste, kind)
    rows = [one.row for one in fit.entries if not one.out] if fit else []
    asked = [
        row
        for row in rows
        if row["answer"] and not row["answer"].endswith(":")
        if re.fullmatch(r"[0-9][-0-9 .+x×*/÷?_=]*", row["question"])
        or CHOICES in row
        or row["answer"] in ("True", "False")
        or (re.search(r"\?|_{3}", row["question"]) and len(row["question"].split()) > 1)
        if not re.match(r"\S+(?: \S+)?(?: [-–] |: )\D", row["question"])
    ]
    aside = framing.asides(paste.lines)
    lines_each = 8 if asked[1:] or any(CHOICES in row for row in asked) else 3
    covers_it = lines_each * len(asked) >= len(paste.lines) - len(aside)
    return 2 * len(asked) > len(rows) and covers_it


def _row_of(question: Question, kind: Kind, has_rounds: bool) -> Row:
    choices = [visible(one) for one in question.choices]
    answer = visible(question.answer)
    if choices:
        answer = _right_choice(answer, choices) if answer else EITHER.join(question.marked)
        answer = answer if question.is_answered else ""
    elif re.fullmatch(r"[^.]*[^\s.]{3}\.|[0-9]+\.", answer):
        answer = answer.removesuffix(".")
    row = blank(kind) | {"question": visible(question.text), "answer": answer}
    if "category" in row and has_rounds:
        row["category"] = textwrap.shorten(question.round, kind.columns[2].longest, placeholder="…")
    return (
        row | {CHOICES: "\n".join(dict.fromkeys(choices))} if choices and kind.has_choices else row
    )


def _right_choice(answer: str, choices: list[str]) -> str:
    """By its letter or its words, or by both if they agree."""
    asked = Asked(answer.removesuffix("."), tuple(choices))
    right = asked.by_place(AS_LETTER) or asked.by_text() or Asked(answer, tuple(choices)).by_text()
    if both := re.fullmatch(r"\(?([A-Ha-h])[-–—.):,\s]+\(?(.+?)\)?\.?", answer):
        by_letter = Asked(both[1], tuple(choices)).by_place(AS_LETTER)
        by_words = Asked(both[2], tuple(choices)).by_text()
        if by_letter and both[2].casefold().startswith(by_letter[0].casefold()):
            right = by_letter
        elif by_words and answer not in choices:
            right = []
    return EITHER.join(right) or answer


OF_QUESTIONS = (
    Shape("quiz", "Questions, with their answers", written_out),
    Shape("turns", "A question and an answer on every other line", lines_in_turn),
)
