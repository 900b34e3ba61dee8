"""Which column holds what, and where the list starts. These are guesses, for a host to change."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from games.lists.cells import Line, Lines, letter, width_of
from games.lists.errors import BadList
from games.lists.headwords import PART_OF_SPEECH
from games.lists.kinds import CLUE, KINDS, Kind
from games.rules.wording import listed, quoted

CHOICE, WRONG = "choice", "wrong"
AS_TEXT, AS_LETTER, AS_NUMBER = "answer-text", "answer-letter", "answer-number"

_CHOICE_ROLES = {
    AS_TEXT: "Answer, as written",
    AS_LETTER: "Answer, as a choice’s letter",
    AS_NUMBER: "Answer, as a choice’s number",
    CHOICE: "A choice",
    WRONG: "A wrong answer",
}

HEADINGS = {
    WRONG: r".*\b(?:wrong|incorrect|distractors?)\b.*",
    AS_TEXT: "answer as written",
    "answer": r"(?:(?:the )?(?:correct|right)\b.*|answers?|answer key|solution)",
    CHOICE: r"(?:ans(?:wer)?|opt(?:ion)?|choice|alternative) ?[a-h0-9]|[a-h1-8]|choices|options",
    "question": r"q|questions?(?: text)?",
    "category": "categor(?:y|ies)|topic|subject|round",
    "unit": "units?",
    "word": "(?:words?|terms?|front|vocabulary(?: word)?|key ?words?|key term)(?: [0-9]+)?",
    CLUE: "(?:clue|definition|meaning|hint|description|translation)s?|back|what it means",
    "name": "(?:(?:first|last|full|given|family|pupil|student) )?names?|forename|surname|pupil",
}
"""The first that matches. Any other heading is for the host to explain."""

TITLE_ROWS = 30


@dataclass(frozen=True)
class Layout:
    start: int
    """The number of the first row that is part of the list."""

    roles: dict[int, str] = field(default_factory=dict)
    header: Line | None = None

    unsure: str = ""
    """Why someone should look at this before it is used."""

    @property
    def fullness(self) -> tuple[int, int]:
        return len(self.roles), len(self.header.cells) if self.header else 0

    def columns(self, *roles: str) -> list[int]:
        return sorted(column for column, role in self.roles.items() if role in roles)

    @property
    def answer_columns(self) -> list[int]:
        return self.columns("answer", AS_TEXT, AS_LETTER, AS_NUMBER)


def roles_of(kind: Kind) -> dict[str, str]:
    """What a column can be taken for, with a label for each."""
    own = {name: name.capitalize() for name in kind.names}
    own |= {CLUE: "Clue"} if kind.has_clues else {}
    return own | _CHOICE_ROLES if kind.has_choices else own


def guess(grid: Lines, kind: Kind) -> Layout:
    headed = find_header(grid, kind)
    if kind.is_one_column:
        return _of_words(grid, kind, headed)
    return headed or _by_contents(grid, kind)


def find_header(grid: Lines, kind: Kind) -> Layout | None:
    for index, line in enumerate(grid[:TITLE_ROWS]):
        layout = Layout(line.number + 1, _roles_in(line, kind), line)
        if kind.is_one_column and layout.columns(*kind.names):
            # "Word" can be one of the words.
            if len(line.cells) > 1 and _is_one_of_the_words(line, grid[index + 1 :], layout):
                continue
            if len(line.cells) > 1:
                return layout
            is_plain = re.fullmatch("words?|.*names?", line.texts[0].lower())
            if is_plain and all(_heads(above, line) for above in grid[:index]):
                return layout
        elif layout.columns("question") and (layout.answer_columns or layout.columns(CHOICE)):
            return layout
    return None


def _heads(above: Line, header: Line) -> bool:
    text, name = above.texts[0], header.texts[0]
    is_apart = header.number - above.number > 1 and above.number == 1
    is_a_word = re.sub("['’-]", "", text).isalpha()
    return is_apart or not is_a_word or (text[0].isupper() and name[0].islower())


def _is_one_of_the_words(line: Line, below: Lines, layout: Layout) -> bool:
    """As in "work, word, world", where every column is alike and "word" does not lead."""
    texts = [text for one in (line, *below) for text in one.texts]
    is_known = any(re.fullmatch(HEADINGS["category"], text) for text in line.texts)
    return (
        0 not in layout.roles and not is_known and all(t.isalpha() and t.islower() for t in texts)
    )


def doubt_about_choices(grid: Lines, layout: Layout, kind: Kind) -> str:
    """Answers such as "B" or "2" may point at columns that have not been taken for choices."""
    body = [line for line in grid if line.number >= layout.start]
    if not (kind.has_choices and body and layout.answer_columns) or layout.columns(CHOICE, WRONG):
        return ""
    spare = len([at for at in _filled(body) if at not in layout.roles])
    places = {*"abcdefgh"[:spare], *"012345678"[: spare + 1]}
    answers = [line.cell(layout.answer_columns[0]).text for line in body]
    if spare > 1 and all(answer.lower() in places for answer in answers):
        return f"Answers such as {quoted(answers[0])} may point to choices, but none are named."
    return ""


def _roles_in(header: Line, kind: Kind) -> dict[int, str]:
    # Templates explain a heading after a dash or in brackets.
    bare = (
        re.split(r" [-–] |\(", cell.text.lower().replace("#", " no"))[0] for cell in header.cells
    )
    said = [re.sub(r"[\W_]+", " ", heading).strip() for heading in bare]
    roles = {}
    for column, heading in enumerate(said):
        role = next((role for role, like in HEADINGS.items() if re.fullmatch(like, heading)), "")
        is_a_for_answer = heading == "a" and "b" not in said and "answer" not in said
        is_a_number = (
            heading in ("number", "value") and "answer" not in said and "unit" in kind.names
        )
        role = "answer" if is_a_for_answer or is_a_number else role
        if role in roles_of(kind):
            roles[column] = role
    if CLUE in roles.values() and "answer" in said and "word" not in roles.values():
        roles[said.index("answer")] = "word"
    choices = [column for column, role in roles.items() if role == CHOICE]
    if choices and "answer" in roles.values() and re.search(r"(?<![a-z])b$|2$", said[choices[0]]):
        # They start at the second, so the answer is the first.
        roles |= dict.fromkeys(choices, WRONG)
    return roles


def _by_contents(grid: Lines, kind: Kind) -> Layout:
    """No header is known, so the first column of words is the question, and the next its answer."""
    body = grid[next((at for at, line in enumerate(grid) if line.texts[1:]), 0) :]
    filled = _filled(body)
    asks = [line.cell(filled[0]).text.endswith("?") for line in body]
    are_questions = 2 * sum(asks[1:]) >= len(asks[1:])
    has_header = bool(asks[1:]) and are_questions and not asks[0] and _is_short(body[0])
    roles = dict(zip(filled, kind.names, strict=False))
    if len(filled) > len(kind.names):
        roles = dict(zip(filled, kind.names[:2], strict=False))
    is_plain = len(filled) == 2 and are_questions and (asks[0] or has_header)
    unsure = (
        ""
        if is_plain
        else f"No row names the columns. Row {body[0].number} is {_opening(body[0])}."
    )
    return Layout(body[has_header].number, roles, body[0] if has_header else None, unsure)


def _of_words(grid: Lines, kind: Kind, headed: Layout | None) -> Layout:
    role = kind.names[0]
    if headed and headed.header:
        if len(headed.header.texts) > len(headed.roles):
            return headed
        # Under nothing but "Word", a grid of words is all words.
        body = [line for line in grid if line.number >= headed.start]
        return replace(headed, roles=dict.fromkeys(_short_columns(body), role) | headed.roles)
    body = grid[next((at for at, line in enumerate(grid) if line.texts[1:]), 0) :]
    filled = _filled(body)
    if kind.are_names or len(filled) == 1:
        return Layout(body[0].number, dict.fromkeys(filled, role))
    unsure = f"No column is called “{role}”, and row {body[0].number} is {_opening(body[0])}."
    short, has_header = _short_columns(body), _looks_like_a_header(body) and _is_short(body[0])
    rows, header = body[has_header:], body[0] if has_header else None
    if long := [column for column in filled if column not in short]:
        words = [column for column in short if not _are_parts_of_speech(rows, column)]
        roles = {words[0]: role, long[0]: CLUE} if words else {long[0]: role}
        return Layout(rows[0].number, roles, header, "" if len(words) == 1 else unsure)
    if header:
        are_weeks = all(re.search("[0-9]|day$", header.cell(column).text) for column in filled)
        roles = dict.fromkeys(filled, role) if are_weeks else {filled[0]: role, filled[1]: CLUE}
        return Layout(rows[0].number, roles, header, "" if are_weeks else unsure)
    are_pairs = all(len(line.texts) == 2 for line in body) and bool(body[1:])
    return Layout(body[0].number, dict.fromkeys(short, role), None, unsure if are_pairs else "")


def _are_parts_of_speech(body: Lines, column: int) -> bool:
    texts = (line.cell(column).text.strip("()") for line in body)
    return all(re.fullmatch(PART_OF_SPEECH, text, re.IGNORECASE) for text in texts if text)


def _looks_like_a_header(body: Lines) -> bool:
    first, *rest = body
    if rest and any(find_header([first], kind) for kind in KINDS.values()):
        return True
    if rest and all(re.fullmatch(r"(?i)\w+ [0-9]+|\w+day", text) for text in first.texts):
        return True
    starts = [text[0] for line in rest for text in line.texts if text[0].isalpha()]
    is_in_capitals = all(text[0].isupper() for text in first.texts if text[0].isalpha())
    return (
        is_in_capitals and bool(first.texts[1:]) and 2 * sum(map(str.islower, starts)) > len(starts)
    )


def _filled(body: Lines) -> list[int]:
    """The columns with something in them, apart from one that only numbers the rows."""
    texts = [[line.cell(column).text for line in body] for column in range(width_of(body))]
    filled = [column for column, cells in enumerate(texts) if any(cells)]
    first = texts[filled[0]][len(body) > 2 :]
    is_a_count = all(re.fullmatch(r"[0-9]{0,5}[.)]?|\W", cell) for cell in first)
    return filled[1:] if is_a_count and filled[1:] else filled


def _short_columns(body: Lines) -> list[int]:
    """Not those of meanings or clues."""

    def is_short(column: int) -> bool:
        lengths = [len(text.split()) for line in body if (text := line.cell(column).text)]
        return sum(lengths) <= 2.5 * len(lengths)

    return list(filter(is_short, _filled(body))) if body else []


def _is_short(line: Line) -> bool:
    return all(len(text.split()) <= 2 for text in line.texts)


def _opening(line: Line) -> str:
    return quoted(", ".join(line.texts))


def as_named(grid: Lines, kind: Kind, layout: Layout, named: Sequence[str]) -> Layout:
    """Each name is a heading, a letter or a number, perhaps after a role and "=".

    Without a role, they are the kind's own columns in order.
    """
    roles: dict[int, str] = {}
    for place, name in enumerate(named):
        role, _, wanted = name.rpartition("=") if "=" in name else ("", "", name)
        role = role.strip().lower() or kind.names[min(place, len(kind.names) - 1)]
        if role not in roles_of(kind):
            raise BadList(
                f"A column cannot be {quoted(role)}. Choose {listed(roles_of(kind), 'or')}."
            )
        column, header = _find(grid, wanted.strip(), layout.header)
        roles[column] = role
        layout = replace(layout, start=header.number + 1, header=header) if header else layout
    taken = {role.partition("-")[0] for role in roles.values()}
    guessed = {} if layout.unsure or kind.is_one_column else layout.roles
    kept = {at: role for at, role in guessed.items() if role.partition("-")[0] not in taken}
    return replace(layout, roles=kept | roles, unsure="")


def _find(grid: Lines, wanted: str, header: Line | None) -> tuple[int, Line | None]:
    """The column, and the header if that is what names it."""

    def by_heading(lines: Lines) -> list[tuple[int, Line | None]]:
        cells = ((at, cell, line) for line in lines for at, cell in enumerate(line.cells))
        return [(at, line) for at, cell, line in cells if cell.text.casefold() == wanted.casefold()]

    places = range(width_of(grid))
    by_place = [(at, None) for at in places if wanted.upper() in (letter(at), str(at + 1))]
    if found := [
        *by_heading([header] if header else []),
        *by_place,
        *by_heading(grid[:TITLE_ROWS]),
    ]:
        return found[0]
    advice = f"Give its heading, or a letter from A to {letter(places[-1])}."
    raise BadList(f"There is no column {quoted(wanted)}. {advice}")
