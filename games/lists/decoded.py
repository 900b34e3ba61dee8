"""A file's text, and how its bytes were read."""

import re
from dataclasses import dataclass

from games.rules.wording import listed, quoted

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "mac-roman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS)",
}
"""Those that a host is offered. The command takes any that Python knows."""

_WORDS_SHOWN = 12


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf") or self.text.isascii()

    @property
    def note(self) -> str:
        """Names the encoding, with the words that another would change."""
        words = (word for word in re.findall(r'[^\s,;|"]+', self.text) if not word.isascii())
        shown = listed(map(quoted, list(dict.fromkeys(words))[:_WORDS_SHOWN]))
        name = ENCODINGS.get(self.encoding, self.encoding)
        return f"The file is not Unicode. It was read as {name}, which gives {shown}."
