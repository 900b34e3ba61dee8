"""The SOS computer player: tree search, with reasons for its hints."""

from games.engines.hints import suggesting
from games.engines.protocol import Analysis, Remark
from games.engines.tree_search import TreeSearch
from games.rules import Names, Seat
from games.rules.wording import counted
from games.titles.sos.rules import RULES, Game


def explain(game: Game, seat: Seat, names: Names, best: Analysis) -> Remark:
    move, spelling = RULES.parse(best.move), game.spelling
    if best.result not in ("win", "draw") and move not in RULES.plausible_moves(game):
        move = RULES.plausible_moves(game)[0]
    if lines := spelling.finished_by(move):
        reason = f"It spells SOS, for {counted(len(lines), 'point')}."
    elif not spelling.after(move).scoring():
        reason = f"It leaves {names[3 - seat]} no SOS to finish."
    elif spelling.safe() or spelling.scoring():
        reason = "It leaves a point on offer, but you can afford that."
    else:
        reason = "Every move now gives a point away, and this came out best."
    return suggesting(RULES, game, seat, move, f"Write {RULES.read_back(game, move)}. {reason}")


ENGINE = TreeSearch(RULES, explain)
