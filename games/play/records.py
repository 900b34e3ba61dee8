"""A match written down."""

from games.play.models import Match
from games.play.screen import commentary
from games.play.state.viewer import Viewer
from games.rules import Referee
from games.rules.options import write_options
from games.rules.record import write_record

FORMAT = "1"


def filename(match: Match, ending: str) -> str:
    return f"{match.game.slug}-{match.created:%Y-%m-%d}-{match.pk[:4]}.{ending}"


def result(viewer: Viewer) -> str:
    outcome = viewer.state.outcome
    return f"{commentary.headline(viewer)}. {outcome.reason}" if outcome else "Unfinished."


def as_text(viewer: Viewer, referee: Referee) -> str:
    """The whole match, or with an earlier `referee`, the part up to there."""
    state = viewer.state
    match = state.match
    headers = {
        "game": match.title_key,
        "options": write_options(referee.setup.options),
        **({"deal": referee.setup.open_seed} if referee.rules.dealt_openly else {}),
        "result": result(viewer) if referee is state.referee else "Unfinished.",
        **{f"player {seat}": name for seat, name in state.names.items()},
        "date": f"{match.created:%Y-%m-%d}",
        "format": FORMAT,
        **({"edition": str(match.edition)} if match.edition > 1 else {}),
    }
    return write_record(headers, referee, viewer.side)
