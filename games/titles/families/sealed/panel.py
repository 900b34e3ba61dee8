"""A round as the projector and the phones show it."""

from collections.abc import Mapping
from dataclasses import replace

from games.drawing.marks import PENS
from games.drawing.picture import Scene
from games.rules import Names, Seat
from games.rules.wording import listed
from games.titles.blocks import Block, Heading, Items, Stack, Table, Text
from games.titles.families.party.panel import final_scores
from games.titles.families.sealed.rounds import Card, Phase, RoundView

_MOST_NAMED = 4


def panel(view: RoundView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if view.phase is Phase.READY:
        return (Heading("Get ready"), Text("Answers stay secret until the host reveals them."))
    if view.phase is Phase.OVER:
        return own_score(view) if scene.unranked else standings(view, names)
    if view.card is None:
        return (Heading("Look carefully"), Items(view.exhibit, None))
    if view.phase is Phase.ANSWERING:
        # Whoever is answering has the choices as buttons.
        card = replace(view.card, choices=()) if scene.prompt else view.card
        return (*asking(card), *progress(view, names, scene.unranked))
    return (*telling(view.card, view.answer), results(view, names, view.answers))


def asking(card: Card) -> tuple[Block, ...]:
    above = (Text(card.heading, small=True),) if card.heading else ()
    items = (Items(card.items),) if card.items else ()
    return (
        *above,
        Heading(card.text),
        *items,
        *(Text(one, look="choice") for one in card.lettered.values()),
    )


def progress(view: RoundView, names: Names, unranked: bool = False) -> tuple[Block, ...]:
    """The viewer's own answer, and who is still thinking."""
    if view.viewer in view.waiting:
        return ()
    sent = (_in_full(view, words) for words in view.answers.values())
    own = [f"Your answer: {words}" if words else "You passed." for words in sent]
    waiting = listed(names[seat] for seat in view.waiting)
    news = f"Still to answer: {waiting}." if waiting else "Every answer is in."
    if _is_in_a_crowd(view):
        return tuple(map(Text, own))
    if len(view.waiting) > PENS or (unranked and view.waiting):
        news = f"{len(view.waiting)} still to answer."
    return (*map(Text, own), Text(news, small=True))


def _is_in_a_crowd(view: RoundView) -> bool:
    """Such a player's phone shows their own answer, and the projector has everyone's."""
    return view.viewer in view.totals and len(view.totals) > PENS


def telling(card: Card, answer: str) -> tuple[Block, ...]:
    """The question again, with its answer if it has just one."""
    if not answer:
        return asking(card)
    return (Text(card.text), Stack((Heading(answer),), framed=True))


def results(view: RoundView, names: Names, answers: Mapping[Seat, str]) -> Table:
    """A row for each of these answers, in their order."""
    shown = {
        seat: words
        for seat, words in answers.items()
        if seat == view.viewer or not _is_in_a_crowd(view)
    }
    return Table(("Who", "Answer", "Points"), _rows(view, names, shown))


def _rows(
    view: RoundView, names: Names, answers: Mapping[Seat, str]
) -> tuple[tuple[str, str, str], ...]:
    def points(seat: Seat) -> str:
        if seat in view.queries:
            return view.queries[seat].words
        return f"+{view.marks[seat]}" if view.marks[seat] else "0"

    return tuple(
        (names[seat], _in_full(view, words) or "Passed", points(seat))
        for seat, words in answers.items()
    )


def _in_full(view: RoundView, words: str) -> str:
    return view.card.lettered.get(words, words) if view.card else words


def as_the_room_answered(view: RoundView, names: Names) -> Table:
    """Equal answers share a row and a bar. The right ones come first, and then the commonest."""
    alike: dict[tuple[str, str], list[Seat]] = {}
    for seat, (_, words, points) in zip(
        view.answers, _rows(view, names, view.answers), strict=True
    ):
        alike.setdefault((words, points), []).append(seat)
    ranked = sorted(
        alike.items(),
        key=lambda one: (-view.marks[one[1][0]], not view.answers[one[1][0]], -len(one[1])),
    )

    def who(seats: list[Seat]) -> str:
        named, rest = [names[seat] for seat in seats[:_MOST_NAMED]], len(seats) - _MOST_NAMED
        return listed([*named, *([f"{rest} more"] if rest > 0 else [])])

    return Table(
        ("Answer", "Who", "Points"),
        tuple((words, who(seats), points) for (words, points), seats in ranked),
        bars=tuple(len(seats) / len(view.answers) for _, seats in ranked),
    )


def verdict(view: RoundView) -> tuple[Block, ...]:
    """For a guest's own phone, where a question is right or wrong."""
    if view.viewer is None or view.viewer not in view.marks:
        return ()
    if view.viewer in view.queries:
        return (Heading("Close! The host will decide."),)
    return (Heading("Right!" if view.marks[view.viewer] else "Not this time."),)


def how_many_scored(view: RoundView) -> tuple[Block, ...]:
    """In place of `results`, where nobody is shown another's answer."""
    if view.viewer in view.marks:
        return ()
    return (Text(f"{sum(map(bool, view.marks.values()))} of {len(view.marks)} were right."),)


def own_score(view: RoundView) -> tuple[Block, ...]:
    if view.viewer is None or view.viewer not in view.totals:
        return (Heading("Well played, everyone!"),)
    return (Heading("Well played!"), Text(f"You scored {view.totals[view.viewer]}."))


def standings(view: RoundView, names: Names) -> tuple[Block, ...]:
    return final_scores(view.totals, names)
