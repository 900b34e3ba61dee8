import csv
import datetime
import io

import openpyxl
import pytest

from games.lists.errors import BadList
from games.lists.files import read_file
from games.lists.kinds import KINDS, MOST_BYTES, MOST_ROWS
from games.lists.reading import read_text
from games.lists.writing import as_csv_file

HEAD = ["question", "answer", "unit"]
TABLE = [
    ["A café’s “pint”, in ml?", "568", "ml"],
    ["An inch?", "2.54", "cm"],
    ["A week?", "10080", ""],
]
ROWS = [dict(zip(HEAD, row, strict=True)) for row in TABLE]


def text_of(table, separator=",", ending="\r\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending).writerows(table)
    return out.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for table in sheets:
        sheet = book.create_sheet()
        for row in table:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def read(data, kind="estimates"):
    return read_file(data.encode() if isinstance(data, str) else data, KINDS[kind]).rows


CLEAN = text_of([HEAD, *TABLE])
EUROPEAN = text_of([HEAD, *TABLE], ";").replace("2.54", "2,54").replace("10080", "10.080")
SAVED = {
    "clean": CLEAN,
    "marked": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.encode("cp1252"),
    "old mac": text_of([HEAD, *TABLE], ending="\r").encode("mac_roman"),
    "unicode text": text_of([HEAD, *TABLE], "\t").encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "european": EUROPEAN.encode("cp1252"),
    "declared": f"sep=;\r\n{EUROPEAN}",
    "thousands": CLEAN.replace("10080", '"10,080"'),
    "title and gaps": text_of([["Quiz night", "", ""], [], HEAD, ["", "", ""], *TABLE, []]),
    "reordered": text_of([[" UNIT", "Answer ", "Question:"], *(row[::-1] for row in TABLE)]),
    "other columns": text_of([["No.", *HEAD, ""], *([n, *row, ""] for n, row in enumerate(TABLE))]),
    "a total": text_of([HEAD, *TABLE, ["Total", "10650.54", ""]]),
    "full-width digits": CLEAN.replace("568", "\uff15\uff16\uff18"),
    "a repeat": text_of([HEAD, *TABLE, TABLE[0]]),
    "pasted cells": text_of(TABLE, "\t"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "xlsx": workbook([["Notes"]], [["Quiz"], [], HEAD, *([q, float(a), u] for q, a, u in TABLE)]),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_a_spreadsheet_saves_it_gives_the_same_rows(name):
    assert read(SAVED[name]) == ROWS


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (["Łucja", "żółw", "książka"], "cp1250"),
        (["выдра", "ёжик"], "cp1251"),
        (["γάτα", "σκύλος", "νερό"], "cp1253"),
        (["kočka", "řeka", "děti", "žába"], "cp1250"),
        (["katė", "šuo", "ąžuolas", "upė"], "cp1257"),
        (["café", "Reykjavík", "Straße", "piñata"], "cp1252"),
        (["café", "Reykjavík"], "mac_roman"),
    ],
)
def test_the_encoding_of_an_old_file_is_worked_out(words, encoding):
    assert read("\n".join(words).encode(encoding), "words") == [{"word": word} for word in words]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (
            'question,answer\nA?,"1,500"',
            "Row 2, column B: the answer “1,500” could mean 1.5 or 1500",
        ),
        ("question,answer\n\nA?,10²", "Row 3, column B: the answer “10²” is not a number"),
        ("question,answer\nOne, or two?,2", "Row 2, column C: “2” is past the last column"),
        ("question,answer,unit\nAn inch?,2,54,cm", "Row 2, column D: “cm” is past the last column"),
        ("question,answer\nA?,", "Row 2, column B: there is no answer"),
        ("question,answer\nA?,1\na?,2", "Row 3: it is asked twice, and the other answer is “1”"),
        ("question,answer,answer\nA?,1,2", "Columns B and C are each taken for the answer"),
        (
            'question,answer\n"A?,1\nB?,2\nC?,3\nD?,4',
            "Row 2, column A: the question runs on into the next rows",
        ),
        ("A,1,2", "No row names the columns"),
        ("", "nothing in it"),
        (
            workbook([HEAD, ["When?", datetime.date(2020, 1, 2)]]),
            "row 2, column B: the answer “2020-01-02” is not a number",
        ),
        (workbook([HEAD, *TABLE], [HEAD, *TABLE]), "could each be the list"),
        (workbook([HEAD, *TABLE])[:400], "damaged"),
        (b"\xd0\xcf\x11\xe0", "damaged, or has a password"),
        (b"x" * (MOST_BYTES + 1), "up to 5 MB"),
        (
            "question,answer\n" + "".join(f"{n}?,1\n" for n in range(MOST_ROWS + 1)),
            "up to 10,000 rows",
        ),
    ],
    ids=range(16),
)
def test_an_ambiguous_or_broken_file_is_refused_with_the_row_and_the_cause(data, reason):
    with pytest.raises(BadList, match=reason):
        read(data)


def test_an_export_keeps_formulas_as_text_and_reads_back_unchanged():
    texts = ["=1+1", "+44", "-x", "@home", "'=quoted", 'a|b; "c"']
    rows = [{"question": text, "answer": "-3.142", "unit": text} for text in texts]
    exported = as_csv_file(rows, KINDS["estimates"])
    cells = list(csv.reader(io.StringIO(exported.decode("utf-8-sig"))))
    assert not [row for row in cells if row[0][0] in "=+-@"]
    assert read(exported) == rows


@pytest.mark.parametrize("words", ["work world word worth", "Work World Word Worth", "work word a"])
def test_the_word_word_in_a_list_is_no_header(words):
    rows = read_text(words.replace(" ", "\n"), KINDS["words"]).rows
    assert [row["word"] for row in rows] == words.split()


@pytest.mark.parametrize(
    "row", ['"To be, or not" is from?|Hamlet', '"""To be, or not"" is from?"|Hamlet']
)
def test_a_question_may_start_with_a_quotation(row):
    (read,) = read_text(f"question|answer\n{row}", KINDS["trivia"]).rows
    assert (read["question"], read["answer"]) == ('"To be, or not" is from?', "Hamlet")


def test_a_quiz_is_not_taken_for_a_list_of_words():
    with pytest.raises(BadList, match=r"looks like a quiz|No column is called “word”"):
        read_text("question,answer\nWhy?,Because", KINDS["words"])
