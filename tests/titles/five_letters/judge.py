"""Marks by counting, with none of the game's code: 2 is placed, 1 present and 0 absent."""


def marks(guess, word):
    wrong = [at for at in range(5) if guess[at] != word[at]]

    def mark(at):
        if at not in wrong:
            return 2
        asked = sum(guess[other] == guess[at] for other in wrong if other <= at)
        return int(asked <= sum(word[other] == guess[at] for other in wrong))

    return tuple(map(mark, range(5)))
