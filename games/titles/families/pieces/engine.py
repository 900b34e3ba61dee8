"""The computer player: the shared placement search, put into a game's own words."""

from collections.abc import Sequence

from games.engines import placement_play
from games.engines.placement import Layout, Room
from games.engines.placement_mirror import half_turn_centre
from games.engines.placement_play import Limits, Reach, Verdict
from games.engines.protocol import Analysis, Budget, Engine, Level, Remark
from games.rules import Names, Seat
from games.rules.chance import Chance
from games.rules.grid import Grid, write_cells
from games.rules.wording import listed
from games.titles.families.pieces.endings import explain, simple_ending
from games.titles.families.pieces.kit import Kit, Piece
from games.titles.families.pieces.review import remark_on_last_move
from games.titles.families.pieces.rules import Position

_NO_VARIETY = Chance("analysis")


class PieceEngine(Engine[Position]):
    def __init__(self, kit: Kit, reach: Reach, usual_sides: Sequence[int]) -> None:
        self.kit = kit
        self.reach = reach
        self.usual_sides = usual_sides

    def warm_up(self) -> None:
        for side in self.usual_sides:
            self.kit.placements(Grid(side, side))

    def choose(
        self, view: Position, seat: Seat, level: Level, chance: Chance, budget: Budget
    ) -> str:
        limits = Limits.starting_now(budget)
        pieces, layout = _lay_out(view)
        this_turn = chance.branch(len(view.pieces))
        move = placement_play.choose(layout, view.grid.rows, self.reach, level, this_turn, limits)
        return write_cells(pieces[move])

    def analyse(self, view: Position, seat: Seat, budget: Budget) -> Analysis:
        piece, _, verdict = _think(view, self.reach, budget)
        return Analysis(write_cells(piece), verdict.result)

    def hint(self, view: Position, seat: Seat, names: Names, budget: Budget) -> Remark:
        piece, layout, verdict = _think(view, self.reach, budget)
        squares, other = listed(piece), names[3 - seat]
        if verdict.result == "win":
            why = _why_it_wins(view, layout, layout.leaves[verdict.move], other)
            words = f"{names[seat]} can win! Shading {squares} {why}"
        elif verdict.result == "loss":
            words = (
                f"{other} can win from here, but only by making no mistake. "
                f"Try {squares}, and keep counting the {self.kit.plural} that still fit."
            )
        else:
            most = len(layout.squares(layout.leaves[verdict.move])) // len(piece)
            words = (
                f"It is too soon to tell who can win. Try {squares}, which leaves room for up to "
                f"{most} more. Start counting when only a few still fit."
            )
        return Remark(words, tuple(map(str, piece)))

    def remarks(self, views: Sequence[Position], names: Names) -> dict[int, Remark]:
        return {
            number: remark
            for number, view in enumerate(views)
            if view.pieces and (remark := remark_on_last_move(view, names))
        }


def _lay_out(position: Position) -> tuple[list[Piece], Layout]:
    masks = position.placements
    pieces = list(position.fits())
    return pieces, Layout.of([masks[piece] for piece in pieces])


def _think(position: Position, reach: Reach, budget: Budget) -> tuple[Piece, Layout, Verdict]:
    limits = Limits.starting_now(budget)
    pieces, layout = _lay_out(position)
    verdict = placement_play.best_move(layout, position.grid.rows, reach, _NO_VARIETY, limits)
    return pieces[verdict.move], layout, verdict


def _why_it_wins(position: Position, layout: Layout, left: Room, other: str) -> str:
    kit, grid = position.kit, position.grid
    if ending := simple_ending(kit, layout, left):
        return explain(kit, ending)
    if half_turn_centre(layout, grid.rows, left) == (grid.columns - 1, grid.rows - 1):
        return (
            f"lets you copy {other}. Answer each {kit.noun} with the same one on the opposite "
            "side, as if the paper were turned upside down."
        )
    return f"leaves you a good answer to every {kit.noun} that {other} can shade."
