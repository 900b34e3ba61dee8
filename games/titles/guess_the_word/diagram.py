"""Draws the flower, the wrong guesses beside it, and the word beneath."""

import textwrap

from games.drawing.paths import Box
from games.drawing.picture import Label, Picture, Scene, Shape
from games.rules import Names
from games.rules.wording import counted, listed
from games.titles.families.spelling.letters import letters_of
from games.titles.guess_the_word import flower
from games.titles.guess_the_word.blanks import blanks, lengths, spoken
from games.titles.guess_the_word.flower import Flower
from games.titles.guess_the_word.view import WordView

_WIDTH = 14.5
_ASIDE = 6.2
_SHORT_WORD = 16


def diagram(view: WordView, scene: Scene, names: Names) -> Picture:
    left = f"{counted(view.petals_left, 'petal')} left"
    shapes: list[Shape] = [
        *flower.draw(Flower(view.petals), len(view.misses), view.guesser),
        Label(left, (_ASIDE, 1.2), 0.9, "start", strong=True),
    ]
    if not view.shown:
        description = f"A flower with {left}. The word is not chosen yet."
        return Picture(_WIDTH, flower.HEIGHT, tuple(shapes), description, text_room=0.75)

    # A wrong word is in the log. Here it would crowd out the letters.
    misses = " ".join(miss if len(miss) == 1 else "•" for miss in view.misses)
    shapes.append(Label(f"{len(letters_of(view.shown))} letters", (_ASIDE, 2.3), 0.7, "start"))
    if misses:
        shapes.append(Label("Not in the word:", (_ASIDE, 3.5), 0.7, "start"))
    for row, line in enumerate(textwrap.wrap(misses, 12)):
        shapes.append(Label(line, (_ASIDE, 4.5 + row), 0.85, "start", strong=True))
    room = Box(0, flower.HEIGHT + 0.2, _WIDTH, 1.9 if len(view.shown) <= _SHORT_WORD else 3.2)
    shapes += blanks(view.shown, room, view.word, view.guesser)
    sentences = (
        f"{lengths(view.shown)}: {spoken(view.shown)}.",
        f"The flower has {left}.",
        f"Wrong guesses: {listed(view.misses)}." if misses else "",
        f"The word is {view.word}." if view.word else "",
    )
    description = " ".join(filter(None, sentences))
    return Picture(_WIDTH, room.y + room.height, tuple(shapes), description, text_room=0.75)


def cover(view: WordView) -> Picture:
    """The flower over its word, which suits a card better than the wide board does."""
    room = Box(0, flower.HEIGHT + 0.1, flower.WIDTH + 0.3, 1.3)
    shapes = (
        *flower.draw(Flower(view.petals), len(view.misses), 2),
        *blanks(view.shown, room, seat=1),
    )
    description = f"A flower that has lost some petals, over the word {spoken(view.shown)}."
    return Picture(room.width, room.y + room.height, shapes, description, text_room=0.75)
