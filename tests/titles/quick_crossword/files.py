"""One small crossword, in both formats."""

import json

import puz

ANSWER = ["CAT", "A#O", "BUY"]
CLUES = ["Tom, for one", "Taxi", "Child\x92s plaything (3)", "Purchase"]


def as_puz(**changes):
    file = puz.Puzzle()
    usual = {"width": 3, "height": 3, "solution": "CATA.OBUY", "fill": "----.----"}
    for name, value in {
        **usual,
        "clues": CLUES,
        "title": "Tiny",
        "author": "Zoë",
        **changes,
    }.items():
        setattr(file, name, value)
    return file.tobytes()


def open_square(side):
    """With no black squares."""
    solution = "".join("ABCDEFG"[at % 7] for at in range(side**2))
    clues = [f"A clue that is quite long enough, number {at}" for at in range(2 * side)]
    return as_puz(width=side, height=side, solution=solution, fill="-" * side**2, clues=clues)


def as_ipuz(encoding="utf-8", **changes):
    data = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Tiny",
        "author": "Zoë",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [list(row) for row in ANSWER],
        "clues": {
            "Across": [[1, "<i>Tom</i>, for one"], ["3", "Purchase"]],
            "Down": [
                [1, "Taxi"],
                {"number": 2, "clue": "Child&rsquo;s plaything", "enumeration": "3"},
            ],
        },
        **changes,
    }
    kept = {key: value for key, value in data.items() if value is not None}
    return json.dumps(kept, ensure_ascii=False, indent=1).encode(encoding)
