"""The shared rules module. The referee is the only route to legality and game end."""

from games.rules.controls import Button, Draft, Entry, Prompt
from games.rules.errors import BadNotation, BadOptions, IllegalMove, Refusal
from games.rules.open_game import OpenRules
from games.rules.options import Options
from games.rules.protocol import Content, Outcome, Rules, Setup
from games.rules.referee import Referee, Turn
from games.rules.seats import LEADER, Names, Seat
from games.rules.taking_turns import TakingTurns, Turns

__all__ = [
    "LEADER",
    "BadNotation",
    "BadOptions",
    "Button",
    "Content",
    "Draft",
    "Entry",
    "IllegalMove",
    "Names",
    "OpenRules",
    "Options",
    "Outcome",
    "Prompt",
    "Referee",
    "Refusal",
    "Rules",
    "Seat",
    "Setup",
    "TakingTurns",
    "Turn",
    "Turns",
]
