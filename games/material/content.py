"""Choosing a title's content lists. The printer and the set-up form both ask this way."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest

from games.catalogue import sources
from games.catalogue.models import Board, ContentList, Game, SiteSettings
from games.lists import languages
from games.lists.errors import BadList
from games.lists.kinds import Row
from games.lists.reading import Reading, typed_words
from games.material.models import VisitorList
from games.rules import BadOptions, Content, Options
from games.rules.chance import Chance
from games.rules.wording import listed
from games.titles.families.quiz.rounds import NAMED
from games.titles.title import Need, Title
from games.visitors.knowing import visitor_of
from games.web.fields import LenientChoice

TYPED = "words"
"""The field for words typed on the spot. Like all typed text, it is read only from a POST."""

_MOST_TYPED = 15_000
_MOST_NAMED = 40


@dataclass(frozen=True)
class Asker:
    """Who is choosing, which decides the lists on offer."""

    visitor: str = ""
    is_a_host: bool = False

    lent: VisitorList | None = None
    """One that they may use without keeping it: by a link for players, or from a file."""

    @classmethod
    def of(cls, request: HttpRequest) -> "Asker":
        has_logged_in = settings.SESSION_COOKIE_NAME in request.COOKIES
        return cls(visitor_of(request), has_logged_in and request.user.is_staff)


ANYONE = Asker()


def key_of(one: ContentList | VisitorList) -> str:
    """What its field holds when it is chosen."""
    return f"own-{one.pk}" if isinstance(one, VisitorList) else str(one.pk)


def field_for(kind: str) -> str:
    return f"{kind}_list"


def suiting(title: Title, age: int) -> dict[str, str]:
    """The fields that choose lists for people of this age."""
    fields = {}
    for need in title.needs:
        names = [name for least, name in sorted(need.by_age.items()) if least <= age][-1:]
        for one in (
            one for one in _offered(need, ANYONE) if getattr(one, "shipped_as", "") in names
        ):
            fields[field_for(need.kind)] = key_of(one)
    return fields


def list_with(key: str, need: Need, asker: Asker) -> ContentList | VisitorList | None:
    return next((one for one in _offered(need, asker) if key_of(one) == key), None)


def for_a_list(game: Game, one: ContentList | VisitorList) -> dict[str, str]:
    """The fields that choose this list, and a board and a sheet to suit it."""
    fields = dict(game.title.for_a_list(one.rows) if game.title.for_a_list else {})
    if fields.get("board") not in [board.key for board in game.open_boards()]:
        fields.pop("board", None)
    return {**fields, field_for(one.kind): key_of(one)}


def list_field(need: Need, asker: Asker, none: str = "") -> forms.ChoiceField:
    """`none` labels a first choice of no list at all."""
    choices = [(key_of(one), _label(one)) for one in _offered(need, asker)]
    return forms.ChoiceField(
        label=need.label,
        required=False,
        choices=[("", none), *choices] if none else choices,
        error_messages={"invalid_choice": "That list is no longer here. Choose another."},
    )


def add_fields(form: forms.Form, title: Title, asker: Asker = ANYONE) -> list[str]:
    """Returns their names."""
    before = set(form.fields)
    for need in title.needs:
        form.fields[field_for(need.kind)] = list_field(need, asker)
        if need.kind == "words":
            form.fields[TYPED] = forms.CharField(
                label="Or type your own words",
                required=False,
                max_length=_MOST_TYPED,
                help_text="One a line, or with commas between them. Numbers and bullets are fine.",
                widget=forms.Textarea({"rows": 3, "autocomplete": "off"}),
            )
        if need.spelt:
            form.fields[languages.KEY] = LenientChoice(
                label="Language",
                required=False,
                choices=[("", "Go by the words"), *languages.choices()],
            )
    return [name for name in form.fields if name not in before]


def chosen(
    title: Title, options: Options, cleaned: Mapping[str, Any], asker: Asker = ANYONE
) -> dict[str, list[Row]]:
    """Every row that a sheet may draw on. Raises BadOptions."""
    content, origins = {}, []
    for need in title.needs:
        # Typed words are never dropped in silence, whichever board was chosen.
        typed = need.kind == "words" and cleaned.get(TYPED)
        wanted = cleaned.get(field_for(need.kind)) or ""
        if not (typed or wanted.startswith("own-") or need.when(options)):
            continue
        if typed:
            # Marked, since people expect every word that they typed to be used or accounted for.
            rows = [{**row, "typed": "yes"} for row in _reading(cleaned[TYPED]).rows]
            name, language = "what you typed", languages.of(rows).code
            origins.append(sources.typed_by(asker.visitor, cleaned[TYPED]))
        else:
            one = next((one for one in _offered(need, asker) if wanted in ("", key_of(one))), None)
            name, rows, language = (
                (f"“{one}”", one.rows, one.language) if one else ("no list", [], "")
            )
            origins.append(one.source if one else "")
            if one and need.spelt:
                language = languages.of_a_list(language, (row["word"] for row in rows)).code
            if isinstance(one, VisitorList) and need.kind == "trivia" and one.name:
                content[NAMED] = [{"name": one.name}]
            if isinstance(one, VisitorList) and need.kind == "words":
                rows = [{**row, "typed": "yes"} for row in rows]
        if len(rows) < need.fewest:
            raise BadOptions(
                f"{need.label}: this game needs at least {need.fewest}, and {name} has {len(rows)}."
            )
        content[need.kind] = rows if need.drawn else rows[: need.most]
        if need.spelt and (code := cleaned.get(languages.KEY) or language):
            content[languages.KEY] = [{"code": code}]
    return content | sources.as_content(origins)


def how_it_was_read(cleaned: Mapping[str, Any], rows: Content) -> list[str]:
    """Whatever was guessed about typed words."""
    if not cleaned.get(TYPED):
        return []
    language = languages.language_in(rows)
    known = ("en", "en-typed", "typed", "other", cleaned.get(languages.KEY))
    is_news = language and language.code not in known
    guessed = [f"These words are taken to be {language.name}."] if language and is_news else []
    return [*_reading(cleaned[TYPED]).notes, *guessed]


def _reading(text: str) -> Reading:
    try:
        return typed_words(text)
    except BadList as error:
        raise BadOptions(f"Check your words. {error}") from error


@dataclass(frozen=True)
class Fit:
    board: Board
    notices: tuple[str, ...]
    """What people should know before they print."""


def fitted(game: Game, board: Board, variations: tuple[str, ...], rows: Content) -> Fit:
    """The chosen board, or the smallest bigger one that holds more of the words."""
    title = game.title

    def squares(one: Board) -> int:
        return int(one.options.get("columns", 0) * one.options.get("rows", 0))

    def left_out(one: Board) -> Mapping[str, str]:
        return title.left_out(title.varied(title.settle(one.options), variations, Chance("")), rows)

    best, missing = board, left_out(board)
    for bigger in sorted(game.open_boards() if missing else (), key=squares):
        if missing and squares(bigger) > squares(board) and len(left_out(bigger)) < len(missing):
            best, missing = bigger, left_out(bigger)
    notices = [f"These words need more room than {board}, so the board is {best}."] * (
        best != board
    )
    for reason in dict.fromkeys(missing.values()):
        words = [word for word in missing if missing[word] == reason]
        more = [f"{len(words) - _MOST_NAMED} more"] if len(words) > _MOST_NAMED else []
        notices.append(f"Left out: {listed([*words[:_MOST_NAMED], *more])} ({reason}).")
    return Fit(best, tuple(notices))


def for_a_match(title: Title, content: Mapping[str, Any], chance: Chance) -> dict[str, list[Row]]:
    """A match copies only as much of a long list as it could use."""
    cut = {
        need.kind: chance.shuffled(content[need.kind], need.kind)[: need.most]
        for need in title.needs
        if len(content.get(need.kind, ())) > need.most
    }
    return {kind: rows for kind, rows in {**content, **cut}.items() if rows}


def _label(one: ContentList | VisitorList) -> str:
    if isinstance(one, VisitorList):
        return f"Yours: {one}"
    return f"{one.name} (hosts only)" if one.hosts_only else one.name


def _offered(need: Need, asker: Asker) -> list[ContentList | VisitorList]:
    """The usual one first, and then those that are the visitor's or the host's own."""
    shared = ContentList.objects.filter(kind=need.kind).defer("rows", "shipped")
    lists = sorted(
        shared if asker.is_a_host else shared.filter(hosts_only=False),
        key=lambda one: (one.shipped_as != need.usual, bool(one.shipped_as)),
    )
    kept = list(VisitorList.objects.kept_by(asker.visitor).filter(kind=need.kind))
    kept = kept if kept and SiteSettings.load().visitors_lists else []
    lent = [asker.lent] if asker.lent and asker.lent.kind == need.kind else []
    return [*lists[:1], *dict.fromkeys((*lent, *kept)), *lists[1:]]


def quiz_game() -> Game | None:
    quizzes = (game for game in Game.objects.published() if game.title.takes_a_list)
    return next((game for game in quizzes if game.title.needs[0].kind == "trivia"), None)
