"""This computer's own addresses on its network."""

import contextlib
import ipaddress
import re
import subprocess
import sys
from pathlib import Path

import ifaddr

_VIRTUAL = (
    "docker",
    "br-",
    "virbr",
    "vbox",
    "vmnet",
    "bridge",
    "lxc",
    "lxd",
    "tun",
    "utun",
    "wg",
    "tailscale",
)
"""How the names of containers', virtual machines' and tunnels' adapters begin."""


def on_the_network() -> list[str]:
    """This computer's IPv4 addresses, with the likeliest home or school network first."""
    found = [
        (adapter.name, ipaddress.IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    return in_order(found, _default_adapter())


def in_order(found: list[tuple[str, ipaddress.IPv4Address]], default: str) -> list[str]:
    """The default route's adapter, unless it is a tunnel. Then real ones, then virtual ones."""

    def place(one: tuple[str, ipaddress.IPv4Address]) -> tuple[bool, bool, bool]:
        name, ip = one
        return name.startswith(_VIRTUAL), name != default, not str(ip).startswith("192.168.")

    useful = [one for one in found if not one[1].is_loopback and not one[1].is_link_local]
    return [str(ip) for _, ip in sorted(useful, key=place)]


def _default_adapter() -> str:
    """Its name, from the routing table. Empty if there is none, or the system has neither table."""
    with contextlib.suppress(OSError):
        if sys.platform == "darwin":
            said = subprocess.run(
                ["/sbin/route", "-n", "get", "default"], capture_output=True, text=True
            )
            return "".join(re.findall(r"interface: (\S+)", said.stdout))
        rows = [line.split() for line in Path("/proc/net/route").read_text().splitlines()[1:]]
        defaults = sorted((int(row[6]), row[0]) for row in rows if row[1] == row[7] == "00000000")
        return defaults[0][1] if defaults else ""
    return ""
