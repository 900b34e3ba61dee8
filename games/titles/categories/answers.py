"""Reading a typed list of answers, and scoring it against the others."""

import re
from collections.abc import Callable, Mapping, Sequence

from games.rules import IllegalMove, Seat
from games.rules.controls import BETWEEN_PARTS
from games.rules.wording import counted
from games.titles.families.sealed.matching import plain_words, same
from games.titles.families.sealed.spellings import are_one_word, may_be_one_word

UNIQUE, SHARED = 2, 1
GAP = "-"

_NUMBER = re.compile(r"(?<![^ ,;])([0-9]{1,2})(?:[.)] ?| )")


def read_list(text: str, count: int) -> list[str]:
    """An answer or a GAP for each category, from boxes, or a list in order or numbered."""
    if len(boxes := text.split(BETWEEN_PARTS.strip())) == count:
        return [_tidied(box) for box in boxes]
    if _NUMBER.match(text):
        return _numbered(text, count)
    # Lines arrive with semicolons between them, and then a comma is part of an answer.
    answers = [_tidied(part) for part in text.rstrip(",; ").split(";" if ";" in text else ",")]
    if len(answers) > count:
        raise IllegalMove(
            f"That is {counted(len(answers), 'answer')} for {count} categories. Give one for each."
        )
    return answers + [GAP] * (count - len(answers))


def _numbered(text: str, count: int) -> list[str]:
    answers = [GAP] * count
    _, *parts = _NUMBER.split(text)
    for number, part in zip(map(int, parts[::2]), parts[1::2], strict=True):
        if not 1 <= number <= count:
            raise IllegalMove(f"There is no category {number}. Number them from 1 to {count}.")
        answers[number - 1] = _tidied(part)
    return answers


def _tidied(part: str) -> str:
    """Without numbers or commas, so that the list reads the same when it is written out again."""
    words = " ".join(re.sub("[,;0-9]", " ", part).split()).strip(".) ")
    return words if any(char.isalpha() for char in words) else GAP


def points(
    letter: str, lists: Mapping[Seat, Sequence[str]], edition: int = 1
) -> dict[Seat, list[int]]:
    """For each answer. Whether it belongs in its category is for the players to judge."""
    alike = same if edition == 1 else _alike
    allowed = {seat: _allowed(letter, answers, alike) for seat, answers in lists.items()}

    def score(seat: Seat, place: int) -> int:
        ours = allowed[seat][place]
        if ours == GAP:
            return 0
        others = (answers[place] for other, answers in allowed.items() if other != seat)
        return SHARED if any(alike(ours, theirs) for theirs in others) else UNIQUE

    return {
        seat: [score(seat, place) for place in range(len(answers))]
        for seat, answers in lists.items()
    }


def doubtful(
    letter: str, lists: Mapping[Seat, Sequence[str]], edition: int
) -> dict[Seat, list[int]]:
    """The places of answers that scored as unique, but may be another player's, misspelt."""
    scored = points(letter, lists, edition)

    def has_a_twin(seat: Seat, place: int) -> bool:
        others = (other for other in lists if other != seat and scored[other][place])
        return any(may_be_one_word(lists[seat][place], lists[other][place]) for other in others)

    return {
        seat: [at for at, score in enumerate(each) if score == UNIQUE and has_a_twin(seat, at)]
        for seat, each in scored.items()
        if edition > 1
    }


def _alike(one: str, other: str) -> bool:
    return GAP not in (one, other) and are_one_word(one, other)


def _allowed(letter: str, answers: Sequence[str], alike: Callable[[str, str], bool]) -> list[str]:
    """With a GAP for a wrong first letter, and for a word that the player has already used."""
    kept: list[str] = []
    for answer in answers:
        begins_right = "".join(plain_words(answer)).startswith(letter.lower())
        repeated = any(alike(answer, earlier) for earlier in kept)
        kept.append(answer if begins_right and not repeated else GAP)
    return kept
