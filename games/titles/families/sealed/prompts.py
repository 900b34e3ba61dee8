"""What the leader and the players are asked, and what they can press."""

from collections.abc import Sequence
from dataclasses import replace

from games.rules import Button, Draft, Entry, Prompt, Seat
from games.rules.controls import CHOICES
from games.rules.wording import counted
from games.titles.families.party.moves import SAY, Add, Cue, Mark, Move, Say
from games.titles.families.party.prompts import END_EARLY, WAIT, new_totals, press_for, pressed
from games.titles.families.sealed.rounds import Phase, RoundView

_LESS = "\N{MINUS SIGN}1"


def button(move: Move, label: str, about: Seat | None = None, enabled: bool = True) -> Button:
    """A button that plays this move at once."""
    return Button(press_for(move), label, about=about, enabled=enabled)


def for_a_player(view: RoundView, draft: Draft) -> Prompt:
    if view.card is None or view.phase is not Phase.ANSWERING:
        return WAIT
    card = view.card
    label = f"{card.label} ({card.unit})" if card.unit else card.label
    sent = next(iter(view.answers.values()), None)
    entry = Entry(
        label, card.kind, SAY, "Change" if sent else "Send", text=sent or "", counts_unsent=True
    )
    choices = (
        Button(press_for(Say(letter)), choice, CHOICES, chosen=letter == sent)
        for letter, choice in card.lettered.items()
    )
    buttons = (*choices, *([button(Say(), "Pass")] if sent != "" else []))
    if card.choices:
        # A leader who answers for a guest cannot tap one without the room seeing which.
        entry = Entry("Its letter", "text", SAY, group="Type it instead")
    ask = "Answer in secret." if sent is None else "You can change your mind until the reveal."
    return replace(pressed(Prompt(ask, buttons=buttons, entries=(entry,)), draft), refusal="")


def for_the_leader(
    view: RoundView, draft: Draft, corrections: Sequence[Button], noun: str
) -> Prompt:
    if view.phase is Phase.OVER:
        return Prompt(
            "These scores are final, unless you correct one.", entries=new_totals(view.totals)
        )
    ask, step, label = _next_step(view, noun)
    # If nobody has answered on a screen, they are playing on paper, and nobody is being skipped.
    answering = view.card.only if view.card and view.card.only else view.totals
    buttons = (
        Button(press_for(step), label, main=True, skips=0 < len(view.waiting) < len(answering)),
        *corrections,
        END_EARLY,
    )
    return pressed(Prompt(ask, buttons=buttons, entries=new_totals(view.totals)), draft)


def usual_corrections(view: RoundView, seat: Seat) -> list[Button]:
    """Right or wrong where a round is worth one point, and otherwise a point more or less."""
    usual = _up_and_down(view, seat)
    if query := view.queries.get(seat):
        agree = replace(button(Mark(seat, query.points), query.button, seat), flagged=True)
        return [agree, *(one for one in usual if one.press != agree.press)]
    return usual


def _up_and_down(view: RoundView, seat: Seat) -> list[Button]:
    most, mark = view.card.most_points if view.card else 0, view.marks.get(seat)
    if mark is not None and most > 1:
        return [
            button(Mark(seat, mark - 1), _LESS, seat, enabled=mark > 0),
            button(Mark(seat, mark + 1), "+1", seat, enabled=mark < most),
        ]
    totals = [
        button(Add(seat, -1), _LESS, seat, enabled=view.totals[seat] > 0),
        button(Add(seat, 1), "+1", seat),
    ]
    if mark is None:
        return totals
    return [button(Mark(seat, 1 - mark), "Mark wrong" if mark else "Mark right", seat), *totals]


def _next_step(view: RoundView, noun: str) -> tuple[str, Cue, str]:
    if view.phase is Phase.READY:
        return "Begin when everyone can see the screen.", Cue.NEXT, f"First {noun}"
    if view.phase is Phase.SHOWING:
        return "Cover it when everyone has had a good look.", Cue.NEXT, "Cover it"
    if view.phase is Phase.ANSWERING:
        ask = "Every answer is in."
        if view.waiting:
            ask = f"{counted(len(view.waiting), 'answer')} to come. Whatever is typed counts."
        return ask, Cue.REVEAL, "Reveal"
    ask = "Check the marks, then move on."
    if view.queries:
        ask = (
            f"{counted(len(view.queries), 'mark needs', 'marks need')} your decision. Then move on."
        )
    if view.number < view.rounds:
        return ask, Cue.NEXT, f"Next {noun}"
    return ask, Cue.NEXT, "Tie-break" if view.decider_next else "Final scores"
