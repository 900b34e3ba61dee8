"""A cell imports as the spreadsheet shows it, and only a cell that is used can be at fault."""

import datetime
import io
import zipfile

import openpyxl
import pytest
import xlwt

from games.lists.errors import BadList
from games.lists.files import read_file
from games.lists.grids import Overrides
from games.lists.kinds import KINDS

SHOWN = [
    (1 / 3, "# ?/?", "1/3"),
    (7, "000", "007"),
    (2.5, '"£"#,##0.00', "£2.50"),
    (3.14159, "0.00", "3.14"),
    (71, '0"%"', "71%"),
    (0.71, "0%", "71%"),
    (150_000_000, "General", "150000000"),
    (1500.5, "#,##0.0", "1,500.5"),
    (datetime.datetime(2020, 1, 3), "m/d", "1/3"),
]


def xlsx(tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for y, row in enumerate(rows, 1):
            for x, (value, pattern, _) in enumerate(row, 1):
                tab.cell(y, x, value).number_format = pattern
    book.save(out := io.BytesIO())
    return out.getvalue()


def xls(tabs):
    book = xlwt.Workbook()
    for name, rows in tabs.items():
        tab = book.add_sheet(name)
        for y, row in enumerate(rows):
            for x, (value, pattern, _) in enumerate(row):
                if value == "#DIV/0!":
                    tab.row(y).set_cell_error(x, value)
                else:
                    tab.write(y, x, value, xlwt.easyxf(num_format_str=pattern))
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods(tabs):
    def cell(value, _, shown):
        held = f'office:value="{value}"' if isinstance(value, int | float) else ""
        formula = 'table:formula="of:=1/0"' if value == "#DIV/0!" else ""
        return f"<table:table-cell {held} {formula}><text:p>{shown}</text:p></table:table-cell>"

    def row(cells):
        rest = '<table:table-cell table:number-columns-repeated="16000"/>'
        return f"<table:table-row>{''.join(cell(*one) for one in cells)}{rest}</table:table-row>"

    spaces = (
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = (
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>'
        for name, rows in tabs.items()
    )
    with zipfile.ZipFile(out := io.BytesIO(), "w") as packed:
        root = "office:document-content"
        packed.writestr("content.xml", f"<{root} {' '.join(spaces)}>{''.join(body)}</{root}>")
    return out.getvalue()


def texts(*words):
    return [(word, "General", word) for word in words]


HEAD = texts("question", "answer", "notes")
ERROR, DATE = *texts("#DIV/0!"), SHOWN[-1]
every_format = pytest.mark.parametrize("save", [xlsx, xls, ods])


def answers(data, kind="trivia", **picks):
    return [row["answer"] for row in read_file(data, KINDS[kind], Overrides(**picks)).rows]


@every_format
def test_cells_import_as_shown_whatever_is_in_titles_unused_columns_and_other_tabs(save):
    rows = [[*texts(f"Question {n}?"), cell, ERROR] for n, cell in enumerate(SHOWN)]
    data = save({"Notes": [[ERROR, DATE]], "Quiz": [[DATE, ERROR], HEAD, *rows]})
    assert answers(data) == [shown for _, _, shown in SHOWN]


@every_format
def test_estimates_are_the_numbers_shown(save):
    cells = [*SHOWN[1:-1], (1500, "#,##0", "1,500")]
    data = save({"Quiz": [HEAD, *([*texts(f"{n}?"), cell] for n, cell in enumerate(cells))]})
    assert answers(data, "estimates") == [
        "7",
        "2.5",
        "3.14",
        "71",
        "71",
        "150000000",
        "1500.5",
        "1500",
    ]


@every_format
def test_a_used_cell_with_an_error_is_named_by_tab_row_and_column(save):
    with pytest.raises(
        BadList, match="Tab “Quiz”, row 2, column B: the answer shows the error #DIV"
    ):
        answers(save({"Quiz": [HEAD, [*texts("Why?"), ERROR]]}))


@every_format
def test_a_tab_is_chosen_when_two_could_be_the_list(save):
    data = save({name: [HEAD, texts("Which?", name)] for name in ("Easy", "Hard")})
    with pytest.raises(BadList, match="could each be the list"):
        answers(data)
    assert answers(data, tab="hard") == ["Hard"]
