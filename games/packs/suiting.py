"""The printer's choices for people of an age. Packs and books both ask here."""

from games.catalogue.models import Board, Game
from games.rules import Options

LEARNING_TO_READ = 8
ADULTS_WORDS = 14
OLDER = 65

_YEARS_TO_THE_LARGEST = 6

_SUMS = {
    0: {"topic": "add", "up_to": "10"},
    6: {"topic": "missing", "up_to": "20"},
    8: {"topic": "mixed", "up_to": "100", "tables": "2-3-4-5-10"},
    10: {"topic": "mixed", "up_to": "1000", "tables": "6-7-8-9-12"},
}

_BOARDS: dict[str, dict[int, str]] = {
    "maze": {0: "5x5", 5: "5x5 10x10", 6: "10x10 picture round", 9: "24x24 round picture"},
    "dot-to-dot": {0: "ones", 6: "ones letters twos", 9: "ones twos fives"},
    "match-up": {0: "shadows halves", 5: "shadows letters halves", 6: "words sums"},
    "tracing": {0: "paths shapes digits", 5: "letters digits paths"},
    "what-comes-next": {0: "circle draw"},
    "colour-by-number": {0: "numbers", 7: "numbers sums"},
    "word-search": {0: "8x8", 7: "10x10", 9: "12x12"},
    "crossword": {0: "pictures", 7: "8-words pictures", 9: "12-words", OLDER: "8-words"},
    "word-scramble": {0: "6-words", 9: "10-words", OLDER: "6-words"},
    "nonogram": {0: "10x10"},
    "word-ladder": {0: "3-letters", 11: "4-short"},
    "code-breaker": {0: "jokes", ADULTS_WORDS: "quips"},
    "quick-crossword": {0: "13x13 11x11", OLDER: "9x9"},
    "codeword": {0: "13x13", OLDER: "9x9"},
    "number-pyramids": {0: "to-10", 7: "to-20", 9: "to-100"},
    "bingo": {0: "3x3-pictures", 6: "4x4", 9: "5x5"},
    "draw-and-guess": {0: "easy", 9: "medium"},
    "sums": {0: "10-sums", 7: "20-sums"},
}
"""From each age up, the boards to take in turn, where size alone does not say."""


def fields_for(age: int) -> dict[str, object]:
    """A game ignores those that it does not have."""
    return {
        "age": age,
        "small": int(age < LEARNING_TO_READ),
        "children": int(age < ADULTS_WORDS),
        **_SUMS[max(least for least in _SUMS if least <= age)],
    }


def named_boards(game: Game, age: int) -> list[Board]:
    by_age = _BOARDS.get(game.title_key, {0: ""})
    keys = by_age[max(least for least in by_age if least <= age)].split()
    offered = {board.shipped_as: board for board in game.open_boards()}
    return [offered[key] for key in keys if key in offered]


def board_field(game: Game, age: int) -> dict[str, str]:
    """Empty where the printer's own choice for the age will do."""
    boards = named_boards(game, age)
    return {"board": boards[0].key} if boards else {}


def boards_for(game: Game, age: int) -> list[Board]:
    return named_boards(game, age) or [_by_size(game, age)]


def size_of(options: Options) -> int:
    return int(options.get("columns", options.get("size", 0)))


def _by_size(game: Game, age: int) -> Board:
    """Larger with each year. Only a game for the youngest goes past its usual board."""
    usual = game.open_boards()[0]
    if not size_of(usual.options):
        return usual
    boards = sorted(game.open_boards(), key=lambda one: size_of(one.options))
    if game.age > 5 or game.most_players > 1:
        boards = boards[: boards.index(usual) + 1]
    share = min(1, max(0, age - game.age) / _YEARS_TO_THE_LARGEST)
    return boards[int(share * (len(boards) - 1) + 0.4)]
