"""The parts of each kind of story, and of a monster. They are model-written."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.rules.chance import Chance

_A_PLACE = re.compile(
    "(ABOVE|BEHIND|BELOW|BESIDE|BETWEEN|BY|DOWN|IN|INSIDE|NEAR|NEXT TO|ON|OUTSIDE|UNDER|UP) "
)


@dataclass(frozen=True)
class Part:
    ask: str
    hint: str
    ideas: tuple[str, ...]
    line: str = ""

    def idea(self, chance: Chance) -> str:
        return chance.pick(self.ideas, self.ask)

    @property
    def lead(self) -> str:
        return self.line.partition("{}")[0].rstrip(", “") + " …"

    def filled(self, words: str) -> str:
        """People repeat the words that lead in, and bring their own punctuation."""
        lead, _, close = self.line.partition("{}")
        if lead.endswith("“"):
            words = words.strip('"“” ') or words
        elif lead == "at " and _A_PLACE.match(words):
            lead = ""
        else:
            leading = re.findall(r"\w+", lead.upper())
            echo = "|".join(",? ".join(leading[start:]) for start in range(len(leading)))
            words = re.sub(f"^(?:{echo}),? ", "", words)
        if words.endswith((".", "!", "?")):
            close = close.lstrip(".,!")
        return f"{lead}{words}{close}"


@cache
def frames() -> dict[str, tuple[Part, ...]]:
    text = Path(__file__).with_name("frames.toml").read_text(encoding="utf-8")
    return {
        kind: tuple(Part(**one | {"ideas": tuple(one["ideas"])}) for one in parts)
        for kind, parts in tomllib.loads(text).items()
    }
