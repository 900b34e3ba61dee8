"""A crossword from a .puz or .ipuz file. Whatever a grid of ours cannot show is refused by name."""

import html
import re
import struct
import unicodedata
from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any, NamedTuple

from games.lists.errors import BadList
from games.lists.text import visible
from games.puzzles.puzzle import BadPuzzle
from games.puzzles.reading import LARGEST_CROSSWORD
from games.puzzles.squares import grid
from games.rules.wording import quoted

LARGEST_IN_LARGE_PRINT = 17
MOST_BYTES = 500_000

_LONGEST_CLUE = 300
_LONGEST_ABOUT = 600
_BLOCK = "#"
_LENGTHS = re.compile(r"\s*\((\d+(?:[-,.'’ ]+\d+)*)\)$")
_TAG = re.compile(r"</?(?:b|i|u|s|em|strong|big|small|sub|sup|span|br|p|div)\b[^<>]*>", re.I)

_REBUS = "It has rebus squares, which hold more than one letter. We can show only one to a square."
_NO_ANSWERS = "Its answers are missing, so it could not be checked. Look for a copy that has them."
_DAMAGED = "That file is damaged, or is not a .puz or .ipuz crossword. Try downloading it again."


class Brought(NamedTuple):
    data: dict[str, Any]
    """A quick crossword's JSON."""

    letters: str
    """Its answer, without the black squares."""


class _Read(NamedTuple):
    """As a file has it. Squares are in reading order."""

    width: int
    answers: Sequence[str]
    clues: Mapping[str, Sequence[tuple[int, str]]]
    title: str
    about: Sequence[str]
    circled: Sequence[int]
    given: Sequence[int] = ()


def read(source: bytes) -> Brought:
    """By what is in it, whatever it is called. Raises BadPuzzle."""
    if len(source) > MOST_BYTES:
        raise BadPuzzle(f"A crossword’s file can be up to {MOST_BYTES // 1000} KB. That is larger.")
    try:
        return _brought(_puz(source) if b"ACROSS&DOWN\0" in source else _ipuz(source))
    except BadPuzzle:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        # Neither library promises its own exception for every kind of damage.
        raise BadPuzzle(_DAMAGED) from error


def _require_room(width: int, height: int) -> None:
    if max(width, height) > LARGEST_CROSSWORD:
        raise BadPuzzle(
            f"It is too large, at {width} × {height}. "
            f"We can show up to {LARGEST_CROSSWORD} squares along a side."
        )
    if min(width, height) < 1:
        raise BadPuzzle(_DAMAGED)


def _puz(source: bytes) -> _Read:
    import puz

    try:
        found = puz.load(source)
    except (puz.PuzzleFormatError, struct.error) as error:
        raise BadPuzzle(_DAMAGED) from error
    _require_room(found.width, found.height)
    if found.solution_state == puz.SolutionState.Locked:
        raise BadPuzzle("Its answers are scrambled. Unlock it with its key, and save it again.")
    if found.solution_state != puz.SolutionState.Unlocked or "-" in found.solution:
        raise BadPuzzle(_NO_ANSWERS)
    if found.puzzletype == puz.PuzzleType.Diagramless:
        raise BadPuzzle("It is a diagramless crossword, and we always show the black squares.")
    if found.has_rebus() and found.rebus().get_rebus_squares():
        raise BadPuzzle(_REBUS)
    if len({one.upper() for one in found.solution} - {"."}) == 1:
        # A prize puzzle is sent out with one letter in every square.
        raise BadPuzzle(_NO_ANSWERS)

    def text(written: str) -> str:
        """The format says Latin-1, but its programs wrote Windows' curly quotes and dashes."""
        is_latin = found.encoding == puz.ENCODING
        return written.encode("latin-1").decode("cp1252", "replace") if is_latin else written

    numbering = found.clue_numbering()
    ways = {"across": numbering.across, "down": numbering.down}
    return _Read(
        found.width,
        [_BLOCK if one == puz.BLACKSQUARE else one for one in found.solution],
        {way: [(one.number, text(one.text)) for one in clues] for way, clues in ways.items()},
        text(found.title),
        [text(one) for one in (found.author, found.copyright, found.notes)],
        found.markup().get_markup_squares(puz.GridMarkup.Circled) if found.has_markup() else [],
    )


def _ipuz(source: bytes) -> _Read:
    import ipuz

    from games.lists.decoding import decode

    try:
        found = ipuz.read(decode(source).text.strip())
    except BadList as error:
        raise BadPuzzle(_DAMAGED) from error
    except ipuz.IPUZException as error:
        raise BadPuzzle(f"{_DAMAGED} ({str(error)[:120]}.)") from error
    if not any("ipuz.org/crossword" in kind for kind in found["kind"]):
        raise BadPuzzle("It is another kind of puzzle, and not a crossword.")
    if any("diagramless" in kind for kind in found["kind"]):
        raise BadPuzzle("It is a diagramless crossword, and we always show the black squares.")
    width, height = (int(found["dimensions"][side]) for side in ("width", "height"))
    _require_room(width, height)
    squares = [_as_object(one, "cell") for one in _flat(found["puzzle"], width, height)]
    styles = [_style(one, found) for one in squares]
    if any(style.get("barred") for style in styles):
        raise BadPuzzle("It has bars between its squares. We can show only black squares.")
    if not found.get("solution"):
        raise BadPuzzle(_NO_ANSWERS)
    solution = (_as_object(one, "value") for one in _flat(found["solution"], width, height))
    block, empty = found.get("block", _BLOCK), str(found.get("empty", 0))
    answers = []
    for square, solved in zip(squares, solution, strict=True):
        value = solved.get("value")
        if square.get("cell", empty) in (block, None):
            answers.append(_BLOCK)
        elif isinstance(value, list) or solved.keys() & {"Across", "Down"}:
            raise BadPuzzle(_REBUS)
        elif value is None or str(value) in ("", empty, block):
            raise BadPuzzle(_NO_ANSWERS)
        else:
            answers.append(str(value))
    _require_usual_numbers(squares, answers, width, empty)
    return _Read(
        width,
        answers,
        _ipuz_clues(found.get("clues", {})),
        found.get("title", ""),
        [found.get(key, "") for key in ("author", "copyright", "intro", "notes")],
        [at for at, one in enumerate(styles) if one.keys() & {"shapebg", "highlight", "color"}],
        [at for at, one in enumerate(squares) if one.get("value")],
    )


