"""A parlour game as the projector, the phones and the keepsake show it."""

from collections.abc import Iterator, Sequence

from games.drawing.marks import PENS
from games.drawing.picture import Scene
from games.rules import Names
from games.rules.wording import listed
from games.titles.blocks import Beside, Block, Figure, Heading, Stack, Table, Text
from games.titles.families.parlour import prompts, strokes
from games.titles.families.parlour.party import PartyView, Piece, Show
from games.titles.families.party.panel import final_scores

_IN_A_ROW = 3


def panel(view: PartyView, scene: Scene, names: Names) -> tuple[Block, ...]:
    if view.is_over:
        return final_scores(view.totals, names) if view.totals else (Heading("The end"),)
    task = view.tasks.get(scene.seat) if scene.prompt and scene.seat else None
    if not (task and scene.prompt):
        return (*shown(view.show, names), *progress(view, names))
    is_unseen = prompts.UNSEEN in scene.prompt.draft
    return (
        *_above(view.show, names),
        Heading(task.unseen if is_unseen else task.ask),
        *(given(one, names) for one in task.given if not is_unseen),
        *([] if scene.seat in view.waiting else [Text(f"Sent. {scene.prompt.ask}", small=True)]),
    )


def keepsake(view: PartyView, names: Names) -> tuple[Block, ...]:
    return tuple(block for show in view.album for block in shown(show, names, _IN_A_ROW))


def progress(view: PartyView, names: Names) -> tuple[Block, ...]:
    if not view.waiting or view.viewer in view.players:
        return ()
    who = listed(names[seat] for seat in view.waiting)
    return (
        Text(f"Waiting for {who if len(view.waiting) <= PENS else len(view.waiting)}.", small=True),
    )


def _above(show: Show, names: Names) -> tuple[Block, ...]:
    return (Text(prompts.above(show, names), small=True),) if show.above else ()


def given(piece: Piece, names: Names, on_paper: bool = False) -> Block:
    if not piece.drawing:
        # On paper, a heading would be set into the frame.
        return Stack((Text(piece.words) if on_paper else Heading(piece.words),), framed=True)
    by = f" by {names[piece.by]}" if piece.by else ""
    return Figure(strokes.picture(f"A drawing{by}.", piece.drawing))


def shown(show: Show, names: Names, in_a_row: int = 0) -> tuple[Block, ...]:
    """A screen wraps a row for itself, and paper must be told how many go in one."""
    head = (*_above(show, names), Heading(show.heading))
    pieces = [one for one in show.pieces if not one.is_a_pass]
    if show.words:
        return (*head, Text(show.words))
    if not pieces:
        return head
    if show.layout == "list":
        return (*head, *_listed(pieces, show.columns, names))
    if show.layout == "joined":
        whole = strokes.picture("A drawing in parts.", *(one.drawing for one in show.pieces))
        said = (Text(f"{_caption(one, names)}: {one.words}") for one in pieces if one.words)
        credit = Text(listed(_caption(one, names) for one in pieces if one.drawing), small=True)
        return (Beside((Figure(whole), Stack((*head, credit, *said)))),)
    cells: list[Block] = [
        Stack((Text(_caption(one, names), small=True), given(one, names, bool(in_a_row))))
        for one in pieces
    ]
    across = in_a_row or len(cells)
    cells += [Text("")] * (-len(cells) % across)
    return (*head, *(Beside(tuple(cells[at : at + across])) for at in range(0, len(cells), across)))


def _caption(piece: Piece, names: Names) -> str:
    about = listed(names[seat] for seat in piece.about)
    note = f"{piece.note} {about}".strip()
    return ": ".join(filter(None, (names[piece.by] if piece.by else "", note)))


def _listed(pieces: Sequence[Piece], head: tuple[str, str], names: Names) -> Iterator[Block]:
    rows = tuple((one.words, _caption(one, names)) for one in pieces)
    if any(caption for _, caption in rows):
        yield Table(head, rows, (3, 2))
    else:
        yield from (Text(words, look="choice") for words, _ in rows)
