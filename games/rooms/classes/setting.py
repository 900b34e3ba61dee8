"""The teacher's choice of work to set."""

from collections.abc import Mapping
from datetime import timedelta

from django import forms
from django.utils import timezone

from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.material.content import Asker
from games.play.people import plain_name
from games.rooms import choosing
from games.rooms.choosing import NextForm
from games.rooms.classes import pieces
from games.rooms.models import Piece, Room, Work
from games.rules import Refusal
from games.sheets.recipe import digest_of

MOST_WORK = 1000
_SENT_AGAIN_WITHIN = timedelta(minutes=10)


def shelves(games: list[Game]) -> list[tuple[str, list[Game]]]:
    alone = choosing.shelf(games, "alone")
    marked = [game for game in alone if game.title.play and game.title.play.marking]
    worded = [game for game in alone if game.title.for_a_list and game not in marked]
    return [
        ("Marked for you, with every miss", marked),
        ("From your own words", worded),
        ("Puzzles", [game for game in alone if game not in (*marked, *worded)]),
    ]


class WorkForm(NextForm):
    name = forms.CharField(label="A name for it, if you like", required=False, max_length=60)
    audience = forms.ChoiceField(label="Who it is for", required=False)

    def __init__(
        self, room: Room, game: Game, given: Mapping[str, str], asker: Asker, posted: bool
    ) -> None:
        usual = {"own_levels": "1", "children": "1"}
        super().__init__(game, "alone", {**usual, **given}, asker, posted)
        members = list(room.members.all())
        levels = [one for one in Grade if any(member.level == one for member in members)]
        groups = sorted({member.group for member in members} - {""})
        self.fields["audience"].choices = [  # type: ignore[attr-defined]
            ("", "Everyone"),
            *((Work.LEVEL + level, f"Those whose level is {level}") for level in levels),
            *((Work.GROUP + group, group) for group in groups),
        ]
        del self.fields["is_a_race"]
        if not (levels or groups):
            del self.fields["audience"]
        if not levels:
            self.fields.pop("own_levels", None)

    async def work(self, room: Room) -> Work:
        """Not yet saved. Raises BadOptions or Interrupted."""
        chosen = await self.chosen(room)
        kept = {name: chosen[name] for name in ("game", "seed", "setups", "sources")}
        work = Work(room=room, audience=chosen.get("audience", ""), **kept)
        work.name = plain_name(chosen["name"]) or Work.name_for(self.game, work.terms())
        return work


def stamp_of(form: Mapping[str, str]) -> str:
    return digest_of({name: form[name] for name in form if name != "csrfmiddlewaretoken"})


def twin_of(work: Work) -> Work | None:
    """A form that is sent twice, or again after Back, sets one lot."""
    since = timezone.now() - _SENT_AGAIN_WITHIN
    return work.room.work.filter(stamp=work.stamp, is_open=True, created__gt=since).first()


def require_room(room: Room) -> None:
    if room.work.count() >= MOST_WORK:
        raise Refusal(f"A class keeps up to {MOST_WORK:,} sets of work. Delete some old ones.")


def set_practice(work: Work) -> Work:
    """Of each child's own misses. Asked for again, it follows any that have come in since, for
    those who have yet to begin it. Call it inside `changing`. Raises Refusal."""
    play = work.game.title.play
    pieces.catch_up(work.pieces.all())
    missed = [one for one in work.pieces.select_related("member") if one.marking.missed]
    if not (missed and play and play.again and work.setups):
        raise Refusal("Nobody has missed any yet, so there is nothing to practise.")
    require_room(work.room)
    same = {name: getattr(work, name) for name in ("room", "game", "setups", "sources", "seed")}
    name = f"Practice: {work.name.removeprefix('Practice: ')}"[: Work.LONGEST_NAME]
    practice, _ = Work.objects.update_or_create(
        {"is_open": True}, {**same, "name": name, "is_individual": True}, practises=work
    )
    practice.pieces.filter(match=None, on_paper=False).delete()
    begun = set(practice.pieces.values_list("member", flat=True))
    Piece.objects.bulk_create(
        Piece(
            work=practice,
            member=one.member,
            content=play.again(one.marking.missed, pieces.terms_for(work, one.member, one).content),
        )
        for one in missed
        if one.member_id not in begun
    )
    return practice
