"""The shapes that pasted words with clues come in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from games.lists import framing
from games.lists.columns import HEADINGS
from games.lists.dressing import Paste, Typed
from games.lists.entries import Entry, Out
from games.lists.headwords import (
    AFTER_A_WORD,
    BETWEEN_ENTRIES,
    CLUE_WORDS,
    LABEL,
    SHORT_PARTS,
    entries_in,
    row_of,
    unlettered,
    unquoted,
)
from games.lists.kinds import CLUE, Kind, Row
from games.lists.shape import Fit
from games.rules.wording import quoted

_SEPARATORS = {
    "tab": r"\s*\t\s*",
    "bar": r" *\| *",
    "dash": r" +-+ +|(?<=\w)-+ +| +-+(?=[^\W\d])| *(?:—|->|=>|→) *| +– *|(?<=\D)– *",
    "colon": r" *: +|(?<=[^\W\d]):(?=[^\W\d])",
    "equals": r" *= *",
    "label": rf" +(?=(?:(?i:{LABEL})|(?:{SHORT_PARTS})\.) +\S)",
    "brackets": r" +\((?=[^()]+\)\.?$)",
    "length": r"(?<=[0-9]\)) +(?=[A-Z][-A-Z' ]+$)",
    "gap": r" {2,}",
    "dots": r" *[.…]{3,} *",
}
"""What can stand between a word and its clue. A comma has a shape of its own."""
_MIXED = ("tab", "dash", "colon", "equals")
"""People change between these within one list."""
_HAS_A_CLUE = re.compile("|".join(_SEPARATORS[name] for name in (*_MIXED, "label")))
_HEADER = f"{HEADINGS['word']}|{HEADINGS[CLUE]}"

_NARROWEST_PAGE = 40
"""In characters."""

Pair = tuple[str, str]


def words_and_clues(paste: Paste, kind: Kind) -> Fit | None:
    """As in "otter - a river animal", either way round."""
    lines, joined = _unwrapped(unlettered(paste.lines, kind))
    cuts = {name: _cut_at(pattern, lines) for name, pattern in _SEPARATORS.items()}
    cuts["bold"] = {
        line.number: (line.bold[0], line.text.removeprefix(line.bold[0]).lstrip(" -–—:=\t"))
        for line in lines
        if line.bold and line.text.startswith(line.bold[0]) and line.text != line.bold[0]
    }
    usual = max(cuts, key=lambda name: len(cuts[name]))
    aside = framing.asides(lines, lambda line: line.number in cuts[usual])
    others = (cuts[name] for name in reversed(_MIXED) if usual in (*_MIXED, "bold"))
    pairs = {n: pair for cut in (*others, cuts[usual]) for n, pair in cut.items() if n not in aside}
    fit = _paired(lines, aside, pairs, kind)
    if fit is None or _are_lists(clue for _, clue in pairs.values()):
        return None
    said = [f"{quoted(text)} is taken as the end of the line above it." for text in joined[:3]]
    fit = replace(fit, notes=(*fit.notes, *said))
    are_short = all(len(side.split()) < 3 for pair in pairs.values() for side in pair)
    are_all_single = 2 * sum(" " not in one + other for one, other in pairs.values()) > len(pairs)
    if usual in ("tab", "bar", "gap") and are_short and are_all_single and not paste.settings:
        return replace(fit, how_well=0.7)
    another_cut = r"\t|\|| {2}" if usual == "gap" else r"\t|\|"
    if any(re.search(another_cut, side) for pair in pairs.values() for side in pair):
        return replace(fit, how_well=0.45)
    return replace(fit, how_well=0.55) if usual == "brackets" and are_all_single else fit


def words_then_commas(paste: Paste, kind: Kind) -> Fit | None:
    """As in "glacier, a huge, slow river of ice"."""
    lines = unlettered(paste.lines, kind)
    pairs = _cut_at(r" *[,;] *", lines)
    aside = framing.asides(lines, lambda line: line.number in pairs)
    pairs = {n: (word, unquoted(clue)) for n, (word, clue) in pairs.items() if n not in aside}
    if len(pairs) < max(2, 0.75 * (len(lines) - len(aside))):
        return None
    parts = [part for _, clue in pairs.values() for part in re.split("[,;]", clue)]
    fit = _paired(lines, aside, pairs, kind)
    if fit and fmean(len(part.split()) for part in parts) < CLUE_WORDS:
        return replace(fit, how_well=0.7 if len(parts) == len(pairs) else 0.3)
    return fit and replace(fit, how_well=0.85)


def cards_along_a_line(paste: Paste, kind: Kind) -> Fit | None:
    """As in "tariff,a tax on imports;subsidy,money for producers"."""
    cards = [(one.number, card) for one in paste.lines for card in one.text.split(";") if card]
    sides = [re.split(r",| [-–] |: |\t", card, maxsplit=1) for _, card in cards]
    if len(cards) < 2 * len(paste.lines) or not all(pair[1:] for pair in sides):
        return None
    rows = [row_of(kind, *pair) for pair in sides]
    entries = [Entry(row, line) for row, (line, _) in zip(rows, cards, strict=True)]
    are_clues = fmean(len(clue.split()) for _, clue in sides) > CLUE_WORDS
    are_pairs = not any("," in clue for _, clue in sides)
    return Fit(0.97 if are_clues else 0.85 if are_pairs else 0.4, entries)


def clues_below(paste: Paste, kind: Kind) -> Fit | None:
    """A word on one line and its clue on the next, as flash cards are copied from a page."""
    lines, pairs, clues = paste.lines, {}, set[int]()
    header = [line for line in lines[:2] if re.fullmatch(_HEADER, line.text.lower())]
    if header[1:] and lines[2:] and (fit := clues_below(replace(paste, lines=lines[2:]), kind)):
        names = [Entry.aside(one.text, kind, one.number, Out.HEADER) for one in header]
        return replace(fit, entries=names + fit.entries)
    for word, clue in pairwise(lines):
        is_its_like = word.marker and (clue.marker, clue.is_indented) == (
            word.marker,
            word.is_indented,
        )
        is_below = not is_its_like and clue.count is None and clue.length > max(2, word.length)
        is_a_word = len(AFTER_A_WORD.sub("", word.text).split()) <= 3 and not (
            word.is_a_heading or framing.SECTION.match(word.text)
        )
        if word.number not in clues and is_a_word and is_below:
            pairs[word.number] = (word.text.rstrip(":"), clue.text)
            clues.add(clue.number)
    rest = [line for line in lines if line.number not in clues]
    aside = framing.asides(rest, lambda line: line.number in pairs)
    if len(pairs) >= max(2, 0.6 * (len(rest) - len(aside))):
        fit = _paired(rest, aside, pairs, kind)
        return fit and replace(fit, how_well=0.86 if len(pairs) > 2 else 0.55)
    aside = framing.asides(lines)
    kept = [line for line in lines if line.number not in aside]
    if len(kept) < 4 or len(kept) % 2:
        return None
    fronts, backs = kept[::2], kept[1::2]
    pairs = {one.number: (one.text, back.text) for one, back in zip(fronts, backs, strict=True)}
    are_apart = all(one.follows_a_gap for one in fronts[1:]) and not backs[0].follows_a_gap
    are_uneven = all(one.length > back.length + 1 for one, back in zip(fronts, backs, strict=True))
    fit = _paired([line for line in lines if line not in backs], aside, pairs, kind)
    return fit and replace(fit, how_well=0.8 if are_uneven else 0.55 if are_apart else 0.1)


def _paired(
    lines: Sequence[Typed], aside: Mapping[int, Out], pairs: Mapping[int, Pair], kind: Kind
) -> Fit | None:
    """The shorter side is the word. A line with no clue is a word too, if it is short."""
    kept = [line for line in lines if line.number not in aside]
    alone = [line for line in kept if line.number not in pairs]
    if not pairs or (not pairs.keys() - {kept[0].number} and alone):
        return None
    left, right = (
        fmean(len(AFTER_A_WORD.sub("", pair[side]).split()) for pair in pairs.values())
        for side in (0, 1)
    )
    is_clue_first = left > max(CLUE_WORDS, right)
    share = len(pairs) / len(kept)
    if min(left, right) > 4 or (share < 0.5 and any(line.length > 3 for line in alone)):
        return None
    found = dict(aside)
    for line in alone if share >= 0.6 else ():
        stands_apart = line is kept[0] or line.follows_a_gap
        if line.length > 4 and not line.marker:
            found[line.number] = Out.NOTE
        elif stands_apart and line.text[0].isupper() and not line.marker:
            found[line.number] = Out.NOTE if line is kept[-1] else Out.HEADING

    def rows(line: Typed) -> list[Row]:
        sides = pairs.get(line.number)
        if sides is None:
            return [row_of(kind, line.text)]
        return [row_of(kind, *(reversed(sides) if is_clue_first else sides))]

    entries = entries_in(lines, framing.with_a_title(found, lines), kind, rows)
    notes = ("The clues come first, so each line’s last part is its word.",)
    return Fit(0.95 if share >= 0.5 else 0.62, entries, notes=notes if is_clue_first else ())


def _cut_at(pattern: str, lines: Sequence[Typed]) -> dict[int, Pair]:
    """At its first place, or at its last if the clue comes first and has one of its own."""
    pairs = {}
    for line in lines:
        places = [one for one in re.finditer(pattern, line.text) if one.start()]
        if not places:
            continue
        is_a_clue_first = len(line.text[: places[0].start()].split()) > 4
        cut = places[-1] if is_a_clue_first else places[0]
        word, clue = line.text[: cut.start()], line.text[cut.end() :]
        if cut[0].endswith("("):
            is_a_label = AFTER_A_WORD.fullmatch(line.text[cut.start() :])
            clue = "" if is_a_label else clue.removesuffix(".").removesuffix(")")
        if clue and re.search(r"[^\W\d_]", word + clue):
            pairs[line.number] = (word, clue)
    return pairs


def _are_lists(clues: Iterable[str]) -> bool:
    """As after the colon in "Animals: cat, dog, hen"."""
    parts = [BETWEEN_ENTRIES.split(clue) for clue in clues]
    lengths = [(len(one), fmean(len(text.split()) for text in one)) for one in parts]
    lists = [one for one, length in lengths if one > 2 and length < (1.5 if one < 5 else 2.5)]
    return 2 * len(lists) > len(parts)


def _unwrapped(lines: Sequence[Typed]) -> tuple[list[Typed], list[str]]:
    """A PDF breaks a long clue where its page did. Also gives the ends that were put back."""
    width = max(len(line.text) for line in lines)
    has_a_clue = _HAS_A_CLUE.search
    whole, joined = [lines[0]], []
    for above, line in pairwise(lines):
        was_full = len(above.text) + len(line.text.split()[0]) + 10 > width > _NARROWEST_PAGE
        goes_on = line.text[0].islower() and above.text[-1] not in ".!?"
        is_its_own = line.marker or line.follows_a_gap or has_a_clue(line.text)
        if was_full and goes_on and has_a_clue(whole[-1].text) and not is_its_own:
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {line.text}")
            joined.append(line.text)
        else:
            whole.append(line)
    if all(" " not in text and text[-1] != "." for text in joined) and not joined[1:]:
        # One word by itself is more likely an entry that has no clue.
        return list(lines), []
    return whole, joined
