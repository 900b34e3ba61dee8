"""A column of numbers, whichever way the spreadsheet's country writes them."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from games.lists.cells import Cell
from games.lists.errors import BadList
from games.lists.kinds import Row
from games.lists.units import amount_in, same_unit
from games.rules.wording import quoted

_LARGEST = Decimal(10) ** 15


def _reading(text: str, point: str) -> Decimal | None:
    """The number, if the text is one with this decimal mark."""
    group, mark = re.escape("," if point == "." else "."), re.escape(point)
    whole = rf"[0-9]+|[1-9][0-9]{{0,2}}(?:[ '’{group}][0-9]{{3}})+"
    found = re.fullmatch(
        rf"([-+]?)(?=.*[0-9])({whole})?(?:{mark}([0-9]+))?(E[-+]?[0-9]{{1,2}})?",
        unicodedata.normalize("NFKC", text).upper().replace("\u2212", "-"),
    )
    # NFKC would turn 10² into 102.
    if any(char.isdigit() and not char.isdecimal() for char in text):
        return None
    if not found or not (found[2] or found[3]):
        return None
    digits = re.sub("[^0-9]", "", found[2] or "0")
    return Decimal(f"{found[1]}{digits}.{found[3] or 0}{found[4] or ''}")


def usual_point(cells: Iterable[Cell]) -> str | None:
    """The decimal mark that a column's plainer numbers show, if they agree."""
    amounts = (amount_in(cell.text) for cell in cells if cell.value is None)
    readings = [_readings(amount.number) for amount in amounts if amount]
    shown = {point for one in readings if len(one) == 1 for point in one}
    return shown.pop() if len(shown) == 1 else None


def made_plain(row: Row, cell: Cell, point: str | None) -> Row:
    """An estimate, with this cell as its answer. Raises BadList, with the end of a sentence."""
    number, unit = read_amount(cell, point)
    if unit and row.get("unit") and not same_unit(unit, row["unit"]):
        raise BadList(f"the answer is in {quoted(unit)}, but the unit is {quoted(row['unit'])}")
    return {**row, "answer": number, "unit": row.get("unit") or unit}


def read_amount(cell: Cell, point: str | None) -> tuple[str, str]:
    """The plain number, and any unit after it. Raises BadList, with the end of a sentence."""
    said, amount = f"the answer {quoted(cell.text)}", amount_in(cell.text)
    readings = _readings(amount.number) if amount else {}
    if amount is None or not readings:
        raise BadList(f"{said} is not a number")
    possible = sorted(set(readings.values()))
    if (held := cell.value) is not None:
        held *= 100 if amount.unit == "%" and abs(held) < abs(possible[0]) / 50 else 1
        possible = [min(possible, key=lambda value: abs(value - held))]
    elif possible[1:] and (point or amount.number.endswith(",000")):
        # With nothing to go by, nobody writes 40,000 to mean forty.
        possible = [readings[point or "."]]
    if possible[1:]:
        either = " or ".join(sorted(map(plain, possible), key=len))
        raise BadList(
            f"{said} could mean {either}. "
            "Write it with no separator for thousands, or with a fourth decimal"
        )
    value = possible[0] * amount.scale
    if abs(value) >= _LARGEST or len(plain(value)) > 25:
        raise BadList(f"{said} has too many digits")
    return plain(value), amount.unit


def _readings(text: str) -> dict[str, Decimal]:
    return {point: value for point in ".," if (value := _reading(text, point)) is not None}


def plain(number: Decimal) -> str:
    return f"{number.normalize() + 0:f}"


def unmistakable(number: str) -> str:
    """As it is written for reading back: 3.142 would be three thousand in half of Europe."""
    return f"{number}0" if re.fullmatch(r"-?[1-9][0-9]{0,2}\.[0-9]{3}", number) else number
