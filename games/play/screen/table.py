"""Puts a match's page together from its frame, its parts and what has just changed."""

from collections.abc import Collection
from html import escape
from itertools import pairwise
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.catalogue.templatetags.pictures import blocks
from games.drawing.inset import Inset
from games.engines.protocol import Level
from games.play.screen import commentary
from games.play.screen.board import BoardView
from games.play.screen.board_html import board_html
from games.play.screen.page import Screen, Unstored, parts_of, screen_of
from games.play.screen.parts import Frame
from games.play.state.viewer import Viewer
from games.titles.blocks import Block, Figure
from games.titles.families.quiz.rounds import title_in
from games.web import live


def table_html(
    viewer: Viewer, screen: Screen, context: dict[str, Any], parts_there: Collection[str]
) -> str:
    """`context` has what only a request can say: `origin`, `nonce`, `following`, `invite_link`."""
    screen = _ready_for_its_hint(viewer, screen)
    state, at, board = viewer.state, screen.at, screen.board
    match, prompt = state.match, board.prompt
    inset, panel = _inset_and_panel(board)
    kind, message = _message(viewer, screen)
    ask = screen.hint.words if screen.hint else prompt.ask if prompt and prompt.draft else ""
    uncovered = str(at.uncovered.seat) if at.uncovered else ""
    fields = f'<input type="hidden" name="seat" value="{screen.seat}">' if screen.seat else ""
    if at.uncovered and at.prompted:
        fields += '<input type="hidden" name="look" value="1">'
    gaps: dict[str, object] = {
        "news": screen.news,
        "screen": uncovered + " covered" * bool(at.covered_for and not match.hosted),
        "prompt": screen.refusal or ask,
        "next": context["following"].get_absolute_url() if context["following"] else "",
        "revision": f"{match.revision}&{live.CALM}" if viewer.asks_calmly else match.revision,
        "moment": commentary.moment(state) if viewer.leads else "",
        "headline": screen.headline,
        "announcer": screen.announcer,
        "message": message,
        "turn": screen.turn,
        "fields": mark_safe(f"<!--fields-->{fields}"),
        "draft": board.controls.draft if board.controls else "",
        "board": "" if at.covered_for else board_html(board, context["nonce"]),
        "inset": blocks(inset, board.looks) if inset else "",
        "blocks": blocks(panel, board.looks) if panel else "",
        "next_up": at.next_up or "",
        "typed": screen.typed,
        "uncovered": uncovered,
        "moves": len(state.referee.steps),
        "log": _as_items(screen.log),
    }
    for part in parts_of(viewer, at, context["origin"]):
        gaps[part.id] = part.html(match.pk, parts_there)
    wanted = {
        "invitation": "invite_link" in context,
        "timer": screen.timer,
        "cover": at.uncovered or at.covered_for,
        "controls": prompt and (prompt.buttons or prompt.entries or prompt.confirm),
        "requests": screen.offer_words or state.outcome,
        "hosting": screen.leader,
    }
    context = {**context, **vars(screen), "controls": board.controls, "form": "board-form"}
    context["harder"] = _harder_level(viewer)
    for name in filter(wanted.get, wanted):
        gaps[name] = render_to_string(f"play/{name}.html", context)
    return _frame(viewer, screen, kind, bool(context["following"])).filled(gaps)


def _as_items(lines: tuple[str, ...]) -> SafeString:
    """Escaped in one go, so that a long log costs no more than a short one."""
    items = escape("\0".join(lines)).replace("\0", "</li><li>")
    return mark_safe(f"<li>{items}</li>" if lines else "")


def _ready_for_its_hint(viewer: Viewer, screen: Screen) -> Screen:
    """A half-made move gives way to the hint's, so that pressing what is lit plays what it says."""
    hint, prompt, looking = screen.hint, screen.board.prompt, screen.at.uncovered
    if not (hint and hint.places and prompt) or prompt.draft == hint.draft:
        return screen
    seat = looking.seat if looking else None
    return screen_of(viewer, Unstored(hint.draft, hint=hint, uncovered=seat, handed_over=True))


def _inset_and_panel(board: BoardView) -> tuple[tuple[Block, ...], tuple[Block, ...]]:
    match board.blocks:
        case (Figure(picture=Inset()), *_):
            return board.blocks[:1], board.blocks[1:]
    return (), board.blocks


def _message(viewer: Viewer, screen: Screen) -> tuple[str, str]:
    """The line under the headline, after its class."""
    state, prompt = viewer.state, screen.board.prompt
    if screen.refusal:
        return "refusal", screen.refusal
    if screen.hint:
        return "hint", screen.hint.words
    if state.outcome:
        return "", format_html("{} <strong>{}</strong>", state.outcome.reason, screen.verdict)
    if prompt and (prompt.draft or screen.at.uncovered or not screen.board.picture):
        return "read-back" if state.match.scribe and prompt.move else "", prompt.ask
    return "", f"{screen.latest} {prompt.ask}" if prompt else screen.latest


def _frame(viewer: Viewer, screen: Screen, message_kind: str, is_followed: bool) -> Frame:
    state, at, board = viewer.state, screen.at, screen.board
    match, prompt = state.match, board.prompt
    has_a_seat = viewer.mine and (at.prompted or not viewer.is_shared)
    return Frame(
        game_name=title_in(match.content) or match.game.name,
        subtitle=f"Game {match.number} of {match.games}" if match.games else match.board_name,
        example=match.play.rules.example,
        message_kind=message_kind,
        hosted=match.hosted,
        leads=viewer.leads,
        is_practice=match.play.is_practice,
        thinking=bool(state.computer_seat),
        is_followed=is_followed,
        is_live=bool(match.by_invitation or state.computer_seat or not viewer.mine),
        is_waiting=not (state.outcome or prompt or at.covered_for or at.next_up or at.uncovered),
        watching=not viewer.mine,
        has_picture=bool(board.picture),
        has_blocks=bool(board.blocks and not at.asks_who),
        has_inset=bool(_inset_and_panel(board)[0] and not at.asks_who),
        has_folds=bool(board.controls and board.controls.folds),
        has_announcer=bool(screen.announcer),
        has_moves=bool(screen.log),
        cover_leads=bool(board.picture and not at.uncovered),
        hands_over=bool(at.next_up),
        can_type=bool(
            has_a_seat and board.picture and not state.outcome and not (prompt and prompt.entries)
        ),
        # A lone player's is part of the puzzle, as a list of words to find is.
        panel_leads=bool(
            board.picture
            and board.blocks
            and len(state.players) == 1
            and not (prompt and prompt.entries)
        ),
        has_typed=bool(screen.typed),
        is_over=bool(state.outcome),
        is_busy=state.is_busy,
        celebrates=_has_cause_to_cheer(viewer),
    )


def _has_cause_to_cheer(viewer: Viewer) -> bool:
    """Someone at this screen has won, and not by a draw."""
    state = viewer.state
    if not (outcome := state.outcome):
        return False
    is_a_draw = len(outcome.winners) == len(state.contestants) > 1 and not outcome.together
    return not is_a_draw and any(seat in viewer.speaks_for for seat in outcome.winners)


def _harder_level(viewer: Viewer) -> str:
    """The computer's next level, for someone who has just beaten this one."""
    levels = [player.level for player in viewer.state.players.values() if player.level]
    harder = dict(pairwise(Level))
    return harder.get(Level(levels[0]), "") if levels and _has_cause_to_cheer(viewer) else ""
