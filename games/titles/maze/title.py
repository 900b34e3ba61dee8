"""Maze, as the site sees it."""

from pathlib import Path

from games.pictures.casting import THEME
from games.titles.families.logic.title import puzzle_title
from games.titles.maze.puzzle import FirstMaze, Maze
from games.titles.title import Ask

MAZE = puzzle_title(
    "maze",
    Path(__file__).parent,
    Maze,
    "B5=1",
    (1, 2, 4, 6),
    asks=(Ask(THEME),),
    earlier=(FirstMaze,),
)
