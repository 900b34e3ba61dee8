"""Starting a game on a screen, from one list."""

from games.catalogue.models import Game
from games.make.activities import ChoicesForm
from games.play.models import Match
from games.play.setup import SetupForm
from games.play.solving.starting import PuzzleForm
from games.rules import BadOptions
from games.rules.protocol import Printed


async def start(choices: ChoicesForm, game: Game, visitor: str, set_at: str = "") -> Match:
    """`set_at` is the page of a link for players, whose games never show their answers.

    Raises BadOptions or Interrupted.
    """
    fields, asker = choices.fields_for(game)
    # Here a sheet would be a printed one's code.
    fields.pop("sheet", None)
    if game.title.puzzle:
        puzzle = PuzzleForm(game, fields, asker)
        if match := await puzzle.start(visitor, set_at):
            return match
        raise BadOptions(" ".join(puzzle.faults))
    assert game.title.play is not None
    has_guests = game.title.play.rules.hosted and game.title.play.players[0] > 0
    form = SetupForm(game, {**fields, "mode": Match.Mode.INVITE if has_guests else ""}, True, asker)
    if form.faults:
        raise BadOptions(" ".join(form.faults))
    if set_at and game.title.sheets[0].open_deal:
        form.printed = Printed(form.seed, max(game.title.sheets[0].makers))
    return form.start(visitor)
