"""What the admins of visitors' things share."""

from typing import Any

from django.http import HttpRequest


class LeavesNoTrace:
    """Django's admin would keep the name of whatever is deleted in its log."""

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        return []
