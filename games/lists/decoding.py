"""A text file's bytes as text. Unless it is Unicode, that is a guess, which must be shown."""

import codecs

import chardet

from games.lists.decoded import ENCODINGS, Decoded
from games.lists.errors import BadList
from games.rules.wording import listed, quoted

_GUESSED_AMONG = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "mac-roman"),
)


def decode(data: bytes, encoding: str = "") -> Decoded:
    name = (
        encoding
        or chardet.detect(
            data, max_bytes=len(data) + 1, compat_names=False, include_encodings=_GUESSED_AMONG
        )["encoding"]
    )
    if name is None:
        raise BadList("This file cannot be read. Use a text, CSV, DOCX, XLSX, XLS or ODS file.")
    try:
        return Decoded(data.decode(name, errors="replace"), codecs.lookup(name).name)
    except (LookupError, ValueError) as error:
        advice = f"Choose {listed(ENCODINGS, 'or')}."
        raise BadList(f"There is no encoding {quoted(name)}. {advice}") from error
