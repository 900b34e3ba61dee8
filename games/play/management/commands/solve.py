import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.catalogue.commands import find_board, input_lines, puzzle_kind
from games.puzzles.puzzle import BadPuzzle, Puzzle
from games.rules.record import LONGEST_RECORD


class Command(BaseCommand):
    help = "Solve puzzles: one a line on standard input, and one JSON object a line out."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="The puzzle, such as sudoku.")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        kind = puzzle_kind(find_board(slug, None).game)
        for line in input_lines():
            self.stdout.write(json.dumps(verdict(kind, line)))
            self.stdout.flush()


def verdict(kind: type[Puzzle], line: str) -> dict[str, Any]:
    try:
        puzzle = _read(kind, line)
        count, answer, grade = puzzle.solved()
    except BadPuzzle as error:
        return {"solutions": None, "solution": None, "grade": None, "error": str(error)}
    solution = None if answer is None else puzzle.solution(answer)
    return {"solutions": count, "solution": solution, "grade": grade, "error": None}


def _read(kind: type[Puzzle], line: str) -> Puzzle:
    """A whole line of `paperplay puzzle` is taken too."""
    if len(line) > LONGEST_RECORD:
        raise BadPuzzle(f"A line can have up to {LONGEST_RECORD:,} characters.")
    if not line.strip():
        raise BadPuzzle("The line is empty.")
    if not line.lstrip().startswith("{"):
        return kind.typed(line)
    try:
        data = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise BadPuzzle(f"That is not JSON that can be read: {error}") from None
    return kind(data.get("puzzle", data))
