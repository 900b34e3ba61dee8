"""The lines round a list of words or names: its title, headings, and notes such as a footer."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from games.lists.dressing import Typed
from games.lists.entries import Out

SECTION = re.compile(
    r"(?:week|wk|year|class|grade|unit|lesson|term|list|set|group|day|part|chapter|level|stage)"
    r" ?#?(?:[0-9]+[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten|(?-i:[A-F]))\b",
    re.IGNORECASE,
)
_NAMES_A_LIST = re.compile(
    r"\b(?:words|spellings?|list|vocabulary|vocab|glossary|homework|names|register|terms)\b",
    re.IGNORECASE,
)
_ENDS_AS_A_TITLE = re.compile(
    r"^[^,]* (?:vocabulary|vocab|glossary|word ?search"
    r"|crossword|word bank|word list|key ?words|key terms)$",
    re.IGNORECASE,
)
_A_NOTE = re.compile(
    r"_{3}|©|https?:|www\.|^page [0-9]|^back to top$|^print this\b"
    r"|^(?:name|date|class|score|signed|teacher) ?:"
    r"|^(?:sure|certainly|of course)\b[,!.]|^here(?:[’']s| is| are) .* .* |^let me know"
    r"|^(?:test|quiz|due|tested)\b.*(?:day|[0-9]|week)"
    r"|\b(?:test|due) (?:is |will be )?(?:on|next)\b"
    r"|\b(?:could|can) you \w+ .* .*"
    r"|^good luck|^(?:please|remember|don[’']t forget|practi[sc]e|would you like)\b \S+ \S",
    re.IGNORECASE,
)
_AN_AFTERWORD = re.compile(r"^(?:note|tip|hint|nb|score|total)s?:|_{3}", re.IGNORECASE)
_A_REMARK = re.compile(
    r"(?:example|example sentence|sentence|usage|synonyms?|antonyms?|part of speech|pronunciation)"
    r" ?: ",
    re.IGNORECASE,
)
"""Under an entry. Once, it may be an entry itself."""
_GREETING = re.compile(r"(?:Hi|Hello|Hey|Dear|(?:Good )?(?i:morning|afternoon|evening))\b.*,")
_FAREWELL = re.compile(
    r"(?:(?:Many t|T)hank|(?:Kind |Best |Warm )?[Rr]egards|Best|Yours|Cheers|Love|Have a |See you )"
    r".*[,!]|Sent from my .*|(?:Kind|Best|Warm) (?:regards|wishes)|Many thanks|Thanks(?: x+)?"
)
_A_GROUP = re.compile(r"\b(?:class|group|team|table|guests|players|pupils|club)\b", re.IGNORECASE)
_LONGEST_HEADING = 8
"""In words."""


def asides(
    lines: Sequence[Typed], is_like_the_rest: Callable[[Typed], bool] = lambda line: False
) -> dict[int, Out]:
    """By line number. A line that has the list's own shape is an entry, whatever it says."""
    marked = sum(bool(line.marker) for line in lines)
    is_marked = marked >= 2 and 2 * marked >= len(lines) - 2
    are_sentences = 2 * sum(map(_is_a_sentence, lines)) > len(lines)
    are_phrases = 2 * sum(line.length > 2 for line in lines) > len(lines)
    heads_of_groups = _heads_of_groups(lines)
    found = {} if are_sentences else _round_a_letter(lines, is_like_the_rest)
    remarks = [line.number for line in lines if _A_REMARK.match(line.text)]
    found |= dict.fromkeys(
        remarks if remarks[2:] or (remarks[1:] and len(lines) < 9) else (), Out.NOTE
    )
    for at, line in enumerate(lines):
        if line.number in found:
            continue
        text, following = line.text, lines[at + 1] if at + 1 < len(lines) else None
        is_short = line.length <= _LONGEST_HEADING and not _is_a_sentence(line)
        is_at_an_end = at < 3 or at >= len(lines) - 3
        if line.marker:
            if following and following.is_indented and text.endswith(":"):
                found[line.number] = Out.HEADING
        elif (is_marked and line.follows_a_gap and _AN_AFTERWORD.search(text)) or re.match(
            r"(?i)(?:name|date) ?:? ?_{3}", text
        ):
            found[line.number] = Out.NOTE
        elif not following and text.isdigit() and not any(map(_has_a_digit, lines[:-1])):
            # A page's number.
            found[line.number] = Out.NOTE
        elif at == 0 and following and is_short and _ENDS_AS_A_TITLE.search(text):
            found[line.number] = Out.HEADING
        elif is_like_the_rest(line) and not (line.is_a_heading or _is_a_section(line)):
            continue
        elif _A_NOTE.search(text) and not (are_phrases and not is_marked and not is_at_an_end):
            found[line.number] = Out.NOTE
        elif following and (line.number in heads_of_groups or _says_so(line, lines, at)):
            found[line.number] = Out.HEADING if is_short else Out.NOTE
        elif is_marked and _was_added_unmarked(lines, at):
            continue
        elif is_marked or (_is_a_sentence(line) and not are_sentences):
            is_above = following and is_short and (following.marker or at == 0)
            found[line.number] = Out.HEADING if is_above else Out.NOTE
    return with_a_title(found, lines) if len(found) < len(lines) else {}


