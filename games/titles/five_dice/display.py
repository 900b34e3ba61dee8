"""Five dice on a screen: the dice over the mover's card, and everyone's cards side by side."""

from dataclasses import replace

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role, Scene, Shape, Spot
from games.rules import Names
from games.rules.wording import YOU, counted, listed
from games.titles import blocks
from games.titles.families.dice.cup import FACES
from games.titles.families.dice.faces import die
from games.titles.five_dice.boxes import BOXES
from games.titles.five_dice.prompts import DIE_NAMES
from games.titles.five_dice.throws import DICE, Throws

_WIDTH, _DIE, _TOP, _ROW = 8, 1.6, 2.1, 1.1


def diagram(view: Throws, scene: Scene, names: Names) -> Picture:
    prompt, height = scene.prompt, _TOP + 6 * _ROW
    picked = prompt.picked if prompt else ()
    if view.is_over:
        view = replace(view, mover=1 + view.totals.index(max(view.totals)))
    dice = view.dice
    if prompt and not prompt.pickable:
        dice = tuple(int(press) for press in prompt.draft if press in FACES)
    shapes: list[Shape] = [Path(Role.GROUND, paths.rounded(Box(0, 0, _WIDTH, height), 0.2))]
    spots = []
    faces = (*dice, *[0] * DICE)[:DICE]
    if not (prompt or dice):
        faces = ()
        shapes += _heading(view, names)
    for at, face in enumerate(faces):
        box, name = Box(_DIE * at, 0, _DIE, _TOP), DIE_NAMES[at]
        is_kept = name in picked if prompt else at in view.kept
        if is_kept:
            shapes += (
                Path(Role.PICKED, paths.rounded(box.inset(0.04), 0.2)),
                Label("Kept", (box.centre[0], 1.77), 0.38, strong=True),
            )
        shapes += die(face, Box(box.x, 0, _DIE, _DIE).inset(0.15))
        spots.append(Spot(name, box, f"Die {at + 1}: {face or 'not rolled'}", name))
    for place, (one, points) in enumerate(zip(BOXES, view.card, strict=True)):
        box = Box(_WIDTH / 2 * (place // 6), _TOP + _ROW * (place % 6), _WIDTH / 2, _ROW)
        name, edge, middle = one.key.lower(), paths.rounded(box.inset(0.06), 0.15), box.centre[1]
        offer = f"+{one.score(dice)}" if len(dice) == DICE else ""
        if points is not None or name in picked:
            shapes.append(Path(Role.PICKED if points is None else Role.SHADED, edge))
        shown, is_good = offer if points is None else str(points), points is None and offer != "+0"
        shapes += (
            Path(Role.FRAME if points is None else Role.GRID, edge),
            Label(one.name, (box.x + 0.25, middle), 0.46, "start"),
            Label(
                shown, (box.x + 3.75, middle), 0.5, "end", is_good, view.mover if is_good else None
            ),
        )
        said = f"empty {offer}".strip() if points is None else f"filled with {points}"
        spots.append(Spot(name, box, f"{one.name}, {said}", name))
    said = f"The dice are {listed(dice)}." if dice else "The dice are not rolled."
    words = f"Score card: {names[view.mover]}. {said}"
    return Picture(_WIDTH, height, tuple(shapes), words, tuple(spots))


def _heading(view: Throws, names: Names) -> tuple[Label, Label]:
    """Whose card it is, in the place of dice that nobody here can roll."""
    owner = "Your card" if names[view.mover] == YOU else f"{names[view.mover]}’s card"
    size = min(0.75, 1.5 * _WIDTH / len(owner))
    total = counted(view.totals[view.mover - 1], "point")
    return (
        Label(owner, (_WIDTH / 2, 0.75), size, strong=True, seat=view.mover),
        Label(total, (_WIDTH / 2, 1.55), 0.55),
    )


def panel(view: Throws, scene: Scene, names: Names) -> tuple[blocks.Block, ...]:
    if len(view.cards) == 1:
        return ()
    rows = (
        (box.name, *("" if card[place] is None else str(card[place]) for card in view.cards))
        for place, box in enumerate(BOXES)
    )
    head = ("Box", *(names[seat] for seat in range(1, len(view.cards) + 1)))
    return (blocks.Table(head, (*rows, ("Total", *map(str, view.totals)))),)


def cover() -> Picture:
    places = ((0.2, 0.2), (2.7, 0.2), (5.2, 0.2), (1.45, 2.7), (3.95, 2.7))
    shapes = (
        shape
        for face, (x, y) in zip((5, 5, 5, 2, 2), places, strict=True)
        for shape in die(face, Box(x, y, 2.1, 2.1))
    )
    call = Label("Full house!", (3.75, 5.7), 0.9, strong=True, seat=1)
    return Picture(7.5, 6.4, (*shapes, call), "Three fives and two twos: a full house.")
