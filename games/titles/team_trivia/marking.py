"""Marks an answer right, wrong, or near, which scores nothing until the quiz's leader accepts it.

Right is only for another way of writing the same answer. Stored matches' scores depend on all of
this, so a change is a new edition.
"""

import re
from collections import Counter
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from games.lists.units import known_unit, same_unit
from games.titles.families.sealed.spellings import are_one_word, may_be_one_word
from games.titles.team_trivia.answers import LEAD_IN, accepted
from games.titles.team_trivia.terms import AND, Term, terms_of

Terms = list[Term]

_KINDS = {
    "mount",
    "mt",
    "mountain",
    "mountains",
    "ocean",
    "sea",
    "river",
    "lake",
    "desert",
    "planet",
}
"""Words that only say what kind of thing a name belongs to."""

_MONTHS = "january february march april may june july august september october november december"
_MONTH = {name: month for month in _MONTHS.split() for name in (month, month[:3], month[:4])}
_ABOUT_ORDER = {
    "order",
    "sequence",
    "left",
    "top",
    "alphabetical",
    "alphabetically",
    "rank",
    "arrange",
    "sort",
    "respectively",
    "coordinates",
}
_ABOUT_FORM = re.compile(
    r"in roman numerals|simplif|simplest|lowest terms|as an? (fraction|decimal)"
)
_FORMULA = re.compile(r"(?<![A-Za-z])[a-z] ?[-/] ?[0-9a-z](?![a-z])|^\(.*,.*\)$")
_CHANGES_A_NUMBER = re.compile(
    r"k|m|bn|bce?|halves|.*(?:ths|thirds|quarters)|dozen|squared|cubed|.*\W.*"
)
_ABOUT_SPELLING = {"spell", "spelt", "spelled", "spelling", "plural", "singular"}
_DOUBTS = {"or", "not"}
_LONGEST_UNIT = 3


class Verdict(IntEnum):
    WRONG = 0
    NEAR = 1
    RIGHT = 2


@lru_cache(maxsize=4096)
def verdict_on(question: str, answer: str, given: str) -> Verdict:
    asked = terms_of(question)
    forms = [terms_of(form) for form in {given, LEAD_IN.sub("", given.casefold())}]
    return max(
        min(_verdict(asked, wanted, form), _at_best(question, wanted, given))
        for wanted in accepted(answer)
        for form in forms
    )


def is_about_spelling(question: str) -> bool:
    return not _ABOUT_SPELLING.isdisjoint(terms_of(question))


def _at_best(question: str, wanted: str, given: str) -> Verdict:
    """Near, where how it is written is the point, or where it is copied from the question."""
    question, given = question.casefold(), given.casefold().strip(" .!?")
    bare = {re.sub(r"[\s()]", "", text.casefold()).rstrip(".!?") for text in (wanted, given)}
    may_be_copied = given in question and " or " not in question
    is_copied = may_be_copied and re.search(rf"(?<!\w){re.escape(given)}(?!\w)", question)
    is_in_doubt = is_copied or _ABOUT_FORM.search(question) or _FORMULA.search(wanted)
    return Verdict.NEAR if is_in_doubt and len(bare) > 1 else Verdict.RIGHT


def _verdict(asked: Terms, written: str, given: Terms) -> Verdict:
    wanted = terms_of(written)
    if not (wanted and given):
        return Verdict.WRONG
    if wanted == given:
        return Verdict.RIGHT
    if _DOUBTS.intersection(given) - set(wanted):
        return Verdict.WRONG
    if _ABOUT_SPELLING.intersection(asked):
        return Verdict.NEAR if _is_same(wanted, given) else Verdict.WRONG
    if _is_an_amount(written, wanted):
        return _on_an_amount(asked, wanted, given)
    ours, theirs = _essentials(asked, wanted, given)
    if _is_same(wanted, given) or _is_same(ours, theirs) or _is_same_date(wanted, given):
        return Verdict.RIGHT
    if _is_same_list(wanted, given):
        return Verdict.NEAR if _ABOUT_ORDER.intersection(asked) else Verdict.RIGHT
    return Verdict.NEAR if _is_near(ours, theirs) else Verdict.WRONG


def _is_exact(term: Term) -> bool:
    """A number, a letter or a symbol, in which there is no such thing as a slip."""
    return isinstance(term, Fraction) or len(term) == 1 or not term.isalpha()


def _is_one(one: Term, other: Term) -> bool:
    if _is_exact(one) or _is_exact(other):
        return one == other
    return are_one_word(str(one), str(other))


def _is_same(wanted: Terms, given: Terms) -> bool:
    """Word for word, or else apart from where the spaces are."""
    if len(wanted) == len(given):
        return all(map(_is_one, wanted, given))
    ours, theirs = _joined(wanted), _joined(given)
    return len(ours) == len(theirs) and all(map(_is_one, ours, theirs))


