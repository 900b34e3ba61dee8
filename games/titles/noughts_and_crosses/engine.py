"""The computer's Noughts and crosses."""

from games.engines.tree_search import TreeSearch
from games.titles.families.lines.hints import explain
from games.titles.noughts_and_crosses.rules import RULES

ENGINE = TreeSearch(RULES, explain)
