"""The shapes that a pasted list of words or names comes in."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from statistics import fmean
from string import ascii_lowercase

from games.lists import framing
from games.lists.dressing import Paste, Typed
from games.lists.entries import Entry, Out
from games.lists.kinds import CLUE, Kind, Row
from games.lists.shape import Fit, Shape
from games.lists.text import NUMBER, visible
from games.rules.wording import quoted

_PARTS = "noun|verb|adjective|adverb|preposition|conjunction|pronoun|interjection|phrasal verb"
_SHORT_PARTS = r"phr\.? ?vb?|phr|n|v|vb|vt|vi|adj|adv|prep|conj|pron|det|interj|pl|nm|nf|m|f"
PART_OF_SPEECH = rf"(?:{_PARTS}|{_SHORT_PARTS})\.?(?:[,/] ?(?:{_PARTS}|{_SHORT_PARTS})\.?)*"
_LABEL = rf"[(\[]{PART_OF_SPEECH}[)\]]|/[^/\s]+/"
_AFTER_A_WORD = re.compile(rf"(?:,? (?:{_LABEL}|(?:{_SHORT_PARTS})\.))+$", re.IGNORECASE)
_BEFORE_A_CLUE = re.compile(
    rf"^(?:(?:{_LABEL}|(?:{_PARTS}|(?-i:{_SHORT_PARTS}))\.|(?:{_PARTS})[:,]|(?:{_PARTS}) [-–—])"
    r"[-–—:\s]+)+|^(?:definition|meaning|clue|answer): ",
    re.IGNORECASE,
)
_LETTER = re.compile(r"\(?([a-zA-Z])[.)][ \t]+")
_SEPARATORS = {
    "tab": r"\s*\t\s*",
    "bar": r" *\| *",
    "dash": r" +-+ +|(?<=\w)-+ +| +-+(?=[^\W\d])| *(?:—|->|=>|→) *| +– *|(?<=\D)– *",
    "colon": r" *: +",
    "equals": r" *= *",
    "label": rf" +(?=(?:(?i:{_LABEL})|(?:{_SHORT_PARTS})\.) +\S)",
    "brackets": r" +\((?=[^()]+\)\.?$)",
    "gap": r" {2,}",
    "dots": r" *[.…]{3,} *",
}
"""What can stand between a word and its clue. A comma has a shape of its own."""
_MIXED = ("tab", "dash", "colon", "equals")
"""People change between these within one list."""
_HAS_A_CLUE = re.compile("|".join(_SEPARATORS[name] for name in (*_MIXED, "label")))
_BETWEEN_ENTRIES = re.compile(r"\s*(?:[\t|;•·\uff0c\u3001]|,(?!(?<=[0-9],)[0-9]{3}\b)| {2,})\s*")
_CLUE_WORDS = 2.4
"""A clue has about this many words or more, and an entry fewer."""

_NARROWEST_PAGE = 40
"""In characters."""

Pair = tuple[str, str]


def one_a_line(paste: Paste, kind: Kind) -> Fit:
    lines = _unlettered(paste.lines, kind)
    aside = (framing.round_names if kind.are_names else framing.asides)(lines)
    entries = _entries(lines, aside, kind, lambda line: [row_of(kind, line.text)])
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


def words_and_clues(paste: Paste, kind: Kind) -> Fit | None:
    """As in "otter - a river animal", either way round."""
    lines, joined = _unwrapped(_unlettered(paste.lines, kind))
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
    lines = _unlettered(paste.lines, kind)
    pairs = _cut_at(r" *[,;] *", lines)
    aside = framing.asides(lines, lambda line: line.number in pairs)
    pairs = {n: (word, _unquoted(clue)) for n, (word, clue) in pairs.items() if n not in aside}
    if len(pairs) < max(2, 0.75 * (len(lines) - len(aside))):
        return None
    parts = [part for _, clue in pairs.values() for part in re.split("[,;]", clue)]
    fit = _paired(lines, aside, pairs, kind)
    if fit and fmean(len(part.split()) for part in parts) < _CLUE_WORDS:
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
    return Fit(
        0.97 if fmean(len(clue.split()) for _, clue in sides) > _CLUE_WORDS else 0.4, entries
    )


def clues_below(paste: Paste, kind: Kind) -> Fit | None:
    """A word on one line and its clue on the next, as flash cards are copied from a page."""
    lines, pairs, clues = paste.lines, {}, set[int]()
    for word, clue in pairwise(lines):
        is_below = clue.count is None and clue.length > max(2, word.length)
        is_a_word = len(_AFTER_A_WORD.sub("", word.text).split()) <= 3 and not (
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


def several_a_line(paste: Paste, kind: Kind) -> Fit | None:
    """With commas, tabs, bullets or numbers between them, perhaps after a heading."""
    lines = _unlettered(paste.lines, kind)
    cut = {line.number: _along(line, kind) for line in lines}
    framed = framing.round_names if kind.are_names else framing.asides
    aside = framed(lines, lambda line: len(cut[line.number][1]) > 1)
    aside = {n: why for n, why in aside.items() if not (cut[n][0] and cut[n][1][1:])}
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
    if fmean(lengths) >= _CLUE_WORDS + (1 if are_long_lines else 0):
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
    entries = _entries(lines, aside, kind, lambda one: [row_of(kind, w) for w in one.text.split()])
    if any(line.marker or re.search(r"[^\w\s’'-]", line.text) for line in kept):
        return Fit(0.05, entries)
    if not kept[1:]:
        return Fit(0.75 if not kind.are_names else 0.55 if kept[0].length > 3 else 0.2, entries)
    is_a_grid = len({line.length for line in kept[:-1]}) == 1 and kept[0].length > 2
    are_small = all(line.text.islower() or line.text.isupper() for line in kept)
    if is_a_grid and (are_small or kept[0].length > 3):
        return Fit(0.55, entries)
    return Fit(0.45 if are_small and min(line.length for line in kept) > 3 else 0.1, entries)


def row_of(kind: Kind, word: str, clue: str = "") -> Row:
    """Without a part of speech, or what ends an item in a sentence. "U.S.A." keeps its stop."""
    word, clue = _unquoted(visible(word)), visible(clue)
    if not kind.are_names:
        word, clue = _AFTER_A_WORD.sub("", word), _BEFORE_A_CLUE.sub("", clue)
    word = re.sub(r"[,;:]$|^([^\s.]{3,})\.$", r"\1", word)
    length = re.search(r" \(([0-9]{1,2}(?:[,-] ?[0-9]{1,2})*)\)$", clue)
    if length and sum(map(int, re.split("[,-]", length[1]))) == sum(map(str.isalpha, word)):
        # A crossword adds its own.
        clue = clue[: length.start()]
    return {kind.names[0]: word, CLUE: clue} if clue else {kind.names[0]: word}


def _entries(
    lines: Sequence[Typed], aside: Mapping[int, str], kind: Kind, rows: Callable[[Typed], list[Row]]
) -> list[Entry]:
    entries = []
    for line in lines:
        if line.number in aside:
            entries.append(Entry.aside(line.text, kind, line.number, aside[line.number]))
        else:
            entries += [Entry(row, line.number) for row in rows(line)]
    return entries


def _paired(
    lines: Sequence[Typed], aside: Mapping[int, Out], pairs: Mapping[int, Pair], kind: Kind
) -> Fit | None:
    """The shorter side is the word. A line with no clue is a word too, if it is short."""
    kept = [line for line in lines if line.number not in aside]
    alone = [line for line in kept if line.number not in pairs]
    if not pairs or (not pairs.keys() - {kept[0].number} and alone):
        return None
    left, right = (
        fmean(len(_AFTER_A_WORD.sub("", pair[side]).split()) for pair in pairs.values())
        for side in (0, 1)
    )
    is_clue_first = left > max(_CLUE_WORDS, right)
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

    entries = _entries(lines, framing.with_a_title(found, lines), kind, rows)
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
            is_a_label = _AFTER_A_WORD.fullmatch(line.text[cut.start() :])
            clue = "" if is_a_label else clue.removesuffix(".").removesuffix(")")
        if clue and re.search(r"[^\W\d_]", word + clue):
            pairs[line.number] = (word, clue)
    return pairs


def _are_lists(clues: Iterable[str]) -> bool:
    """As after the colon in "Animals: cat, dog, hen"."""
    parts = [_BETWEEN_ENTRIES.split(clue) for clue in clues]
    lists = [one for one in parts if one[2:] and fmean(len(t.split()) for t in one) < 1.5]
    return 2 * len(lists) > len(parts)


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
        cuts = [(0, 0), *(one.span() for one in _BETWEEN_ENTRIES.finditer(hidden)), (len(rest), 0)]
        parts = [rest[start:end] for (_, start), (end, _) in pairwise(cuts)]
    parts = [text for part in parts if (text := part.strip(" ,;\t"))]
    if parts and (kind.are_names or (parts[2:] and rest.endswith("."))):
        parts[-1:] = re.split(" (?:and|&) ", parts[-1])
    if parts[1:]:
        parts[-1] = re.sub("^(?:and|&) ", "", parts[-1]).removesuffix(" etc.")
    return heading, parts


def _is_numbered_along(line: Typed) -> bool:
    """Its next number is dressed as its first is, so it is no "(6)" after a crossword's clue."""
    found = NUMBER.search(line.text)
    dress = [re.sub(r"[0-9\s]", "", one) for one in (line.marker, found[0] if found else "")]
    return bool(found and line.count is not None and dress[0] == dress[1])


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


def _unlettered(lines: Sequence[Typed], kind: Kind) -> Sequence[Typed]:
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


def _unquoted(text: str) -> str:
    found = re.fullmatch(r'"((?:[^"]|"")+)"', text)
    return found[1].replace('""', '"') if found else text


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
