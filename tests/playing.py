"""Plays any game at random, through its prompts alone, as a person at a screen would."""

import random
import tomllib
from functools import cache

from games.lists.supplied import supplied
from games.puzzles.rules import PuzzleRules
from games.rules import Refusal
from games.rules.record import follow
from games.titles.registry import TITLES

TYPED = {
    "number": ["0", "1", "3", "7", "12", "40", "1234", "5678", "9012"],
    "decimal": ["0", "2.5", "88", "1000"],
    "text": ["otter", "Reykjavík", "ice cream", "e", "a", "t", "1234", "apple"],
    "word": ["team", "crane", "cold", "rate", "tone", "lane", "x", "Café"],
    "figures": ["0", "7", "12", "42", "007"],
    "spelling": ["because", "Monday", "don't", "Straße", "cover", "50%: ^a #1"],
    "drawing": ["0AAA", "1AAABBBCCC.2DDD", "9"],
    "lines": ["apple\nbell", "key, umbrella, Zoë", "cat"],
}


@cache
def _boards_in(folder):
    return tomllib.loads((folder / "page.toml").read_text("utf-8"))["boards"]


def boards_of(title):
    """The shipped boards' options, by key."""
    if title.folder is None:
        return {"usual": title.settle({})}
    boards = _boards_in(title.folder)
    return {board["key"]: title.settle(board.get("options", {})) for board in boards}


def content_for(title, options):
    """The shipped lists that a match or a sheet would be offered first."""
    lists = {need: supplied(need.kind) for need in title.needs if need.when(options)}
    return {
        need.kind: (found.get(need.usual) or next(iter(found.values())))[: need.most]
        for need, found in lists.items()
    }


def start(key, board=None, seats=None, seed="seed", **changed):
    title = TITLES[key]
    boards = boards_of(title)
    options = {**(boards[board] if board else next(iter(boards.values()))), **changed}
    return title.play.start(
        options, seats, seed, content_for(title, options), edition=title.play.rules.edition
    )


def after(referee, moves):
    """Moves as a record writes them, all of which must be legal."""
    reading = follow(referee, moves)
    assert reading.error is None
    return reading.referee


def move_from_the_prompt(referee, seat, rng):
    """The game after one move, or None if what was typed is refused."""
    prompt = referee.prompt(seat)
    for _ in range(400):
        if prompt.move:
            return referee.play(prompt.move, seat)
        buttons = [button for button in prompt.buttons if button.enabled]
        presses = sorted(prompt.pickable - set(prompt.picked))
        main = [button.press for button in buttons if button.main]
        if any(entry.kind == "word" for entry in prompt.entries) and rng.random() < 0.3:
            # Random letters seldom make a word, so such a game ends only by being given up.
            main = [button.press for button in buttons if not button.types]
        if prompt.entries and (not (presses or buttons) or rng.random() < 0.5):
            entry = rng.choice(prompt.entries)
            try:
                return referee.play(f"{entry.prefix} {rng.choice(TYPED[entry.kind])}", seat)
            except Refusal:
                return None
        if main and rng.random() < 0.8:
            presses = main
        elif not presses or rng.random() < 0.1:
            presses += [button.press for button in buttons] or list(prompt.picked)
        assert presses, f"Seat {seat} is to act, but has nothing to press: {prompt}"
        prompt = referee.prompt(seat, (*prompt.draft, rng.choice(presses)))
    return None


def random_game(referee, seed=0):
    rng = random.Random(seed)
    for moves in range(3000):
        if not referee.to_act:
            return referee
        if moves == 600 and isinstance(referee.rules, PuzzleRules):
            # Chance ends a puzzle only by giving up, which is one press among a big board's 400.
            return referee.play(referee.prompt(1, ("give-up",)).move)
        referee = move_from_the_prompt(referee, rng.choice(referee.to_act), rng) or referee
    raise AssertionError("The game did not end.")
