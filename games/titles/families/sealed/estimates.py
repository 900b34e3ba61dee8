"""Rounds in which the nearest number wins."""

import re
from collections.abc import Mapping
from fractions import Fraction

from games.lists.question_kinds import wording
from games.lists.units import Amount, amount_in, same_unit
from games.rules import IllegalMove, Names, Seat
from games.titles.blocks import Block, Figure, Table
from games.titles.families.sealed.lists import Row
from games.titles.families.sealed.matching import alike
from games.titles.families.sealed.number_line import number_line
from games.titles.families.sealed.numbers import read_number, write_number
from games.titles.families.sealed.panel import telling
from games.titles.families.sealed.rounds import Card, Question, RoundView

_HEDGE = re.compile(r"^(?:ABOUT|AROUND|ROUGHLY|MAYBE|~) ?")
_LAST_WORDS = re.compile(r"(.*[0-9]) ?([^0-9]+)|(.+) (\S+)")
_SCALE = re.compile(r"(thousand|million|billion)", re.IGNORECASE)
_MOST_DIGITS = 30


def estimate(row: Row, heading: str) -> Question:
    card = Card(row["question"], heading, "decimal", "Your guess", row.get("unit", ""))
    return Question(card, row["answer"], name=wording(row))


def in_full(row: Row) -> str:
    """The question for paper, with its unit if the words leave that out."""
    question, unit = row["question"], row.get("unit", "")
    return question if unit.casefold() in question.casefold() else f"{question} ({unit})"


def with_unit(number: str, unit: str) -> str:
    """Four digits are left ungrouped, since they may be a year."""
    value = Fraction(number)
    return f"{write_number(value, grouped=abs(value) >= 10_000)} {unit}".strip()


def accept_guess(card: Card, words: str) -> str:
    """The guess as a plain decimal. The question's own unit may follow it, but no other."""
    text = _HEDGE.sub("", words)
    value = read_number(text)
    if value is None and card.unit and (found := _LAST_WORDS.fullmatch(text)):
        number, unit = filter(None, found.groups())
        value = read_number(number) if alike(unit, card.unit) else None
    if value is None:
        value = _amount(card, text)
    if value is None:
        unit = f" of {card.unit}" if card.unit else ""
        # It does not quote the guess, which a leader may be typing on a projector.
        raise IllegalMove(f"That is not a number{unit}. Type one like 250 or 2.5.")
    if (scale := _SCALE.match(card.unit)) and _SCALE.search(text) and value >= 1000:
        # The answer is counted in millions, say, and so was the guess.
        value /= read_number(f"one {scale[1]}") or 1
    guess = write_number(value)
    if len(guess) > _MOST_DIGITS:
        raise IllegalMove(f"That number is too long. Keep it to {_MOST_DIGITS} digits.")
    return guess


def _amount(card: Card, text: str) -> Fraction | None:
    """Such as "150 million kilometres", "£2.50" or "40k"."""
    amount = amount_in(text)
    if amount is None:
        number, _, unit = text.rpartition(" ")
        amount = Amount(number, 1, unit)
    # With no unit of its own, a question may still name one: "How many keys".
    units = [card.unit] if card.unit else re.findall(r"\w+|[%£$€]", card.text)
    value = read_number(amount.number)
    if value is None or (amount.unit and not any(same_unit(amount.unit, unit) for unit in units)):
        return None
    return value * amount.scale


def distances(answer: str, guesses: Mapping[Seat, str]) -> dict[Seat, Fraction]:
    truth = Fraction(answer)
    return {seat: abs(Fraction(guess) - truth) for seat, guess in guesses.items() if guess}


def nearest(answer: str, guesses: Mapping[Seat, str]) -> dict[Seat, int]:
    """A point for the nearest guess, and for any that is just as near."""
    away = distances(answer, guesses)
    return {seat: int(distance == min(away.values())) for seat, distance in away.items()}


def revealed(view: RoundView, card: Card, names: Names, live: bool) -> tuple[Block, ...]:
    """The answer, and the guesses from nearest to farthest."""
    away = distances(view.answer, view.answers)
    rows = []
    in_order = sorted(view.answers, key=lambda seat: (seat not in away, away.get(seat, 0)))
    for seat in in_order:
        guess, out_by = "Passed", "–"
        if seat in away:
            guess, out_by = with_unit(view.answers[seat], ""), with_unit(str(away[seat]), "")
        points = f"+{view.marks[seat]}" if view.marks[seat] else "0"
        rows.append((names[seat], guess, out_by, points))
    table = Table(("Who", "Guess", "Out by", "Points"), tuple(rows))
    told = telling(card, with_unit(view.answer, card.unit))
    if not (live and away):
        return (*told, table)
    guesses = {seat: Fraction(view.answers[seat]) for seat in in_order if seat in away}
    line = number_line(Fraction(view.answer), with_unit(view.answer, ""), guesses, names)
    return (*told, Figure(line), table)
