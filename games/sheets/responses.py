"""Sends a job to the worker pool, and turns what comes back into a response."""

import base64
import json
import logging
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString, mark_safe

from games.sheets import printing, ready
from games.sheets.counting import count_printed
from games.sheets.plan import PrintPlan
from games.titles.blocks import CannotPrint
from games.typesetting import NONCE, NoPango
from games.web import pool, waiting

PROGRESS = "application/x-ndjson"

FAULTS = (CannotPrint, NoPango, pool.Interrupted)

_PROGRESS_SECONDS = 0.2

logger = logging.getLogger(__name__)


class Fault(NamedTuple):
    status: int
    heading: str
    advice: str


def explain(error: Exception) -> Fault:
    if isinstance(error, CannotPrint):
        return Fault(422, "This sheet cannot be printed", str(error))
    if isinstance(error, NoPango):
        return Fault(
            503,
            "This site cannot make PDFs yet",
            "Its host needs to install Pango. Until then, print from the browser.",
        )
    if isinstance(error, pool.Busy):
        return Fault(503, "The printer is busy", "Others are printing. Try again in a few seconds.")
    logger.error("A sheet was not made: %r", error)
    if isinstance(error, pool.TookTooLong):
        return Fault(503, "That took too long", "Try again with fewer copies.")
    return Fault(503, "The printer stopped partway", "Nothing was harmed. Try again.")


async def printed(
    request: HttpRequest,
    plan: PrintPlan,
    filename: str,
    as_pdf: bool = True,
    html_path: str = "",
    keep: bool = False,
    afterwards: Callable[[], None] = lambda: None,
) -> HttpResponseBase:
    """A PDF, or a page for the browser's own printing. `html_path` is where that page is.

    `keep` is for a public sheet that many will ask for.
    """

    def on_success() -> None:
        if request.method != "HEAD":
            count_printed(plan)
            afterwards()

    try:
        if not as_pdf:
            page = await pool.PRINTERS.submit(printing.html, plan, type(plan))
            on_success()
            return HttpResponse(with_nonce(request, page))
        job = pool.PRINTERS.submit(printing.pdf, plan, type(plan), keep)
        if PROGRESS in request.headers.get("Accept", ""):
            lines = _progress(request, job, filename, on_success)
            return StreamingHttpResponse(lines, PROGRESS, headers={"X-Accel-Buffering": "no"})
        pdf = await job
    except FAULTS as error:
        return refusal(request, error, html_path)
    on_success()
    disposition = content_disposition_header(request.method == "POST", filename)
    return HttpResponse(pdf, "application/pdf", headers={"Content-Disposition": disposition})


def with_nonce(request: HttpRequest, html: str) -> SafeString:
    return mark_safe(html.replace(NONCE, str(request.csp_nonce)))  # type: ignore[attr-defined]


def _progress(
    request: HttpRequest, job: pool.Job[bytes], filename: str, on_success: Callable[[], None]
) -> Iterator[str]:
    """A line of JSON for each step, then one with the file or with the reason for none."""
    last: dict[str, Any]
    try:
        while not job.done():
            yield json.dumps({"percent": round(100 * job.progress), "ahead": job.ahead()}) + "\n"
            yield waiting.in_a_stream(request, waiting.Pause(job, _PROGRESS_SECONDS))
        pdf = job.result()
        last = {
            "name": filename,
            "pdf": base64.b64encode(pdf).decode(),
            "link": ready.keep(filename, pdf),
        }
        on_success()
    except FAULTS as error:
        fault = explain(error)
        last = {"problem": f"{fault.heading}. {fault.advice}"}
    finally:
        job.cancel()
    yield json.dumps(last) + "\n"


def refusal(request: HttpRequest, error: Exception, html_path: str = "") -> HttpResponse:
    fault = explain(error)
    context = {
        "heading": fault.heading,
        "lines": [fault.advice],
        "html_path": html_path if isinstance(error, NoPango) else "",
    }
    response = render(request, "sheets/refused.html", context, status=fault.status)
    if isinstance(error, pool.Busy):
        response["Retry-After"] = "5"
    return response
