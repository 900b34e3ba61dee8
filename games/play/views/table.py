"""A match that people play at a table, and what is posted to it."""

from dataclasses import replace
from urllib.parse import unquote, urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.material import asked
from games.play import computer
from games.play.models import Match
from games.play.screen import cover
from games.play.screen.board import next_draft
from games.play.screen.page import Unstored, prompt_for
from games.play.solving import daily
from games.play.state import actions, clocks, half_made, seating, store, unsent
from games.play.state.actions import Action, NotYours, Overtaken
from games.play.state.viewer import Viewer
from games.play.views import covering, posted
from games.play.views.showing import show
from games.rules import Refusal, Seat
from games.web import limits


async def respond(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        viewer = await computer.take_its_turn(viewer)
        draft = request.GET.get("draft", "") if viewer.state.match.play.is_open else ""
        return show(request, viewer, _still_half_made(viewer, draft, request.GET.get("seen", "")))
    try:
        return await _posted(request, viewer)
    except Refusal as refusal:
        status = {NotYours: 403, Overtaken: 409}.get(type(refusal), 422)
        unstored = Unstored()
        if status == 422:
            unstored = replace(_as_posted(request), typed=posted.every_box(request.POST))
        return show(
            request,
            viewer.at(store.load(viewer.state.match.pk)),
            replace(unstored, refusal=str(refusal)),
            status,
        )


async def news(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer = await computer.take_its_turn(viewer, whole=False)
    # In headers, since a half-made move may be a secret and addresses are logged.
    draft, seen, seat = (
        request.META.get(f"HTTP_X_{name}", "") for name in ("DRAFT", "SEEN", "LOOK")
    )
    uncovered = int(seat) if posted.is_count(seat) else None
    return show(request, viewer, _still_half_made(viewer, unquote(draft), seen, uncovered))


def _still_half_made(viewer: Viewer, draft: str, seen: str, look: Seat | None = None) -> Unstored:
    seat = look or viewer.my_turn
    if seat and posted.is_count(seen) and cover.is_the_same_turn(viewer, seat, int(seen)):
        return Unstored(next_draft(draft, "", ""), uncovered=look, handed_over=True)
    return Unstored()


async def _posted(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form, visitor, match_id = request.POST, viewer.visitor, viewer.state.match.pk
    command = form.get("do", "")
    if command in seating.LOBBY_COMMANDS:
        return await _done(
            request, seating.run_lobby(match_id, visitor, command, form.get("who", ""))
        )
    typed = f"{form.get('prefix', '')} {posted.words(form)}".strip()
    action = Action("move", typed, posted.count(form, "seat"), posted.count(form, "seen"))
    if command in actions.ACTIONS:
        asked = replace(action, kind=command, text=form.get("who", typed))
        # A score that the host has typed counts before the next game begins.
        boxes = [
            Action("move", " ".join(box), action.seat) for box in posted.side_boxes(form).items()
        ]
        return await _done(request, actions.act(viewer, *boxes, asked), goes_on=True)

    seat = actions.acting_seat(viewer, action)
    if command == "cover":
        return show(request, viewer, Unstored(asks_who=True))
    if command == "look" and cover.may_look(viewer, seat):
        # A form that is sent again, by Back or a reload, may find the device in other hands.
        if action.seen is not None and not cover.is_the_same_turn(viewer, seat, action.seen):
            actions.require_fresh(viewer.state, seat, action.seen)
        return covering.lift(request, viewer, seat)
    if "hide" in form:
        return covering.lower(request, viewer, seat, action.seen)
    actions.require_turn(viewer.state, seat, action.seen)
    # Pinned to what was just checked, so that a racing twin cannot become the next player's move.
    action = replace(
        action, seat=seat, seen=len(viewer.state.rows) if action.seen is None else action.seen
    )
    unstored = _as_posted(request)
    if command == "take-over":
        return show(request, viewer.at(clocks.hand_to(viewer.state, seat)), unstored)
    if command == "keep":
        return _keep(request, viewer, seat, action.seen or 0)
    if command == "hint":
        return limits.ANALYSIS.refusal(request) or await _hint(request, viewer, seat, unstored)
    if "press" in form or command:
        return await _pressed(request, viewer, seat, action, unstored)
    if viewer.state.match.scribe and (draft := viewer.state.referee.draft_of(action.text, seat)):
        return _half_made(request, viewer, replace(unstored, draft=draft))
    return await _done(request, actions.act(viewer, action))


async def _pressed(
    request: HttpRequest, viewer: Viewer, seat: Seat, action: Action, unstored: Unstored
) -> HttpResponse:
    """Whatever is in the form's boxes is played first, or else nothing is."""
    form = request.POST
    command, press = form.get("do", ""), form.get("press", "")
    prompt = prompt_for(viewer.state, seat, seat, next_draft(form.get("draft", ""), press, command))
    unstored = replace(unstored, draft=prompt.draft, refusal=prompt.refusal)
    if prompt.refusal:
        return show(request, viewer, replace(unstored, typed=posted.every_box(form)), 422)
    if not prompt.move and command == "confirm":
        raise Refusal(f"The move is not finished. {prompt.ask}")
    if prompt.move and prompt.move == viewer.state.referee.rules.passing and posted.words(form):
        raise Refusal("You have typed something. Send it, or clear the box to pass.")

    typed = posted.side_boxes(form)
    filled = [entry for entry in prompt.entries if entry.prefix in typed]
    moves = [f"{entry.prefix} {typed[entry.prefix]}" for entry in filled]
    # A button beside a filled box was worked out from the score that the box replaces.
    about = next((button.about for button in prompt.buttons if button.press == press), None)
    is_outdated = about and any(entry.about == about for entry in filled)
    if prompt.move and (command == "confirm" or not prompt.confirm) and not is_outdated:
        moves.append(prompt.move)
    if not moves:
        return _half_made(request, viewer, unstored)
    first, *rest = moves
    following = (Action("move", text, seat) for text in rest)
    return await _done(request, actions.act(viewer, replace(action, text=first), *following))


def _keep(request: HttpRequest, viewer: Viewer, seat: Seat, seen: int) -> HttpResponse:
    """The page's script sends this as someone types or draws.

    The answer is why it would not count, or a drawing as the whole team has left it.
    """
    form = request.POST
    try:
        kept = unsent.keep(viewer, seat, form.get("prefix", ""), posted.words(form), seen)
    except Refusal as refusal:
        return HttpResponse(str(refusal), "text/plain; charset=utf-8", 422)
    if "pad" in form and seat in viewer.at_hand:
        return HttpResponse(kept, "text/plain; charset=utf-8")
    return HttpResponse(status=204)


async def _hint(
    request: HttpRequest, viewer: Viewer, seat: Seat, unstored: Unstored
) -> HttpResponse:
    if not viewer.state.can_hint:
        raise Refusal("There are hints only in unscored games for two.")
    return show(request, viewer, replace(unstored, hint=await computer.hint(viewer.state, seat)))


def _as_posted(request: HttpRequest) -> Unstored:
    form = request.POST
    is_looking = "look" in form and form.get("do", "") not in actions.ACTIONS
    seat = form.get("seat", "")
    uncovered = int(seat) if is_looking and posted.is_count(seat) else None
    return Unstored(
        next_draft(form.get("draft", ""), "", ""), uncovered=uncovered, handed_over=True
    )


async def _done(request: HttpRequest, viewer: Viewer, goes_on: bool = False) -> HttpResponse:
    match, referee = viewer.state.match, viewer.state.referee
    if match.title.unasked and viewer.leads:
        asked.remember(viewer.visitor, match.pk, referee.rules.used(referee.state), match.sources)
    if len(viewer.state.players) == 1:
        daily.keep_up(request, viewer.state)
    if match.continued and goes_on:
        return redirect(Match.objects.filter(previous=match).first() or match)
    looking = _as_posted(request).uncovered
    if looking and cover.stays_up(viewer, looking):
        return show(request, viewer, Unstored(uncovered=looking))
    if "HTTP_X_SWAP" in request.META:
        # The script shows this move at once, and its next poll has the computer reply.
        return show(request, viewer, Unstored())
    await computer.take_its_turn(viewer)
    return redirect(match)


def _half_made(request: HttpRequest, viewer: Viewer, unstored: Unstored) -> HttpResponse:
    """A redirect makes reloading safe, but would put a secret into the browser's history."""
    if unstored.uncovered and cover.may_look(viewer, unstored.uncovered):
        # A reload brings the cover down too.
        half_made.put_away(viewer, unstored.uncovered, unstored.draft, {})
    if "HTTP_X_SWAP" in request.META or not viewer.state.match.play.is_open:
        return show(request, viewer, unstored)
    query = urlencode({"draft": " ".join(unstored.draft), "seen": len(viewer.state.rows)})
    return redirect(f"{viewer.state.match.get_absolute_url()}?{query}")
