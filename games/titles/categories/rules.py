"""A letter a round, and one answer for each category."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.rules import LEADER, Draft, Names, Prompt, Seat, Setup
from games.rules.controls import BETWEEN_PARTS
from games.rules.options import Number, Switch
from games.rules.wording import listed
from games.titles.categories.answers import GAP, SHARED, UNIQUE, doubtful, points, read_list
from games.titles.categories.deal import Deal
from games.titles.families.party.moves import Move
from games.titles.families.score_card.marking import (
    awaits_points,
    read_with_points,
    with_boxes_for_points,
)
from games.titles.families.sealed.rounds import Card, Phase, Query, Question, Rounds, RoundView
from games.titles.families.sealed.rules import SealedRounds


def points_on(card: Card, answers: Mapping[Seat, str]) -> dict[Seat, list[int]]:
    return points(card.text[-1], _lists(card, answers), card.edition)


def doubts_on(card: Card, answers: Mapping[Seat, str]) -> dict[Seat, list[int]]:
    return doubtful(card.text[-1], _lists(card, answers), card.edition)


def _lists(card: Card, answers: Mapping[Seat, str]) -> dict[Seat, list[str]]:
    return {seat: read_list(words, len(card.items)) for seat, words in answers.items() if words}


class Categories(SealedRounds):
    example = "SAY BEAR, BREAD"
    noun = "letter"
    edition = 2
    longest_answer = 500
    options = (
        Number("categories", "Categories", 8, 4, 10),
        Number("rounds", "Letters", 3, 1, 4),
        Number("seconds", "Seconds a letter, or 0 for no timer", 120, 0, 600),
        Switch("printed", "The categories and letters are on printed sheets"),
    )

    def questions(self, setup: Setup) -> Sequence[Question]:
        deal = Deal.drawn(setup.options, setup.open_chance, setup.spent)
        questions = []
        for number, letter in enumerate(deal.letters, 1):
            card = Card(
                f"Words that begin with {letter}",
                f"Round {number} of {len(deal.letters)}",
                "lines",
                "Your answers",
                items=deal.categories,
                seconds=int(setup.options["seconds"]),
                most_points=UNIQUE * len(deal.categories),
            )
            if setup.options["printed"]:
                card = replace(card, text=f"Use letter {number} on your sheet", items=())
            questions.append(Question(card, name=letter))
        return questions

    def used(self, state: Rounds) -> list[str]:
        return [*state.questions[0].card.items, *super().used(state)]

    def to_act(self, state: Rounds) -> tuple[Seat, ...]:
        return (LEADER,) if _on_printed_sheets(state) else super().to_act(state)

    def view(self, state: Rounds, viewer: Seat | None) -> RoundView:
        view = super().view(state, viewer)
        return replace(view, waiting=()) if _on_printed_sheets(state) else view

    def accept(self, question: Question, words: str) -> str:
        return ", ".join(read_list(words, len(question.card.items)))

    def mark(self, question: Question, answers: Mapping[Seat, str]) -> Mapping[Seat, int]:
        return {seat: sum(each) for seat, each in points_on(question.card, answers).items()}

    def queries(self, question: Question, answers: Mapping[Seat, str]) -> dict[Seat, Query]:
        marks, lists = self.mark(question, answers), _lists(question.card, answers)
        return {
            seat: Query(
                "Shared?",
                f"{listed(lists[seat][at].capitalize() for at in places)}: shared",
                marks[seat] - (UNIQUE - SHARED) * len(places),
            )
            for seat, places in doubts_on(question.card, answers).items()
            if places
        }

    def narrate(self, view: RoundView, mover: Seat, names: Names) -> str:
        if awaits_points(view):
            return "Pencils down. Count up the points."
        return super().narrate(view, mover, names)

    def parse(self, text: str) -> Move:
        return read_with_points(text)

    def prompt(self, view: RoundView, seat: Seat, draft: Draft) -> Prompt:
        prompt = super().prompt(view, seat, draft)
        if seat != LEADER:
            return _with_a_box_for_each(prompt, view.card.items) if view.card else prompt
        if view.phase is Phase.ANSWERING and view.card and not view.card.items:
            return replace(prompt, ask="When pencils are down, press Reveal for the score card.")
        return with_boxes_for_points(prompt, view)


def _with_a_box_for_each(prompt: Prompt, categories: tuple[str, ...]) -> Prompt:
    def boxes(sent: str) -> str:
        answers = read_list(sent, len(categories)) if sent else []
        return BETWEEN_PARTS.join("" if answer == GAP else answer for answer in answers)

    entries = (replace(one, parts=categories, text=boxes(one.text)) for one in prompt.entries)
    return replace(prompt, entries=tuple(entries))


def _on_printed_sheets(state: Rounds) -> bool:
    """The screen does not know those categories, so nobody types answers into it."""
    return state.phase is Phase.ANSWERING and not state.question.card.items


RULES = Categories()
