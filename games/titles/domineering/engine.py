"""The Domineering computer player: the usual search, with reasons for its hints."""

from games.engines.protocol import Analysis, Remark
from games.engines.tree_search import TreeSearch
from games.rules import Names, Seat
from games.rules.wording import counted, listed
from games.titles.domineering.rules import RULES, WAYS, room, safe
from games.titles.families.pieces.rules import Position


def explain(view: Position, seat: Seat, names: Names, best: Analysis) -> Remark:
    move, other = RULES.parse(best.move), 3 - seat
    after = RULES.apply(view, seat, move)
    spoilt = len(room(view, other)) - len(room(after, other))
    if saved := [domino for domino in safe(after, seat) if domino not in safe(view, seat)]:
        why = f"That saves {RULES.format(saved[0])} for you: no {WAYS[other]} domino can reach it."
    elif spoilt:
        why = f"That spoils {counted(spoilt, 'place')} where {names[other]} could have gone."
    else:
        why = f"No {WAYS[other]} domino could go there, so it uses a move that you had saved."
    return Remark(f"Shade {listed(move)}. {why}", RULES.picks(move))


ENGINE = TreeSearch(RULES, explain)
