"""Making a quiz in one press, changing its rounds, and its pictures."""

from dataclasses import replace
from typing import IO

from django import forms
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.catalogue.models import SiteSettings
from games.lists.entries import fault_in
from games.lists.kinds import DESCRIBED, KINDS, PICTURE, Row
from games.lists.text import visible
from games.make.keeping import if_allowed, kept_list, read_or_post
from games.make.pasting import MOST_LISTS
from games.make.quiz import building
from games.material import photos, uploads
from games.material.models import Keeper, Upload, VisitorList
from games.rules import Refusal
from games.rules.wording import sentence
from games.titles.families.quiz.rounds import Round
from games.typesetting import lettering
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import limits, pool
from games.web.errors import problem
from games.web.fields import Faulted
from games.web.tokens import token
from games.web.waiting import waits

_LONGEST_TITLE = 60


@read_or_post
@never_cache
@if_allowed
@limits.rate(limits.LISTS, methods=("POST",))
@knows_the_visitor
def new(request: HttpRequest) -> HttpResponse:
    visitor, is_posted = visitor_of(request), request.method == "POST"
    given = (request.POST if is_posted else request.GET).dict()
    form, title = building.DrawForm(given), visible(str(given.get("title", ""))[:200])
    faults = form.faults
    if is_posted and not faults:
        try:
            return redirect(
                _made(form, title[:_LONGEST_TITLE], request.POST.get("stamp", ""), visitor)
            )
        except Refusal as error:
            faults = [str(error)]
    context = {
        "form": form,
        "title": title,
        "faults": faults,
        "stamp": token(),
        "quizzes": VisitorList.objects.kept_by(visitor).filter(kind="trivia")[:5],
    }
    return render(request, "make/quiz/new.html", context, status=400 if faults else 200)


@transaction.atomic
def _made(form: building.DrawForm, title: str, stamp: str, visitor: str) -> VisitorList:
    """A form that is sent twice makes one quiz. Raises Refusal."""
    ours, chosen = VisitorList.objects.kept_by(visitor), form.cleaned_data
    made_by = f"{stamp[:20]} {title} {' '.join(map(str, chosen.values()))}"
    twins = (one for one in ours.defer("rows") if one.choices.get("made_by") == made_by)
    if stamp and (twin := next(twins, None)):
        return twin
    if ours.count() >= MOST_LISTS:
        raise Refusal(f"You can keep {MOST_LISTS} lists. Delete an old one under My games.")
    if lettering.unprintable(title):
        raise Refusal("That title has characters that a sheet cannot show. Change it.")
    stock = building.stock_for(visitor)
    rounds = stock.quiz(chosen["audience"], chosen["level"], chosen["count"], chosen["topic"])
    choices = {"made_by": made_by} | ({"large": "1"} if chosen["audience"] == "older" else {})
    quiz = VisitorList(name=title or "Quiz night", kind="trivia", choices=choices)
    building.save(quiz, rounds, visitor)
    Keeper.objects.create(visitor_list=quiz, visitor_id=visitor)
    return quiz


def _locked(request: HttpRequest, list_id: str) -> VisitorList:
    quiz = kept_list(request, list_id)
    return get_object_or_404(VisitorList.objects.select_for_update(), pk=quiz.pk, kind="trivia")


@require_POST
@never_cache
@if_allowed
@limits.rate(limits.ANALYSIS)
def change(request: HttpRequest, list_id: str) -> HttpResponse:
    """A form that was made for the quiz as it once was does nothing, so a second tap is safe."""
    form, visitor = request.POST, visitor_of(request)
    try:
        with transaction.atomic():
            quiz = _locked(request, list_id)
            is_stale = form.get("stamp") != building.stamp_of(quiz)
            if not is_stale:
                rounds = building.changed(building.rounds_of(quiz), form.dict(), visitor)
                building.save(quiz, rounds, visitor)
    except Refusal as error:
        return problem(request, 409, "The quiz was not changed", str(error))
    verb, *places = form.get("do", "").split(" ")
    place = "-".join(one for one in places if one.isdecimal())
    if verb in ("up", "down") and place.isdecimal() and not is_stale:
        # Its tools stay open, so that it can be moved again.
        now_at = max(0, int(place) + (1 if verb == "down" else -1))
        return redirect(f"{quiz.get_absolute_url()}?open={now_at}#about-round-{now_at}")
    where = f"#at-{place}" if place else "#add-a-round"
    return redirect(f"{quiz.get_absolute_url()}{'?moved-on' if is_stale else ''}{where}")


