"""A slow, plain search that tries every letter in every place. It shares no code with the game."""

from string import ascii_uppercase


def one_away(word, words):
    tries = {word[:at] + new + word[at + 1 :] for at in range(len(word)) for new in ascii_uppercase}
    return (tries - {word}) & words


def fewest_steps(start, goal, words):
    """None if there is no ladder."""
    seen, edge, steps = {start}, {start}, 0
    while edge and goal not in edge:
        edge = {one for word in edge for one in one_away(word, words)} - seen
        seen |= edge
        steps += 1
    return steps if edge else None