def _flat(rows: Sequence[Sequence[Any]], width: int, height: int) -> list[Any]:
    if [len(row) for row in rows] != [width] * height:
        raise BadPuzzle(f"Its grid is not the {width} × {height} that it says it is.")
    return [square for row in rows for square in row]


def _as_object(square: Any, key: str) -> Mapping[str, Any]:
    return square if isinstance(square, dict) else {key: square}


def _style(square: Mapping[str, Any], found: Mapping[str, Any]) -> Mapping[str, Any]:
    style = square.get("style") or {}
    named: Mapping[str, Any] = (
        found.get("styles", {}).get(style, {}) if isinstance(style, str) else style
    )
    return named


def _require_usual_numbers(
    squares: Sequence[Mapping[str, Any]], answers: Sequence[str], width: int, empty: str
) -> None:
    """Its clues would otherwise be put to the wrong words."""
    layout = grid(width, len(answers) // width)

    def is_white(cell: int | None) -> bool:
        return cell is not None and answers[cell] != _BLOCK

    starts = [
        cell
        for cell in filter(is_white, range(len(answers)))
        if any(
            is_white(layout.shifted(cell, x, y)) and not is_white(layout.shifted(cell, -x, -y))
            for x, y in ((1, 0), (0, 1))
        )
    ]
    for number, cell in enumerate(starts, 1):
        if str(squares[cell].get("cell", empty)) != str(number):
            raise BadPuzzle("Its squares are not numbered in the usual way, across and then down.")


def _ipuz_clues(lists: Mapping[str, Sequence[Any]]) -> dict[str, list[tuple[int, str]]]:
    clues: dict[str, list[tuple[int, str]]] = {"across": [], "down": []}
    for heading, some in lists.items():
        way = heading.partition(":")[0].lower()
        if way not in clues:
            raise BadPuzzle(f"It has {quoted(heading)} clues. We can show only Across and Down.")
        clues[way] += map(_ipuz_clue, some)
    return clues


def _ipuz_clue(clue: Any) -> tuple[int, str]:
    if isinstance(clue, str):
        raise BadPuzzle("It has clues with no numbers, so we cannot tell where they go.")
    if not isinstance(clue, dict):
        clue = {"number": clue[0], "clue": clue[1]}
    if not str(clue.get("number", "")).isdecimal() or clue.get("continued"):
        raise BadPuzzle(
            "It has a clue whose answer runs on into another word, which we cannot show."
        )
    lengths = str(clue.get("enumeration", ""))
    text = clue.get("clue", "")
    has_them = _LENGTHS.search(text) or not _LENGTHS.fullmatch(f"({lengths})")
    return int(clue["number"]), text if has_them else f"{text} ({lengths})"


def _plain(text: str) -> str:
    shown = visible(
        html.unescape(_TAG.sub(lambda tag: " " if "br" in tag[0].lower() else "", text))
    )
    return "".join(filter(str.isprintable, shown))


def _clue(number: int, way: str, written: str) -> dict[str, Any]:
    text = _plain(written)
    if len(text) > _LONGEST_CLUE:
        raise BadPuzzle(
            f"The clue for {number} {way} is too long. One can have {_LONGEST_CLUE} characters."
        )
    if lengths := _LENGTHS.search(text):
        return {"number": number, "clue": text[: lengths.start()], "lengths": lengths[1]}
    return {"number": number, "clue": text}


def _brought(found: _Read) -> Brought:
    answers = [unicodedata.normalize("NFKC", one).upper() for one in found.answers]
    if any(len(one) > 1 for one in answers):
        raise BadPuzzle(_REBUS)
    letters = "".join(answers).replace(_BLOCK, "")
    if stranger := next((one for one in letters if not one.isalpha()), None):
        raise BadPuzzle(f"One of its squares holds {quoted(stranger)}. We can show only letters.")
    shown = "".join(
        one if one == _BLOCK or at in found.given else "." for at, one in enumerate(answers)
    )
    rows = [shown[at : at + found.width] for at in range(0, len(shown), found.width)]
    data: dict[str, Any] = {"rows": rows}
    for way, clues in found.clues.items():
        data[way] = [_clue(number, way, text) for number, text in clues]
    if others := "".join(sorted(set(letters).difference(ascii_uppercase))):
        data["alphabet"] = others if set(others) == set(letters) else ascii_uppercase + others
    names = grid(found.width, len(rows)).names
    if circles := [names[at] for at in found.circled if answers[at] != _BLOCK]:
        data["circles"] = circles
    title = _plain(found.title)
    if about := " · ".join(filter(None, (title, *map(_plain, found.about)))):
        data["about"] = about if len(about) <= _LONGEST_ABOUT else f"{about[:_LONGEST_ABOUT]}…"
    return Brought(data, letters)
