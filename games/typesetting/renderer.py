"""WeasyPrint, able to load nothing but our fonts. They are shared, so render one page at a time."""

import contextlib
import io
import logging
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.conf import settings

from games.typesetting import lettering
from games.typesetting.errors import NoPango

_STYLE = settings.FONTS_DIR.parent / "css" / "sheet.css"


class RenderFault(Exception):
    """WeasyPrint logged an error, which means that something is missing from the page."""


def render_html(html: str) -> bytes:
    weasyprint, fetcher, fonts, style = _renderer()
    with _watching_the_log():
        page = weasyprint.HTML(string=html, url_fetcher=fetcher)
        pdf: bytes = page.write_pdf(
            stylesheets=[style],
            font_config=fonts,
            pdf_tags=True,
            uncompressed_pdf=True,
            # Without these, a list that carries on from another starts again at 1.
            presentational_hints=True,
        )
    return pdf


@cache
def _renderer() -> tuple[Any, Any, Any, Any]:
    try:
        # Without Pango, the import prints advice to standard output, where a PDF may be going.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise NoPango(str(error)) from None
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    files = [settings.FONTS_DIR / name for names in lettering.FONTS.values() for name in names]
    allowed = {path.as_uri(): path for path in files}

    class OnlyOurFonts(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in allowed:
                raise ValueError(f"A sheet may not load {url}")
            return URLFetcherResponse(url, allowed[url].read_bytes())

    fetcher, fonts = OnlyOurFonts(), FontConfiguration()
    with _watching_the_log():
        style = weasyprint.CSS(filename=_STYLE, url_fetcher=fetcher, font_config=fonts)
    return weasyprint, fetcher, fonts, style


class _Watcher(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.faults: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.ERROR:
            self.faults.append(record.getMessage())


@contextlib.contextmanager
def _watching_the_log() -> Iterator[None]:
    """WeasyPrint tells of what it could not draw only in its log."""
    logger, watcher = logging.getLogger("weasyprint"), _Watcher()
    logger.propagate = False
    logger.addHandler(watcher)
    try:
        yield
    finally:
        logger.removeHandler(watcher)
    if watcher.faults:
        raise RenderFault("; ".join(watcher.faults))
