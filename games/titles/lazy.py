"""Titles that are imported when first used, so that a match loads no game but its own."""

from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module

from games.titles.title import Title


class Titles(Mapping[str, Title]):
    def __init__(self, listed: Iterable[str | Title]) -> None:
        """Each is a title, or its key: "nine-board" is `NINE_BOARD` in `nine_board/title.py`."""
        self._titles = {one if isinstance(one, str) else one.key: one for one in listed}

    def __getitem__(self, key: str) -> Title:
        title = self._titles[key]
        if isinstance(title, Title):
            return title
        folder = key.replace("-", "_")
        found: Title = getattr(import_module(f"games.titles.{folder}.title"), folder.upper())
        self._titles[key] = found
        return found

    def __contains__(self, key: object) -> bool:
        return key in self._titles

    def __iter__(self) -> Iterator[str]:
        return iter(self._titles)

    def __len__(self) -> int:
        return len(self._titles)