class PictureForm(Faulted):
    file = forms.FileField(
        label="The picture",
        widget=forms.FileInput({"accept": "image/*"}),
        help_text=f"Up to {uploads.LARGEST_FILE // 1_000_000} MB. Only its pixels are kept.",
        error_messages={"required": "Choose a picture.", "empty": "That file is empty."},
    )
    question = forms.CharField(label="Question", max_length=300)
    answer = forms.CharField(
        label="Answer", max_length=120, error_messages={"required": "Type the answer."}
    )
    described = forms.CharField(
        label="In words, for a guest who cannot see it",
        required=False,
        max_length=200,
        help_text="Say what it looks like, without giving the answer.",
    )

    def clean(self) -> dict[str, str]:
        chosen = self.cleaned_data
        answer, described = (visible(chosen.get(name, "")) for name in ("answer", "described"))
        if answer and f" {answer.casefold()} " in f" {described.casefold().strip('.')} ":
            self.add_error("described", "That description has the answer in it.")
        return chosen

    def row(self, before: Row) -> Row:
        """Raises Refusal."""
        typed = {name: visible(self.cleaned_data[name]) for name in ("question", "answer")}
        row = {**typed, "category": "", **before, **typed}
        row[DESCRIBED] = visible(self.cleaned_data["described"]).rstrip(".")
        if fault := fault_in(row, KINDS["trivia"]):
            raise Refusal(sentence(fault))
        return row


@read_or_post
@never_cache
@if_allowed
@limits.rate(limits.LISTS, methods=("POST",))
@waits
async def add_a_picture(request: HttpRequest, list_id: str, at: int, place: int) -> HttpResponse:
    """To the question at this place of that round. One past the last of either is a new one."""
    quiz = kept_list(request, list_id)
    rounds = building.rounds_of(quiz) if quiz.kind == "trivia" else []
    rows = rounds[at].rows if at < len(rounds) else ()
    if (
        not (rounds and SiteSettings.load().visitors_pictures)
        or at > len(rounds)
        or place > len(rows)
    ):
        raise Http404
    before = dict(rows[place]) if place < len(rows) else {}
    last = next(
        (row["question"] for row in reversed(rows) if PICTURE in row), "Who or what is this?"
    )
    form, faults = PictureForm(initial={"question": last, **before}), []
    if request.method == "POST":
        form = PictureForm(request.POST, request.FILES)
        try:
            if not (faults := form.faults):
                await _keep(
                    request, list_id, form.row(before), form.cleaned_data["file"], (at, place)
                )
                if "another" in request.POST:
                    return redirect("quiz-picture", quiz.pk, at, max(len(rows), place + 1))
                return redirect(f"{quiz.get_absolute_url()}#at-{at}-{place}")
        except Refusal as error:
            faults = [str(error)]
        except pool.Interrupted:
            faults = ["The site is busy. Choose the picture, and try again."]
    context = {
        "list": quiz,
        "form": form,
        "faults": faults,
        "stamp": building.stamp_of(quiz),
        "round": rounds[at].category if rows else "",
        "number": place + 1,
        "is_new": not before,
    }
    return render(request, "make/quiz/picture.html", context, status=400 if faults else 200)


async def _keep(
    request: HttpRequest, list_id: str, row: Row, file: IO[bytes], where: tuple[int, int]
) -> None:
    at, place = where
    file.seek(0)
    # In a printer, WeasyPrint has told Pillow to accept a file that is cut short.
    picture = await pool.THINKERS.submit(photos.encoded, file.read())
    if isinstance(picture, str):
        raise Refusal(picture)
    with transaction.atomic():
        quiz = _locked(request, list_id)
        if request.POST.get("stamp") != building.stamp_of(quiz):
            if PICTURE in row and row in quiz.rows:
                # The same form, sent twice.
                return
            raise Refusal(
                "The quiz has changed since this page was opened. Check it, and try again."
            )
        rounds = [*building.rounds_of(quiz), Round("Pictures", ())]
        row[PICTURE] = uploads.keep(quiz, picture)
        rows = rounds[at].rows
        rounds[at] = replace(rounds[at], rows=(*rows[:place], row, *rows[place + 1 :]))
        building.save(quiz, [one for one in rounds if one.rows], visitor_of(request))


@require_safe
def picture(request: HttpRequest, name: str) -> HttpResponse:
    """Its address cannot be guessed, and is told to a guest only with its question."""
    if not (SiteSettings.load().visitors_pictures or request.user.is_staff):
        raise Http404
    jpeg = get_object_or_404(Upload.objects.only("jpeg"), pk=name).jpeg
    return HttpResponse(
        bytes(jpeg), "image/jpeg", headers={"Cache-Control": "private, max-age=600"}
    )
