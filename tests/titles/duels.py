"""Games between computer levels, for titles that have an engine of their own."""

from games.rules.chance import Chance

GAMES = 40


def at_level(engine, level, budget):
    def player(game, chance):
        return engine.choose(game.view(game.to_act[0]), game.to_act[0], level, chance, budget)

    return player


def at_random(game, chance):
    return chance.pick(game.legal_moves(), f"random/{len(game.steps)}")


def share_won(player, opponent, start, games=GAMES):
    """Over seeded games in which they start in turn. `start` makes a game from a Chance."""
    won = 0
    for number in range(games):
        seat, chance = 1 + number % 2, Chance(f"duel/{number}")
        game = start(chance)
        while game.to_act:
            mover = player if game.to_act == (seat,) else opponent
            game = game.play(mover(game, chance))
        won += game.outcome.winners == (seat,)
    return won / games
