"""Making a bout's match, and keeping its seats on the right devices."""

from collections.abc import Sequence
from functools import partial

from games.drawing.marks import PENS
from games.engines.protocol import Level
from games.play import people
from games.play.models import Device, Match, Player
from games.play.state import store
from games.play.state.match_state import MatchState
from games.play.terms import Side, begin, leader
from games.rooms import on_paper
from games.rooms.models import Activity, Bout
from games.rooms.roster import Roster
from games.web.tokens import token

_LONGEST_NAME = 40


def seat(
    activity: Activity, sides: Sequence[Sequence[int]], roster: Roster, tablet: str = ""
) -> Bout:
    """A lone side in a game for pairs plays the computer."""
    bout = Bout(activity=activity, round=activity.round, sides=list(sides), tablet=tablet)
    game, play = activity.game, activity.game.title.play
    assert play is not None
    level = roster.members[sides[0][0]].level if activity.format == Activity.Format.ALONE else ""
    players = [leader("Leader")] if play.rules.hosted else []
    players += [_player(bout, place, roster) for place in range(0 if play.handout else len(sides))]
    visitors = _visitors(bout, roster)
    if activity.is_in_pairs and not sides[1:]:
        mark = game.title.look(2).mark
        players.append(Player(name="Computer", mark=mark, pen=2, level=Level.GENTLE))
        visitors.append([])
    bout.match = begin(
        game,
        activity.terms(level),
        list(map(Side, players, visitors)),
        mode=Match.Mode.INVITE,
        room=activity.room.code,
        paused=activity.room.paused,
        take_backs=False,
        is_unranked=activity.room.hides_results and play.rules.hosted and bool(play.marking),
        seed=token() if activity.is_in_pairs else activity.seed,
    )
    bout.save()
    return bout


def _player(bout: Bout, place: int, roster: Roster) -> Player:
    pen, is_told_by_name = place % PENS + 1, len(bout.sides) > PENS
    title = bout.activity.game.title
    return Player(
        name=roster.name_of(bout.sides[place], bout.activity.in_teams)[:_LONGEST_NAME],
        mark="initial" if is_told_by_name else people.free_mark(title, pen, set()),
        pen=pen,
    )


def borrowed(bout: Bout, roster: Roster) -> dict[int, str]:
    """By place among the sides: a neighbour's device, for each side that needs one and has none.

    Nobody needs one for whom a leader can answer, or who can do the same on paper.
    """
    activity, title = bout.activity, bout.activity.game.title
    is_alone = activity.format == Activity.Format.ALONE
    is_led = title.play is not None and title.play.rules.hosted
    if activity.is_in_pairs or is_led or (is_alone and on_paper.has_a_sheet(activity)):
        return {}
    return {
        place: roster.lenders[side[0]]
        for place, side in enumerate(bout.sides)
        if side[0] in roster.lenders and not roster.visitors(side)
    }


def _visitors(bout: Bout, roster: Roster) -> list[list[str]]:
    """Who may move for each seat."""
    wanted = [[bout.tablet] if bout.tablet else roster.visitors(side) for side in bout.sides]
    for place, visitor in borrowed(bout, roster).items():
        wanted[place] = [visitor]
    play = bout.activity.game.title.play
    if play and play.rules.hosted:
        wanted.insert(0, list(roster.room.leaders.values_list("visitor", flat=True)))
    return wanted


def reseat(bout: Bout, roster: Roster) -> None:
    """After someone has changed their device or their name, or come late."""
    if bout.match_id:
        store.rearrange(bout.match_id, partial(_reseated, bout, roster))


def _reseated(bout: Bout, roster: Roster, state: MatchState) -> MatchState:
    match = state.match
    for place in range(0 if match.play.handout else len(bout.sides)):
        wanted = _player(bout, place, roster)
        wanted.match, wanted.seat = match, place + 1 + match.hosted
        player = state.players.get(wanted.seat, wanted)
        player.name = wanted.name
        player.save()
    Device.objects.filter(player__match=match).delete()
    seats = zip(Player.objects.filter(match=match), _visitors(bout, roster), strict=False)
    Device.objects.bulk_create(
        Device(player=player, visitor_id=one) for player, visitors in seats for one in visitors
    )
    return state


def tablets_for(
    games: Sequence[Sequence[int]], roster: Roster, taken: set[str]
) -> list[str | None]:
    """For each game: "" if its players use their own devices, one device for both, or None.

    A game needs just one, so fourteen tablets do for 28 children, however they are paired.
    """
    chosen: list[str | None] = [
        "" if all(map(roster.has_their_own, game)) else None for game in games
    ]
    awake = {phone.visitor_id for phone in roster.phones if not phone.is_away}
    shared = [visitor for visitor, users in roster.users.items() if len(users) > 1]
    taken = set(taken)
    # First those that the players are holding, the personal ones before any that others could use.
    for offered in (
        lambda game: [one for one in roster.visitors(game) if one not in shared],
        roster.visitors,
        lambda game: shared,
    ):
        for at, game in enumerate(games):
            free = sorted(
                (one for one in offered(game) if one not in taken), key=lambda one: one not in awake
            )
            if chosen[at] is None and free:
                chosen[at] = free[0]
                taken.add(free[0])
    return chosen
