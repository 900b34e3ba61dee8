"""A one-device game as JSON. Devices store these, so every later release must read them."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from games.play.models import Match, Move, Player, Solving
from games.play.state.match_state import StoredMove

FORMAT = 1

Record = dict[str, Any]

TERMS = ("options", "content", "puzzle", "seed", "edition", "spent", "mode")
"""Two copies of one game have these alike."""

OF_A_MATCH = (
    *TERMS,
    *("title_key", "board_name", "asked_with", "take_backs", "hints", "scribe", "timer"),
    *("games", "number"),
)
SO_FAR = ("continued", "finished", "computer_to_move", "revision", "pauses", "holds")
"""A device believes these. The server works them out again."""

OF_A_PLAYER = ("seat", "name", "mark", "pen", "members", "level", "half_points")
OF_SOLVING = ("grade", "seconds", "hints", "boast")
_DATES = ("day", "solved_on")


def record_of(match_id: str) -> Record:
    columns = (*OF_A_MATCH, *SO_FAR, "previous", "created", "updated")
    match = Match.objects.order_by().values(*columns, "game__name").get(pk=match_id)
    moves = Move.objects.filter(match=match_id).values_list("seat", "kind", "text", "played")
    solving = Solving.objects.filter(match=match_id).values(*OF_SOLVING, *_DATES).first()
    return {
        "format": FORMAT,
        "id": match_id,
        "name": match.pop("game__name"),
        "match": _with_dates_written(match),
        "players": list(Player.objects.filter(match=match_id).values(*OF_A_PLAYER)),
        "moves": [[seat, kind, text, played.isoformat()] for seat, kind, text, played in moves],
        "solving": solving and _with_dates_written(solving),
    }


def _with_dates_written(columns: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: one.isoformat() if isinstance(one, date) else one for name, one in columns.items()
    }


def match_in(record: Record, names: tuple[str, ...] = OF_A_MATCH) -> Match:
    """It is not saved, and has no game."""
    given = record["match"]
    times = {name: datetime.fromisoformat(given[name]) for name in ("created", "updated")}
    return Match(pk=record["id"], **times, **{name: given[name] for name in names})


def players_in(record: Record) -> list[Player]:
    return [Player(**{name: one[name] for name in OF_A_PLAYER}) for one in record["players"]]


def rows_in(record: Record) -> list[StoredMove]:
    return [
        StoredMove(number, seat, kind, text, datetime.fromisoformat(played))
        for number, (seat, kind, text, played) in enumerate(record["moves"], 1)
    ]


def solving_in(record: Record) -> Solving | None:
    if (given := record["solving"]) is None:
        return None
    dates = {name: given[name] and date.fromisoformat(given[name]) for name in _DATES}
    return Solving(match_id=record["id"], **dates, **{name: given[name] for name in OF_SOLVING})
