"""A puzzle's set-up page, and what is posted to a puzzle."""

import unicodedata
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.catalogue.models import Game
from games.material import content
from games.play.screen.board import next_draft
from games.play.solving import entering, page
from games.play.solving.starting import PuzzleForm
from games.play.state import actions, store
from games.play.state.actions import Action, NotYours, Overtaken
from games.play.state.match_state import Kind
from games.play.state.viewer import Viewer
from games.play.views import posted
from games.puzzles.moves import EMPTY
from games.rules import Refusal
from games.rules.notation import tidy
from games.visitors.knowing import visitor_of
from games.web import pool

MOST_AT_A_TIME = 200


async def set_up(request: HttpRequest, game: Game) -> HttpResponse:
    is_posted = request.method == "POST"
    given = (request.POST if is_posted else request.GET).dict()
    if not is_posted and given.get("sheet", "").isalnum():
        return redirect("code", given["sheet"])
    form = PuzzleForm(
        game,
        given if is_posted else given | {"puzzle": "", content.TYPED: ""},
        content.Asker.of(request),
    )
    status = 400
    try:
        if is_posted and (match := await form.start(visitor_of(request))):
            return redirect(match)
    except pool.Interrupted:
        form.add_error(None, "The site is busy making puzzles. Try again in a moment.")
        status = 503
    context = {"game": game, "form": form}
    return render(request, "play/puzzle_setup.html", context, status=status if form.faults else 200)


async def news(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return page.show(request, viewer, next_draft(request.GET.get("draft", ""), "", ""))


async def respond(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return await news(request, viewer)
    try:
        return _posted(request, viewer)
    except Refusal as refusal:
        status = {NotYours: 403, Overtaken: 409}.get(type(refusal), 422)
        now = viewer.at(store.load(viewer.state.match.pk))
        return page.show(
            request, now, next_draft(request.POST.get("draft", ""), "", ""), str(refusal), status
        )


def _posted(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form, state = request.POST, viewer.state
    command, seen = form.get("do", ""), posted.count(form, "seen")
    actions.acting_seat(viewer, Action("move"))
    if command == "choose":
        response = redirect(state.match)
        chosen = page.Choices("warns" in form, "shows_clock" in form)
        response.set_cookie(page.CHOICES_COOKIE, str(chosen), 365 * 24 * 3600, samesite="Lax")
        return response
    if command == "enter":
        return _entered(request, viewer, seen)
    if command == "word":
        move = f"{form.get('run', '')}={_letters(viewer, posted.words(form)) or EMPTY}"
    elif "press" in form or command == "confirm":
        actions.require_turn(state, 1, seen)
        prompt = state.referee.prompt(
            1, next_draft(form.get("draft", ""), form.get("press", ""), "")
        )
        if prompt.refusal:
            return page.show(request, viewer, prompt.draft, prompt.refusal, 422)
        if not prompt.move and "HTTP_X_SWAP" in request.META:
            return page.show(request, viewer, prompt.draft)
        if not prompt.move or (prompt.confirm and command != "confirm"):
            query = urlencode({"draft": " ".join(prompt.draft)})
            return redirect(f"{state.match.get_absolute_url()}?{query}")
        move = prompt.move
    else:
        move = "HINT" if command == "hint" else posted.words(form)
    viewer = actions.act(viewer, Action("move", move, 1, seen))
    page.keep_up(request, state, viewer.state, posted.count(form, "seconds"))
    return _as_it_now_is(request, viewer)


def _entered(request: HttpRequest, viewer: Viewer, seen: int | None) -> HttpResponse:
    """The script's moves. `times` has what its clock said at each, however late they arrive."""
    form, state = request.POST, viewer.state
    moves = [tidy(move) for move in form.get("move", "").split()]
    if len(moves) > MOST_AT_A_TIME:
        raise Refusal(f"Up to {MOST_AT_A_TIME} moves can be sent at a time.")
    seconds, times = posted.count(form, "seconds"), form.get("times", "").split()
    unseen = () if seen is None else state.rows[seen:]
    entries, refusal = entering.not_yet_played(
        state.referee, moves, sum(row.kind == Kind.MOVE for row in unseen)
    )
    if entries:
        viewer = actions.act(viewer, *(Action("move", one.move, 1) for one in entries))
        if len(times) == len(moves) and all(map(posted.is_count, times)):
            seconds = int(times[entries[-1].number])
    page.keep_up(request, state, viewer.state, seconds)
    if refusal and not viewer.state.outcome:
        return page.show(request, viewer, refusal=refusal, status=422)
    return _as_it_now_is(request, viewer)


def _as_it_now_is(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if "HTTP_X_SWAP" in request.META:
        return page.show(request, viewer)
    return redirect(viewer.state.match)


def _letters(viewer: Viewer, typed: str) -> str:
    """As the puzzle's keys have them: no spaces, and no accent that is not a key of its own."""
    values = viewer.state.referee.view(None).puzzle.values
    keys = {letter: one.symbol for one in values for letter in (one.symbol, one.word)}
    if "ẞ" in keys:
        keys["ß"] = "ẞ"
    letters = filter(str.isalnum, unicodedata.normalize("NFC", typed))
    return "".join(
        keys.get(one) or keys.get(one.upper()) or unicodedata.normalize("NFD", one)[0]
        for one in letters
    )
