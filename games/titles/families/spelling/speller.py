"""Moves and prompts for games in which a move is a word from the dictionary."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.rules import BadNotation, Button, Draft, Entry, IllegalMove, Prompt, Setup
from games.rules.controls import RUB_OUT
from games.rules.wording import quoted
from games.titles.families.spelling import dictionary
from games.titles.families.spelling.letters import plain

HINT, GIVE_UP = "ASK-HINT", "GIVE-UP"
"""The two moves that are not words. HINT by itself is a word."""

HINT_STEPS = 3
LONGEST = 20

_RUB_OUT, _HINT, _STOP, _REALLY, _CARRY_ON = "rub-out", "hint", "stop", "really", "carry-on"


def version_dealt(setup: Setup) -> int:
    """A match from a sheet has that sheet's letters. Otherwise each edition has its own deal."""
    return setup.printed.version if setup.printed else setup.edition


def read_word(text: str) -> str:
    """For `Rules.parse`. A refusal never quotes the text, which may be most of a secret."""
    if (command := text.replace(" ", "-")) in (HINT, GIVE_UP):
        return command
    word = plain(text)
    if not (word.isascii() and word.isalpha() and len(word) <= LONGEST):
        raise BadNotation("Type one word, with only the letters A to Z.")
    return word


def require_real(word: str) -> None:
    if not dictionary.is_real(word):
        raise IllegalMove(f"{quoted(word)} is not in our dictionary. Try another word.")


def rub_out_key(group: str = "") -> Button:
    return Button(_RUB_OUT, "Rub out", group, types=RUB_OUT)


def hint_button(steps_taken: int) -> Button:
    """`steps_taken` counts those of the hint that is showing."""
    return Button(_HINT, "More help" if 0 < steps_taken < HINT_STEPS else "Hint")


def stop_button(label: str) -> Button:
    return Button(_STOP, label, quiet=True)


def spelling(
    ask: str,
    draft: Draft,
    spots: Mapping[str, str],
    buttons: Sequence[Button],
    entry: Entry,
    really_stop: str = "Stop here, and see the answers?",
) -> Prompt:
    """`spots` gives the letter that each spot's press types. Each can be in a word once.

    With no script, presses build the word here, and it shows in the entry's box.
    """
    offered = {button.press for button in buttons}
    if draft[-2:] == (_STOP, _REALLY) and _STOP in offered:
        return Prompt(really_stop, draft[-2:], move=GIVE_UP)
    if draft[-1:] == (_STOP,) and _STOP in offered:
        # Carrying on lies where the first buttons were, so a double tap does no harm.
        choices = (Button(_REALLY, "Yes, stop"), Button(_CARRY_ON, "Carry on", main=True))
        return Prompt(really_stop, draft[-1:], buttons=choices)
    if draft[-1:] == (_HINT,) and _HINT in offered:
        return Prompt(ask, draft[-1:], move=HINT)
    letters = {**{one.press: one.types for one in buttons if one.types}, **spots}
    pressed: list[str] = []
    for press in draft:
        if press == _RUB_OUT or (press in spots and pressed[-1:] == [press]):
            del pressed[-1:]
        elif press in letters and not (press in spots and press in pressed):
            pressed = [*pressed, press][:LONGEST]
    return Prompt(
        ask,
        tuple(pressed),
        tuple(press for press in pressed if press in spots),
        frozenset(spots),
        tuple(buttons),
        (replace(entry, kind="word", text="".join(letters[press] for press in pressed)),),
    )


def hint_for(word: str, steps: int, lead: str) -> str:
    """Its length and first letter, then half of it, and then the word."""
    if steps >= HINT_STEPS:
        return f"Try {word}."
    shown = word[: 1 if steps == 1 else (len(word) + 1) // 2]
    return f"{lead} {len(word)} letters, and starts with {shown}."
