"""Rows of marked letters: filled if placed, ringed if present, and plain if absent."""

from collections.abc import Iterable, Sequence

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape
from games.rules import Names
from games.rules.wording import counted
from games.titles.five_letters.hints import ORDINALS
from games.titles.five_letters.rules import GuessesView, with_hints
from games.titles.five_letters.words import GUESSES, LETTERS, Guess, Mark

_LETTER, _WORDS = 0.6, 0.46

_MEANINGS = {Mark.PLACED: "Right place", Mark.PRESENT: "Wrong place", Mark.ABSENT: "Not in it"}
_SHAPES = {Mark.PLACED: "🟩", Mark.PRESENT: "🟡", Mark.ABSENT: "\N{HEAVY MINUS SIGN}"}

_WIDTH, _ASIDE = 9.4, 5.35


def _square(x: float, y: float) -> str:
    return paths.rounded(Box(x, y, 1, 1).inset(0.06), 0.1)


def _tiles(letters: Iterable[tuple[str, Mark, float, float]]) -> list[Shape]:
    """Each is a letter, its mark, and the top left corner of its square."""
    outlines = dict.fromkeys(Mark, "")
    labels = []
    for letter, mark, x, y in letters:
        middle = (x + 0.5, y + 0.5)
        outlines[mark] += paths.circle(middle, 0.44) if mark is Mark.PRESENT else _square(x, y)
        labels.append(Label(letter, middle, _LETTER, strong=mark is not Mark.ABSENT))
    return [
        Path(Role.GRID, outlines[Mark.ABSENT]),
        Path(Role.LAST_MOVE, outlines[Mark.PRESENT]),
        Path(Role.SOLID, outlines[Mark.PLACED], 1),
        Path(Role.FRAME, outlines[Mark.PRESENT] + outlines[Mark.PLACED]),
        *labels,
    ]


def empty_row(y: float, role: Role = Role.GRID) -> Path:
    return Path(role, "".join(_square(x, y) for x in range(LETTERS)))


def grid(guesses: Sequence[Guess], rows: int = 0) -> list[Shape]:
    letters = (
        (letter, mark, x, y)
        for y, guess in enumerate(guesses)
        for x, (letter, mark) in enumerate(guess.letters)
    )
    return [*map(empty_row, range(len(guesses), rows)), *_tiles(letters)]


def rows_picture(guesses: Sequence[Guess]) -> Picture:
    description = " ".join(guess.spoken for guess in guesses)
    return Picture(LETTERS, len(guesses), tuple(grid(guesses)), description, text_room=_LETTER)


def _legend() -> list[Shape]:
    return [
        *_tiles(("", mark, _ASIDE, y) for y, mark in enumerate(_MEANINGS)),
        *(
            Label(meaning, (_ASIDE + 1.1, y + 0.5), _WORDS, "start")
            for y, meaning in enumerate(_MEANINGS.values())
        ),
    ]


def diagram(view: GuessesView, scene: Scene, names: Names) -> Picture:
    # A guide's figure needs no empty rows.
    if view.guesses and not scene.live and not view.word:
        return rows_picture(view.guesses)
    done = len(view.guesses)
    shapes = [*grid(view.guesses, GUESSES), *_legend()]
    sentences = [guess.spoken for guess in view.guesses]
    if not view.over:
        sentences.append(f"{counted(GUESSES - done, 'guess', 'guesses')} left.")
        for at, letter in view.told.places:
            shapes.append(Label(letter, (at + 0.5, done + 0.5), _LETTER, seat=1))
            sentences.append(f"The {ORDINALS[at]} letter is {letter}.")
    if view.word:
        whose = "The word" if view.over else "Your word"
        shapes.append(Label(whose, (_ASIDE, 4.6), _WORDS, "start"))
        shapes.append(Label(view.word, (_ASIDE, 5.4), 0.8, "start", strong=True))
        sentences.append(f"{whose} is {view.word}.")
    return Picture(_WIDTH, GUESSES, tuple(shapes), " ".join(sentences), text_room=_WORDS)


def boast(view: GuessesView) -> str:
    if not view.over:
        return ""
    done = len(view.guesses)
    unfound = f"Not found in {GUESSES}" if done == GUESSES else "Given up"
    result = f"{done} of {GUESSES}" if view.is_found else unfound
    rows = ("".join(_SHAPES[mark] for mark in guess.marks) for guess in view.guesses)
    return "\n".join((result + with_hints(view), *rows))
