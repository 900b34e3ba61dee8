"""Draws an SOS position, with each SOS ringed in its scorer's colour."""

from games.drawing import paths
from games.drawing.chart import Chart
from games.drawing.picture import Path, Picture, Role, Scene
from games.rules import Names, Options, Setup
from games.rules.wording import counted
from games.titles.families.either_mark.diagram import board_picture
from games.titles.sos.rules import RULES, Game


def diagram(game: Game, scene: Scene, names: Names) -> Picture:
    chart = Chart(game.grid, scene.coordinates)
    rings = [
        Path(Role.FINE_PEN, paths.capsule(chart.centre(line[0]), chart.centre(line[2]), 0.37), seat)
        for seat, line in game.scored
    ]
    scores = RULES.scores(game) if game.scored else {}
    news = " ".join(f"{names[seat]} has {counted(scores[seat], 'point')}." for seat in scores)
    return board_picture(chart, game, scene, rings, news)


def blank(options: Options) -> Picture:
    return diagram(RULES.start(Setup(options=options)), Scene(), {})
