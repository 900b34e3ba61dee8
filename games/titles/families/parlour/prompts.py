"""What the leader and the players are asked, and what they can press."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from games.rules import Button, Draft, Entry, Names, Prompt, Seat
from games.rules.controls import CHOICES
from games.titles.families.parlour import strokes
from games.titles.families.parlour.party import PartyView, Piece, Show, Task
from games.titles.families.party.moves import SAY
from games.titles.families.party.prompts import END_EARLY, WAIT, new_totals, pressed

UNSEEN = "unseen"

_HIDING = "Hide from everyone"


def above(show: Show, names: Names) -> str:
    return show.above.format(*(names[seat] for seat in show.about))


def announced(show: Show, names: Names) -> str:
    return ". ".join(filter(None, (above(show, names).rstrip("."), show.heading)))


def for_a_player(view: PartyView, seat: Seat, draft: Draft) -> Prompt:
    if (task := view.tasks.get(seat)) is None:
        return WAIT
    sent, is_waiting = view.sent[seat], seat in view.waiting
    buttons = [
        Button(f"choose_{key.lower()}", label, CHOICES, None if task.repeats else key == sent.words)
        for key, label in task.choices.items()
    ]
    if task.unseen:
        buttons.append(Button(UNSEEN, "I cannot see the picture", quiet=True))
    if is_waiting and task.kind != "drawing":
        buttons.append(Button("pass", task.passing, quiet=True))
    is_unseen = bool(task.unseen) and UNSEEN in draft
    prompt = Prompt(
        (task.unseen if is_unseen else task.ask) if is_waiting else "You can still change it.",
        (UNSEEN,) * is_unseen,
        buttons=tuple(buttons),
        entries=tuple(_entries(task, sent, view.stage)),
    )
    return prompt if draft[-1:] == (UNSEEN,) else pressed(prompt, draft)


def _entries(task: Task, sent: Piece, stage: int) -> Iterator[Entry]:
    is_sealed = task.is_sealed
    button = "Change" if is_sealed and not sent.is_a_pass else "Send"
    if task.kind == "drawing":
        yield Entry(
            task.label,
            "drawing",
            f"DRAW {stage}",
            button,
            text=strokes.write(sent.drawing),
            counts_unsent=is_sealed,
            guide=strokes.write(task.guide),
        )
        yield Entry("In words", "text", SAY, group="Use words instead", counts_unsent=is_sealed)
    elif task.kind == "words":
        text = sent.words if is_sealed else ""
        yield Entry(
            task.label, "text", SAY, button, text=text, parts=task.parts, counts_unsent=True
        )


def for_the_leader(view: PartyView, draft: Draft) -> Prompt:
    totals = new_totals(view.totals)
    if view.is_over:
        buttons = [
            Button(f"show_{number}", "Show their work again", about=seat)
            if seat in view.hidden
            else Button(f"hide_{number}", "Hide all their work", about=seat)
            for number, seat in enumerate(view.players, 1)
        ]
        return pressed(Prompt("That is the end.", buttons=tuple(buttons), entries=totals), draft)
    ask = "Move on when everyone is ready."
    awaits_secrets = bool(view.waiting) and not view.tasks
    if awaits_secrets:
        ask = "Move on when you like. Whatever is begun counts."
    buttons = [
        Button("next", view.show.onward, main=True, skips=awaits_secrets),
        *(Button(f"award_{seat}", "Said it aloud", about=seat) for seat in view.may_be_awarded),
        *_hiding(view.show.pieces),
        END_EARLY,
    ]
    return pressed(Prompt(ask, buttons=tuple(buttons), entries=totals), draft)


def _hiding(pieces: Sequence[Piece]) -> Iterator[Button]:
    for number, piece in enumerate(pieces, 1):
        name = (
            f"“{shorten(piece.words, 28, placeholder='…')}”" if piece.words else f"drawing {number}"
        )
        if piece.is_hidden:
            yield Button(f"show_{number}", f"Show number {number} again", _HIDING)
        elif not piece.is_a_pass:
            yield Button(f"hide_{number}", f"Hide {name}", _HIDING)