def round_names(
    lines: Sequence[Typed], is_like_the_rest: Callable[[Typed], bool] = lambda line: False
) -> dict[int, Out]:
    """As `asides`, but whatever could be somebody's name is kept. No page shows what is not."""
    found = asides(lines, is_like_the_rest)
    return {
        one.number: found[one.number] for one in lines if one.number in found and _is_no_name(one)
    }


def _is_no_name(line: Typed) -> bool:
    signs = (_NAMES_A_LIST, _A_GROUP, SECTION, _A_NOTE, _GREETING, _FAREWELL)
    is_dressed = line.is_a_heading or line.text.endswith(":") or _has_a_digit(line)
    return is_dressed or line.length > 4 or any(sign.search(line.text) for sign in signs)


def _round_a_letter(
    lines: Sequence[Typed], is_like_the_rest: Callable[[Typed], bool]
) -> dict[int, Out]:
    """In an email or a newsletter: all that is above its greeting or its prose, and its close."""

    def may_open(line: Typed) -> bool:
        is_a_phrase = line.length > 1 and line.text[0].isupper()
        return not line.marker and (is_a_phrase or bool(_GREETING.fullmatch(line.text)))

    above = list(takewhile(may_open, lines[:6]))
    greets = [at for at, one in enumerate(above) if _GREETING.fullmatch(one.text)]
    prose = [at for at, one in enumerate(above) if _is_a_sentence(one) and at > 1]
    leads_in = [at - 1 for at, one in enumerate(above) if one.text[-1] == ":" and one.length > 3]
    opening = above[: max((*greets, *prose[:1], *leads_in[:1]), default=-1) + 1]
    ends = [at for at, one in enumerate(lines) if at and _FAREWELL.fullmatch(one.text)]
    closing = next(
        (lines[at:] for at in ends if lines[at].follows_a_gap and not lines[at + 5 :]), ()
    )
    found = {line.number: Out.NOTE for line in closing}
    found |= {line.number: Out.NOTE for line in opening if not is_like_the_rest(line) or greets}
    if opening and opening[0].number in found and not (greets or _is_a_sentence(opening[0])):
        found[opening[0].number] = Out.TITLE
    return found


def with_a_title(found: dict[int, Out], lines: Sequence[Typed]) -> dict[int, Out]:
    """The first heading is the title, if no entry comes before it."""
    for line in lines:
        if found.get(line.number, Out.TITLE) == Out.TITLE:
            break
        if found[line.number] == Out.HEADING:
            return found | {line.number: Out.TITLE}
    return found


def _is_a_sentence(line: Typed) -> bool:
    return line.length > 4 and line.text[0].isupper() and line.text[-1] in ".!?"


def _was_added_unmarked(lines: Sequence[Typed], at: int) -> bool:
    """A short line straight under the numbered ones, with no more of those straight under it."""
    line, below = lines[at], lines[at + 1 : at + 2]
    is_in_the_list = any(one.marker for one in lines[:at]) and not line.follows_a_gap
    heads_more = any(one.marker and one.count in (1, None) for one in below)
    return is_in_the_list and line.length < 3 and not heads_more


def _has_a_digit(line: Typed) -> bool:
    return any(map(str.isdigit, line.text))


def _is_a_section(line: Typed) -> bool:
    return bool(SECTION.match(line.text)) and line.length <= _LONGEST_HEADING


def _says_so(line: Typed, lines: Sequence[Typed], at: int) -> bool:
    """By its dress, by its words, or by standing alone at the top."""
    is_alone_in_bold = line.bold == (line.text,) and not lines[at + 1].bold
    if line.is_a_heading or line.text.endswith(":") or is_alone_in_bold or _is_a_section(line):
        return True
    is_over_a_gap = at == 0 and len(lines) > 2 and lines[1].follows_a_gap
    if is_over_a_gap and not (line.text.islower() or any(o.follows_a_gap for o in lines[2:4])):
        return True
    stands_out = line.length > 1 or line.text[0].isupper() != lines[at + 1].text[0].isupper()
    is_in_place = at == 0 or line.follows_a_gap or lines[at - 1].text[0].islower()
    names_it = _NAMES_A_LIST.search(line.text) or SECTION.search(line.text)
    return bool(names_it and stands_out and is_in_place and not line.text[0].islower())


def _heads_of_groups(lines: Sequence[Typed]) -> set[int]:
    """Where gaps part the lines into groups, and each begins with the only capital in it."""
    starts = [at for at, line in enumerate(lines) if at == 0 or line.follows_a_gap]
    groups = [lines[a:b] for a, b in zip(starts, [*starts[1:], len(lines)], strict=True)]
    groups = [group for group in groups if group[2:]]

    def is_headed(group: Sequence[Typed]) -> bool:
        first, *rest = (line.text for line in group)
        is_louder = first.isupper() and not any(map(str.isupper, rest))
        return is_louder or (
            first[0].isupper() and 2 * sum(t[0].islower() for t in rest) > len(rest)
        )

    are_headed = len(groups) > 1 and all(map(is_headed, groups))
    return {group[0].number for group in groups} if are_headed else set()
