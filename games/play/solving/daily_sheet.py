"""The day's puzzles on one page, with their answers on another."""

from dataclasses import dataclass, replace

from games.drawing.marks import Look
from games.engines.protocol import Grade
from games.pacing import Report, unreported
from games.puzzles import diagram
from games.puzzles.progress import KIND, answer_in
from games.puzzles.puzzle import PEN
from games.sheets.plan import Item, PrintPlan
from games.sheets.recipe import Recipe
from games.titles.blocks import Block, Figure, Heading, Sheet, Stack, Text
from games.typesetting import Document, Headings, paginate


@dataclass(frozen=True)
class DailySheet(PrintPlan):
    recipes: tuple[Recipe, ...]
    """Each brings its puzzle."""

    grade: Grade
    headings: Headings

    @property
    def items(self) -> list[Item]:
        return [Item(recipe, "", "") for recipe in self.recipes]

    def document(self, report: Report = unreported) -> Document:
        large = self.headings.large
        puzzles: list[Block] = []
        answers: list[Block] = []
        for recipe in self.recipes:
            name, steps, kind = recipe.game_name, recipe.steps, recipe.title.puzzle
            (row,) = recipe.content[KIND]
            assert kind is not None
            puzzle = kind.read(row["clues"])
            picture = diagram.blank(puzzle)
            figure = Figure(picture, (140 if large else 72) / max(picture.width, picture.height))
            puzzles.append(
                Stack((Heading(name), figure, Text(" ".join(steps), small=True)), framed=True)
            )
            answer = diagram.answered(puzzle, answer_in(row), puzzle.paper())
            answers.append(Stack((Heading(name), replace(figure, picture=answer)), framed=True))
        key = replace(self.headings, heading="Answers", name_lines=0, link="")
        pages = paginate(Sheet(tuple(puzzles), columns=2 - large, grade=self.grade), self.headings)
        pages += paginate(Sheet(tuple(answers), columns=2 - large), key)
        return Document(self.headings.heading, self.headings.paper, {PEN: Look(1, "solid")}, pages)
