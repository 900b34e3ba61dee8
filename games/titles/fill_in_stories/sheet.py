"""Fill-in stories on paper: the words to ask for, a fold, and the story."""

from textwrap import wrap

from games.drawing import paths
from games.drawing.picture import Label, Path, Picture, Role
from games.titles.blocks import Boards, Dealt, Order, Sheet, SheetKind, how_to_play
from games.titles.fill_in_stories.stories import Story, stories

_WIDTH, _TYPE, _ROW, _LETTERS = 19, 0.6, 1.05, 72


def _deal(order: Order) -> str:
    return order.chance.pick(list(stories()), "story")


def _gap(place: int, a: str) -> str:
    return f"{a}/an " * bool(a) + f"({place + 1}){'_' * 15}"


def _page(story: Story) -> Picture:
    """One picture, so that the fold and the story can never part from the list."""
    asks = [f"{number}. {blank.ask}" for number, blank in enumerate(story.blanks, 1)]
    fold = _ROW * (len(asks) + 0.8)
    text = story.told(_gap)
    lines = wrap(text, _LETTERS, break_long_words=False, break_on_hyphens=False)
    labels: tuple[Label, ...] = (
        *(Label(ask, (0, _ROW * (row + 0.6)), _TYPE, "start") for row, ask in enumerate(asks)),
        Label("Fold the story back, and no peeking", (_WIDTH / 2, fold), _TYPE),
        Label(story.title, (0, fold + 1.2), 0.85, "start", strong=True),
        *(
            Label(line, (0, fold + 2.4 + _ROW * row), _TYPE, "start")
            for row, line in enumerate(lines)
        ),
    )
    rules = (
        paths.line((13.5, _ROW * (row + 0.85)), (_WIDTH, _ROW * (row + 0.85)))
        for row in range(len(asks))
    )
    dashes = (
        paths.line((x, fold), (x + 0.25, fold))
        for dash in range(8)
        for x in (dash / 2, _WIDTH - 0.25 - dash / 2)
    )
    ruled = (Path(Role.GRID, "".join(rules)), Path(Role.FRAME, "".join(dashes)))
    description = f"Ask for: {'. '.join(asks)}. Under the fold: {story.title}. {text}"
    return Picture(
        _WIDTH, fold + 2 + _ROW * len(lines), (*ruled, *labels), description, text_room=_TYPE
    )


def _present(title: str, order: Order) -> Sheet:
    return Sheet((Boards((_page(stories()[title]),)), *how_to_play(order)))


SHEETS = (
    SheetKind(
        "play",
        "A story to fold",
        {1: Dealt(_deal, _present)},
        fresh=True,
        name_lines=0,
        uses_board=False,
    ),
)
