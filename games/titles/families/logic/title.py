"""A puzzle's title. Its lesson, card and figures come from the examples.json in its folder.

`python -m tests.fixtures.examples SLUG` writes that file, from the puzzle's own deductions.
"""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from games.drawing.picture import Picture, Scene
from games.puzzles import diagram, progress
from games.puzzles.picked import Picked
from games.puzzles.progress import Progress
from games.puzzles.puzzle import Puzzle
from games.puzzles.rules import PuzzleRules
from games.rules import Referee, Setup
from games.rules.record import follow
from games.titles.families.logic.picked_sheet import present_picked
from games.titles.families.logic.sheet import present_puzzles, puzzle_sheet
from games.titles.title import Ask, Exercise, Play, Title, Variation


def puzzle_title(
    key: str,
    folder: Path,
    kind: type[Puzzle],
    example_move: str,
    boards_a_page: tuple[int, ...] = (4, 1, 2, 6),
    variations: tuple[Variation, ...] = (),
    *,
    asks: tuple[Ask, ...] = (),
    earlier: tuple[type[Puzzle], ...] = (),
) -> Title:
    """`earlier` deal the sheet's earlier versions, from the first. `kind` reads what they deal."""
    file = folder / "examples.json"
    examples = json.loads(file.read_text("utf-8")) if file.exists() else _NONE_YET
    rules = PuzzleRules(kind, example_move)
    steps = {name: _exercise(step) for name, step in examples["steps"].items()}
    whole = _whole(examples["worked"], examples["moves"])
    is_picked = issubclass(kind, Picked)
    present = partial(present_picked if is_picked else present_puzzles, kind, examples["worked"])
    return Title(
        key=key,
        folder=folder,
        sheets=(puzzle_sheet((*earlier, kind), present, boards_a_page),),
        cover=partial(_cover, rules, examples["card"]),
        variations=variations,
        asks=asks,
        play=Play(rules, diagram.diagram, lesson=() if is_picked else (*steps.values(), whole)),
        puzzle=kind,
        figures={**steps, "worked": whole},
        ready_made={progress.KIND: examples["page"]},
    )


_NONE_YET: Mapping[str, Any] = {"steps": {}, "worked": {}, "moves": "", "card": {}, "page": []}


def _exercise(step: Mapping[str, Any]) -> Exercise:
    def solved(state: Progress) -> bool:
        places = (state.puzzle.numbers[name] for name in step["settles"])
        return not state.wrong and any(state.page.entries[place] is not None for place in places)

    return Exercise(
        heading=step["heading"],
        task=step["task"],
        position=step["position"],
        solved=solved,
        solution=step["solution"],
        explanation=step["explanation"],
        hint=step["hint"],
        highlight=tuple(step["look"]),
        content=progress.as_content({**step["row"], "lesson": "yes"}),
    )


def _whole(row: progress.StoredPuzzle, moves: str) -> Exercise:
    return Exercise(
        heading="A whole puzzle",
        task="Now solve this small one.",
        position="",
        solved=lambda state: bool(state.is_solved),
        solution=moves,
        explanation="That is the only answer, and it needed no guessing.",
        hint="Every step has a reason.",
        to_the_end=True,
        content=progress.as_content({**row, "lesson": "yes"}),
    )


def _cover(rules: PuzzleRules, card: Mapping[str, Any]) -> Picture:
    start = Referee.start(rules, Setup(1, content=progress.as_content(card["row"])))
    view = follow(start, card["position"]).referee.view(None)
    return diagram.diagram(view, Scene(coordinates=False), {})
