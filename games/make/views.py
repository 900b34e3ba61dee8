"""A visitor's own lists, the link for their players, and themes."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.catalogue.editor import showing
from games.catalogue.editor.editing import Editor
from games.catalogue.models import ContentList, Game, Theme
from games.engines.protocol import Grade
from games.lists.kinds import KINDS
from games.make import playing, workbench
from games.make.activities import ChoicesForm
from games.make.keeping import if_allowed, kept_list, read_or_post
from games.make.pasting import LIMITS, AboutForm
from games.make.quiz import stock
from games.make.quiz.showing import context_of as rounds_in
from games.material import content
from games.material.models import VisitorList
from games.pictures.casting import THEME
from games.rules import BadOptions
from games.sheets.habits import Habits, habits_of
from games.visitors.knowing import knows_the_visitor, visitor_of
from games.web import addresses, disk, limits, pool
from games.web.waiting import waits

_BEFORE_READING, _LEARNING_TO_READ, _GROWN_UP = 4, 8, 13


@read_or_post
@never_cache
@if_allowed
@limits.rate(limits.ANALYSIS, methods=("POST",))
@knows_the_visitor
@waits
async def paste(request: HttpRequest, list_id: str = "") -> HttpResponse:
    visitor, kept = visitor_of(request), kept_list(request, list_id) if list_id else None
    asked_for = request.GET.get("kind", "")
    kind = kept.kind if kept else asked_for if asked_for in KINDS else "words"
    editor, is_posted = Editor(LIMITS, kind, kept.rows if kept else None), request.method == "POST"
    if is_posted:
        await editor.take(request)
    form = AboutForm(request.POST if is_posted else None, editor, kept, visitor)
    splits = "split" in request.POST
    if (splits or "save" in request.POST) and editor.is_ready(splits) and form.is_valid():
        if limits.LISTS.refusal(request):
            editor.faults.append(limits.LISTS.advice)
        elif saved := form.save(splits):
            return redirect("mine" if saved[1:] else saved[0])
    context = {
        "form": form,
        "kept": kept,
        "lists": [] if kept else VisitorList.objects.kept_by(visitor)[:5],
        **showing.context_of(editor),
    }
    has_faults = editor.faults or form.errors
    return render(request, "make/paste.html", context, status=400 if has_faults else 200)


@read_or_post
@gzip_page
@never_cache
@if_allowed
@limits.rate(limits.ANALYSIS)
@knows_the_visitor
@waits
async def own_list(request: HttpRequest, list_id: str) -> HttpResponseBase:
    kept = kept_list(request, list_id)
    choices = ChoicesForm(kept, kept.name, kept.choices, request.POST, habits_of(request))
    if request.method == "POST" and not choices.faults:
        with disk.unless_full():
            VisitorList.objects.filter(pk=kept.pk).update(choices=choices.to_keep)
    link = addresses.absolute(request, reverse("for-players", args=[kept.for_players]))
    context = {"list": kept, "link": link, **(rounds_in(kept) if kept.kind == "trivia" else {})}
    return await workbench.respond(request, choices, "make/list.html", context)


@read_or_post
@never_cache
@if_allowed
@limits.rate(limits.NEW_MATCHES, methods=("POST",))
@knows_the_visitor
@waits
async def for_players(request: HttpRequest, token: str) -> HttpResponse:
    """It offers only what the list's keeper has ticked, at the keeper's grade."""
    lent = get_object_or_404(VisitorList, for_players=token, kind="words")
    lent.note_use()
    choices = ChoicesForm(lent, "", lent.choices, QueryDict(), Habits())
    activities = [] if choices.faults else choices.activities()
    games = [one.game for one in activities if one.is_ticked and one.is_for_one and not one.fault]
    faults = []
    if request.method == "POST":
        try:
            game = next(
                (game for game in games if game.title_key == request.POST.get("game")), None
            )
            if game is None:
                raise BadOptions
            return redirect(await playing.start(choices, game, visitor_of(request), request.path))
        except BadOptions:
            # The reason could name a word.
            faults = ["That one cannot be played with these words. Choose another."]
        except pool.Interrupted:
            faults = ["The site is busy making puzzles. Try again in a moment."]
    context = {"name": lent.name, "games": games, "faults": faults}
    return render(request, "make/for_players.html", context, status=400 if faults else 200)


@require_safe
@gzip_page
def themes(request: HttpRequest) -> HttpResponse:
    groups: dict[str, list[Theme]] = {}
    for one in Theme.objects.public():
        groups.setdefault(one.group, []).append(one)
    return render(request, "make/themes.html", {"groups": groups.items()})


@read_or_post
@gzip_page
@never_cache
@limits.rate(limits.ANALYSIS)
@knows_the_visitor
@waits
async def theme(request: HttpRequest, slug: str) -> HttpResponseBase:
    one = Theme.objects.public().filter(slug=slug).first()
    if one is None:
        moved = (other for other in Theme.objects.public() if slug in other.former_slugs)
        if (one := next(moved, None)) is None:
            raise Http404
        # A page that was open before the change still posts here, and its form must not be lost.
        if request.method != "POST":
            return redirect(one)
    usual = {
        "letters": "small" if one.age < _LEARNING_TO_READ else "capitals",
        "grade": Grade.MEDIUM.value if one.age >= _GROWN_UP else Grade.EASY.value,
    }
    choices = ChoicesForm(one.words, one.name, usual, request.POST, habits_of(request))
    others = Theme.objects.public().filter(group=one.group).exclude(pk=one.pk)
    pictured = (game for game in Game.objects.published() if THEME in game.title.options)
    context = {
        "theme": one,
        "others": others,
        **_about_a_decade(one.words.shipped_as),
        "pictured": [game for game in pictured if game.age <= _BEFORE_READING]
        if one.shipped_as in THEME.choices
        else [],
    }
    return await workbench.respond(request, choices, "make/theme.html", context)


def _about_a_decade(name: str) -> dict[str, object]:
    if name not in stock.DECADES:
        return {}
    questions = ContentList.objects.filter(kind="trivia", shipped_as=name, hosts_only=False)
    return {"decade": name, "questions": questions.first(), "quiz_game": content.quiz_game()}
