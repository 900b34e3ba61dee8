"""A game of cards, such as Bingo: who has shouted, whose each card is, and which cards have won.

A shout is no move, so it never disturbs the caller's screen or another shout.
"""

from typing import NamedTuple

from games.play.state.match_state import MatchState
from games.rooms.models import Activity, Bout
from games.rooms.scoring import NEXT, PLAYED, WON
from games.rules import Refusal
from games.rules.chance import Chance
from games.titles.title import Handout, Verdict


class Claim(NamedTuple):
    """A card, as it stood when it was last shouted for or checked."""

    code: str
    calls: int
    member: int | None
    """None for a printed card whose owner the leader has yet to name."""
    is_printed: bool
    verdict: Verdict


def card_number(activity: Activity, member: int) -> int:
    """Different for each member, and for each game."""
    return Chance(activity.seed).below(10**6, "cards") + 6 * member


def of(bout: Bout, state: MatchState) -> list[Claim]:
    """The latest first."""
    handout, view = _handout(state), state.referee.view(None)
    on_phones = {code_of(bout, state, member): member for member in bout.members}
    owners = {one["code"]: one["member"] for one in bout.claims} | on_phones
    made = [*((one["code"], one["calls"]) for one in bout.claims), *handout.checks(view)]
    latest: dict[str, int] = {}
    for code, calls in sorted(made, key=lambda one: one[1])[::-1]:
        latest.setdefault(code, calls)
    return [
        Claim(
            code, calls, owners.get(code), code not in on_phones, handout.judge(view, code, calls)
        )
        for code, calls in latest.items()
    ]


def code_of(bout: Bout, state: MatchState, member: int) -> str:
    return _handout(state).code(state.referee.view(None), card_number(bout.activity, member))


def shout(bout: Bout, state: MatchState, member: int) -> None:
    calls = _handout(state).calls(state.referee.view(None))
    _note(bout, code_of(bout, state, member), member, calls)


def name_the_owner(bout: Bout, state: MatchState, code: str, member: int) -> None:
    """Of a printed card that the caller has checked. Raises Refusal."""
    is_checked = any(one.code == code and one.is_printed for one in of(bout, state))
    if not (is_checked and member in bout.members):
        raise Refusal("Check the card by its code first, and then say whose it is.")
    _note(bout, code, member, 0)


def points(bout: Bout, state: MatchState) -> list[int]:
    """Someone with several cards is scored by their best."""
    won = [(one.verdict.rank, one.member) for one in of(bout, state) if one.verdict.rank]
    owned = [(rank, member) for rank, member in won if member in bout.members]
    best = min((rank for rank, _ in owned), default=None)
    earned = {member: NEXT for _, member in owned}
    earned |= {member: WON for rank, member in owned if rank == best}
    return [earned.get(member, PLAYED) for (member,) in bout.sides]


def _note(bout: Bout, code: str, member: int, calls: int) -> None:
    others = [one for one in bout.claims if one["code"] != code]
    bout.claims = [*others, {"code": code, "member": member, "calls": calls}]
    bout.save()


def _handout(state: MatchState) -> Handout[object]:
    assert state.match.play.handout is not None
    return state.match.play.handout
