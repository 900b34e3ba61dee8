"""One question of a quiz that is written out, and what can be beside it on its line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from games.lists.dressing import Typed

_ANSWER = r"(?:the )?(?:(?:correct|right) )?(?:answer|ans|solution)s?(?: ?[0-9]{1,3})?|correct"
ANSWER_LABEL = re.compile(
    rf"[^\w(\[]*[(\[]?(?:(?:{_ANSWER})(?:\s*[:=]|\.| [-–—]| is\b:?)"
    r"|a ?[0-9]{1,3}[.:)]|(?-i:A)[0-9]{1,3}(?= +\S)|a[.:)\t])\s*|(?:→|->|=>|➡\ufe0f?|👉) *",
    re.IGNORECASE,
)
ANSWER_IN_A_LINE = re.compile(
    rf"[-–—|\s]*[(\[]?(?<!\w)(?:(?i:{_ANSWER})(?:\s*[:=]| [-–—])"
    r"|(?<=\s)Ans\.|(?<=\s)A[0-9]*:|(?<=\? )A\.(?= (?!.* B\. )))\s*"
)
CHOICE = re.compile(r"(?:(?<=\s)|^)([*✓✔✅]? ?)\(?([a-hA-H])[.):]\s+")
_MARKED_RIGHT = re.compile(
    r"^[*✓✔✅] ?|\s*(?:[*✓✔✅]\ufe0f?|[(\[](?:correct|right)(?: answer)?[)\]]|<-+ ?\w*)$",
    re.IGNORECASE,
)
_WORTH = re.compile(r"\s*[(\[][0-9]+ ?(?:points?|marks?|pts?)[)\]]", re.IGNORECASE)
_TRUE_OR_FALSE = re.compile(r"(.+?[.?!”\"])[-–—:\s]+[(\[]?(true|false)[)\]]?\.?", re.IGNORECASE)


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
    is_keyed: bool = False
    """A list of answers was for it, whether or not that had its answer."""

    @property
    def is_answered(self) -> bool:
        return bool(self.answer) or 0 < len(self.marked) < len(self.choices)

    @property
    def has_an_answer(self) -> bool:
        """Also one that is beside it with no label."""
        return self.is_answered or bool(split_off(self.text)[1])

    @property
    def awaits_an_answer(self) -> bool:
        return not (self.below or self.has_an_answer)

    def take_what_is_beside(self) -> None:
        text, self.answer = cut_at_the_answer(_WORTH.sub("", self.text), self.answer)
        if choices := choices_in(text):
            first = next(one for one in CHOICE.finditer(text) if one[2] in "aA")
            text = text[: first.start()]
            self.add_choices(choices, self.bold)
        self.text = text.strip()

    def add_choices(self, texts: Sequence[str], bold: Sequence[str]) -> None:
        for text in texts:
            choice = _MARKED_RIGHT.sub("", text).strip()
            self.choices.append(choice)
            if choice != text or any(CHOICE.sub("", one, 1) == choice for one in bold):
                self.marked.append(choice)

    def settle(self) -> list[Typed]:
        """By the lines with no label: one is the answer, and several are choices.

        Returns those that are neither.
        """
        below = self.below
        is_one_marked = any(_MARKED_RIGHT.search(one.text) for one in below)
        are_choices = self.answer or is_one_marked or all(one.marker for one in below)
        if below[1:] and are_choices and not self.choices:
            for line in below:
                self.add_choices([line.text], line.bold)
            below = []
        if self.is_answered or self.is_keyed:
            return below
        text, answer = split_off(self.text)
        bold = next((one for one in self.bold if self.text.endswith(f" {one}")), "")
        if bold and not answer:
            text, answer = self.text.removesuffix(bold).rstrip(" -–—:"), bold
        if answer and (not below or below[0].follows_a_gap or below[0].length > 5):
            self.text, self.answer = text, answer
            return below
        if below[2:] and not any(one.follows_a_gap for one in below[1:]):
            self.add_choices([one.text for one in below], [b for one in below for b in one.bold])
            return []
        self.answer = below[0].text if below else ""
        return below[1:]


def cut_at_the_answer(text: str, otherwise: str) -> tuple[str, str]:
    found = [one for one in ANSWER_IN_A_LINE.finditer(text) if one.end() < len(text)]
    if not found or ("A:" in found[-1][0] and re.search(r"\sB: ", text[found[-1].end() :])):
        return text, otherwise
    last = found[-1]
    return text[: last.start()], without_brackets(text[last.end() :], last[0])


def without_brackets(answer: str, label: str) -> str:
    return re.sub(r"[)\]]\.?$", "", answer) if re.search(r"[(\[]", label) else answer


def choices_in(text: str, first: str = "a", fewest: int = 2) -> list[str]:
    """Lettered in order, each with any star that it has."""
    places: list[re.Match[str]] = []
    for one in CHOICE.finditer(text):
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
        bracketed = re.fullmatch(r"\(([^()]+)\)|\[([^][]+)]", found[2])
        return found[1], bracketed[1] or bracketed[2] if bracketed else found[2]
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
