"""A word and its clue as a row, without the labels that a glossary puts round them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from string import ascii_lowercase

from games.lists.dressing import Typed
from games.lists.entries import Entry
from games.lists.kinds import CLUE, Kind, Row
from games.lists.text import visible

_PARTS = "noun|verb|adjective|adverb|preposition|conjunction|pronoun|interjection|phrasal verb"
SHORT_PARTS = r"phr\.? ?vb?|phr|n|v|vb|vt|vi|adj|adv|prep|conj|pron|det|interj|pl|nm|nf|m|f"
PART_OF_SPEECH = rf"(?:{_PARTS}|{SHORT_PARTS})\.?(?:[,/] ?(?:{_PARTS}|{SHORT_PARTS})\.?)*"
LABEL = rf"[(\[]{PART_OF_SPEECH}[)\]]|/[^/\s]+/"
AFTER_A_WORD = re.compile(rf"(?:,? (?:{LABEL}|(?:{SHORT_PARTS})\.))+$", re.IGNORECASE)
_BEFORE_A_CLUE = re.compile(
    rf"^(?:(?:{LABEL}|(?:{_PARTS}|(?-i:{SHORT_PARTS}))\.|(?:{_PARTS})[:,]|(?:{_PARTS}) [-–—])"
    r"[-–—:\s]+)+|^(?:definition|meaning|clue|answer): ",
    re.IGNORECASE,
)
_LETTER = re.compile(r"\(?([a-zA-Z])[.)][ \t]+")
BETWEEN_ENTRIES = re.compile(r"\s*(?:[\t|;•·\uff0c\u3001]|,(?!(?<=[0-9],)[0-9]{3}\b)| {2,})\s*")
CLUE_WORDS = 2.4
"""A clue has about this many words or more, and an entry fewer."""


def row_of(kind: Kind, word: str, clue: str = "") -> Row:
    """Without a part of speech, or what ends an item in a sentence. "U.S.A." keeps its stop."""
    word, clue = unquoted(visible(word)), visible(clue)
    if not kind.are_names:
        word, clue = AFTER_A_WORD.sub("", word), _BEFORE_A_CLUE.sub("", clue)
    word = re.sub(r"[,;:]$|^([^\s.]{3,})\.$", r"\1", word)
    word = re.sub(r"(?i)^(?:word|term|answer): ", "", word) if clue else word
    word, clue = (_without_its_length(text, word) for text in (word, clue))
    return {kind.names[0]: word, CLUE: clue} if clue else {kind.names[0]: word}


def _without_its_length(text: str, word: str) -> str:
    """As in "(3,4)". A crossword adds its own."""
    found = re.search(r" \(([0-9]{1,2}(?:[,-] ?[0-9]{1,2})*)\)$", text)
    is_right = found and sum(map(int, re.split("[,-]", found[1]))) == sum(map(str.isalpha, word))
    return text[: found.start()] if found and is_right else text


def entries_in(
    lines: Sequence[Typed], aside: Mapping[int, str], kind: Kind, rows: Callable[[Typed], list[Row]]
) -> list[Entry]:
    entries = []
    for line in lines:
        if line.number in aside:
            entries.append(Entry.aside(line.text, kind, line.number, aside[line.number]))
        else:
            entries += [Entry(row, line.number) for row in rows(line)]
    return entries


def unlettered(lines: Sequence[Typed], kind: Kind) -> Sequence[Typed]:
    """Without a), b), c). "E. coli" keeps its initial, and so does "A. Smith"."""
    found = {line.number: one for line in lines if (one := _LETTER.match(line.text))}
    letters = "".join(one[1] for one in found.values())
    in_turn = letters if kind.are_names else letters.lower()
    runs = re.findall("a[^a]*", in_turn)
    are_in_order = "".join(runs) == in_turn and all(map(ascii_lowercase.startswith, runs))
    if not (are_in_order and "b" in in_turn):
        return lines
    return [
        replace(line, text=line.text[found[line.number].end() :], marker="a)")
        if line.number in found
        else line
        for line in lines
    ]


def unquoted(text: str) -> str:
    found = re.fullmatch(r'"((?:[^"]|"")+)"', text)
    return found[1].replace('""', '"') if found else text
