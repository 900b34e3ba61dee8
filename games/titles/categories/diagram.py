"""Each step of a round on screen, and the catalogue's picture of a sheet in play."""

from dataclasses import replace

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape
from games.rules import Names, Seat
from games.titles.blocks import Block, Heading, Items, Table, Text
from games.titles.categories.answers import GAP, read_list
from games.titles.categories.rules import doubts_on, points_on
from games.titles.families.score_card.marking import score_card
from games.titles.families.sealed.panel import asking, progress, standings
from games.titles.families.sealed.rounds import Card, Phase, RoundView

SCORING = "An answer that nobody else has scores 2, and a shared one scores 1."

_COVER = (
    ("Animal", "bear", "1"),
    ("Food", "bagel", "2"),
    ("Country", "Brazil", "2"),
    ("Job", "", ""),
)


def panel(view: RoundView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if view.phase is Phase.READY:
        return (Heading("Get ready"), Text(f"Take paper and a pencil, or your phone. {SCORING}"))
    if view.card is None:
        return standings(view, names)
    if view.phase is Phase.ANSWERING and scene.prompt:
        # The boxes name the categories, and hold what was sent.
        return (*asking(replace(view.card, items=())), *progress(replace(view, answers={}), names))
    if view.phase is Phase.ANSWERING:
        return (*asking(view.card), *(progress(view, names) if view.card.items else ()))
    heading = Heading(view.card.text if view.card.items else "Read out your answers")
    if any(view.answers.values()):
        return (heading, Text(SCORING, small=True), _answers(view, view.card, names))
    categories = (Items(view.card.items),) if view.card.items else ()
    return (heading, Text(SCORING, small=True), *categories, score_card(view, names))


def _answers(view: RoundView, card: Card, names: Names) -> Table:
    """A column for each player, with the viewer's own first."""
    seats = sorted(view.marks, key=lambda seat: seat != view.viewer)
    scored, doubts = points_on(card, view.answers), doubts_on(card, view.answers)

    def column(seat: Seat) -> list[str]:
        cells = [""] * len(card.items)
        if seat in scored:
            typed = zip(read_list(view.answers[seat], len(cells)), scored[seat], strict=True)
            cells = ["–" if word == GAP else f"{word.capitalize()} ({n})" for word, n in typed]
        for place in doubts[seat] if seat in view.queries else ():
            cells[place] += " Shared?"
        return [*cells, str(view.marks[seat])]

    rows = zip((*card.items, "This round"), *map(column, seats), strict=True)
    return Table(("Category", *(names[seat] for seat in seats)), tuple(rows))


def cover() -> Picture:
    area = Box(0.05, 0.05, 6, 5)
    rules = [paths.line((area.x, area.y + row), (area.x + 6, area.y + row)) for row in range(1, 5)]
    rules += [paths.line((area.x + x, area.y), (area.x + x, area.y + 5)) for x in (2.5, 5)]
    shapes: list[Shape] = [
        Path(Role.GROUND, paths.rectangle(area)),
        Path(Role.GRID, "".join(rules)),
        Path(Role.FRAME, paths.rectangle(area)),
        Label("B", (3.8, 0.55), 0.8, strong=True),
    ]
    for row, (category, answer, points) in enumerate(_COVER, 1):
        y = area.y + row + 0.5
        shapes += [
            Label(category, (0.25, y), 0.55, "start", strong=True),
            Label(answer, (2.75, y), 0.6, "start", seat=2),
            Label(points, (5.55, y), 0.6, strong=True, seat=3),
        ]
    description = "A sheet for the letter B, with bear, bagel and Brazil filled in."
    return Picture(6.1, 5.1, tuple(shapes), description, text_room=0.55)
