"""Board figures in a guide. A figure is a list of moves, and the referee replays it."""

from dataclasses import dataclass

from games.drawing.marks import Looks
from games.drawing.picture import Picture, Scene
from games.rules import BadOptions, Referee, Refusal
from games.rules.notation import tidy
from games.rules.options import Number, Switch, read_options, read_size
from games.rules.record import follow
from games.rules.wording import listed, quoted
from games.titles.registry import TITLES
from games.titles.title import Display, Title

_KEYS = (
    "moves",
    "board",
    "options",
    "mark",
    "refused",
    "numbers",
    "caption",
    "players",
    "viewer",
    "edition",
    "game",
    "example",
    "solved",
)


class BadFigure(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line
        """Counted from the figure's opening line, which is 0."""


@dataclass(frozen=True)
class Figure:
    display: Display
    looks: Looks
    caption: str


class _Lines(dict[str, str]):
    """A figure's `key: value` lines. Remembers which was read last, to say where a fault is."""

    def __init__(self, text: str) -> None:
        self.numbers: dict[str, int] = {}
        self.at = 0
        for number, line in enumerate(text.split("\n"), 1):
            if not line.strip():
                continue
            start, colon, value = line.partition(":")
            key = start.strip().lower()
            if not colon or key not in _KEYS:
                starts = listed((f"{key}:" for key in _KEYS), "or")
                raise BadFigure(f"{quoted(line.strip())} should start with {starts}", number)
            if key in self:
                raise BadFigure(f"This figure has “{key}:” twice.", number)
            self[key], self.numbers[key] = value.strip(), number

    def read(self, key: str) -> str:
        self.at = self.numbers.get(key, self.at)
        return self.get(key, "")


def read_figure(text: str, title: Title) -> Figure:
    """Raises BadFigure, and nothing else, whatever the text."""
    lines = _Lines(text)
    try:
        if key := lines.read("game").lower():
            if key not in TITLES:
                raise BadOptions(f"There is no game {quoted(key)}. Choose {listed(TITLES, 'or')}.")
            title = TITLES[key]
        if lines.read("example"):
            return _example(lines, title)
        return Figure(_draw(lines, title), title.looks, lines.read("caption"))
    except (BadOptions, Refusal) as error:
        raise BadFigure(str(error), lines.at) from error


def _example(lines: _Lines, title: Title) -> Figure:
    """One of a puzzle's own positions. Its reason is its caption, unless it is given another."""
    exercise = title.figures.get(lines.read("example").lower())
    if exercise is None or title.play is None:
        offered = (
            f"Choose {listed(title.figures, 'or')}." if title.figures else "This game has none."
        )
        raise BadOptions(f"There is no example {quoted(lines.read('example'))}. {offered}")
    is_solved = Switch("", "“solved”").read(lines.read("solved") or "no")
    moves = f"{exercise.position} {exercise.solution * is_solved} {lines.read('moves')}"
    reading = follow(title.play.start(exercise.options, content=exercise.content), moves)
    if reading.error:
        raise Refusal(reading.error)
    picture = title.draw(reading.referee, Scene(mark_last=False)).picture
    assert picture is not None
    lit = _places(lines.read("mark"), picture) or exercise.highlight
    caption = lines.read("caption") or (exercise.explanation if exercise.highlight else "")
    return Figure(Display(picture.pointing_out(lit), ()), title.looks, caption)


def _draw(lines: _Lines, title: Title) -> Display:
    size = read_size(lines.read("board")) if lines.read("board") else {}
    if size is None:
        raise BadOptions("Write the board as columns by rows, like 7x6.")
    lines.read("board")
    options = title.settle({**size, **read_options(lines.read("options"))})
    play = title.play
    if play is None:
        if lines.read("moves") or title.blank is None:
            raise Refusal("This game has no referee, so its figures can only show an empty sheet.")
        return Display(title.blank(options), ())

    players = Number("", "“players”", 0, play.players[0], play.players[-1])
    seats = players.read(lines.read("players") or play.players[0]) + play.rules.hosted
    edition = Number("", "“edition”", 1, 1, play.rules.edition).read(lines.read("edition") or 1)
    reading = follow(play.start(options, seats, edition=edition), lines.read("moves"))
    if reading.error:
        raise Refusal(reading.error)
    numbered = Switch("", "“numbers”").read(lines.read("numbers") or "no")
    viewer = Number("", "“viewer”", 0, 0, seats).read(lines.read("viewer") or 0) or None
    display = title.draw(reading.referee, Scene(numbered=numbered, mark_last=False), viewer)
    picture = display.picture
    marked = _places(lines.read("mark"), picture)
    refused = lines.read("refused")
    if refused and _is_legal(reading.referee, refused):
        raise Refusal(f"{quoted(refused)} is shown as refused, but it is a legal move.")
    crossed = _places(refused, picture)
    # Beside a board, the panel would only repeat the caption.
    return Display(picture.pointing_out(marked, crossed), ()) if picture else display


def _is_legal(referee: Referee, move: str) -> bool:
    try:
        referee.play(move)
    except Refusal:
        return False
    return True


def _places(text: str, picture: Picture | None) -> list[str]:
    """The spots that are named, one by one or by what pressing them would play."""
    known: dict[str, list[str]] = {}
    spots = picture.spots if picture else ()
    for spot in spots:
        known.setdefault(spot.press, []).append(spot.name)
    known |= {spot.name: [spot.name] for spot in spots}
    places = []
    for word in tidy(text).replace(",", " ").split():
        for name in [word] if word in known else word.split("-"):
            if name not in known:
                raise Refusal(f"{quoted(name)} is not on this board.")
            places += known[name]
    return places
