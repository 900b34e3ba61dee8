"""How a class did on some work: by child, and by question or word."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from games.rooms.classes import pieces
from games.rooms.models import Member, Piece, Work
from games.titles.marking import Marked, Marking

_HARDEST = 5


def with_slips(one: Marked) -> str:
    """As in "because (becuase, becos)"."""
    slips = ", ".join(dict.fromkeys(one.wrote))
    asked = one.asked.removesuffix(" = ?")
    return f"{asked} ({slips})" if slips else asked


@dataclass
class Child:
    member: Member
    piece: Piece | None

    @cached_property
    def marking(self) -> Marking:
        return self.piece.marking if self.piece else Marking()

    @property
    def is_finished(self) -> bool:
        return bool(self.piece and self.piece.is_finished)

    @property
    def status(self) -> str:
        if self.piece and self.is_finished:
            return "Marked by you" if self.piece.on_paper else "Finished"
        return (
            "Begun" if self.marking.tried or (self.piece and self.piece.match_id) else "Not begun"
        )

    @property
    def score(self) -> str:
        """Right first time, out of those tried."""
        marking = self.marking
        so_far = "" if self.is_finished else " so far"
        return f"{marking.right} of {marking.tried}{so_far}" if marking.tried else ""

    @property
    def misses(self) -> list[str]:
        return list(map(with_slips, self.marking.missed))


@dataclass
class Item:
    asked: str
    answer: str
    tried: int = 0
    missed_by: list[Member] = field(default_factory=list)
    slips: Counter[str] = field(default_factory=Counter)

    @property
    def commonest_slips(self) -> str:
        return ", ".join(slip for slip, _ in self.slips.most_common(3))


class Report:
    def __init__(self, work: Work, members: Iterable[Member]) -> None:
        pieces.catch_up(work.pieces.all())
        theirs = {one.member_id: one for one in work.pieces.all()}
        self.work = work
        self.children = [
            Child(member, theirs.get(member.pk))
            for member in sorted(members, key=lambda one: one.name.casefold())
            if member.pk in theirs or work.is_for(member, None)
        ]

    @property
    def finished(self) -> int:
        return sum(child.is_finished for child in self.children)

    @cached_property
    def items(self) -> list[Item]:
        """In the order asked. A sum that a child had twice counts once for them."""
        items: dict[str, Item] = {}
        for child in self.children:
            tried = [one for one in child.marking.items if one.is_right is not None]
            for one in {one.asked: one for one in (*tried, *child.marking.missed)}.values():
                item = items.setdefault(one.asked, Item(one.asked, one.answer))
                item.tried += 1
                if not one.is_right:
                    item.missed_by.append(child.member)
                    item.slips.update(list(dict.fromkeys(one.wrote)))
        return list(items.values())

    @property
    def hardest(self) -> list[Item]:
        missed = (item for item in self.items if item.missed_by)
        return sorted(missed, key=lambda item: (-len(item.missed_by), item.tried))[:_HARDEST]
