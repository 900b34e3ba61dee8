"""The visible tabs of an XLSX, XLS or ODS file, with each cell as the spreadsheet shows it."""

import datetime
import io
import re
import warnings
import zipfile
from decimal import Decimal
from itertools import islice, pairwise
from typing import Any
from xml.etree.ElementTree import Element

import xlrd
from defusedxml.ElementTree import fromstring
from xlfmt import format_value

from games.lists.cells import MOST_COLUMNS, MOST_LINES, Cell, Lines, grid_of
from games.lists.errors import BadList

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGED = (
    "This file is damaged, or has a password, or is not a DOCX, XLSX, XLS or ODS file. "
    "Open it and save it again."
)
_BYTES_A_CELL = 150
_A_CELL = re.compile(rb"<(?:\w+:)?(?:c|row|table-cell|table-row|tc|r)[\s/>]")
_A_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row(?=[^>]* hidden="(?:1|true)")[^>]* r="([0-9]+)"')

_FURTHEST_ROW = 10 * MOST_LINES
"""Formatting can make a tab a million empty rows long."""

_LOCAL_DATES = ("mm-dd-yy", "m/d/yy")
"""How files record "the short date of whoever opens it". In words, it means one day everywhere."""

_SHIFTS = {
    "superscript": str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "subscript": str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}

_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "text", "style")
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def is_a_document(data: bytes) -> bool:
    return data.startswith(_ZIP) and b"word/document.xml" in data


def require_small(data: bytes, most_cells: int) -> None:
    """Before any of it is parsed, since a small file can unpack to a great many empty cells."""
    if not data.startswith(_ZIP):
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            parts = [part for part in packed.infolist() if part.filename.endswith(".xml")]
            is_small = sum(part.file_size for part in parts) <= _BYTES_A_CELL * most_cells
            cells = (len(_A_CELL.findall(packed.read(part))) for part in parts)
            is_small = is_small and sum(cells) <= most_cells
    except Exception as error:
        raise BadList(_DAMAGED) from error
    if not is_small:
        raise BadList(
            f"A file can have up to {most_cells:,} cells here, counting empty ones that are "
            "formatted, and this has more. Copy the list itself, and paste that."
        )


def tabs_of(data: bytes) -> dict[str, Lines]:
    """By name, leaving out those with nothing on them."""
    try:
        tabs = _xls(data) if data.startswith(_OLE) else _zipped(data)
    except Exception as error:
        # A damaged file fails in as many ways as the formats inside it can.
        raise BadList(_DAMAGED) from error
    return {name: grid for name, grid in tabs.items() if grid}


def _zipped(data: bytes) -> dict[str, Lines]:
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        is_ods = "content.xml" in packed.namelist()
        return _ods(fromstring(packed.read("content.xml"))) if is_ods else _xlsx(data)


def _shown(value: Any, pattern: str, since_1904: bool = False) -> Cell:
    if value is None or isinstance(value, str):
        return Cell.of(value or "")
    if isinstance(value, datetime.timedelta):
        value = value / datetime.timedelta(days=1)
    number = Decimal(f"{value:.15g}") if type(value) in (int, float) else None
    if number is not None and pattern.lower() == "general" and number == int(number):
        # A narrow column would round a long number, or show it as 1.5E+12.
        return Cell(str(int(number)), number)
    try:
        pattern = "d mmmm yyyy" if pattern in _LOCAL_DATES else pattern
        return Cell.of(format_value(value, pattern, date1904=since_1904), number)
    except (ArithmeticError, ValueError):
        return _error("####")


def _shifted(text: str, way: str | None) -> str:
    """Raised and lowered figures stay so, or 10 to the power 8 would read as 108."""
    return text.translate(_SHIFTS.get(way or "", {}))


def _error(shown: str) -> Cell:
    return Cell(shown, fault=f"shows the error {shown}")


