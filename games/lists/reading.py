"""The one reader of lists, for a paste, a few typed words, or what `files` finds in a file.

Text is undressed, each shape says how well it fits, and the likeliest gives the entries. `preview`
guesses, and says what it guessed. The others refuse a list that has a fault.
"""

from collections import Counter
from dataclasses import dataclass, field, replace

from games.lists import (
    grids,
    numbers,
    oddities,
    quiz_shapes,
    word_shapes,
)
from games.lists.cells import MOST_LINES, Cell
from games.lists.decoded import Decoded
from games.lists.dressing import Paste, undressed
from games.lists.entries import Entry, Out, fault_in, notes_on, title_in, without_repeats
from games.lists.errors import BadList
from games.lists.grids import Cells, Overrides
from games.lists.kinds import KINDS, MOST_BYTES, MOST_ROWS, NAMES, Kind, Row
from games.lists.shape import Fit, Shape
from games.rules.wording import counted, listed, quoted

CELLS = "columns"
"""The shape of a spreadsheet."""
_CELLS_LABEL = "A table, with a use for each column"
_NEARLY_AS_WELL, _HARDLY = 0.101, 0.3
_LONGEST_LINE = 20_000
_MOST_TYPED_LINES = 8 * MOST_LINES
"""A question and its choices may each have a line."""


@dataclass(frozen=True)
class Reading:
    kind: Kind
    entries: list[Entry]
    """Every line, with any repeats."""
    guesses: list[str] = field(default_factory=list)
    doubt: str = ""
    """Why someone should look at it before it is used."""
    flag: str = ""
    """What would settle that for a command."""
    shape: str = CELLS
    others: dict[str, str] = field(default_factory=dict)
    """The other shapes that it could have, with their labels, the likeliest first."""
    cells: Cells | None = None
    tabs: tuple[str, ...] = ()
    tab: str = ""
    decoded: Decoded | None = None
    is_a_quiz: bool = False
    """Though it was asked for as words."""

    @property
    def judged(self) -> list[Entry]:
        return without_repeats(self.entries, self.kind)

    @property
    def rows(self) -> list[Row]:
        return [entry.row for entry in self.judged if not (entry.out or entry.fault)]

    @property
    def title(self) -> str:
        return next((title_in(one.text) for one in self.entries if one.out == Out.TITLE), "")

    @property
    def notes(self) -> list[str]:
        """What was guessed or left out."""
        return [*self.guesses, *notes_on(self.judged)]

    def sound(self) -> "Reading":
        if self.cells and self.cells.fault:
            raise BadList(self.cells.fault)
        if wrong := [one for one in self.judged if one.fault and not one.out]:
            others = counted(len(wrong) - 1, "other row is", "other rows are")
            more = f" {others} wrong too." if wrong[1:] else ""
            raise BadList(f"{self._where(wrong[0])}: {wrong[0].fault}.{more}")
        if not (rows := len(self.rows)):
            raise BadList("There are no rows in the list.")
        if rows > MOST_ROWS:
            raise BadList(f"A list can have up to {MOST_ROWS:,} rows. This has {rows:,}.")
        return self

    def certain(self) -> "Reading":
        if self.doubt:
            raise Unsure(self.doubt, self.flag)
        return self.sound()

    def _where(self, entry: Entry) -> str:
        row = f"Tab {quoted(self.tab)}, row" if self.tab else "Row" if self.cells else "Line"
        return (
            f"{row} {entry.line}, column {entry.column}" if entry.column else f"{row} {entry.line}"
        )


class Unsure(BadList):
    """It could be read in more than one way, and nobody has said which."""

    def __init__(self, words: str, flag: str) -> None:
        super().__init__(words)
        self.flag = flag


def read_text(text: str, kind: Kind) -> Reading:
    return preview(text, kind).certain()


def typed_words(text: str) -> Reading:
    """For a box with no table of its own. Show the notes, which then have any doubt."""
    reading = preview(text, KINDS["words"])
    if reading.is_a_quiz:
        raise BadList("These look like a quiz’s questions. Paste them under Make your own.")
    return replace(reading, guesses=[*filter(None, [reading.doubt]), *reading.guesses]).sound()


def typed_names(text: str) -> list[str]:
    has_any = any(char.isprintable() and char not in " ,;|" for char in text)
    return [row["name"] for row in preview(text, NAMES).sound().rows] if has_any else []


def shapes_of(kind: Kind) -> tuple[Shape, ...]:
    if kind.is_one_column:
        return word_shapes.OF_NAMES if kind.are_names else word_shapes.OF_WORDS
    return quiz_shapes.OF_QUESTIONS


def preview(text: str, kind: Kind, picks: Overrides | None = None) -> Reading:
    """Raises BadList only if there is nothing to show."""
    picks = picks or Overrides()
    require_small(text)
    return as_overridden(of_text(text, kind, picks, is_a_file=False), picks)


def require_small(source: bytes | str) -> None:
    if len(source) > MOST_BYTES:
        raise BadList(f"A list can be up to {MOST_BYTES // 2**20} MB, and this is larger.")


def as_overridden(reading: Reading, picks: Overrides) -> Reading:
    if not picks.skip_wrong:
        return reading
    kept = [replace(one, out=one.out or Out.WRONG) if one.fault else one for one in reading.judged]
    return replace(reading, entries=kept)


