"""Two visitors turn out to be one person."""

from django.db import transaction
from django.db.models import F, ManyToOneRel, Model, UniqueConstraint

from games.play.models import Match
from games.rooms import changing
from games.rooms.models import Bout, Room
from games.visitors.models import Visitor


@transaction.atomic
def merge(gone: str, kept: str) -> None:
    """For good. Every device of either then has all that both had."""
    both = Visitor.objects.select_for_update().filter(pk__in=[gone, kept]).order_by("pk")
    if len(both) < 2:
        return
    # A kept state knows who may move, so each must be read again.
    Match.objects.played_in(gone).update(revision=F("revision") + 1)
    rooms = list(Room.objects.of(gone))
    Bout.objects.filter(activity__room__in=rooms, tablet=gone).update(tablet=kept)
    for relation in Visitor._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            _hand_over(relation.field.model, relation.field.name, gone, kept)
    Visitor.objects.filter(pk=gone).delete()
    for room in rooms:
        with changing.changing(room.code):
            pass


def _hand_over(model: type[Model], owner: str, gone: str, kept: str) -> None:
    """Less any row that the other has too."""
    theirs, ours = (model._default_manager.filter(**{owner: one}) for one in (gone, kept))
    for constraint in model._meta.constraints:
        if isinstance(constraint, UniqueConstraint) and owner in constraint.fields:
            (other,) = set(constraint.fields) - {owner}
            theirs.filter(**{f"{other}__in": ours.values(other)}).delete()
    theirs.update(**{owner: kept})
