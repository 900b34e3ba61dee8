"""The address that other devices use to reach the site."""

import ipaddress
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def reachable(request: HttpRequest | None = None) -> str:
    """Such as "http://192.168.1.20:8000". Empty if only this computer can reach the site."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    if request and not is_loopback(urlsplit(_as_asked(request)).hostname or ""):
        return _as_asked(request)
    return settings.NETWORK_URL


def absolute(request: HttpRequest, path: str) -> str:
    """The best link to give someone else."""
    return (reachable(request) or _as_asked(request)) + path


def _as_asked(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
