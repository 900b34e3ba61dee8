"""The Order and chaos computer player: tree search, with reasons for its hints."""

from games.engines.hints import suggesting
from games.engines.protocol import Analysis, Budget, Remark
from games.engines.tree_search import TreeSearch
from games.rules import Names, Seat
from games.rules.wording import counted
from games.titles.families.either_mark.rules import Move
from games.titles.order_and_chaos.rules import CHAOS, RULES, Game


def _reason(game: Game, seat: Seat, move: Move) -> str:
    left = RULES.apply(game, seat, move).fives
    if not left:
        return "No line of five can be made after that."
    if seat == CHAOS:
        spoilt = {five.line for five in game.fives} - {five.line for five in left}
        if spoilt:
            return f"It rules out {counted(len(spoilt), 'line')} of five."
    elif grown := [five for five in left if move.cell in five.line]:
        five = min(grown, key=lambda five: len(five.gaps))
        ends = f"{five.line[0]} to {five.line[-1]}"
        return f"The line from {ends} then needs {len(five.gaps)} more."
    return "It came out best when the computer tried the moves ahead."


def explain(game: Game, seat: Seat, names: Names, best: Analysis) -> Remark:
    move = RULES.parse(best.move)
    words = f"Write {RULES.read_back(game, move)}. {_reason(game, seat, move)}"
    return suggesting(RULES, game, seat, move, words)


class Search(TreeSearch):
    def analyse(self, view: Game, seat: Seat, budget: Budget) -> Analysis:
        """Once every five is spoilt the result is certain, however many squares are left."""
        move = RULES.plausible_moves(view)[0]
        if not view.fives or (seat == CHAOS and not RULES.apply(view, seat, move).fives):
            return Analysis(RULES.format(move), "win" if seat == CHAOS else "loss")
        return super().analyse(view, seat, budget)

    def hint(self, view: Game, seat: Seat, names: Names, budget: Budget) -> Remark:
        if not view.fives:
            return Remark(f"No line of five can be made now, so {names[CHAOS]} will win as Chaos.")
        return super().hint(view, seat, names, budget)


ENGINE = Search(RULES, explain)
