"""Making a PDF from a command: its progress, its faults and its file."""

import sys
from pathlib import Path

from django.core.management.base import CommandError, OutputWrapper

from games.sheets import printing
from games.sheets.counting import count_printed
from games.sheets.plan import PrintPlan
from games.titles.blocks import CannotPrint
from games.typesetting import NoPango


def write_pdf(wanted: PrintPlan, output: str, progress: OutputWrapper | None) -> None:
    """`output` is a file, or - for a pipe."""
    shown = -1

    def report(done: float) -> None:
        """One line that is redrawn on a terminal, and a line for each fifth in a log."""
        nonlocal shown
        step = 1 if sys.stderr.isatty() else 20
        percent = int(done * 100) // step * step
        if progress and percent > shown:
            shown = percent
            ending = "\r" if step == 1 and percent < 100 else "\n"
            progress.write(f"Making the PDF: {percent}%", style_func=str, ending=ending)

    try:
        pdf = printing.pdf(wanted, report)
    except CannotPrint as error:
        raise CommandError(error) from error
    except NoPango as error:
        raise CommandError(
            "Making a PDF needs Pango, which is not installed. On Debian or Ubuntu, run: "
            "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
        ) from error
    report(1)
    try:
        if output == "-":
            sys.stdout.buffer.write(pdf)
        else:
            Path(output).expanduser().write_bytes(pdf)
    except OSError as error:
        raise CommandError(f"Cannot write {output}: {error.strerror}.") from error
    count_printed(wanted)
