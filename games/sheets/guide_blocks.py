"""A guide's Markdown as blocks for the rules sheet. Spoilers are left out."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from markdown_it.tree import SyntaxTreeNode

from games.catalogue.figures import BadFigure, read_figure
from games.catalogue.markdown import MARKDOWN, is_figure
from games.titles.blocks import (
    Beside,
    Block,
    CannotPrint,
    Figure,
    Heading,
    Items,
    Stack,
    Table,
    Text,
)
from games.titles.title import Title

# A block is never split between columns, so long ones are cut up here.
_LONGEST_PARAGRAPH = 700
_MOST_ROWS = 8


def guide_blocks(text: str, title: Title) -> Iterator[Block]:
    for node in SyntaxTreeNode(MARKDOWN.parse(text)).children:
        if node.type == "heading":
            yield Heading(_words(node))
        elif is_figure(node):
            yield _figure(node.content, title)
        elif node.type in ("bullet_list", "ordered_list"):
            yield from _list(node)
        elif node.type == "table":
            yield from _table(node)
        elif node.type != "container_spoiler":
            yield from map(Text, _pieces(_words(node)))


def _words(node: SyntaxTreeNode) -> str:
    if not node.children:
        return " " if node.type.endswith("break") else node.content
    joiner = " " if node.children[0].block else ""
    return joiner.join(map(_words, node.children))


def _pieces(text: str) -> list[str]:
    return textwrap.wrap(text, _LONGEST_PARAGRAPH)


def _figure(text: str, title: Title) -> Block:
    try:
        figure = read_figure(text, title)
    except BadFigure as error:
        raise CannotPrint(f"A figure in the guide is wrong. {error}") from error
    picture = figure.display.picture
    if picture is None:
        caption = (Text(figure.caption, small=True),) if figure.caption else ()
        return Stack((Stack(figure.display.blocks, framed=True), *caption))
    drawn = Figure(picture, 42 / max(picture.width, picture.height * 0.9))
    return Beside((drawn, Text(figure.caption, small=True))) if figure.caption else drawn


def _list(node: SyntaxTreeNode) -> Iterator[Block]:
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        first, *rest = _pieces(_words(item)) or [""]
        yield Items((first,), number if node.type == "ordered_list" else None)
        yield from map(Text, rest)


def _table(node: SyntaxTreeNode) -> Iterator[Block]:
    head, *rows = (
        tuple(map(_words, row.children)) for part in node.children for row in part.children
    )
    columns = zip_longest(head, *rows, fillvalue="")
    shares = tuple(min(30, max(11, *map(len, column))) for column in columns)
    for start in range(0, len(rows) or 1, _MOST_ROWS):
        yield Table(head, tuple(rows[start : start + _MOST_ROWS]), shares)
