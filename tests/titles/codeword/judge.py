"""Solves a codeword with regular expressions, straight from the dictionary's files."""

import re
from functools import cache
from pathlib import Path

WORDS = Path(__file__).parents[3] / "games/titles/families/spelling/words"


@cache
def dictionary():
    by_length = {}
    for name in ("everyday", "common", "other"):
        for word in (WORDS / f"1-{name}.txt").read_text().upper().split():
            by_length.setdefault(len(word), []).append(word)
    return {length: "\n".join(words) for length, words in by_length.items()}


def runs_in(rows):
    for line in (*rows, *zip(*rows, strict=True)):
        run = []
        for code in (*line, 0):
            if code:
                run.append(code)
                continue
            if len(run) > 1:
                yield tuple(run)
            run = []


def fits(run, word, key):
    pairs = {*key.items(), *zip(run, word, strict=True)}
    return len(pairs) == len({code for code, _ in pairs}) == len({letter for _, letter in pairs})


def keys(runs, key):
    if not runs:
        yield key
        return
    run = max(runs, key=lambda one: (sum(code in key for code in one), len(one) - len(set(one))))
    free = f"[^\n{''.join(key.values())}]"
    pattern = "".join(key.get(code, free) for code in run)
    for word in set(re.findall(f"^{pattern}$", dictionary().get(len(run), ""), re.MULTILINE)):
        if fits(run, word, key):
            yield from keys(
                [one for one in runs if one != run], key | dict(zip(run, word, strict=True))
            )


def answers(data):
    """Up to two."""
    found = keys(
        list(runs_in(data["rows"])), {one["number"]: one["letter"] for one in data["given"]}
    )
    return [
        ["".join(key.get(code, "#") for code in row) for row in data["rows"]]
        for _, key in zip(range(2), found, strict=False)
    ]
