"""What a device downloads. Each file's address changes whenever the file does."""

import gzip
import hashlib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from django.contrib.staticfiles.finders import find
from django.urls import reverse

from games.catalogue.models import SiteSettings
from games.offline import bundle, catalogue

RUNTIME = Path(__file__).with_name("runtime")
_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm", ".json": "application/json"}


class Part(NamedTuple):
    name: str
    digest: str

    packed: bytes
    """With gzip."""

    @property
    def address(self) -> str:
        return reverse("offline-file", args=[self.digest, self.name])

    @property
    def content_type(self) -> str:
        return _TYPES.get(Path(self.name).suffix, "application/octet-stream")


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def _part(name: str, data: bytes) -> Part:
    return Part(name, _digest(data), gzip.compress(data, 6, mtime=0))


@cache
def _of_this_release() -> tuple[Part, ...]:
    """The runtime's files find each other by name, so they share a folder."""
    files = {path.stem: path.read_bytes() for path in sorted(RUNTIME.glob("*.gz"))}
    digest = _digest(*files.values())
    runtime = (Part(name, digest, packed) for name, packed in files.items())
    return (*runtime, _part("program", bundle.program()))


@cache
def _static_sizes() -> dict[str, int]:
    return {
        address: len(gzip.compress(Path(str(find(name))).read_bytes()))
        for name, address in bundle.static_files().items()
    }


_catalogue = lru_cache(maxsize=1)(_part)


def parts() -> list[Part]:
    return [*_of_this_release(), _catalogue("catalogue", catalogue.snapshot())]


def part(digest: str, name: str) -> Part | None:
    offered = parts() if name == "catalogue" else _of_this_release()
    return next((one for one in offered if (one.digest, one.name) == (digest, name)), None)


def listing() -> dict[str, Any]:
    """Sizes are as sent."""
    every, logo = parts(), SiteSettings.load().logo
    files = {one.address: len(one.packed) for one in every} | _static_sizes()
    files |= {logo.get_absolute_url(): len(logo.png)} if logo else {}
    return {
        "version": _digest(*map(str.encode, files)),
        "files": files,
        "size": sum(files.values()),
        "parts": {one.name: one.address for one in every},
    }
