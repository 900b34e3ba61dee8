import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.catalogue.commands import find_board, input_lines
from games.rules import BadOptions
from games.rules.record import Reading, follow_by_seat


class Command(BaseCommand):
    help = "Check written games: one game a line on standard input, one JSON object a line out."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="The game, such as four-in-a-row.")
        parser.add_argument("--board", help="Such as 9x9. The default is the game's first board.")
        parser.add_argument("--players", type=int, help="The default is the fewest.")

    def handle(self, *args: Any, slug: str, board: str | None, **options: Any) -> None:
        chosen = find_board(slug, board)
        play = chosen.game.title.play
        if play is None:
            raise CommandError(f"{chosen.game} is a paper game, so it has no referee.")
        players = options["players"]
        try:
            seats = None if players is None else players + play.rules.hosted
            start = play.start(chosen.options, seats, edition=play.rules.edition)
        except BadOptions as error:
            raise CommandError(error) from error
        for line in input_lines():
            self.stdout.write(json.dumps(_verdict(follow_by_seat(start, line))))
            self.stdout.flush()


def _verdict(reading: Reading) -> dict[str, Any]:
    referee, outcome = reading.referee, reading.referee.outcome
    legal = referee.legal_moves()
    return {
        "status": "illegal" if reading.error else "finished" if outcome else "playing",
        "played": len(referee.steps),
        "to_act": referee.to_act,
        "ranks": outcome.ranks if outcome else None,
        "scores": outcome.scores if outcome else None,
        "legal_moves": None if legal is None else len(legal),
        "error": reading.error,
    }