def _joined(terms: Terms) -> Terms:
    runs = groupby(terms, lambda term: isinstance(term, str) and term.isalpha())
    return [one for is_word, run in runs for one in (["".join(map(str, run))] if is_word else run)]


def _essentials(asked: Terms, wanted: Terms, given: Terms) -> tuple[Terms, Terms]:
    """Without a word that only one of them has, if it names a kind or echoes the question."""
    # A question with "or" in it holds the choices themselves.
    echoes = set() if "or" in asked else {term for term in asked if not _is_exact(term)}
    has_one_kind = not (_KINDS.intersection(wanted) and _KINDS.intersection(given))
    spare = (echoes - _KINDS - {AND}) | (_KINDS if has_one_kind else set())
    ours = [term for term in wanted if term not in spare or term in given]
    theirs = [term for term in given if term not in spare or term in wanted]
    # One word in place of another, as in North and South Korea, is no echo.
    is_swapped = (set(wanted) - set(ours) - _KINDS) and (set(given) - set(theirs) - _KINDS)
    return (ours, theirs) if ours and theirs and not is_swapped else (wanted, given)


def _is_an_amount(written: str, wanted: Terms) -> bool:
    """As "8 legs" and "£5" are, but not "Three Musketeers" or "25 December"."""
    numbers = [term for term in wanted if isinstance(term, Fraction)]
    unit = " ".join(term for term in wanted if isinstance(term, str))
    if len(numbers) != 1 or len(wanted) > _LONGEST_UNIT + 1:
        return False
    is_a_name = any(word[0].isupper() for word in written.split()[1:])
    return not unit or bool(known_unit(unit)) or (wanted[0] == numbers[0] and not is_a_name)


def _on_an_amount(asked: Terms, wanted: Terms, given: Terms) -> Verdict:
    (number, ours), (numbers, theirs) = _parted(wanted), _parted(given)
    if numbers != number:
        return Verdict.WRONG
    if not theirs and len(ours) == 1 and not known_unit(ours):
        return Verdict.NEAR
    if not theirs or (ours and (same_unit(ours, theirs) or are_one_word(ours, theirs))):
        return Verdict.RIGHT
    if ours:
        return Verdict.WRONG if known_unit(ours) and known_unit(theirs) else Verdict.NEAR
    in_the_question = [
        str(term) for term in asked if not _is_exact(term) and term not in ("in", "second")
    ]
    units = list(filter(known_unit, in_the_question))
    if known_unit(theirs):
        # How hot is in degrees, but how long could be in any of a dozen units.
        units += (
            ["°c", "degrees"]
            if {"hot", "cold", "temperature"}.intersection(asked) and not units
            else []
        )
        return Verdict.RIGHT if any(same_unit(theirs, unit) for unit in units) else Verdict.NEAR
    # "Seven dwarves" is seven, but "Apollo 7", "7 BC" and "7 eighths" may be something else.
    is_counted = given[0] == number[0] and not any(map(_CHANGES_A_NUMBER.fullmatch, theirs.split()))
    return Verdict.RIGHT if is_counted else Verdict.NEAR


def _parted(terms: Terms) -> tuple[Terms, str]:
    numbers: Terms = [term for term in terms if isinstance(term, Fraction)]
    return numbers, " ".join(term for term in terms if isinstance(term, str))


def _is_same_date(wanted: Terms, given: Terms) -> bool:
    def parts(terms: Terms) -> Counter[Term]:
        return Counter(_MONTH.get(str(term), term) for term in terms if term not in ("of", AND))

    return any(term in _MONTH for term in wanted) and parts(wanted) == parts(given)


def _is_same_list(wanted: Terms, given: Terms) -> bool:
    """The same things in any order, with or without anything between them."""
    items = [list(item) for is_and, item in groupby(wanted, lambda term: term == AND) if not is_and]
    left = [term for term in given if term != AND]
    if len(items) < 2:
        return False
    while left and (item := next((one for one in items if _is_same(one, left[: len(one)])), None)):
        items.remove(item)
        left = left[len(item) :]
    return not (items or left)


def _is_near(wanted: Terms, given: Terms) -> bool:
    """A slip in spelling, or some words more or fewer, but no other number, letter or word."""

    def is_close(one: Term, other: Term) -> bool:
        is_loose = not (_is_exact(one) or _is_exact(other))
        return _is_one(one, other) or (is_loose and may_be_one_word(str(one), str(other)))

    ours, theirs = _joined(wanted), _joined(given)
    letters = [[term for term in terms if _is_exact(term)] for terms in (wanted, given)]
    if letters[0] == letters[1] and len(ours) == len(theirs) and all(map(is_close, ours, theirs)):
        return True
    fewer, more = sorted(
        ([term for term in terms if term != AND] for terms in (wanted, given)), key=len
    )
    has_every_number = _parted(fewer)[0] == _parted(more)[0]
    return (
        bool(fewer)
        and has_every_number
        and all(any(is_close(one, other) for other in more) for one in fewer)
    )
