"""What to type for one of our commands. A checkout has no `paperplay` on its path."""

import os
import shlex
import sys
from pathlib import Path

_MANAGE = Path(__file__).resolve().parent.parent / "manage.py"


def command(name: str, here: bool = True) -> str:
    """From the current folder, or if not `here`, from the checkout, for a page that anyone sees."""
    if not _MANAGE.exists():
        return f"paperplay {name}"
    folder = Path.cwd() if here else _MANAGE.parent
    python, manage = (os.path.relpath(path, folder) for path in (sys.executable, _MANAGE))
    if python.startswith(".."):
        python = sys.executable if here else "python"
    return f"{shlex.join([python, str(_MANAGE) if manage.startswith('..') else manage])} {name}"
