"""Topics for adults, each of which belongs to a time of year."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_MONTHS = 12


@dataclass(frozen=True)
class Topic:
    name: str
    month: int
    words: str
    to_list: str
    talk: list[str]
    is_a_festival: bool = False

    def month_in(self, south: bool) -> int:
        is_turned = south and not self.is_a_festival
        return (self.month + 5) % _MONTHS + 1 if is_turned else self.month


@cache
def _every() -> tuple[Topic, ...]:
    text = Path(__file__).with_name("topics.toml").read_text("utf-8")
    return tuple(Topic(**one) for one in tomllib.loads(text)["topics"])


def for_any_time() -> list[Topic]:
    return [one for one in _every() if not one.is_a_festival]


def in_season(month: int, south: bool) -> list[Topic]:
    """The month's own, and then those of the months nearest to it."""

    def distance(topic: Topic) -> int:
        later = (topic.month_in(south) - month) % _MONTHS
        return min(later, _MONTHS - later)

    return sorted(
        (one for one in _every() if not (one.is_a_festival and distance(one))), key=distance
    )
