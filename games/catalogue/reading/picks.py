"""What a host has chosen in a list's preview. It holds only for the rows that it was shown with."""

import hashlib
import json
import re
from dataclasses import replace

from django.http import QueryDict

from games.lists.cells import MOST_COLUMNS
from games.lists.columns import roles_of
from games.lists.decoding import ENCODINGS
from games.lists.delimited import SEPARATORS
from games.lists.kinds import Kind
from games.lists.reading import Picks

_NUMBER = re.compile("[0-9]{1,7}")
_CELL = re.compile("cell-([0-9]{1,7})-([0-9]{1,2})")
_SEPARATORS = {name: separator for separator, name in SEPARATORS.items()}


def stamp(source: bytes | str, kind: Kind) -> str:
    data = source if isinstance(source, bytes) else source.strip().encode(errors="replace")
    return hashlib.sha256(kind.key.encode() + data.replace(b"\r", b"")).hexdigest()[:16]


def were_made(posted: QueryDict) -> bool:
    """Whether any row was mended or left out, or any guess overruled."""
    guesses = json.dumps(_roles_posted(posted))
    has_other_roles = posted.get("guessed", guesses) != guesses
    return has_other_roles or "out" in posted or any(map(_CELL.fullmatch, posted))


def picks_in(posted: QueryDict, source: bytes | str, kind: Kind) -> tuple[Picks, bool]:
    """With whether they are for the very cells that the host was shown."""
    if posted.get("stamp") != stamp(source, kind):
        return Picks(), False
    encoding = posted.get("encoding", "")
    picks = Picks(
        encoding=encoding if encoding in ENCODINGS else "",
        separator=_SEPARATORS.get(posted.get("separator", ""), ""),
        tab=posted.get("tab", ""),
    )
    if posted.get("cut") != cut_by(picks):
        return picks, False
    mends: dict[int, dict[int, str]] = {}
    for name in posted:
        if (cell := _CELL.fullmatch(name)) and int(cell[2]) < MOST_COLUMNS:
            mends.setdefault(int(cell[1]), {})[int(cell[2])] = posted.get(name, "")
    roles = enumerate(_roles_posted(posted))
    start = posted.get("start", "").strip()
    picks = replace(
        picks,
        start=int(start) if _NUMBER.fullmatch(start) else 0,
        roles={at: role for at, role in roles if role in roles_of(kind)},
        mends=mends,
        left_out=frozenset(int(row) for row in posted.getlist("out") if _NUMBER.fullmatch(row)),
        skip_wrong="skip-wrong" in posted,
    )
    return picks, True


def cut_by(picks: Picks) -> str:
    """A change to one of these gives other cells, to which no other choice applies."""
    return json.dumps([picks.tab, picks.separator, picks.encoding])


def _roles_posted(posted: QueryDict) -> list[str]:
    return [posted.get(f"role-{at}", "") for at in range(MOST_COLUMNS) if f"role-{at}" in posted]
