"""Team trivia on a screen and on its catalogue card."""

from dataclasses import replace
from typing import cast

from games.drawing import paths
from games.drawing.marks import PENS
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene
from games.rules import Names
from games.rules.wording import counted, listed
from games.titles.blocks import Block, Heading, Items, Stack, Table, Text
from games.titles.families.quiz import pictures
from games.titles.families.sealed import estimates
from games.titles.families.sealed import panel as usual
from games.titles.families.sealed.lists import Row
from games.titles.families.sealed.rounds import Card, Phase, RoundView
from games.titles.team_trivia.cards import announced, is_nearest, question_of
from games.titles.team_trivia.state import QuizView

_MOST_STANDING = 5
_HALF_WAY = 1
"""How far back a close-up is, where nobody pulls it."""


def panel(view: RoundView, scene: Scene, names: Names) -> tuple[Block, ...]:
    seen = cast(QuizView, view)
    if seen.phase is Phase.READY and seen.title:
        rounds = Items(tuple(one.name for one in seen.plan))
        return (Heading(seen.title), rounds)
    if seen.pause == "tally":
        return _tally(seen, scene, names)
    if seen.pause == "opening":
        return _opening(seen, scene, names)
    if seen.card is None:
        return usual.panel(seen, scene, names)
    if seen.phase is Phase.REVEALED:
        return _revealed(seen, seen.card, scene, names)
    blocks = usual.panel(seen, scene, names)
    if not seen.card.picture:
        return blocks
    return (*blocks[:2], _picture(seen.card, seen.pulled_back), *blocks[2:])


def slide(row: Row, is_told: bool) -> tuple[Block, ...]:
    question = question_of(row)
    card = question.card
    picture = (_picture(card, None if is_told else _HALF_WAY),) if card.picture else ()
    if not is_told:
        return (*usual.asking(card), *picture)
    asked, answer = usual.telling(card, announced(card, question.answer))
    return (asked, *picture, answer)


def _picture(card: Card, step: int | None) -> Block:
    return pictures.on_screen(card.picture, card.described, step)


def _tally(view: QuizView, scene: Scene, names: Names) -> tuple[Block, ...]:
    key = (Heading(f"The answers to round {view.place + 1}"), Items(view.key))
    if scene.unranked or not view.tallies:
        return key
    rows = tuple(
        (names[seat], str(right), f"+{view.worth(seat, right)}" if right else "0")
        for seat, right in sorted(view.tallies.items())
    )
    return (*key, Table(("On paper", "Right", "Points"), rows))


def _opening(view: QuizView, scene: Scene, names: Names) -> tuple[Block, ...]:
    stretch = view.stretch
    notes = [f"{counted(stretch.size, 'question')}."]
    notes += [f"{stretch.seconds} seconds for each."] if stretch.seconds else []
    notes += ["The answers come at the end."] if stretch.is_held else []
    if view.viewer in view.doubled:
        notes.append("Your joker doubles this round.")
    elif view.viewer in view.waiting:
        notes.append("Your joker doubles one round. Play it on this one?")
    elif view.doubled and not scene.unranked:
        notes.append(f"Jokers: {listed(names[seat] for seat in view.doubled)}.")
    elif stretch.has_joker:
        notes.append("Who will play their joker?")
    above = " · ".join(filter(None, (view.title, f"Round {view.place + 1} of {len(view.plan)}")))
    blocks = (
        Text(above, small=True),
        Stack((Heading(stretch.name),), framed=True),
        Text(" ".join(notes)),
    )
    if scene.unranked or not view.place or view.viewer in view.totals:
        return blocks
    _, table = usual.standings(view, names)
    assert isinstance(table, Table)
    return (*blocks, replace(table, rows=table.rows[:_MOST_STANDING], podium=False))


def _revealed(view: QuizView, card: Card, scene: Scene, names: Names) -> tuple[Block, ...]:
    view = replace(view, marks={seat: view.worth(seat, one) for seat, one in view.marks.items()})
    question, answer = usual.telling(card, announced(card, view.answer))
    is_a_guest = view.viewer in view.totals
    if card.picture and not is_a_guest:
        question = Stack((question, _picture(card, None)), framed=False)
    told = (*usual.verdict(view), question, answer)
    if scene.unranked:
        return (*told, *usual.how_many_scored(view))
    if not view.answers:
        return told
    if is_nearest(card):
        return (*usual.verdict(view), *estimates.revealed(view, card, names, scene.live))
    if scene.live and not is_a_guest and (card.choices or len(view.totals) > PENS):
        return (*told, usual.as_the_room_answered(view, names))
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
