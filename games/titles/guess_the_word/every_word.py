"""A sheet with a flower and blanks for every word of a short list."""

from games.drawing import paths
from games.drawing.paths import Box
from games.drawing.picture import Label, Path, Picture, Role
from games.titles.blocks import Beside, Dealt, Figure, Items, Order, Sheet, SheetKind, Text
from games.titles.guess_the_word import flower
from games.titles.guess_the_word.blanks import blanks, hidden, lengths
from games.titles.guess_the_word.flower import Flower
from games.titles.guess_the_word.words import playable

_A_PAGE = 14
"""A longer list is drawn from, unless it was typed."""

_WIDTH = 21.5
_LEFT = flower.WIDTH + 0.6


def _deal(order: Order) -> list[str]:
    words = order.chance.shuffled(playable(order.content), "words")
    return words if any(row.get("typed") for row in order.content["words"]) else words[:_A_PAGE]


def _round(number: int, word: str, petals: int) -> Picture:
    shown = hidden(word)
    shapes = (
        *flower.draw(Flower(petals)),
        Label(f"{number}.", (_LEFT, 0.7), 0.9, "start", strong=True),
        *blanks(shown, Box(_LEFT, 1.2, _WIDTH - _LEFT, 2.8)),
        Label("Tried:", (_LEFT, 5.1), 0.8, "start"),
        Path(Role.GRID, paths.line((_LEFT + 3, 5.5), (_WIDTH, 5.5))),
    )
    description = f"Word {number} has {lengths(shown)}, and a flower with {petals} petals."
    return Picture(_WIDTH, flower.HEIGHT, shapes, description, text_room=0.9)


def _present(words: list[str], order: Order) -> Sheet:
    petals, square_mm = int(order.options["petals"]), 6.4 if order.large else 4.1
    rounds = [Figure(_round(n, word, petals), square_mm) for n, word in enumerate(words, 1)]
    across = 1 if order.large else 2
    rows = (Beside(tuple(rounds[at : at + across])) for at in range(0, len(rounds), across))
    steps = Text(
        "Call a letter to whoever has the answers. If it is in the word, they say where to write "
        "it. If not, colour in a petal. Find the word before the petals run out."
    )
    return Sheet((steps, *rows), tuple(Items((word,), n) for n, word in enumerate(words, 1)))


EVERY_WORD = SheetKind(
    "every-word",
    "Blanks for every word of a short list",
    {1: Dealt(_deal, _present)},
    fresh=True,
    one_for_all=True,
    has_key=True,
    name_lines=1,
)
