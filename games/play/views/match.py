"""The match page, what is posted to it, and its poll."""

import re
from dataclasses import replace
from urllib.parse import unquote, urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from games.play import actions, computer, cover, queries, screen, seating, unsent
from games.play.actions import Action, NotYours, Overtaken
from games.play.board import next_draft
from games.play.browsers import browser_of
from games.play.models import Match
from games.play.screen import Moment
from games.play.standing import Standing
from games.play.views import posted
from games.rules import Refusal, Seat
from paperplay import limits
from paperplay.errors import problem


@require_http_methods(["GET", "HEAD", "POST"])
@gzip_page
@never_cache
def page(request: HttpRequest, match_id: str) -> HttpResponse:
    if request.method != "POST":
        standing = computer.take_its_turn(Standing.load(match_id, browser_of(request)))
        draft = request.GET.get("draft", "") if standing.match.play.is_open else ""
        return _show(
            request, standing, _still_half_made(standing, draft, request.GET.get("seen", ""))
        )
    try:
        return _posted(request, match_id)
    except Refusal as refusal:
        status = {NotYours: 403, Overtaken: 409}.get(type(refusal), 422)
        standing = Standing.load(match_id, browser_of(request))
        moment = Moment()
        if status == 422:
            moment = replace(_as_posted(request), typed=posted.every_box(request.POST))
        return _show(request, standing, replace(moment, refusal=str(refusal)), status)


@require_safe
@gzip_page
@never_cache
def changes(request: HttpRequest, match_id: str) -> HttpResponse:
    """`AnswerQuietPolls` has already dealt with nearly every poll that has no news."""
    after = request.GET.get("after", "")
    if after and not re.fullmatch("-?[0-9]{1,9}", after):
        return problem(request, 400, "That is not a revision", "“after” must be a whole number.")
    if after and queries.is_quiet(match_id, int(after)):
        return HttpResponse(status=204)
    standing = computer.take_its_turn(Standing.load(match_id, browser_of(request)), whole=False)
    # In headers, since a half-made move may be a secret and addresses are logged.
    draft, seen, seat = (request.headers.get(f"X-{name}", "") for name in ("Draft", "Seen", "Look"))
    uncovered = int(seat) if posted.is_count(seat) else None
    return _show(request, standing, _still_half_made(standing, unquote(draft), seen, uncovered))


def _still_half_made(standing: Standing, draft: str, seen: str, look: Seat | None = None) -> Moment:
    seat = look or standing.my_turn
    if seat and posted.is_count(seen) and not standing.is_stale(int(seen), seat):
        return Moment(next_draft(draft, "", ""), uncovered=look, handed_over=True)
    return Moment()


def _posted(request: HttpRequest, match_id: str) -> HttpResponse:
    form, browser = request.POST, browser_of(request)
    command = form.get("do", "")
    if command in seating.LOBBY_COMMANDS:
        return _done(request, seating.run_lobby(match_id, browser, command, form.get("who", "")))
    typed = f"{form.get('prefix', '')} {posted.words(form)}".strip()
    action = Action("move", typed, posted.count(form, "seat"), posted.count(form, "seen"))
    standing = Standing.load(match_id, browser)
    if command in actions.ACTIONS:
        asked = replace(action, kind=command, text=form.get("who", typed))
        # A score that the host has typed counts before the next game begins.
        boxes = [
            Action("move", " ".join(box), action.seat) for box in posted.side_boxes(form).items()
        ]
        return _done(request, actions.act(standing, *boxes, asked), goes_on=True)

    seat = actions.acting_seat(standing, action)
    if command == "cover":
        return _show(request, standing, Moment(asks_who=True))
    if command == "look" and cover.may_look(standing, seat):
        # A form that is sent again, by Back or a reload, may find the device in other hands.
        actions.require_fresh(standing, seat, action.seen)
        return _show(request, standing, Moment(uncovered=seat))
    actions.require_turn(standing, seat, action.seen)
    # Pinned to what was just checked, so that a racing twin cannot become the next player's move.
    action = replace(
        action, seat=seat, seen=len(standing.rows) if action.seen is None else action.seen
    )
    moment = _as_posted(request)
    if command == "take-over":
        return _show(request, standing, moment)
    if command == "keep":
        return _keep(request, standing, seat)
    if command == "hint":
        return limits.ANALYSIS.refusal(request) or _hint(request, standing, seat, moment)
    if "press" in form or command:
        return _pressed(request, standing, seat, action, moment)
    if standing.match.scribe and (draft := standing.referee.draft_of(action.text, seat)):
        return _half_made(request, standing, replace(moment, draft=draft))
    return _done(request, actions.act(standing, action))


