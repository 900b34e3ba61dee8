"""A secret vote among things that people made. Nobody votes for their own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from games.rules import Seat
from games.rules.chance import Chance
from games.titles.families.parlour.party import HIDDEN, Party, Piece, Task


@dataclass(frozen=True)
class Candidate:
    number: int
    piece: Piece
    """With nothing on it to say whose it is."""

    owners: tuple[Seat | None, ...]
    """None is the game itself."""


def ballot(pieces: Iterable[Piece], chance: Chance | None = None) -> list[Candidate]:
    """With a chance they are shuffled, and those with the same words are one candidate."""
    groups: dict[object, list[Piece]] = {}
    for at, piece in enumerate(pieces):
        groups.setdefault(piece.words if chance else at, []).append(piece)
    alike = list(groups.values())
    if chance:
        alike.sort(key=lambda group: min(one.by or 0 for one in group))
        alike = chance.shuffled(alike, "ballot")
    return [
        Candidate(
            number,
            Piece(group[0].words, keys=tuple(key for one in group for key in one.keys)),
            tuple(one.by for one in group),
        )
        for number, group in enumerate(alike, 1)
    ]


def shown(state: Party, candidate: Candidate) -> Piece:
    """Hiding it changes no number, and so no vote."""
    piece = candidate.piece
    if state.hidden.intersection(piece.keys):
        piece = replace(piece, words=HIDDEN, is_hidden=True)
    return replace(piece, words=f"{candidate.number}. {piece.words}")


def task(state: Party, candidates: Sequence[Candidate], seat: Seat, ask: str) -> Task | None:
    choices = {
        str(one.number): shown(state, one).words for one in candidates if seat not in one.owners
    }
    return Task(ask, "choice", choices=choices) if choices else None


def voters(state: Party, stage: int, candidate: Candidate) -> tuple[Seat, ...]:
    votes = state.work.of(stage).values()
    return tuple(sorted(one.by for one in votes if one.by and one.words == str(candidate.number)))
