"""What has been chosen for each game of a pack: its board, its list and its rounds."""

from collections.abc import Mapping, Sequence

from django import forms

from games.catalogue.models import Game
from games.engines.protocol import Grade
from games.material import content
from games.material.content import Asker
from games.packs.planning import MOST_ROUNDS
from games.web.fields import LenientChoice, WholeNumber


class PicksForm(forms.Form):
    """A field that is left empty suits the group's age and time."""

    board = LenientChoice(label="Board", required=False)
    grade = LenientChoice(
        label="How hard",
        required=False,
        choices=[
            ("", "Easy"),
            *((one, one.capitalize()) for one in list(Grade)[1:]),
            ("mixed", "Mixed"),
        ],
    )
    rounds = WholeNumber("Rounds", MOST_ROUNDS, placeholder="To suit")

    def __init__(self, game: Game, given: Mapping[str, str], asker: Asker) -> None:
        super().__init__(given, prefix=game.key)
        self.game, title = game, game.title
        boards = [(board.key, board.name) for board in game.open_boards()]
        self.fields["board"].choices = [("", "To suit"), *boards]  # type: ignore[attr-defined]
        if need := next(iter(title.needs), None):
            name = content.field_for(need.kind)
            self.fields[name] = content.list_field(need, asker, "To suit")
        unused = {
            "board": not boards[1:],
            "grade": not title.group_sheet.graded,
            # Every copy of a quiz has the same questions.
            "rounds": title.group_sheet.one_for_all,
        }
        for name in (name for name, is_unused in unused.items() if is_unused):
            del self.fields[name]

    @property
    def chosen(self) -> dict[str, str]:
        """For the game's printer, and "rounds"."""
        self.is_valid()
        return {name: str(value) for name, value in self.cleaned_data.items() if value}

    @property
    def faults(self) -> list[str]:
        return [f"{self.game}: {error}" for errors in self.errors.values() for error in errors]


def rounds_in(picks: Sequence[PicksForm]) -> dict[str, int]:
    return {one.game.key: int(one.chosen["rounds"]) for one in picks if "rounds" in one.chosen}
