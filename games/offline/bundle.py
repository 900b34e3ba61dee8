"""This application and the libraries that it needs to play, as one file for a device."""

import json
import re
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import FileSystemFinder
from django.templatetags.static import static
from django.urls import URLPattern, URLResolver, get_resolver

import games

LIBRARIES = (
    *("Django", "asgiref", "sqlparse", "django-csp", "packaging", "cachetools"),
    *("markdown-it-py", "mdit-py-plugins", "mdurl", "rapidfuzz", "segno", "typing-extensions"),
)
"""All in pure Python, or with a form that is."""

_NOT_OF_A_LIBRARY = re.compile(
    r"django/(contrib|test|conf/(locale/\w+|\w+_template)|core/management/commands|db/migrations"
    r"|db/backends/(mysql|oracle|postgresql))/|/tests/"
)
_OF_A_LIBRARY = re.compile(r"\.py$|^django/forms/templates/|dist-info/.*(LICEN|COPYING)")
_NOT_OURS = re.compile(
    r"__pycache__|/(migrations|management|admin)/|/page\.toml$|/guide\.md$"
    r"|^games/(lists/shipped|offline/runtime)/"
)
_FOR_A_SCREEN = re.compile(r"\.(css|js|woff2|svg|png)$")


def static_files() -> dict[str, str]:
    """The address of each."""
    names = sorted(name for name, _ in FileSystemFinder().list([]) if _FOR_A_SCREEN.search(name))
    return {name: static(name) for name in names}


def _libraries() -> Iterator[tuple[str, bytes]]:
    for library in LIBRARIES:
        for file in metadata.files(library) or ():
            name = file.as_posix()
            is_inside = not name.startswith("..")
            if is_inside and _OF_A_LIBRARY.search(name) and not _NOT_OF_A_LIBRARY.search(name):
                yield name, file.read_binary()


def _ours() -> Iterator[tuple[str, bytes]]:
    templates = Path(settings.TEMPLATES[0]["DIRS"][0])  # type: ignore[index]
    for folder in (Path(games.__file__).parent, templates):
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_file() and not (_NOT_OURS.search(name) or "/." in name):
                yield name, path.read_bytes()


def _routes(resolver: URLResolver, before: str = "") -> Iterator[list[Any]]:
    """So that a device can write every address without importing every view."""
    for one in resolver.url_patterns:
        if isinstance(one, URLPattern):
            yield [before + str(one.pattern), one.name, one.lookup_str, one.default_args]
        elif not one.namespace:
            yield from _routes(one, before + str(one.pattern))


def packed(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and length, and then the files.

    A browser unpacks this many times faster than Python, inside it, could unpack a zip.
    """
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join((index.encode(), b"\n", *files.values()))


def program() -> bytes:
    site = {"static": static_files(), "routes": list(_routes(get_resolver()))}
    return packed({**dict(_libraries()), **dict(_ours()), "site.json": json.dumps(site).encode()})
