"""A class's results as a workbook."""

import io
from collections.abc import Iterable, Iterator, Sequence

from django.utils import timezone

from games.rooms.classes.report import Report

Row = Sequence[object]

_BY_CHILD = {
    "Name": 20,
    "Level": 9,
    "Group": 12,
    "Work": 34,
    "Set on": 12,
    "Status": 14,
    "Right first time": 15,
    "Tried": 7,
    "Hints": 7,
    "Missed, with what they wrote": 80,
}
_BY_QUESTION = {
    "Work": 34,
    "Set on": 12,
    "Question or word": 40,
    "Answer": 18,
    "Tried by": 9,
    "Missed by": 10,
    "Commonest wrong answers": 30,
    "Who missed it": 60,
}


def _by_child(report: Report) -> Iterator[Row]:
    work = report.work
    for child in report.children:
        member, marking = child.member, child.marking
        marks = (marking.right, marking.tried) if marking.tried else (None, None)
        yield (
            *(member.name, member.level, member.group, work.name, timezone.localdate(work.created)),
            *(child.status, *marks, marking.hints, "; ".join(child.misses)),
        )


def _by_question(report: Report) -> Iterator[Row]:
    work = report.work
    for item in report.items:
        who = "; ".join(member.name for member in item.missed_by)
        yield (
            *(work.name, timezone.localdate(work.created), item.asked, item.answer),
            *(item.tried, len(item.missed_by), item.commonest_slips, who),
        )


def workbook(reports: Sequence[Report]) -> bytes:
    # Imported here, since it is large and seldom wanted.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    tabs = (("By child", _BY_CHILD, _by_child), ("By question or word", _BY_QUESTION, _by_question))
    for title, columns, rows_of in tabs:
        tab = book.create_sheet(title)
        tab.freeze_panes = "A2"
        for number, width in enumerate(columns.values(), 1):
            tab.column_dimensions[get_column_letter(number)].width = width
        rows: Iterable[Row] = (row for report in reports for row in rows_of(report))
        for number, row in enumerate((list(columns), *rows)):
            cells = [WriteOnlyCell(tab, value) for value in row]  # type: ignore[arg-type]
            for cell, value in zip(cells, row, strict=True):
                if isinstance(value, str):
                    # Otherwise a name that begins with = would be a formula.
                    cell.data_type = "s"
                if not number:
                    cell.font = Font(bold=True)
            tab.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
