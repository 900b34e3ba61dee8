import logging

import pytest
from django.urls import reverse

from paperplay.logs import HideTokens


@pytest.mark.parametrize("route", ["room", "room-link", "stage", "for-players", "welcome"])
def test_a_private_address_stays_out_of_the_log(route):
    record = logging.makeLogRecord(
        {"msg": "Not Found: %s", "args": (reverse(route, args=["S3CRET"]),)}
    )
    HideTokens().filter(record)
    assert "S3CRET" not in record.getMessage()
    assert record.getMessage().startswith("Not Found: /")
