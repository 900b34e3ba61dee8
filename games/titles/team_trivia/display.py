"""Team trivia on a screen and on its catalogue card."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene
from games.rules import Names
from games.titles.blocks import Block
from games.titles.families.sealed import estimates
from games.titles.families.sealed import panel as usual
from games.titles.families.sealed.rounds import Phase, RoundView
from games.titles.team_trivia.answers import spoken
from games.titles.team_trivia.rules import RULES, is_tie_break


def panel(view: RoundView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if view.card is None or view.phase is not Phase.REVEALED:
        return usual.panel(view, scene, names)
    if scene.unranked:
        told = usual.telling(view.card, RULES.spoken_answer(view))
        return (*told, *usual.how_many_scored(view))
    if is_tie_break(view.card):
        return estimates.revealed(view, view.card, names, scene.live)
    told = usual.telling(view.card, spoken(view.answer, view.card.choices))
    return (*told, usual.results(view, names, view.answers))


def cover() -> Picture:
    """A question, and three teams' answers with their marks."""
    slips = [Box(0.3, 2.6 + 1.45 * row, 6.4, 1.15) for row in range(3)]
    question = Box(0.3, 0.2, 6.4, 2)
    frames = "".join(map(paths.rectangle, (question, *slips)))
    shapes: list[Path | Label] = [
        Path(Role.GROUND, frames),
        Path(Role.FRAME, frames),
        Label("Which planet is", (3.5, 0.8), 0.62, strong=True),
        Label("called the red one?", (3.5, 1.6), 0.62, strong=True),
    ]
    for seat, (slip, answer) in enumerate(zip(slips, ("Mars", "Venus", "Mars"), strict=True), 2):
        middle = slip.centre[1]
        tick = paths.line((5.6, middle), (5.85, middle + 0.28), (6.3, middle - 0.3))
        cross = paths.cross(Box(5.67, middle - 0.27, 0.54, 0.54))
        shapes.append(Label(answer, (0.7, middle), 0.68, "start", strong=True, seat=seat))
        shapes.append(Path(Role.PEN, tick if answer == "Mars" else cross, seat))
    description = "A question about planets, with two right answers and a wrong one."
    return Picture(7, 6.9, tuple(shapes), description, text_room=0.62)
