"""Which words are practised, and when one is spelt right. Stored matches depend on both."""

import unicodedata
from collections.abc import Mapping, Sequence

from games.lists import languages
from games.rules import Content, Options
from games.rules.chance import Chance
from games.titles.families.practice.rules import Item
from games.titles.marking import Marked

MOST = 40
_TAKEN_WHOLE, _DRAWN = 20, 12
_APOSTROPHES = str.maketrans(dict.fromkeys("'`\u2018\u02bc\xb4", "’"))


def as_written(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_APOSTROPHES).split())


def _listed(content: Content) -> list[Item]:
    """A list that is all in capitals does not say which words need one."""
    rows = content.get("words", ())
    is_shouted = all(row["word"].isupper() for row in rows) and any(
        len(row["word"]) > 3 for row in rows
    )
    language = languages.language_in(content)
    items: dict[str, Item] = {}
    for row in rows:
        word = as_written(row["word"])
        if is_shouted and not row.get("exact"):
            is_turkish = language and language.is_turkish
            word = (word.replace("I", "\u0131") if is_turkish else word).replace("İ", "i").lower()
        items.setdefault(word, Item(word, word, row.get("clue", "")))
    return list(items.values())


def _is_taken_whole(content: Content) -> bool:
    rows = content.get("words", ())
    return len(rows) <= _TAKEN_WHOLE or any(row.get("typed") for row in rows)


def dealt(content: Content, chance: Chance) -> list[Item]:
    """Someone's own words are all used, in their order. A long shared list gives a dozen."""
    listed = _listed(content)
    return listed[:MOST] if _is_taken_whole(content) else chance.shuffled(listed, "words")[:_DRAWN]


def left_out(options: Options, content: Content) -> Mapping[str, str]:
    beyond = _listed(content)[MOST:] if _is_taken_whole(content) else ()
    return {one.answer: f"a practice has up to {MOST} words" for one in beyond}


def is_spelt_right(word: str, wrote: str) -> bool:
    """A capital that the word has is needed. One too many is forgiven, as keyboards add them."""
    wrote = as_written(wrote)
    return len(wrote) == len(word) and all(
        typed in (wanted, wanted.upper()) for wanted, typed in zip(word, wrote, strict=True)
    )


def again(missed: Sequence[Marked], content: Content) -> Content:
    clues = {one.answer: one.clue for one in _listed(content)}
    rows = [
        {"word": one.answer, "clue": clues.get(one.answer, ""), "typed": "yes", "exact": "yes"}
        for one in missed
    ]
    return {"words": rows, languages.KEY: content.get(languages.KEY, [])}
