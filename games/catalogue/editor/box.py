"""What has been pasted or brought, and how it is to be read."""

import base64
import hashlib
import re
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from django.http import HttpRequest, QueryDict

from games.lists.columns import roles_of
from games.lists.decoded import ENCODINGS
from games.lists.delimited import SEPARATORS
from games.lists.errors import BadList
from games.lists.files import preview_any
from games.lists.grids import Overrides
from games.lists.kinds import Kind
from games.lists.reading import Reading, shapes_of
from games.pacing import Report, unreported
from games.web import pool

_READ_IN_PLACE = 4000
"""Characters. More than this, or any file, is read by a worker."""
_SEPARATORS = {name: separator for separator, name in SEPARATORS.items()}


@dataclass(frozen=True)
class Limits:
    """Of one page."""

    kilobytes: int
    cells: int
    rows: dict[str, int]
    """By kind."""
    lines: int
    """In the table, which can be split into several lists."""

    @property
    def size(self) -> str:
        return f"{self.kilobytes // 1024} MB" if self.kilobytes >= 1024 else f"{self.kilobytes} KB"


@dataclass
class Box:
    """It goes to the page and back, inside the form."""

    file: str = ""
    """In base 64, since a browser cannot send a file again."""
    file_name: str = ""
    picks: dict[str, Any] = field(default_factory=dict)
    stamp: str = ""
    """Of the text or the file that the picks are for."""
    read_as: str = ""
    """Of all that the last reading depended on."""
    how: dict[str, Any] = field(default_factory=dict)
    """What that reading guessed, for the page to show."""

    def source_in(self, request: HttpRequest, limits: Limits) -> bytes | str:
        """Raises BadList."""
        most, text = 1024 * limits.kilobytes, request.POST.get("text", "").replace("\r\n", "\n")
        upload = request.FILES.get("file")
        data = upload.read(most + 1) if upload else b""
        if max(len(data), len(text)) > most:
            raise BadList(f"A list can be up to {limits.size} here, and this is larger.")
        if upload and not data:
            raise BadList("That file is empty.")
        if upload:
            self.file, self.file_name = base64.b64encode(data).decode(), str(upload.name)
        elif request.POST.get("do") == "put-aside":
            self.file = self.file_name = ""
        return base64.b64decode(self.file) if self.file else text.rstrip()

    def has_changed(self, source: bytes | str, kind: Kind, posted: QueryDict) -> bool:
        """Takes note of what is picked. New text drops any choice about the old text's cells."""
        data = source if isinstance(source, bytes) else source.encode(errors="replace")
        stamp = hashlib.sha256(kind.key.encode() + data).hexdigest()
        if stamp != self.stamp:
            shape = self.picks.get("shape", "")
            is_kept = not self.file and shape in (one.key for one in shapes_of(kind))
            self.stamp, self.picks = stamp, {"shape": shape} if is_kept else {}
        elif self.how:
            self._pick(posted, kind)
        read_as, self.read_as = self.read_as, f"{stamp} {self.picks}"
        return read_as != self.read_as

    def _pick(self, posted: QueryDict, kind: Kind) -> None:
        how, (verb, _, shape) = self.how, posted.get("do", "").partition(" ")
        cut = {
            "tab": posted.get("tab", how["tab"]),
            "encoding": posted.get("encoding", "")
            if posted.get("encoding") in ENCODINGS
            else how["encoding"],
            "separator": _SEPARATORS.get(posted.get("separator", ""), how["separator"]),
        }
        changed = {name: value for name, value in cut.items() if value != how[name]}
        if verb == "shape" and shape in how["others"]:
            changed["shape"] = shape
        if changed:
            # These give other cells, to which no other choice applies.
            self.picks = {
                name: self.picks[name] for name in ("tab", "encoding") if name in self.picks
            } | changed
            return
        shown = [column["role"] for column in how["columns"]]
        roles = [posted.get(f"role-{at}", role) for at, role in enumerate(shown)]
        if roles != shown:
            self.picks["roles"] = [role if role in roles_of(kind) else "" for role in roles]
        start = posted.get("start", "").strip()
        if re.fullmatch("[0-9]{1,7}", start) and int(start) != how["start"]:
            self.picks["start"] = int(start)

    async def read(self, source: bytes | str, kind: Kind, limits: Limits) -> Reading:
        """Raises BadList."""
        picks = Overrides(**self.picks)
        if "roles" in self.picks:
            roles = {at: role for at, role in enumerate(self.picks["roles"]) if role}
            picks = replace(picks, roles=roles)
        asked = (source, kind, picks, limits)
        if isinstance(source, str) and len(source) <= _READ_IN_PLACE:
            reading = _read(asked, unreported)
        else:
            try:
                reading = await pool.THINKERS.submit(_read, asked)
            except pool.Interrupted as error:
                raise BadList("It could not be read just now. Try again in a moment.") from error
        self.how = _how(reading, picks)
        return reading


def _read(asked: tuple[bytes | str, Kind, Overrides, Limits], report: Report) -> Reading:
    source, kind, picks, limits = asked
    reading = preview_any(source, kind, picks, limits.cells)
    if len(reading.entries) > limits.lines:
        raise BadList(
            f"A list can have up to {limits.rows[kind.key]:,} rows here, "
            f"and this has {len(reading.entries):,}."
        )
    return replace(reading, cells=reading.cells and replace(reading.cells, entries=[]))


def _how(reading: Reading, picks: Overrides) -> dict[str, Any]:
    cells, decoded = reading.cells, reading.decoded
    is_offered = decoded and (picks.encoding or not decoded.is_unicode)
    return {
        "title": reading.title,
        "guesses": reading.guesses,
        "doubt": (cells.fault if cells else "") or reading.doubt,
        "others": reading.others,
        "tabs": reading.tabs,
        "tab": reading.tab,
        "encoding": decoded.encoding if decoded and is_offered else "",
        "separator": cells.separator if cells else "",
        "start": cells.layout.start if cells else 0,
        "columns": list(map(asdict, cells.columns)) if cells else [],
    }
