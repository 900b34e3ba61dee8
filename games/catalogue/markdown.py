"""The Markdown that a host writes in. Raw HTML and images are off."""

from typing import Any

from django.utils.html import escape
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin


def _spoiler(renderer: Any, tokens: list[Token], at: int, *rest: Any) -> str:
    if tokens[at].nesting < 0:
        return "</details>"
    summary = tokens[at].info.strip().removeprefix("spoiler").strip()
    return f"<details><summary>{escape(summary or 'Spoiler')}</summary>"


MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable("image")
    .use(container_plugin, "spoiler", render=_spoiler)
)


def is_figure(token: Any) -> bool:
    return bool(token.type == "fence" and token.info.strip().lower() == "board")
