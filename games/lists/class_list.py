"""A class list as a teacher pastes it: names, perhaps with a level or a group for each."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.lists import reading
from games.lists.entries import Out, title_in
from games.lists.errors import BadList
from games.lists.kinds import NAMES
from games.rules.wording import quoted

MOST_CHARACTERS = 8000

_LEVELS = {
    word: level
    for level, words in {
        "easy": "easy,low,lower,la,lap,support,emerging,below,wt,wts,working towards",
        "medium": "medium,med,middle,mid,ma,map,core,expected,ex,exp,exs,are,working at",
        "hard": "hard,high,higher,ha,hap,extension,challenge,exceeding,above,gd,gds,greater depth",
    }.items()
    for word in words.split(",")
}
_ROLES = {
    "first": r"(?:first|given|preferred|fore) ?name",
    "last": r"(?:last|family|sur) ?name",
    "name": r"(?:full |pupil |student |child )?names?|pupils?|students?|child(?:ren)?",
    "level": r"level|ability|grade",
    "group": r"(?:\w+ )?(?:group|set|table|team)",
    "number": r"no\.?|number|#",
}
_THEN_A_LEVEL = re.compile(r"([^,;|:\t]*[^\W\d_]) +((?i:easy|medium|hard)|[LMH]A|WTS|EXS|GDS)")
_MOST_GROUPS = 10
_HEADER_WITHIN = 8


class Pupil(NamedTuple):
    name: str
    level: str = ""
    group: str = ""


def read_class(text: str) -> list[Pupil]:
    """Raises BadList."""
    if len(text) > MOST_CHARACTERS:
        raise BadList(f"A class list can have up to {MOST_CHARACTERS:,} characters.")
    lines = _with_levels_apart(_from_the_header(text.splitlines()))
    rows = [_cells(line) for line in lines]
    named = _named_roles(rows)
    _require_known_levels([row for row in rows if not _roles_in(row)], named)
    roles = named or _evident_roles([row for row in rows if any(row)])
    names, tags = [], {}
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        if _roles_in(row):
            names.append("")
            continue
        name, tags[number] = _taken_apart(row, roles, "\t" in line) if roles else (line, [])
        names.append(name)
    return _pupils("\n".join(names), tags)


def _from_the_header(lines: list[str]) -> list[str]:
    """What an export puts above its one header is no child. Lines keep their numbers."""
    headers = [at for at, line in enumerate(lines) if _roles_in(_cells(line))]
    if len(headers) != 1 or headers[0] >= _HEADER_WITHIN:
        return lines
    return [""] * headers[0] + lines[headers[0] :]


def _with_levels_apart(lines: list[str]) -> list[str]:
    """A level after only a space. One that could be a surname counts if most lines have one."""
    found = [_THEN_A_LEVEL.fullmatch(line.strip()) for line in lines]
    are_usual = 2 * sum(map(bool, found)) > sum(bool(line.strip()) for line in lines)
    return [
        f"{one[1]}, {one[2]}" if one and (are_usual or _is_no_surname(one[1], one[2])) else line
        for line, one in zip(lines, found, strict=True)
    ]


def _is_no_surname(name: str, word: str) -> bool:
    return word.islower() and not name.islower()


def _require_known_levels(rows: Sequence[Sequence[str]], roles: dict[int, str]) -> None:
    """An odd one under “Level” would become a group, and that child would get the usual work."""
    for at in (at for at, role in roles.items() if role == "level"):
        cells = [row[at] for row in rows if row[at:] and any(map(str.isalnum, row[at]))]
        odd = [cell for cell in cells if cell.casefold() not in _LEVELS]
        if odd and 2 * len(odd) < len(cells):
            raise BadList(f"{quoted(odd[0])} is not a level. Write easy, medium or hard.")


def _cells(line: str) -> list[str]:
    if "\t" in line:
        return [cell.strip() for cell in line.split("\t")]
    bracketed = re.sub(r"\s*\(([^()]+)\)\s*$", r", \1", line.strip().strip("|"))
    return [cell.strip(' "') for cell in re.split(r"[,;|]|(?<=\S) [-–—] |: (?=\S)", bracketed)]


def _roles_in(row: Sequence[str]) -> dict[int, str]:
    """If it is a header, which names two columns or more."""
    roles = {
        at: role
        for at, cell in enumerate(row)
        for role, pattern in _ROLES.items()
        if re.fullmatch(pattern, cell, re.IGNORECASE)
    }
    has_names = not {"first", "last", "name"}.isdisjoint(roles.values())
    return roles if has_names and row[1:] else {}


def _named_roles(rows: Sequence[Sequence[str]]) -> dict[int, str]:
    return next(filter(None, map(_roles_in, rows[:_HEADER_WITHIN])), {})


def _evident_roles(rows: Sequence[Sequence[str]]) -> dict[int, str]:
    """Levels are known by their words, and groups by how few there are. The rest is the name."""
    roles = {}
    for at in range(max(map(len, rows), default=0)):
        cells = [row[at].casefold() for row in rows if row[at:] and row[at]]
        kinds = set(cells)
        if at == 0:
            is_a_count = all(cell.rstrip(".").isdecimal() for cell in cells)
            roles[at] = "number" if is_a_count and all(row[1:] for row in rows) else "name"
        elif kinds and 2 * sum(cell in _LEVELS for cell in cells) > len(cells):
            roles[at] = "level"
        elif "name" in roles.values() and _are_groups(cells):
            roles[at] = "group"
        else:
            roles[at] = "name"
    is_plain = set(roles.values()) == {"name"}
    is_a_table = len(roles) == 2 and len(rows) > 2 and all(len(row) == 2 for row in rows)
    return {} if is_plain and not is_a_table else roles


def _are_groups(cells: Sequence[str]) -> bool:
    kinds = set(cells)
    named = r"(?:(?:group|set|table) )?(?:[0-9]{1,2}|[a-f])|\w+ (?:group|table)"
    colours = r"(?:red|blue|green|yellow|orange|purple|gold|silver|bronze)s?"
    are_evident = all(re.fullmatch(f"{named}|{colours}", one) for one in kinds)
    # A single letter that few share is the initial of a surname.
    are_initials = all(len(one) == 1 and one.isalpha() for one in kinds)
    are_shared = 2 * len(kinds) <= len(cells)
    return 0 < len(kinds) <= _MOST_GROUPS and (are_shared or (are_evident and not are_initials))


def _taken_apart(
    row: Sequence[str], roles: dict[int, str], has_tabs: bool
) -> tuple[str, list[str]]:
    def under(*wanted: str) -> list[str]:
        return [cell for at, cell in enumerate(row) if cell and roles.get(at) in wanted]

    parts = [*under("first"), *under("last")]
    name = " ".join(parts) if parts else (" " if has_tabs else ", ").join(under("name"))
    return name, under("level", "group")


def _pupils(names: str, tags: dict[int, list[str]]) -> list[Pupil]:
    """Where several headings divide the names, each is the level or the group of those under it."""
    if not any(char.isalnum() for char in names):
        return []
    read = reading.preview(names, NAMES).sound()
    pupils: list[tuple[str, list[str], str]] = []
    heading = ""
    for entry in read.judged:
        if entry.out in (Out.TITLE, Out.HEADING):
            heading = title_in(entry.text)
        elif not entry.out:
            pupils.append((entry.text, tags.get(entry.line, []), heading))
    has_sections = len({under for _, _, under in pupils}) > 1
    return [_pupil(name, [*own, under] if has_sections else own) for name, own, under in pupils]


def _pupil(name: str, tags: Sequence[str]) -> Pupil:
    level = next((_LEVELS[tag.casefold()] for tag in tags if tag.casefold() in _LEVELS), "")
    return Pupil(name, level, next((tag for tag in tags if tag.casefold() not in _LEVELS), ""))
