"""What a puzzle's page shows, and what it keeps besides the moves: the clock and two choices."""

from typing import Any, NamedTuple

from django.db.models import F
from django.db.models.functions import Greatest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.play.models import Match, Player, Solving
from games.play.solving import calendar, child, history
from games.play.solving.board import board_html, key_face
from games.play.solving.clues import clues_of
from games.play.state.match_state import MatchState
from games.play.state.viewer import Viewer
from games.puzzles.moves import Command, write_move
from games.puzzles.picked import Picked
from games.puzzles.progress import Progress, PuzzleView
from games.puzzles.prompts import IN_INK, KEY, PENCIL, filling_in, keys_of
from games.rules import Draft
from games.rules.chance import Chance

CHOICES_COOKIE = "solving"

_TOLD = (Command.CHECK, Command.RESTART)

_WORDY = 170
"""A hint with more letters than this needs smaller type, to fit above the board on a phone."""

_LONGEST_PAUSE = 120
"""With no script to say when the page is in view, a longer gap between moves counts as away."""


class Choices(NamedTuple):
    warns: bool = True
    shows_clock: bool = True

    @classmethod
    def of(cls, request: HttpRequest) -> "Choices":
        kept = request.COOKIES.get(CHOICES_COOKIE, "").split("-")
        return cls("quiet" not in kept, "untimed" not in kept)

    def __str__(self) -> str:
        return "-".join(
            ("as", *["quiet"] * (not self.warns), *["untimed"] * (not self.shows_clock))
        )


def keep_up(request: HttpRequest, before: MatchState, after: MatchState, said: int | None) -> None:
    """`said` is the whole time so far, by the page's own clock. It cannot run backwards."""
    match, now = after.match, timezone.now()
    if before.outcome:
        return
    record = Solving.objects.filter(match_id=match.pk)
    changes: dict[str, Any] = {}
    if said is not None:
        changes["seconds"] = Greatest(
            "seconds", min(said, int((now - match.created).total_seconds()))
        )
    elif not match.paused:
        pause = int((now - before.match.updated).total_seconds())
        changes["seconds"] = F("seconds") + max(0, min(pause, _LONGEST_PAUSE))
    progress: Progress = after.referee.state
    if progress.is_solved:
        day = record.values_list("day", flat=True).first()
        solved_on = calendar.counts_on(request, day, match.created)
        changes |= {"solved_on": solved_on, "hints": progress.hints}
    record.update(**changes)


def show(
    request: HttpRequest, viewer: Viewer, draft: Draft = (), refusal: str = "", status: int = 200
) -> HttpResponse:
    state, choices = viewer.state, Choices.of(request)
    match, referee = state.match, state.referee
    view: PuzzleView = referee.view(None)
    so_far: Progress = referee.state
    puzzle, is_live = view.puzzle, bool(viewer.mine and not state.outcome)
    prompt = referee.prompt(1, draft)
    faults = list(puzzle.faults(view.entries)) if is_live else []
    is_full = None not in view.entries
    faults = faults if choices.warns or is_full else []
    latest = referee.sentence(referee.steps[-1], None, state.names) if referee.steps else ""
    kind, message = "", prompt.ask
    if refusal:
        kind, message = "refusal", refusal
    elif state.outcome:
        message = state.outcome.reason
    elif view.last in _TOLD and not draft:
        kind, message = "hint", latest
    elif faults:
        kind, message = "refusal", faults[0].words
    elif is_full and puzzle.runs:
        kind, message = "hint", "It is full, but not all right yet. Check shows where."
    is_picked = isinstance(puzzle, Picked)
    marked = {
        "chosen": [puzzle.numbers[name] for name in prompt.picked if not is_picked],
        "broken": {place for fault in faults for place in fault.places},
        "aglow": set(puzzle.aglow(view.entries)),
        "wrong": view.wrong,
        "lit": view.hint.look if view.hint else (),
        "told": dict((*view.hint.entries, *view.hint.notes)) if view.hint else (),
    }
    hint = view.hint
    said = (hint.answer or " ".join(hint.why) or hint.where) if hint else message
    nonce, is_solved = request.csp_nonce, bool(state.outcome and state.outcome.winners)  # type: ignore[attr-defined]
    if isinstance(puzzle, Picked):
        board = child.picked_board(state, view, prompt if is_live else None, nonce)
        said = message = puzzle.why(hint.look[0]) if hint and not refusal else message
    else:
        board = board_html(view, marked, is_live, nonce)
    context = {
        "match": match,
        "game": match.game,
        "solving": Solving.objects.filter(match_id=match.pk).first() or Solving(),
        "view": view,
        "filling_in": write_move(filling_in(puzzle, hint)) if hint and hint.answer else "",
        "outcome": state.outcome,
        "is_solved": is_solved,
        "child": puzzle.is_for_a_child,
        **(child.finale_of(view) if is_solved else {}),
        "is_live": is_live,
        "room_code": match.room if viewer.mine else "",
        "solver": state.players[1].name if match.room and not match.is_set_work else "",
        "sharers": _sharers(viewer),
        "undoing": history.steps_to(puzzle, so_far.page, so_far.page.behind) if is_live else "",
        "redoing": history.steps_to(puzzle, so_far.page, so_far.undone) if is_live else "",
        "seen": len(state.rows),
        "prompt": prompt,
        "draft": " ".join(prompt.draft),
        "is_wordy": bool(hint and len(" ".join((hint.heading, *hint.why, hint.answer))) > _WORDY),
        "refused": bool(refusal),
        "in_ink": IN_INK,
        "in_pencil": PENCIL in prompt.draft,
        "message": message,
        "message_kind": kind,
        "news": said if hint or kind or state.outcome else "",
        "choices": choices,
        "board": board,
        "keys": [
            {
                "value": value,
                "press": KEY + value.symbol.lower(),
                "face": key_face(puzzle, value.number),
            }
            for value in ([] if is_picked else keys_of(puzzle))
        ],
        **clues_of(view),
        "typed": _refused_word(request) if refusal else "",
        "back_to": match.set_at,
        "again": _the_same_again(state) if state.outcome else {},
    }
    template = "play/picking.html" if is_picked else "play/solving.html"
    return render(request, template, context, status=status)


def _sharers(viewer: Viewer) -> list[Player]:
    """Whoever else in a room has yet to finish this puzzle on this device."""
    match = viewer.state.match
    if match.is_set_work or not (match.room and viewer.mine):
        return []
    alike = Match.objects.played_in(viewer.visitor).filter(
        room=match.room, seed=match.seed, finished=False
    )
    return list(Player.objects.filter(match__in=alike.exclude(pk=match.pk)).order_by("name"))


def _refused_word(request: HttpRequest) -> str:
    typed = request.POST.get("move", "") if request.POST.get("do") == "word" else ""
    return "".join(filter(str.isprintable, typed[:100]))


def _the_same_again(state: MatchState) -> dict[str, str]:
    """The set-up form's fields for another like it."""
    match = state.match
    fields = {"grade": (match.puzzle or {})["grade"] or "hard", **match.asked_with}
    for board in match.game.open_boards():
        if all(
            match.options.get(key) == value
            for key, value in board.options.items()
            if not isinstance(value, bool) and key not in match.asked_with
        ):
            fields.setdefault("board", board.key)
    for variation in match.title.variations:
        if variation.apply(match.options, Chance("")) == match.options:
            fields[variation.key] = "1"
    return fields
