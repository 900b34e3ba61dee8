"""What a quiz asks of its leader and its teams, beyond the usual."""

from dataclasses import replace

from games.rules import Button, Draft, Entry, Prompt, Seat
from games.rules.controls import CHOICES
from games.rules.wording import counted, quoted
from games.titles.families.party.moves import SAY, Aside, Cue, Mark, Say
from games.titles.families.party.prompts import END_EARLY, WAIT, new_totals, press_for, pressed
from games.titles.families.quiz.pictures import steps_back
from games.titles.families.sealed.rounds import Card, Phase, RoundView
from games.titles.team_trivia.state import QuizView, Verb

_AGAIN = "again"


def about_a_joker(view: QuizView, seat: Seat, draft: Draft) -> Prompt:
    if seat not in view.may_play_a_joker:
        return WAIT
    joker, no = press_for(Aside(Verb.JOKER, seat)), Button(press_for(Say()), "Not this round")
    buttons = (Button(joker, "Play the joker", main=True), no)
    ask = "Your joker doubles one round’s points. Play it on this one?"
    return replace(pressed(Prompt(ask, buttons=buttons), draft), refusal="")


def to_put_in_order(view: QuizView, card: Card, draft: Draft) -> Prompt:
    """Each is tapped in its turn, and the last tap sends them."""
    chosen: list[str] = []
    for press in draft:
        if press == _AGAIN:
            chosen.clear()
        elif press in card.lettered and press not in chosen:
            chosen.append(press)
    if len(chosen) == len(card.choices):
        return Prompt("Sent.", tuple(chosen), move=f"{SAY} {' '.join(chosen)}")
    if draft[-1:] == (press_for(Say()),):
        return Prompt("Passed.", draft[-1:], move="PASS")
    items = (
        Button(letter, f"{chosen.index(letter) + 1}. {item}", CHOICES, chosen=True)
        if letter in chosen
        else Button(letter, item, CHOICES, chosen=False)
        for letter, item in card.lettered.items()
    )
    tools = (Button(_AGAIN, "Start again", enabled=bool(chosen)), Button(press_for(Say()), "Pass"))
    ask = "To change your mind, tap them all again." if view.answers else "Tap them in order."
    entry = Entry("Their letters, in order", "text", SAY, group="Type it instead")
    return Prompt(ask, tuple(chosen), buttons=(*items, *tools), entries=(entry,))


def between_rounds(view: QuizView, draft: Draft) -> Prompt:
    if view.pause == "tally":
        return pressed(_tally(view), draft)
    ask = "Begin when everyone can see the screen."
    if view.waiting:
        ask = f"{counted(len(view.waiting), 'team has', 'teams have')} yet to say about the joker."
    label = "First question" if view.pause or not view.stretch.is_announced else "First round"
    buttons = [Button(press_for(Cue.NEXT), label, main=True)]
    for seat in view.totals:
        paper = press_for(Aside(Verb.PAPER, seat))
        buttons.append(Button(paper, "On paper", about=seat, chosen=seat in view.on_paper))
        if seat in view.may_play_a_joker:
            joker = press_for(Aside(Verb.JOKER, seat))
            buttons.append(Button(joker, "Joker", about=seat, chosen=seat in view.doubled))
    if view.phase is Phase.READY and not view.on_paper:
        ask += " If a team is on paper, say so under Marking."
    entries = new_totals(view.totals)
    return pressed(Prompt(ask, buttons=(*buttons, END_EARLY), entries=entries), draft)


def _tally(view: QuizView) -> Prompt:
    boxes = (
        Entry(
            f"Right, of {view.stretch.size}",
            "number",
            f"{Verb.ROUND} {seat}",
            "Set",
            about=seat,
            text=str(view.tallies.get(seat, "")),
        )
        for seat in sorted(view.on_paper)
    )
    is_last = view.place + 1 == len(view.plan)
    onward = Button(press_for(Cue.NEXT), "Final scores" if is_last else "Next round", main=True)
    return Prompt(
        "Type how many each team on paper got right. A joker is doubled for you.",
        buttons=(onward, END_EARLY),
        entries=(*boxes, *new_totals(view.totals)),
        needs_boxes=True,
    )


def right_or_wrong(view: RoundView, seat: Seat) -> list[Button]:
    right = f"{view.queries[seat].button}: {quoted(view.answers[seat])}"
    return [
        Button(press_for(Mark(seat, 1)), right, about=seat, flagged=True),
        Button(press_for(Mark(seat, 0)), "Wrong", about=seat),
    ]


def reworded(prompt: Prompt, view: QuizView) -> Prompt:
    """The leader's usual prompt, with its step named for what a quiz does next."""
    step, *others = prompt.buttons
    is_last = view.number == view.stretch.last
    if view.phase is Phase.ANSWERING and view.is_held:
        step = replace(step, label="On to the answers" if is_last else "Next question")
    elif view.queries:
        step = replace(step, label="Count as wrong, and go on")
    elif view.phase is Phase.REVEALED and is_last and view.on_paper:
        step = replace(step, label="Scores on paper")
    elif view.phase is Phase.REVEALED and is_last and view.place + 1 < len(view.plan):
        step = replace(step, label="Next round") if view.stretch.is_announced else step
    elif view.phase is Phase.REVEALED and view.is_held and not is_last:
        step = replace(step, label="Next answer")
    if (
        view.card
        and view.phase is Phase.ANSWERING
        and view.pulled_back < steps_back(view.card.picture)
    ):
        others.insert(0, Button(press_for(Cue.NEXT), "Pull back"))
    return replace(prompt, buttons=(step, *others))
