"""The shapes that a pasted list of words or names comes in."""

import re
from itertools import chain, pairwise
from statistics import fmean

from games.lists import framing
from games.lists.clue_shapes import (
    cards_along_a_line,
    clues_below,
    words_and_clues,
    words_then_commas,
)
from games.lists.dressing import Paste, Typed
from games.lists.entries import Entry, Out
from games.lists.headwords import (
    BETWEEN_ENTRIES,
    CLUE_WORDS,
    entries_in,
    row_of,
    unlettered,
)
from games.lists.kinds import Kind
from games.lists.shape import Fit, Shape
from games.lists.text import NUMBER
from games.rules.wording import quoted


def one_a_line(paste: Paste, kind: Kind) -> Fit:
    lines = unlettered(paste.lines, kind)
    aside = (framing.round_names if kind.are_names else framing.asides)(lines)
    entries = entries_in(lines, aside, kind, lambda line: [row_of(kind, line.text)])
    kept = [line for line in lines if line.number not in aside]
    if kind.are_names or len(kept) < 3 or kept[0].marker:
        return Fit(0.5, entries)
    first = kept[0]
    if (
        first is lines[0]
        and first.text[0].isupper()
        and all(one.text[0].islower() for one in kept[1:])
    ):
        return Fit(0.5, entries, notes=(f"{quoted(first.text)} is taken as one of the words.",))
    return Fit(0.5, entries)


def several_a_line(paste: Paste, kind: Kind) -> Fit | None:
    """With commas, tabs, bullets or numbers between them, perhaps after a heading."""
    lines = unlettered(paste.lines, kind)
    cut = {line.number: _along(line, kind) for line in lines}
    framed = framing.round_names if kind.are_names else framing.asides
    aside = framed(lines, lambda line: len(cut[line.number][1]) > 1)
    headed = {line.number for line in lines if cut[line.number][0] and "___" not in line.text}
    aside = {n: why for n, why in aside.items() if not (n in headed and cut[n][1][1:])}
    parts = [cut[line.number][1] for line in lines if line.number not in aside]
    several = [one for one in parts if one[1:]]
    if not several:
        return None
    entries = []
    for line in lines:
        heading, texts = cut[line.number]
        if line.number in aside:
            entries.append(Entry.aside(line.text, kind, line.number, aside[line.number]))
            continue
        if heading:
            why = Out.HEADING if entries else Out.TITLE
            entries.append(Entry.aside(heading, kind, line.number, why))
        entries += [Entry(row_of(kind, text), line.number) for text in texts]
    lengths = [len(text.split()) for text in chain.from_iterable(parts)]
    are_long_lines = fmean(map(len, several)) > 2.4 or not parts[1:]
    is_numbered = any(map(_is_numbered_along, lines))
    if is_numbered or (kind.are_names and are_long_lines):
        return Fit(0.97, entries)
    if kind.are_names:
        return Fit(0.3, entries)
    if 2 * len(several) < len(parts):
        return Fit(0.8 if are_long_lines and fmean(lengths) < 1.3 else 0.3, entries)
    if fmean(lengths) >= CLUE_WORDS + (1 if are_long_lines else 0):
        return Fit(0.3, entries)
    are_all_pairs = all(len(one) == 2 for one in parts) and len(parts) > 1
    return Fit(0.65 if are_all_pairs else 0.8, entries)


def spaces_between(paste: Paste, kind: Kind) -> Fit | None:
    """Only a person can tell rows of words from phrases, unless there is just one row."""
    lines = paste.lines
    aside = framing.asides(lines)
    kept = [line for line in lines if line.number not in aside]
    if all(line.length == 1 for line in kept):
        return None
    entries = entries_in(
        lines, aside, kind, lambda one: [row_of(kind, w) for w in one.text.split()]
    )
    if any(line.marker or re.search(r"[^\w\s’'-]", line.text) for line in kept):
        return Fit(0.05, entries)
    if not kept[1:]:
        return Fit(0.75 if not kind.are_names else 0.55 if kept[0].length > 3 else 0.2, entries)
    is_a_grid = len({line.length for line in kept[:-1]}) == 1 and kept[0].length > 2
    are_small = all(line.text.islower() or line.text.isupper() for line in kept)
    if is_a_grid and (are_small or kept[0].length > 3):
        return Fit(0.55, entries)
    return Fit(0.45 if are_small and min(line.length for line in kept) > 3 else 0.1, entries)


def _along(line: Typed, kind: Kind) -> tuple[str, list[str]]:
    """Its heading, if it begins with one, and its entries."""
    heading, rest = "", line.text
    found = re.fullmatch(r"([^,;:\t]+?)(?::\s+| [-–] )(.+[,;\t].+)", line.text)
    if found:
        heading, rest = found.groups()
    if _is_numbered_along(line):
        parts = NUMBER.split(rest)
    else:
        # What is in quotation marks is one entry.
        hidden = re.sub(r'"[^"]*"', lambda quote: "x" * len(quote[0]), rest)
        hidden = hidden.replace(" / ", " , ") if hidden.count(" / ") > 1 else hidden
        cuts = [(0, 0), *(one.span() for one in BETWEEN_ENTRIES.finditer(hidden)), (len(rest), 0)]
        parts = [rest[start:end] for (_, start), (end, _) in pairwise(cuts)]
    parts = [text for part in parts if (text := part.strip(" ,;\t"))]
    if parts and (kind.are_names or (parts[2:] and rest.endswith("."))):
        parts[-1:] = re.split(" (?:and|&) ", parts[-1])
    if parts[1:]:
        parts[-1] = re.sub("^(?:and|&) ", "", parts[-1]).removesuffix(" etc.")
        parts[-1] = re.sub(r"(?<=[a-z]{3})\.$", "", parts[-1])
    return heading, parts


def _is_numbered_along(line: Typed) -> bool:
    """Its next number is dressed as its first is, so it is no "(6)" after a crossword's clue."""
    found = NUMBER.search(line.text)
    dress = [re.sub(r"[0-9\s]", "", one) for one in (line.marker, found[0] if found else "")]
    return bool(found and line.count is not None and dress[0] == dress[1])


_ONE_A_LINE = Shape("lines", "One to a line", one_a_line)
_SEVERAL = Shape("several", "Several to a line", several_a_line)
_SPACES = Shape("spaces", "Each word by itself", spaces_between)

OF_NAMES = (_ONE_A_LINE, _SEVERAL, _SPACES)
OF_WORDS = (
    Shape("clues", "A word and its clue on each line", words_and_clues),
    Shape("commas", "A word, a comma and its clue", words_then_commas),
    Shape("cards", "Words and clues, with semicolons between them", cards_along_a_line),
    Shape("below", "Each clue under its word", clues_below),
    *OF_NAMES,
)
