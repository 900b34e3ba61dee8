"""What every hint of every puzzle must be like."""

from games.puzzles import mentions, progress


def assert_can_be_followed(puzzle, hint):
    """It is short at every tap, and the board has all that it names."""
    for taps in range(1, progress.HINT_TAPS + 1):
        told = progress.as_far_as(hint, taps)
        assert 0 < len(" ".join((told.heading, *told.why, told.answer)).split()) <= 45, hint
    if puzzle.entered_by in ("keys", "number", "taps"):
        named = mentions.mentioned(puzzle, " ".join((hint.where, *hint.why, hint.answer)))
        assert None not in named.values(), hint
        assert mentions.outlined(puzzle, hint) or hint.look, hint
