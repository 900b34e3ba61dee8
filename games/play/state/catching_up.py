"""Works out the standing of matches that were stored without one.

A migration cannot, since only today's rules and models can replay a match.
"""

import logging

from django.db import transaction
from django.http import Http404

from games.play.models import Match
from games.play.state import standing, store
from games.rules import BadOptions, Refusal

_AT_A_TIME = 200

logger = logging.getLogger(__name__)


def work_out_standings() -> None:
    """It changes no revision and no date. If it is stopped, the next call carries on."""
    unknown = Match.objects.filter(awaited=None).order_by()
    while some := list(unknown.values_list("pk", flat=True)[:_AT_A_TIME]):
        with transaction.atomic():
            for match_id in some:
                unknown.filter(pk=match_id).update(**_columns_of(match_id))


def _columns_of(match_id: str) -> dict[str, int]:
    try:
        return standing.columns(store.read(match_id))
    except (Http404, KeyError, BadOptions, Refusal):
        # One match whose title has gone must not keep the site from starting.
        logger.warning("A stored match cannot be replayed, so it is in nobody's turns or score.")
        return {"awaited": 0}
