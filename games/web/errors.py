"""The page for when something cannot be done. It says what happened and what to do."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def problem(request: HttpRequest, status: int, heading: str, *lines: str) -> HttpResponse:
    return render(request, "problem.html", {"heading": heading, "lines": lines}, status=status)
