"""The sheets that every title gets, besides its own."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from games.catalogue.models import Game
from games.drawing.picture import Scene
from games.engines.protocol import Grade, Problem
from games.rules.chance import Chance
from games.rules.record import follow
from games.sheets.guide_blocks import guide_blocks
from games.titles.blocks import (
    Beside,
    Block,
    Boards,
    Dealt,
    Figure,
    Heading,
    Order,
    Sheet,
    SheetKind,
    Stack,
    Table,
    Text,
    how_to_play,
    undealt,
)
from games.titles.title import Title

_SCORED_GAMES = 10
_PUZZLES = 6


def kinds_of(title: Title) -> dict[str, SheetKind]:
    puzzles = title.play.puzzles if title.play else {}
    aside = partial(SheetKind, uses_board=False)
    shared = (
        SheetKind(
            "plain", "Boards only", {1: undealt(partial(_plain, title))}, boards_a_page=(1, 2, 4, 6)
        ),
        aside(
            "teaching",
            "Teaching sheet",
            {1: undealt(partial(_teaching, title))},
            has_key=True,
            name_lines=1 if title.puzzle else 2,
        ),
        *(
            aside(
                f"puzzles-{grade}",
                f"{grade.capitalize()} puzzles",
                {
                    version: Dealt(
                        partial(_deal_problems, grade, make), partial(_problems, title, grade)
                    )
                    for version, make in puzzles.items()
                },
                fresh=True,
                has_key=True,
                name_lines=1,
            )
            for grade in (Grade if puzzles else ())
        ),
        aside("rules", "Full rules", {1: undealt(partial(_rules, title))}, name_lines=0),
        aside("score", "Match score sheet", {1: undealt(_score)}, name_lines=0),
    )
    return {kind.key: kind for kind in (*title.sheets, *shared)}


def offered(game: Game) -> dict[str, SheetKind]:
    title, play = game.title, game.title.play
    has = {
        "plain": bool(title.blank),
        "teaching": bool(play and any(not one.to_the_end for one in play.lesson)),
        "rules": bool(game.guide),
        "score": bool(play and play.can_be_scored),
    }
    return {key: kind for key, kind in kinds_of(title).items() if has.get(key, True)}


def content_of(game: Game, kind: SheetKind) -> dict[str, Any]:
    """What a recipe must copy, because a host or a release may change it later."""
    if kind.key == "rules":
        return {"guide": game.guide}
    if kind.key == "teaching" and game.title.play:
        fields: tuple[str, ...] = (
            "heading",
            "task",
            "position",
            "options",
            "highlight",
            "solution",
            "explanation",
        )
        exercises = [one for one in game.title.play.lesson if not one.to_the_end]
        exercises = exercises[:4] if game.title.puzzle else exercises
        fields += ("content",) if game.title.puzzle else ()
        return {"exercises": [{name: getattr(one, name) for name in fields} for one in exercises]}
    return {}


def _plain(title: Title, order: Order) -> Sheet:
    assert title.blank is not None
    return Sheet((Boards((title.blank(order.options),) * order.boards),))


def _teaching(title: Title, order: Order) -> Sheet:
    sheet = _questions(title, order, order.content["exercises"])
    if len(sheet.blocks) % 2 == 0 or not order.steps:
        return sheet
    return replace(sheet, blocks=(*sheet.blocks, Stack(how_to_play(order), framed=True)))


def _deal_problems(
    grade: Grade, make: Callable[[Grade, Chance], Problem], order: Order
) -> list[Problem]:
    puzzles: list[Problem] = []
    for attempt in range(10 * _PUZZLES):
        if (
            len(puzzles) < _PUZZLES
            and (one := make(grade, order.chance.branch(attempt))) not in puzzles
        ):
            puzzles.append(one)
    return puzzles


def _problems(title: Title, grade: Grade, puzzles: list[Problem], order: Order) -> Sheet:
    sheet = _questions(title, order, [{**one._asdict(), "heading": ""} for one in puzzles])
    return replace(sheet, grade=grade)


def _questions(title: Title, order: Order, questions: Sequence[Mapping[str, Any]]) -> Sheet:
    """Numbered positions in frames, with their answers for the key."""
    assert title.play is not None
    figure_mm = 210 / math.ceil(min(6, len(questions)) / 2) - 24
    widest_mm = 130 if title.puzzle and not questions[1:] else 72
    blocks: list[Block] = []
    answers = []
    for number, question in enumerate(questions, 1):
        start = title.play.start(question["options"], content=question.get("content"))
        referee = follow(start, question["position"]).referee
        picture = title.draw(referee, Scene(mark_last=False)).picture
        assert picture is not None
        picture = picture.pointing_out(question.get("highlight", ()))
        figure = Figure(picture, min(widest_mm / picture.width, figure_mm / picture.height))
        heading = f"{number}. {question['heading']}" if question["heading"] else f"Puzzle {number}"
        words = (Heading(heading), Text(question["task"]))
        parts = (Beside((figure, Stack(words))),) if order.large else (*words, figure)
        blocks.append(Stack(parts, framed=True))
        solution, why = question["solution"], question["explanation"]
        answers.append(
            f"{number}. {why}"
            if title.puzzle or why.startswith(solution)
            else f"{number}. {solution}. {why}"
        )
    return Sheet(tuple(blocks), tuple(answers), columns=1 if order.large or widest_mm > 72 else 2)


def _rules(title: Title, order: Order) -> Sheet:
    blocks = (*how_to_play(order), *guide_blocks(order.content["guide"], title))
    return Sheet(blocks, columns=1 if order.large else 2)


def _score(order: Order) -> Sheet:
    games = tuple((str(number), "", "", "") for number in range(1, _SCORED_GAMES + 1))
    return Sheet(
        (
            Text("We will play ______ games."),
            Text("Swap the starter after each game. A win scores 1, and a draw ½ each."),
            Table(
                ("Game", "Who starts", "Points for\n____________", "Points for\n____________"),
                (*games, ("Total", "", "", "")),
                shares=(1, 2.2, 2.2, 2.2),
                row_mm=13,
            ),
        )
    )
