import json
import time
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.catalogue.commands import find_board, input_lines
from games.engines.protocol import Budget, Engine
from games.play.thinking import engine_of
from games.rules.record import Reading, follow_by_seat

_LONGEST = 3600


class Command(BaseCommand):
    help = "Find best moves: one game a line on standard input, one JSON object a line out."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="The game, such as four-in-a-row.")
        parser.add_argument("--board", help="Such as 9x9. The default is the game's first board.")
        parser.add_argument("--seconds", type=float, default=1, help="For each line. Default: 1.")

    def handle(self, *args: Any, slug: str, board: str | None, seconds: float, **rest: Any) -> None:
        chosen = find_board(slug, board)
        play = chosen.game.title.play
        if play is None or not play.has_computer:
            raise CommandError(f"{chosen.game} has no computer player.")
        if not 0 < seconds <= _LONGEST:
            raise CommandError(f"--seconds must be more than 0, and at most {_LONGEST}.")
        engine, start = engine_of(chosen.game.title_key), play.start(chosen.options, 2)
        for line in input_lines():
            self.stdout.write(json.dumps(_analysis(engine, follow_by_seat(start, line), seconds)))
            self.stdout.flush()


def _analysis(engine: Engine[Any], reading: Reading, seconds: float) -> dict[str, Any]:
    referee = reading.referee
    if reading.error or not referee.to_act:
        error = reading.error or "The game is already over."
        return {"move": None, "result": None, "seconds": 0, "error": error}
    seat, began = referee.to_act[0], time.monotonic()
    found = engine.analyse(referee.view(seat), seat, Budget(seconds))
    took = round(time.monotonic() - began, 3)
    return {"move": found.move, "result": found.result, "seconds": took, "error": None}
