import json
import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.catalogue.commands import find_board, puzzle_kind
from games.engines.protocol import Grade
from games.puzzles.wear import Wear
from games.rules import BadOptions
from games.rules.chance import Chance

MOST = 10_000


class Command(BaseCommand):
    help = "Make fresh puzzles, one JSON object a line."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="The puzzle, such as sudoku.")
        parser.add_argument("--board", help="Such as 6x6. The default is the puzzle's first board.")
        parser.add_argument(
            "--grade", type=str.lower, choices=list(map(str, Grade)), default="easy"
        )
        parser.add_argument("--count", type=int, default=1, help=f"Up to {MOST:,}.")
        parser.add_argument("--seed", help="The same seed gives the same puzzles, on any machine.")

    def handle(self, *args: Any, slug: str, count: int, **options: Any) -> None:
        board = find_board(slug, options["board"])
        kind, grade = puzzle_kind(board.game), Grade(options["grade"])
        if not 1 <= count <= MOST:
            raise CommandError(f"--count must be from 1 to {MOST:,}.")
        chance = Chance(secrets.token_hex() if options["seed"] is None else options["seed"])
        settled, seen = board.game.title.settle(board.options), set[str]()
        wear = Wear()
        for number in range(count):
            for redraw in range(20):
                try:
                    puzzle, answer = kind.make(settled, grade, chance.branch(f"{number}/{redraw}"))
                except BadOptions as error:
                    raise CommandError(error) from error
                if puzzle.text not in seen and wear.allows(puzzle.drawn_words(answer)):
                    break
            seen.add(puzzle.text)
            wear.note(puzzle.drawn_words(answer))
            made = {"puzzle": puzzle.data, "solution": puzzle.solution(answer), "grade": grade}
            self.stdout.write(json.dumps(made))
            self.stdout.flush()
