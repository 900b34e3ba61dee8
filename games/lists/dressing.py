"""Pasted text as plain lines, without the numbers, bullets, rules and emphasis that dressed it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from games.lists.text import BULLET, NUMBER, PICTURES, unescaped, unmarked

_RULE = re.compile(r"```\w*|(?=.*[-=_*~─━═—]{3})[-=_*~─━═—+|:\s]+")
_HEADING = re.compile(r"#{1,6} +")
_FLASH_CARDS = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_TAGS = "b|i|u|em|strong|div|span|p|br|font|li|ul|ol|img|small"
_TAG = re.compile(rf"</?({_TAGS})\b[^<>]*>|\[sound:[^]]*]", re.IGNORECASE)
_BOLD = re.compile(r"\*{2,3}(?=\S)([^*]+)\*{2,3}|(?<![\w_])__(?=[^\s_])([^_]+)__(?![\w_])")
_SLANTED = re.compile(
    r"(?<![\w*])\*(?=[^\s*])([^*]+)(?<=\S)\*(?![\w*])|(?<!\w)_(?=[^\s_])([^_]+)_(?!\w)|`([^`]+)`"
)
_LINK = re.compile(r"\[([^][]+)]\(https?://[^()\s]*\)")
_COUNT = re.compile(r"([0-9]{1,4})\t+(?=\S)|([0-9]{1,4}) +(?=\S)")
_TIGHT_BULLET = re.compile(r"[-*](?=[^\W\d])")
_PERHAPS_A_SUM = re.compile(r"([0-9]+)(?::| -) ")


@dataclass(frozen=True)
class Typed:
    """One line with something on it. Its tabs and wide gaps are kept."""

    number: int
    text: str
    marker: str = ""
    """Its number or its bullet."""
    bold: tuple[str, ...] = ()
    is_a_heading: bool = False
    follows_a_gap: bool = False
    is_indented: bool = False

    @property
    def count(self) -> int | None:
        """Its number, if it was numbered."""
        digits = re.search("[0-9]+", self.marker)
        return int(digits[0]) if digits else None

    @property
    def length(self) -> int:
        """In words."""
        return len(self.text.split())


@dataclass(frozen=True)
class Paste:
    raw: str
    lines: tuple[Typed, ...]
    settings: tuple[Typed, ...] = ()
    """The lines at the top of a flash-card export."""
    is_ruled: bool = False
    """Whether it was a table with bars. They are tabs now."""
    cells: str = ""
    """As `text`, but with its numbers, which in a table are a column."""

    @property
    def text(self) -> str:
        return _in_place(self.lines)


def _in_place(lines: Sequence[Typed]) -> str:
    at = {line.number: line.text for line in lines}
    return "\n".join(at.get(number, "") for number in range(1, max(at, default=0) + 1))


def undressed(text: str) -> Paste:
    raw = [unmarked(line) for line in re.split(r"\r\n|[\r\n\v\f\x85\u2028\u2029]", text)]
    settings = {at: line for at, line in enumerate(raw[:12], 1) if _FLASH_CARDS.fullmatch(line)}
    is_ruled = any("|" in line and _RULE.fullmatch(line.strip()) for line in raw)
    lines: list[Typed] = []
    follows_a_gap = False
    for number, line in enumerate(raw, 1):
        if number in settings or not line.lstrip("> ").strip() or _RULE.fullmatch(line.strip()):
            follows_a_gap = bool(lines) and "|" not in line
            continue
        line = _a_card(line, list(settings.values())) if settings else line
        if (one := _plain(number, line, is_ruled)).text:
            lines.append(replace(one, follows_a_gap=follows_a_gap))
            follows_a_gap = False
    headers = tuple(Typed(number, line) for number, line in settings.items())
    return Paste(text, tuple(_without_markers(lines)), headers, is_ruled, _in_place(lines))


def _a_card(line: str, settings: list[str]) -> str:
    """Its front and its back, with a tab between. Its deck, its tags and its id go."""
    said = {found[1]: found[2] for one in settings if (found := _FLASH_CARDS.fullmatch(one))}
    named = said.get("separator", "tab")
    separator = _SEPARATORS.get(named.lower(), named[:1] or "\t")
    unused = {value.strip() for name, value in said.items() if name.endswith(" column")}
    cells = re.findall(rf'("(?:[^"]|"")*"|[^{re.escape(separator)}]*)(?:.|$)', unescaped(line))
    kept = (cell for at, cell in enumerate(cells, 1) if str(at) not in unused)
    return "\t".join(re.sub('^"(.*)"$', r"\1", cell).replace('""', '"') for cell in kept)


def _plain(number: int, line: str, is_ruled: bool) -> Typed:
    text = re.sub(r"^(?:> ?)+", "", line.strip(" ")).rstrip()
    if (is_ruled and "|" in text) or (text.startswith("|") and text.endswith("|")):
        text = "\t".join(cell.strip() for cell in text.strip("|").split("|"))
    text = _TAG.sub(lambda tag: " " if (tag[1] or "").lower() in ("br", "div", "p") else "", text)
    text = _LINK.sub(r"\1", unescaped(text)).strip()
    heading = _HEADING.match(text)
    text = text[heading.end() :].rstrip("# ") if heading else text
    bold = tuple((one or other).strip() for one, other in _BOLD.findall(text))
    for emphasis in (_BOLD, _SLANTED):
        text = emphasis.sub(lambda found: found[found.lastindex or 0], text)
    return Typed(number, text.strip(), "", bold, bool(heading), is_indented=line[0] in " \t")


def _without_markers(lines: list[Typed]) -> list[Typed]:
    """ "3 bears" keeps its 3, and "12 - x = 5" its 12, unless the lines count up."""
    texts = [line.text for line in lines]
    markers = [NUMBER, BULLET]
    if 2 * sum(bool(_TIGHT_BULLET.match(text)) for text in texts) > max(2, len(texts)):
        markers.append(_TIGHT_BULLET)
    if 2 * sum(bool(PICTURES.match(text)) for text in texts) > len(texts):
        markers.append(PICTURES)
    counts = [int(found[1] or found[2]) for text in texts if (found := _COUNT.match(text))]
    is_tabbed = any(found[1] for text in texts if (found := _COUNT.match(text)))
    if len(counts) >= (2 if is_tabbed else 3) and _counts_up(counts):
        markers.append(_COUNT)
    sums = [int(found[1]) for text in texts if (found := _PERHAPS_A_SUM.match(text))]
    are_sums = not (sums[1:] and _counts_up(sums)) or all(map(_is_a_sum, texts))

    def bare(line: Typed) -> Typed:
        found = next(filter(None, (marker.match(line.text) for marker in markers)), None)
        is_all_there_is = found and not line.text[found.end() :].strip()
        if not found or is_all_there_is or _is_a_sum(line.text):
            return line
        if are_sums and _PERHAPS_A_SUM.match(line.text):
            return line
        return replace(line, text=line.text[found.end() :].strip(), marker=found[0].strip())

    return _with_stops_forgotten(list(map(bare, lines)))


def _with_stops_forgotten(lines: list[Typed]) -> list[Typed]:
    """A bare 3 is a line's number if it comes between "2." and "4."."""
    numbered = [(at, line.count) for at, line in enumerate(lines) if line.count is not None]
    for (above, before), (below, after) in pairwise(numbered):
        missing = f"{before + 1} "
        for at in range(above + 1, below) if after == before + 2 else ():
            if (line := lines[at]).text.startswith(missing) and not _is_a_sum(line.text):
                lines[at] = replace(line, text=line.text.removeprefix(missing), marker=missing[:-1])
    return lines


def _counts_up(counts: list[int]) -> bool:
    """From 1, and perhaps from 1 again under each heading."""
    steps = zip([0, *counts], counts, strict=False)
    return 2 in counts and all(after in (before + 1, 1) for before, after in steps)


def _is_a_sum(text: str) -> bool:
    return bool(re.match(r"[0-9]+ +[-+x×*/÷] +[0-9?_]", text))
