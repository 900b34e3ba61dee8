"""Draws an Order and chaos position, and says who has which side."""

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.picture import Path, Picture, Role, Scene
from games.rules import Names, Options, Setup
from games.titles.blocks import Block, Text
from games.titles.families.either_mark.diagram import board_picture
from games.titles.order_and_chaos.rules import CHAOS, ORDER, RULES, Game


def diagram(game: Game, scene: Scene, names: Names) -> Picture:
    chart = Chart(game.grid, scene.coordinates)
    # Colours would seem to be the players', so shading is what makes a run of one letter stand out.
    noughts = (cell for cell, letter in game.letters.items() if letter == "O")
    discs = "".join(paths.circle(chart.centre(cell), 0.42) for cell in noughts)
    rings = "".join(
        paths.capsule(chart.centre(five.line[0]), chart.centre(five.line[-1]), 0.44)
        for five in game.made
    )
    return board_picture(chart, game, scene, (Path(Role.SHADED, discs), Path(Role.WINNING, rings)))


def panel(game: Game, scene: Scene, names: Names) -> tuple[Block, ...]:
    order = f"Order ({names[ORDER]}) wants five alike in a line."
    return (Text(f"{order}\nChaos ({names[CHAOS]}) wants to stop that."),)


def blank(options: Options) -> Picture:
    return diagram(RULES.start(Setup(options=options)), Scene(), {})