def _xlsx(data: bytes) -> dict[str, Lines]:
    # Imported here because it brings numpy with it, which the web process has no other use for.
    import openpyxl

    def cell_of(cell: Any) -> Cell:
        if isinstance(cell.value, list):
            runs = (
                run if isinstance(run, str) else _shifted(run.text, run.font.vertAlign)
                for run in cell.value
            )
            return Cell.of("".join(runs))
        return (
            _error(cell.value) if cell.data_type == "e" else _shown(cell.value, cell.number_format)
        )

    def grid(tab: Any) -> Lines:
        # Some programs record the wrong size for a tab.
        tab.reset_dimensions()
        rows = enumerate(islice(tab.iter_rows(max_col=MOST_COLUMNS), _FURTHEST_ROW), 1)
        # A workbook that is opened only for reading does not say which rows are hidden.
        with tab._get_source() as source:
            hidden = set(map(int, _A_HIDDEN_ROW.findall(source.read())))
        filled = ((at, row) for at, row in rows if any(cell.value is not None for cell in row))
        return grid_of(((number, list(map(cell_of, row))) for number, row in filled), hidden)

    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, rich_text=True
        )
        return {tab.title: grid(tab) for tab in book.worksheets if tab.sheet_state == "visible"}


def _xls(data: bytes) -> dict[str, Lines]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def cell_of(cell: Any, runs: list[tuple[int, int]] | None) -> Cell:
        if runs:
            ways = {
                start: (None, *_SHIFTS)[book.font_list[font].escapement] for start, font in runs
            }
            cuts = pairwise([0, *ways, len(cell.value)])
            return Cell.of(
                "".join(_shifted(cell.value[start:end], ways.get(start)) for start, end in cuts)
            )
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return _error(xlrd.error_text_from_code[cell.value])
        value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
        pattern = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
        return _shown(value, pattern or "General", bool(book.datemode))

    def grid(tab: Any) -> Lines:
        runs = tab.rich_text_runlist_map
        rows = (
            (y + 1, [cell_of(cell, runs.get((y, x))) for x, cell in enumerate(row[:MOST_COLUMNS])])
            for y, row in enumerate(tab.get_rows())
        )
        return grid_of(rows, {y + 1 for y, row in tab.rowinfo_map.items() if row.hidden})

    return {tab.name: grid(tab) for tab in book.sheets() if not tab.visibility}


def _ods(document: Element) -> dict[str, Lines]:
    """It stores what each cell shows, so it needs no library."""
    hidden = {
        style.get(f"{_STYLE}name")
        for style in document.iter(f"{_STYLE}style")
        if any(part.get(f"{_TABLE}display") == "false" for part in style)
    }
    ways = {
        style.get(f"{_STYLE}name"): "subscript" if place.startswith(("sub", "-")) else "superscript"
        for style in document.iter(f"{_STYLE}style")
        for part in style
        if not (place := part.get(f"{_STYLE}text-position", "0")).startswith("0")
    }
    for span in document.iter(f"{_TEXT}span"):
        span.text = _shifted(span.text or "", ways.get(span.get(f"{_TEXT}style-name")))
    return {
        tab.get(f"{_TABLE}name", ""): _ods_grid(tab)
        for tab in document.iter(f"{_TABLE}table")
        if tab.get(f"{_TABLE}style-name") not in hidden
    }


def _ods_grid(tab: Element) -> Lines:
    number, rows, hidden = 1, [], set()
    for row in tab.iter(f"{_TABLE}table-row"):
        cells: list[Cell] = []
        for cell in row:
            repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            cells += [_ods_cell(cell)] * min(repeats, MOST_COLUMNS - len(cells))
        # A row that repeats is empty, or would be left out as a repeat.
        rows.append((number, cells))
        if row.get(f"{_TABLE}visibility", "visible") != "visible":
            hidden.add(number)
        number += int(row.get(f"{_TABLE}number-rows-repeated", 1))
    return grid_of(rows, hidden)


def _ods_cell(cell: Element) -> Cell:
    for space in cell.iter():
        if space.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
            space.text = " "
    text = " ".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))
    if cell.get(f"{_TABLE}formula") and text.startswith(("#", "Err:")):
        return _error(text)
    value = cell.get(f"{_OFFICE}value")
    return Cell.of(text, Decimal(value) if value else None)
