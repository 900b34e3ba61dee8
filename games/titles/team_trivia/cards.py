"""A row as a question to ask, on a screen or on paper."""

import re
from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase

from games.lists.kinds import DESCRIBED, PICTURE, choices_of
from games.lists.question_kinds import Asks, in_order, kind_of, number_and_unit, wording
from games.rules import IllegalMove
from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.families.sealed import estimates
from games.titles.families.sealed.lists import Row
from games.titles.families.sealed.rounds import Card, Question
from games.titles.team_trivia.answers import plainly, spoken


def question_of(row: Row, heading: str = "", has_kinds: bool = True) -> Question:
    """Matches before edition 4 have only typed answers and choices."""
    text, answer = row["question"], row["answer"]
    card = Card(text, heading, choices=choices_of(row))
    match kind_of(row) if has_kinds else Asks.TYPED:
        case Asks.TRUE_OR_FALSE:
            lead = "" if "true or false" in text.casefold() else "True or false? "
            card = replace(card, text=lead + text, choices=("True", "False"))
            answer = answer.capitalize()
        case Asks.NEAREST:
            answer, unit = number_and_unit(answer)
            card = replace(card, kind="decimal", label="Your guess", unit=unit)
        case Asks.ORDER:
            right = in_order(answer)
            mixed = Chance(text).shuffled(right, "order")
            mixed = mixed[1:] + mixed[:1] if mixed in (right, right[::-1]) else mixed
            card = replace(card, choices=tuple(mixed), is_to_order=True)
            answer = " ".join(ascii_uppercase[mixed.index(item)] for item in right)
    card = replace(card, picture=row.get(PICTURE, ""), described=row.get(DESCRIBED, ""))
    return Question(card, answer, name=wording(row))


def is_nearest(card: Card) -> bool:
    return card.kind == "decimal"


def on_paper(card: Card) -> str:
    if card.choices == ("True", "False"):
        return card.text
    under = " · ".join(card.lettered.values())
    if is_nearest(card):
        under = f"The nearest number{f' of {card.unit}' if card.unit else ''} wins."
    return f"{card.text}\n{under}".strip()


def accept_order(card: Card, words: str) -> str:
    letters = re.findall(r"\w", words)
    if sorted(letters) != list(card.lettered):
        raise IllegalMove(f"Put {listed(card.lettered)} in order, each once.")
    return " ".join(letters)


def said(card: Card, answer: str) -> str:
    """As a leader would read it out."""
    if is_nearest(card):
        return estimates.with_unit(answer, card.unit)
    if card.is_to_order:
        return ", ".join(card.lettered[letter] for letter in answer.split())
    return spoken(answer, card.choices)


def announced(card: Card, answer: str) -> str:
    """For a banner, which has no room for every way of putting it."""
    return said(card, answer if card.choices else plainly(answer))


def to_mark_by(card: Card, answer: str, nearest: Fraction | None) -> str:
    """For teams on paper. `nearest` is how far out the best guess on a screen was."""
    told = said(card, answer)
    if not is_nearest(card):
        return told
    if nearest is None:
        return f"{told}. The nearest guess scores."
    if not nearest:
        return f"{told}. The best guess was exact, so only that scores."
    low, high, out_by = (
        estimates.with_unit(str(one), "")
        for one in (Fraction(answer) - nearest, Fraction(answer) + nearest, nearest)
    )
    return f"{told}. The best guess was out by {out_by}, so {low} to {high} scores."
