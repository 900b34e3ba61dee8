"""Building a move in Five dice from presses on dice, boxes and buttons."""

from dataclasses import replace

from games.rules import Button, Draft, Prompt
from games.rules.wording import counted
from games.titles.families.dice.cup import FACES
from games.titles.five_dice.boxes import BOXES
from games.titles.five_dice.throws import DICE, Throws, keeping

DIE_NAMES = tuple(f"die{number}" for number in range(1, DICE + 1))

RUB_OUT = Button("rub-out", "Rub out")
_AGAIN = Button("again", "Enter the dice again", quiet=True)


def prompt(view: Throws, draft: Draft) -> Prompt:
    if view.own_dice and not view.rolls and (not view.dice or _AGAIN.press in draft):
        return _telling(draft)
    if not view.dice:
        roll = Button("roll", "Roll", main=True)
        return Prompt(
            "Roll the dice.", buttons=(roll,), move=keeping(()) if "roll" in draft else None
        )
    return _choosing(view, draft)


def _telling(draft: Draft) -> Prompt:
    faces: list[str] = []
    for press in draft:
        if press in FACES:
            faces = [*faces, press][:DICE]
        elif press == RUB_OUT.press:
            faces = faces[:-1]
        elif press == _AGAIN.press:
            faces = []
    buttons = [Button(face, f"A {face}", "Your dice", icon=face) for face in FACES]
    return Prompt(
        f"Tap {counted(DICE - len(faces), 'more die', 'more dice')}."
        if faces
        else "Roll up to three times. Then tap your five dice.",
        (_AGAIN.press, *faces) if draft else (),
        buttons=(*buttons, replace(RUB_OUT, enabled=bool(faces))),
        move="".join(faces) if len(faces) == DICE else None,
    )


def _choosing(view: Throws, draft: Draft) -> Prompt:
    """Dice that were kept stay kept, until they are tapped again."""
    free = {box.key.lower(): box for box, n in zip(BOXES, view.card, strict=True) if n is None}
    dice = DIE_NAMES if view.rolls_left else ()
    tapped = tuple(name for name in dice if draft.count(name) % 2)
    held = [at for at, name in enumerate(dice) if (name in tapped) != (at in view.kept)]
    roll = Button(
        "roll", f"Roll {DICE - len(held) or ''}".strip(), enabled=len(held) < DICE, main=True
    )
    left = counted(view.rolls_left, "roll")
    asking = Prompt(
        f"Tap dice to keep, or a box to score. {left} left." if dice else "Tap a box to score.",
        tapped,
        tuple(DIE_NAMES[at] for at in held),
        frozenset((*dice, *free)),
        (roll,) if dice else () if view.rolls else (_AGAIN,),
    )
    last = draft[-1] if draft else ""
    if last == "roll" and dice and roll.enabled:
        return replace(asking, move=view.holding(tuple(held)))
    if not (box := free.get(last)):
        return asking
    words = f"{box.score(view.dice)} in {box.name}"
    return replace(
        asking,
        ask=f"Score {words}?",
        draft=(*tapped, last),
        picked=(*asking.picked, last),
        buttons=tuple(replace(one, main=False) for one in asking.buttons),
        move=box.key,
        confirm=True,
        read_back=words,
    )