def _pressed(
    request: HttpRequest, standing: Standing, seat: Seat, action: Action, moment: Moment
) -> HttpResponse:
    """Whatever is in the form's boxes is played first, or else nothing is."""
    form = request.POST
    command, press = form.get("do", ""), form.get("press", "")
    prompt = screen.prompt_for(
        standing, seat, seat, next_draft(form.get("draft", ""), press, command)
    )
    moment = replace(moment, draft=prompt.draft, refusal=prompt.refusal)
    if prompt.refusal:
        return _show(request, standing, replace(moment, typed=posted.every_box(form)), 422)
    if not prompt.move and command == "confirm":
        raise Refusal(f"The move is not finished. {prompt.ask}")
    if prompt.move and prompt.move == standing.referee.rules.passing and posted.words(form):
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
        return _half_made(request, standing, moment)
    first, *rest = moves
    following = (Action("move", text, seat) for text in rest)
    return _done(request, actions.act(standing, replace(action, text=first), *following))


def _keep(request: HttpRequest, standing: Standing, seat: Seat) -> HttpResponse:
    """The page's script sends this as someone types. The answer is why it would not count."""
    try:
        unsent.keep(standing, seat, request.POST.get("prefix", ""), posted.words(request.POST))
    except Refusal as refusal:
        return HttpResponse(str(refusal), "text/plain; charset=utf-8", 422)
    return HttpResponse(status=204)


def _hint(request: HttpRequest, standing: Standing, seat: Seat, moment: Moment) -> HttpResponse:
    if not screen.can_hint(standing):
        raise Refusal("There are hints only in unscored games for two.")
    return _show(request, standing, replace(moment, hint=computer.hint(standing, seat)))


def _as_posted(request: HttpRequest) -> Moment:
    form = request.POST
    is_looking = "look" in form and form.get("do", "") not in actions.ACTIONS
    seat = form.get("seat", "")
    uncovered = int(seat) if is_looking and posted.is_count(seat) else None
    return Moment(next_draft(form.get("draft", ""), "", ""), uncovered=uncovered, handed_over=True)


def _done(request: HttpRequest, standing: Standing, goes_on: bool = False) -> HttpResponse:
    match = standing.match
    if match.continued and goes_on:
        return redirect(Match.objects.filter(previous=match).first() or match)
    if "X-Swap" in request.headers:
        # The script shows this move at once, and its next poll has the computer reply.
        return _show(request, standing, Moment())
    computer.take_its_turn(standing)
    return redirect(match)


def _half_made(request: HttpRequest, standing: Standing, moment: Moment) -> HttpResponse:
    """A redirect makes reloading safe, but would put a secret into the browser's history."""
    if "X-Swap" in request.headers or not standing.match.play.is_open:
        return _show(request, standing, moment)
    query = urlencode({"draft": " ".join(moment.draft), "seen": len(standing.rows)})
    return redirect(f"{standing.match.get_absolute_url()}?{query}")


def _show(
    request: HttpRequest, standing: Standing, moment: Moment, status: int = 200
) -> HttpResponse:
    context = screen.context_of(request, standing, moment)
    template = "play/match.html" if standing.match.started else "play/lobby.html"
    return render(request, template, context, status=status)
