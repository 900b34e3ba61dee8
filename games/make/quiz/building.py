"""All that the buttons on a quiz's page do to its rounds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from django import forms

from games.lists.kinds import DESCRIBED, PICTURE
from games.lists.question_kinds import wording
from games.lists.text import visible
from games.make.pasting import LIMITS
from games.make.quiz import stock
from games.make.quiz.stock import Stock
from games.material import asked, uploads
from games.material.models import VisitorList
from games.rules import Refusal
from games.rules.chance import Chance
from games.sheets.recipe import digest_of
from games.titles.families.quiz import rounds as built
from games.titles.families.quiz.rounds import Round, Row
from games.web.fields import Faulted, LenientChoice, WholeNumber
from games.web.tokens import token

TIMERS = (0, 15, 20, 30, 45, 60, 90, 120)
MOST_IN_A_ROUND = 20


class DrawForm(Faulted):
    """Every field is optional."""

    topic = forms.ChoiceField(
        label="Topic",
        required=False,
        choices=[(group, list(topics.items())) for group, topics in stock.OFFERED.items()],
    )
    audience = LenientChoice(
        label="Who it is for", choices=list(stock.AUDIENCES.items()), widget=forms.RadioSelect
    )
    level = LenientChoice(label="How hard", choices=list(stock.LEVELS.items()))
    count = WholeNumber("Questions a round", MOST_IN_A_ROUND)

    def __init__(self, given: Mapping[str, str], audience: str = "adults") -> None:
        usual = {"audience": audience, "level": "mixed", "count": str(stock.USUAL_SIZE)}
        super().__init__(usual | {name: value for name, value in given.items() if value})


def stock_for(visitor: str) -> Stock:
    return Stock(asked.lately(visitor), Chance(token()))


def rounds_of(quiz: VisitorList) -> list[Round]:
    """As it would be played, if it has yet to be built."""
    if built.is_built(quiz.rows):
        return built.as_built(quiz.rows)
    return built.as_listed(quiz.rows)


def stamp_of(quiz: VisitorList) -> str:
    return digest_of(quiz.rows)[:16]


def save(quiz: VisitorList, rounds: Sequence[Round], visitor: str) -> None:
    """Raises Refusal."""
    rows, most = built.as_rows(rounds), LIMITS.rows["trivia"]
    if not rows:
        raise Refusal("A quiz needs at least one question. Add another round first.")
    if len(rows) > most:
        raise Refusal(f"A quiz can have up to {most} questions, and that would make {len(rows)}.")
    gone = [wording(row) for row in quiz.rows if "level" in row]
    quiz.rows = rows
    quiz.save()
    uploads.drop_the_unused(quiz)
    # So that neither the next quiz, nor the next swap, brings the same ones back.
    drawn = [wording(row) for one in rounds if one.source for row in one.rows]
    asked.add(visitor, quiz.pk, [*gone, *drawn], quiz.source)


def changed(rounds: list[Round], form: Mapping[str, str], visitor: str) -> list[Round]:
    """A button's value is a verb, and then a round's place and a question's. Raises Refusal."""
    found = re.fullmatch(r"([a-z-]+)(?: ([0-9]{1,3}))?(?: ([0-9]{1,3}))?", form.get("do", ""))
    verb, at, place = (found[1], int(found[2] or 0), int(found[3] or 0)) if found else ("", 0, 0)
    every = [row for one in rounds for row in one.rows]
    if verb == "add":
        draw = DrawForm(form)
        if draw.faults:
            raise Refusal(" ".join(draw.faults))
        chosen = draw.cleaned_data
        source = stock.source_of(
            chosen["topic"] or stock.MIXED, chosen["audience"], chosen["level"]
        )
        return [*rounds, stock_for(visitor).round(source, chosen["count"], every)]
    if at >= len(rounds) or place >= len(rounds[at].rows):
        raise Refusal("That round or question is no longer there.")
    one, rounds = rounds[at], list(rounds)
    if verb in ("up", "down"):
        rounds.insert(max(0, at + (1 if verb == "down" else -1)), rounds.pop(at))
    elif verb == "remove":
        del rounds[at]
    elif verb == "settings":
        rounds[at] = _with_settings(one, form)
    else:
        rounds[at] = replace(one, rows=tuple(_rows_after(verb, one, place, every, visitor)))
    return [one for one in rounds if one.rows]


def _with_settings(one: Round, form: Mapping[str, str]) -> Round:
    seconds = next((timer for timer in TIMERS if str(timer) == form.get("seconds")), 0)
    return replace(
        one,
        category=visible(form.get("name", "")[:200])[: built.LONGEST_NAME] or one.category,
        seconds=seconds,
        has_joker="joker" in form,
        is_held=form.get("answers") == "end",
    )


def _rows_after(verb: str, one: Round, place: int, every: list[Row], visitor: str) -> list[Row]:
    rows = list(one.rows)
    source = one.source or stock.source_of(stock.MIXED, "family", "mixed")
    if verb == "afresh":
        return stock_for(visitor).drawn(source, len(rows), every)
    if verb == "swap":
        level = rows[place].get("level")
        alike = source.rpartition("|")[0] + f"|{level}" if level in stock.LEVELS else source
        rows[place] = stock_for(visitor).drawn(alike, 1, every)[0]
    elif verb in ("earlier", "later"):
        rows.insert(max(0, place + (1 if verb == "later" else -1)), rows.pop(place))
    elif verb == "drop":
        del rows[place]
    elif verb == "no-picture":
        rows[place] = {k: text for k, text in rows[place].items() if k not in (PICTURE, DESCRIBED)}
    else:
        raise Refusal("That could not be done.")
    return rows
