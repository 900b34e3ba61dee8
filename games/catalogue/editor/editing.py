"""One request to the table: what was typed in its cells, pasted in its box, or pressed.

Its whole state is signed and goes to the page and back, so nothing is stored until it is saved,
and a page of 10,000 rows has fields for only those that are shown.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property

from django.core import signing
from django.http import HttpRequest, QueryDict

from games.catalogue.editor.box import Box, Limits
from games.lists.entries import Entry, Out, notes_on, sections
from games.lists.errors import BadList
from games.lists.kinds import CLUE, KINDS, Kind, Row
from games.lists.reading import Reading
from games.lists.table import ListTable, Placed
from games.lists.text import visible

_SALT = "a list's table"
_FIRST_CELL = re.compile("row-([0-9]{1,9})-(?:word|question)")
_EXPECTED = (Out.TITLE, Out.HEADER, Out.KEY, Out.REPEAT)
"""A list that leaves out only these is plain, and is saved without being looked at."""


class Editor:
    def __init__(self, limits: Limits, kind: str, saved: Sequence[Row] | None = None) -> None:
        self.limits, self.is_new = limits, saved is None
        self.table, self.box = ListTable.of(KINDS[kind], saved or ()), Box()
        self.text = self.find = ""
        self.faults: list[str] = []
        self.notices: list[str] = []
        self.page = 1
        self.focus = 0
        """The key of a row to go to."""
        self.wants_choices = 0
        """The key of a question that is being given some."""
        self._is_kind_chosen = self._is_kind_guessed = False
        self._was_seen = True

    @property
    def kind(self) -> Kind:
        return self.table.kind

    @cached_property
    def judged(self) -> list[Placed]:
        """Once the request has been taken."""
        return self.table.judged

    @property
    def rows(self) -> list[Row]:
        return [one.entry.row for one in self.judged if not one.entry.out]

    @property
    def wrong(self) -> list[Placed]:
        return [one for one in self.judged if one.entry.fault and not one.entry.out]

    @property
    def sections(self) -> list[tuple[str, list[Row]]]:
        entries = [one.entry for one in self.judged]
        return sections(entries, self.kind) if self.is_new and self.kind.has_clues else []

    @property
    def title(self) -> str:
        """The line that headed it, unless that has been brought back into the list."""
        has_one = any(one.entry.out == Out.TITLE for one in self.judged)
        return str(self.box.how.get("title", "")) if has_one else ""

    @property
    def unseen_notes(self) -> list[str]:
        """What someone who saved it without looking at the table has yet to be told."""
        entries = [one.entry for one in self.judged]
        return [] if self._was_seen else [*self.box.how.get("guesses", ()), *notes_on(entries)]

    @cached_property
    def state(self) -> str:
        held = [self.table.to_json(), asdict(self.box), self._is_kind_chosen, self._is_kind_guessed]
        return signing.Signer(salt=_SALT).sign_object(held, compress=True)

    @property
    def shown(self) -> str:
        """Names the state that a page's cells were made from."""
        return _digest(self.state)

    async def take(self, request: HttpRequest) -> None:
        posted = request.POST
        self.text = posted.get("text", "").replace("\0", "\ufffd")
        self.find = visible(posted.get("find", "").replace("\0", ""))[:60]
        self.page = _number(posted.get("page", "")) or 1
        try:
            self._resume(posted)
            await self._read_the_box(request)
        except BadList as error:
            self.faults.append(str(error))
        verb, _, about = posted.get("do", "").partition(" ")
        self._do(verb, _number(about))

    def _resume(self, posted: QueryDict) -> None:
        if state := posted.get("table", "").strip():
            try:
                table, box, *about_the_kind = signing.Signer(salt=_SALT).unsign_object(state)
            except signing.BadSignature as error:
                raise BadList("This form is damaged. Open the page again.") from error
            if self.is_new or table["kind"] == self.kind.key:
                self.table, self.box = ListTable.from_json(table), Box(**box)
                self._is_kind_chosen, self._is_kind_guessed = about_the_kind
        # After Back or a reload, the cells may be those of an older state.
        if posted.get("shown") == _digest(state):
            for key in (found[1] for name in posted if (found := _FIRST_CELL.fullmatch(name))):
                self._take_the_cells(int(key), posted)
        kind = posted.get("kind", "").strip().lower() or self.kind.key
        if self.is_new and kind not in KINDS:
            raise BadList("Say whether these are words, quiz questions or numbers to guess.")
        if self.is_new and kind != self.kind.key:
            self._is_kind_chosen, self._is_kind_guessed = bool(state), False
            self._become(KINDS[kind])

    def _take_the_cells(self, key: int, posted: QueryDict) -> None:
        names = (*self.kind.names, CLUE) if self.kind.has_clues else self.kind.names
        typed = {name: posted.get(f"row-{key}-{name}") for name in names}
        cells = {name: text for name, text in typed.items() if text is not None}
        texts, ticked = posted.getlist(f"row-{key}-choice"), posted.getlist(f"row-{key}-right")
        choices = [(text, str(at) in ticked) for at, text in enumerate(texts)]
        if (
            choices
            and self.kind.has_choices
            and digest_of_choices(choices) != posted.get(f"row-{key}-was")
        ):
            self.table.write_choices(key, cells, choices)
            self.wants_choices = key
        else:
            self.table.write(key, cells)

    def _become(self, kind: Kind) -> None:
        """The box is read again. Rows that were typed into the table keep their first two cells."""
        typed = [
            one.entry.row for one in self.table.placed if not (one.entry.line or one.entry.out)
        ]
        self.table, self.box.picks = ListTable(kind), {}
        for row in typed:
            names = (*kind.names, CLUE)[:2]
            self.table.write(self.table.add(), dict(zip(names, row.values(), strict=False)))

    async def _read_the_box(self, request: HttpRequest) -> None:
        box, source = self.box, self.box.source_in(request, self.limits)
        if not box.has_changed(source, self.kind, request.POST):
            return
        self._was_seen, box.how, entries = not source, {}, list[Entry]()
        try:
            if source:
                entries = (await self._reading(source, request.POST)).entries
        except BadList:
            # So that the fault is found again, for as long as it is there.
            box.read_as, box.picks = "", {}
            raise
        finally:
            if self.table.take(entries):
                self.notices.append("A row that you had changed has gone, since its line has.")

    async def _reading(self, source: bytes | str, posted: QueryDict) -> Reading:
        """Until someone says what kind of list it is, that follows what is in the box."""
        if self._is_kind_guessed:
            is_a_quiz = (await Box().read(source, KINDS["words"], self.limits)).is_a_quiz
        else:
            reading = await self.box.read(source, self.kind, self.limits)
            if not (is_a_quiz := reading.is_a_quiz and self.is_new and not self._is_kind_chosen):
                return reading
            self.notices.append("These look like quiz questions, and are taken as those.")
        if is_a_quiz != self._is_kind_guessed:
            self._is_kind_guessed = is_a_quiz
            self._become(KINDS["trivia" if is_a_quiz else "words"])
            self.box.has_changed(source, self.kind, posted)
        return await self.box.read(source, self.kind, self.limits)

    def _do(self, verb: str, key: int) -> None:
        table = self.table
        if verb == "add":
            self.focus, self.find = table.add(), ""
        elif verb in ("up", "down"):
            self.focus = key
            table.move(key, -1 if verb == "up" else 1)
        elif verb == "remove":
            table.leave_out([key], Out.REMOVED)
        elif verb == "back":
            table.bring_back(key)
        elif verb == "accept":
            table.accept(key)
        elif verb == "choices":
            self.wants_choices = key
        elif verb == "swap":
            table.swap()
        elif verb == "skip-wrong":
            table.leave_out((one.key for one in table.judged if one.entry.fault), Out.WRONG)
        elif verb == "replace":
            table.placed = [one for one in table.placed if one.entry.line]
        elif verb == "page":
            self.page = key
        elif verb == "show":
            self.focus, self.find = key, ""

    def is_ready(self, splits: bool = False) -> bool:
        """To be saved. If it is not, the page says why."""
        lists = [rows for _, rows in self.sections] if splits else []
        longest, most = max(map(len, lists or [self.rows])), self.limits.rows[self.kind.key]
        if self.faults:
            return False
        if self.wrong:
            self.focus, self.find = self.wrong[0].key, ""
            self.faults.append("Nothing was saved. Mend each row that is marked, or leave it out.")
        elif not longest:
            self.faults.append("Paste or type your list first, or choose a file.")
        elif longest > most:
            what = "words" if self.kind.has_clues else "questions"
            self.faults.append(
                f"A list can have up to {most:,} {what} here, and this has {longest:,}. "
                "Make two lists of it."
            )
        elif not (self._was_seen or self._is_plain):
            self.notices.append("Nothing is saved yet. Check the table, and then save it.")
            return False
        return not self.faults

    @property
    def _is_plain(self) -> bool:
        how = self.box.how
        is_whole = all(one.entry.out in ("", *_EXPECTED) for one in self.judged)
        return is_whole and not (self.box.file or how.get("doubt") or how.get("guesses"))

    def saved_over(self, current: Sequence[Row]) -> list[Row] | None:
        """None if someone else has changed one of the same rows, which the page then says."""
        rows = self.table.saved_over(current)
        if rows is None:
            del self.judged
            self.page = 1
            self.faults.append(
                "Nothing was saved. Someone else has changed or removed a row that you changed. "
                "Theirs is at the top, left out. Save again to keep yours."
            )
        return rows


def digest_of_choices(choices: Sequence[tuple[str, bool]]) -> str:
    return _digest(str([(text.split(), is_right) for text, is_right in choices]))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _number(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else 0
