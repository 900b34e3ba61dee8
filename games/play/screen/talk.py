"""The parts of a match's page by which friends keep in touch."""

from dataclasses import dataclass

from games.play.screen.parts import Part
from games.play.state import reactions, standing
from games.play.state.reactions import Reaction
from games.play.state.viewer import Viewer


@dataclass(frozen=True)
class Tell(Part):
    id = "tell"
    link: str
    """The match's own, which gives nobody a seat."""

    words: str


@dataclass(frozen=True)
class Reactions(Part):
    id = "reactions"
    match_id: str
    said: tuple[tuple[str, Reaction], ...]
    """Each with who said it, or no name if this viewer did."""

    offered: tuple[Reaction, ...] = tuple(reactions.REACTIONS.values())


def parts_for(viewer: Viewer, origin: str) -> list[Part]:
    if not reactions.can_talk(viewer):
        return []
    state = viewer.state
    said = tuple(
        ("" if seat in viewer.mine else state.names[seat], reaction)
        for seat, reaction in reactions.shown_to(viewer).items()
    )
    parts: list[Part] = [Reactions(state.match.pk, said)]
    if words := _to_tell(viewer):
        parts.append(Tell(origin + state.match.get_absolute_url(), words))
    return parts


def _to_tell(viewer: Viewer) -> str:
    state = viewer.state
    game, awaited = state.match.game.name, standing.awaited(state)
    if awaited.intersection(viewer.mine):
        return ""
    if not state.outcome:
        return f"It is your turn in {game}."
    if awaited:
        return f"Shall we play {game} again?"
    ended_it = state.rows and state.rows[-1].seat in viewer.mine
    return f"Our game of {game} is over." if ended_it else ""
