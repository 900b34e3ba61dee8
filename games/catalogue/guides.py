"""A host's Markdown as HTML, sanitised, with its figures drawn."""

import re
from dataclasses import dataclass
from functools import lru_cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.catalogue.figures import BadFigure, read_figure
from games.catalogue.markdown import MARKDOWN, is_figure
from games.titles.registry import TITLES

MOST_FIGURES = 40

_TAGS = {
    *("p", "br", "hr", "h2", "h3", "h4", "em", "strong", "a", "code", "pre", "blockquote"),
    *("ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td"),
    *("details", "summary", "figure"),
}
_SLOT = "<figure></figure>"
"""Holds a figure's place while the rest is sanitised. Typed text is escaped, so cannot forge it."""


@dataclass(frozen=True)
class Guide:
    html: SafeString
    problems: tuple[str, ...]
    """Each names its line."""


@lru_cache(maxsize=128)
def render_guide(text: str, title_key: str, top: int = 3) -> Guide:
    """`top` is the level of its largest headings, under the page's own."""
    tokens = MARKDOWN.parse(text)
    figures: list[str] = []
    problems = []
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{top + (token.tag not in ('h1', 'h2'))}"
        elif is_figure(token):
            assert token.map is not None
            try:
                if len(figures) >= MOST_FIGURES:
                    raise BadFigure(f"One text can have up to {MOST_FIGURES} figures.", 0)
                figure = read_figure(token.content, TITLES[title_key])
                figures.append(render_to_string("catalogue/figure.html", {"figure": figure}))
            except BadFigure as error:
                problems.append(f"Line {token.map[0] + 1 + error.line}: {error}")
                figures.append(format_html('<p class="notice problem">{}</p>', problems[-1]))
            token.type, token.content = "html_block", _SLOT
    clean = _sanitised(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
    parts = zip(clean.split(_SLOT), [*figures, ""], strict=True)
    return Guide(mark_safe("".join(words + figure for words, figure in parts)), tuple(problems))


def render_notice(text: str) -> Guide:
    """A page of the site's own, such as About. Its lines end where they were typed to."""
    return render_guide(
        re.sub(r"(?m)^(?!:::)(.*\S) *$", r"\1  ", text.replace("\r", "")), "tetrominoes", top=2
    )


def _sanitised(html: str) -> str:
    """A second guard, which a browser cannot run. The Markdown has no raw HTML to begin with."""
    if settings.ON_DEVICE:
        return html
    import nh3

    attributes = {"a": {"href"}, "ol": {"start"}}
    return nh3.clean(
        html, tags=_TAGS, attributes=attributes, url_schemes={"http", "https", "mailto"}
    )
