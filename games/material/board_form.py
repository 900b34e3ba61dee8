"""The fields that choose a board, its variations and its lists, for paper or for a screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms

from games.catalogue.models import Board, Game
from games.material import asked, content
from games.material.asking import AskField
from games.material.board_names import board_name
from games.rules import Content, Options
from games.rules.chance import Chance
from games.web.fields import Faulted, YesNo


@dataclass(frozen=True)
class Choice:
    board: Board
    """It is bigger than the one that was asked for, if the words need that."""

    options: Options
    lists: Content
    name: str

    notices: tuple[str, ...]
    """What people should know before they print."""


def age_in(data: Mapping[str, Any]) -> int | None:
    age = str(data.get("age", ""))
    return int(age) if age.isdecimal() and len(age) < 4 else None


class BoardForm(Faulted):
    """Every field is optional, and `data` is filled in with what was assumed."""

    board = forms.CharField(label="Board", required=False, widget=forms.RadioSelect)

    def __init__(self, game: Game, data: Mapping[str, Any], asker: content.Asker) -> None:
        self.game, self.asker, title = game, asker, game.title
        age = age_in(data)
        suited = {} if age is None else content.suiting(title, age)
        super().__init__({**self.usual_for(game), **suited, **data})
        self.fields["board"].widget.choices = [
            (board.key, self.label_for(board)) for board in game.open_boards()
        ]
        for variation in title.variations:
            self.fields[variation.key] = YesNo(variation.label, variation.help)
        asks = {ask.option.key: AskField(ask) for ask in title.asks}
        self.fields |= asks
        self.list_names = [*asks, *content.add_fields(self, title, asker)]

    @staticmethod
    def usual_for(game: Game) -> dict[str, str]:
        return {
            "board": next((board.key for board in game.open_boards()), ""),
            **{variation.key: "1" for variation in game.title.variations if variation.usual},
        }

    def label_for(self, board: Board) -> str:
        return board.name

    @property
    def variations(self) -> list[forms.BoundField]:
        return [self[variation.key] for variation in self.game.title.variations]

    @property
    def lists(self) -> list[forms.BoundField]:
        return [self[name] for name in self.list_names]

    @property
    def switched_on(self) -> tuple[str, ...]:
        return tuple(one.key for one in self.game.title.variations if self.cleaned_data[one.key])

    def options_on(self, board: Board) -> Options:
        """Before any variation."""
        keys = (ask.option.key for ask in self.game.title.asks)
        asked = {key: value for key in keys if (value := self.cleaned_data.get(key)) is not None}
        return self.game.title.settle({**board.options, **asked})

    def choice(self, chance: Chance, occasion: str = "") -> Choice:
        """See `asked.unasked` for the occasion. Raises BadOptions."""
        title, chosen, keys = self.game.title, self.cleaned_data, self.switched_on

        def options_of(board: Board) -> Options:
            return title.settle(title.varied(self.options_on(board), keys, chance))

        board = self.game.board(chosen["board"])
        options = options_of(board)
        lists: Content = content.chosen(title, options, chosen, self.asker)
        lists = asked.unasked(title, options, lists, self.asker.visitor, occasion)
        fit = content.fitted(self.game, board, keys, lists)
        options = options_of(fit.board)
        name = board_name(title, fit.board.name, options, lists)
        notices = (*content.how_it_was_read(chosen, lists), *fit.notices)
        return Choice(fit.board, options, lists, name, notices)
