"""Spelling on a screen: see or hear a word, and then type it."""

from dataclasses import replace

from games.lists import languages
from games.rules import BadNotation, Button, Draft, Entry, IllegalMove, Prompt, Seat, Setup
from games.rules.options import Choice
from games.titles.families.practice.rules import HINT, Item, Practice, PracticeRules, PracticeView
from games.titles.spelling_practice import notation, words
from games.titles.spelling_practice.notation import SPELL, WROTE
from games.titles.title import HOW_HARD

WAY = Choice("way", "Each word is", "seen", {"seen": "Seen", "heard": "Heard"})
COVER = "COVER"

_LONGEST = 80
_COVER, _HINT, _HEAR = "cover", "hint", "hear"


class SpellingPractice(PracticeRules):
    options = (WAY, HOW_HARD)
    example = "SPELL because"
    wordy = True

    def opening(self, setup: Setup) -> Practice:
        language = languages.language_in(setup.content)
        return Practice(
            tuple(words.dealt(setup.content, setup.open_chance)),
            (),
            shows_first=WAY.of(setup.options) == "seen",
            language=language.spoken if language else "",
        )

    def respell(self, state: Practice, text: str) -> str:
        """SPELL is needed only before a word that is also a move, such as "cover"."""
        first, *rest = text.split() or [""]
        if first.upper() == WROTE or (not rest and first.upper() in ("", SPELL, HINT, COVER)):
            return text
        return notation.written(" ".join(rest if first.upper() == SPELL else [first, *rest]))

    def parse(self, text: str) -> str:
        if text in (HINT, COVER):
            return text
        word = words.as_written(notation.read(text)) if text.startswith(f"{WROTE} ") else ""
        if not (word and word.isprintable()):
            raise BadNotation("Type the word first.")
        if len(word) > _LONGEST:
            raise BadNotation("That is too long. Type just the one word.")
        return notation.written(word)

    def apply(self, state: Practice, seat: Seat, move: str) -> Practice:
        if state.is_showing != (move == COVER):
            raise IllegalMove(
                "Cover the word first." if state.is_showing else "The word is covered. Type it."
            )
        if move == COVER:
            return replace(state, is_showing=False, last_move=COVER)
        if move == HINT:
            return replace(self.helped(state), is_showing=True)
        return self.answered(state, notation.read(move))

    def is_right(self, item: Item, wrote: str) -> bool:
        return words.is_spelt_right(item.answer, wrote)

    def as_shown(self, item: Item) -> Item:
        """The browser needs the word, to say it aloud."""
        return item

    def worked(self, item: Item) -> str:
        return item.answer

    def prompt(self, view: PracticeView, seat: Seat, draft: Draft) -> Prompt:
        word = view.item.answer if view.item else ""
        hear = Button(_HEAR, "Hear it", says=word, language=view.language)
        if view.is_showing:
            ask = f"Look at {word}, and then cover it."
            if draft[-1:] == (_COVER,):
                return Prompt(ask, draft[-1:], move=COVER)
            return Prompt(ask, buttons=(Button(_COVER, "Cover it", main=True), hear))
        if draft[-1:] == (_HINT,) and not view.is_helped:
            return Prompt("Type the word.", draft[-1:], move=HINT)
        # A word that has not been seen is said at once.
        hear = replace(hear, flagged=view.last_move != COVER)
        look = Button(_HINT, "Show me", enabled=not view.is_helped)
        entry = Entry("Type the word", "spelling", SPELL, "Check")
        return Prompt("Type the word.", buttons=(hear, look), entries=(entry,))


RULES = SpellingPractice()