def of_cells(cells: Cells, kind: Kind) -> Reading:
    flag = "--column A" if kind.is_one_column else "--column A --column B"
    entries = [_checked(entry, kind) for entry in cells.entries]
    return Reading(kind, entries, cells.notes, cells.layout.unsure, flag, cells=cells)


def of_text(text: str, kind: Kind, picks: Overrides, is_a_file: bool) -> Reading:
    paste = _undressed(text)
    cells = grids.in_text(paste, kind, picks, is_a_file)
    if (
        cells
        and (picks.are_of_cells or picks.shape == CELLS or cells.how_well == 1)
        and (picks.shape in ("", CELLS))
    ):
        return replace(
            of_cells(cells, kind),
            others={one.key: one.label for one in shapes_of(kind)[:1]} if picks.shape else {},
        )
    quiz_shapes.refuse_gift(paste.raw)
    labels = {one.key: one.label for one in shapes_of(kind)} | {CELLS: _CELLS_LABEL}
    fits = {one.key: fit for one in shapes_of(kind) if (fit := one.read(paste, kind))}
    if cells:
        fits[CELLS] = Fit(cells.how_well, cells.entries)
    if not fits or (picks.shape and picks.shape not in fits):
        raise BadList(_no_such_shape(picks.shape, fits))
    fits = {key: _less_for_repeats(fit) for key, fit in fits.items()}
    best, *others = _different(fits, picks.shape)
    fit = fits[best]
    if cells and best == CELLS:
        reading = of_cells(cells, kind)
    else:
        headers = [Entry.aside(one.text, kind, one.number, Out.HEADER) for one in paste.settings]
        entries = [*headers, *_finished(fit.entries, kind)]
        doubt = oddities.doubt_about(fit.entries, paste, kind)
        reading = Reading(kind, entries, list(fit.notes), doubt, f"--shape {best}", best)
    reading = replace(reading, others={key: labels[key] for key in others})
    if picks.shape:
        return replace(reading, doubt="")
    if kind.has_clues and quiz_shapes.looks_like_a_quiz(paste, KINDS["trivia"]):
        doubt = "This looks like a quiz, and not a list of words."
        return replace(
            reading, doubt=doubt, flag=f"--kind trivia or --shape {best}", is_a_quiz=True
        )
    if fit.how_well < _HARDLY and not reading.doubt:
        return replace(reading, doubt="It is not clear how to read this. Check every row.")
    if others and fit.how_well - fits[others[0]].how_well < _NEARLY_AS_WELL and not reading.doubt:
        either = (labels[key][0].lower() + labels[key][1:] for key in (best, others[0]))
        doubt = "This could be read in two ways. It is taken as {}, and not as {}.".format(*either)
        return replace(reading, doubt=doubt, flag=f"--shape {best} or --shape {others[0]}")
    return reading


def _undressed(text: str) -> Paste:
    if text.count("\n") > _MOST_TYPED_LINES:
        raise BadList(f"A list can have up to {MOST_ROWS:,} rows, and this has more.")
    is_json = text.lstrip().startswith(("[", "{"))
    if not is_json and max(map(len, text.splitlines()), default=0) > _LONGEST_LINE:
        raise BadList(f"A line can have up to {_LONGEST_LINE:,} characters. Put in some breaks.")
    paste = undressed(text)
    if not paste.lines:
        raise BadList("There is nothing in it.")
    return paste


def _no_such_shape(shape: str, fits: dict[str, Fit]) -> str:
    if not fits:
        return "No questions were found. Put each answer after its question, or under it."
    return f"It cannot be read as {quoted(shape)}. Choose {listed(fits, 'or')}."


def _less_for_repeats(fit: Fit) -> Fit:
    """A word that begins many lines, such as "Definition", is a label and no entry."""
    counts = Counter(one.text for one in fit.entries if not one.out)
    is_labelled = any(count > 2 and 5 * count > counts.total() for count in counts.values())
    return replace(fit, how_well=fit.how_well * 0.6) if is_labelled else fit


def _different(fits: dict[str, Fit], chosen: str) -> list[str]:
    """The shapes, the likeliest first, without those that give the same rows as a likelier one."""
    first: dict[str, str] = {}
    for key in sorted(fits, key=lambda key: (key != chosen, -fits[key].how_well)):
        first.setdefault(str([entry.row for entry in fits[key].entries if not entry.out]), key)
    return list(first.values())


def _finished(entries: list[Entry], kind: Kind) -> list[Entry]:
    if kind.is_one_column or not kind.columns[1].numeric:
        return [_checked(entry, kind) for entry in entries]
    point = numbers.usual_point(Cell(entry.row["answer"]) for entry in entries)
    return [entry if entry.out else with_its_number(entry, kind, point) for entry in entries]


def with_its_number(entry: Entry, kind: Kind, point: str | None) -> Entry:
    """An estimate whose answer is as someone wrote it."""
    if (entry := _checked(entry, kind)).fault:
        return entry
    try:
        return replace(entry, row=numbers.made_plain(entry.row, Cell(entry.row["answer"]), point))
    except BadList as error:
        return replace(entry, fault=str(error))


def _checked(entry: Entry, kind: Kind) -> Entry:
    return entry if entry.fault else replace(entry, fault=fault_in(entry.row, kind))
