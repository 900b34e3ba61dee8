import socket
import threading
import time
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.play import computer
from games.rules.wording import listed
from games.sheets import printing
from games.web import addresses, disk, network
from paperplay import hosts
from paperplay.server import Server

_EVERY_ADDRESS = ("0.0.0.0", "::")
_NETWORK_SECONDS = 3


class Command(BaseCommand):
    help = "Serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="The address to listen on. 0.0.0.0 lets other devices on your network in.",
        )
        parser.add_argument("--port", type=int, default=8000, help="The default is 8000.")
        parser.add_argument(
            "--trusted-proxy",
            default=settings.TRUSTED_PROXY,
            help="With PAPERPLAY_PUBLIC_URL set, the address of the proxy in front of the site.",
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        from paperplay.asgi import application

        listener = _listen(host, port)
        port = listener.getsockname()[1]
        settings.TRUSTED_PROXY = options["trusted_proxy"]
        server = Server(application, settings.TRUSTED_PROXY if settings.PUBLIC_URL else None)
        self._announce(host, port)
        threading.Thread(target=_warm_up, daemon=True).start()
        if host in _EVERY_ADDRESS:
            threading.Thread(target=self._follow_the_network, args=[port], daemon=True).start()
        server.run_until_signalled(listener)

    def _announce(self, host: str, port: int) -> None:
        name = f"[{host}]" if ":" in host else host
        local = f"http://{'127.0.0.1' if host in _EVERY_ADDRESS else name}:{port}"
        settings.ALLOWED_HOSTS += [name]
        lines = [f"Paperplay is at {local}/", f"Its data is in {settings.DATA_DIR}"]
        if not addresses.is_loopback(host):
            computer = socket.gethostname()
            settings.ALLOWED_HOSTS += [computer, f"{computer}.local"]
            self._names = network.on_the_network() if host in _EVERY_ADDRESS else [name]
            lines.append(_answer_at(self._names, port))
        elif settings.PUBLIC_URL:
            lines.append(_answer_at([], port))
        else:
            lines.append("To let other devices on your network join, add --host 0.0.0.0")
        if path := hosts.welcome_path():
            link = (settings.PUBLIC_URL or local) + path
            lines.append(f"{hosts.INVITATION}\n  {link}")
        self._say(*filter(None, [*lines, disk.trouble(), "Press Ctrl-C to stop."]))

    def _follow_the_network(self, port: int) -> None:
        while True:
            time.sleep(_NETWORK_SECONDS)
            if (names := network.on_the_network()) != self._names:
                self._names = names
                self._say("The network has changed.", _answer_at(names, port))

    def _say(self, *lines: str) -> None:
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _answer_at(names: list[str], port: int) -> str:
    """Put the first of them in invitations and QR codes. Returns what to tell the host."""
    settings.ALLOWED_HOSTS += [name for name in names if name not in settings.ALLOWED_HOSTS]
    urls = [f"http://{name}:{port}" for name in names]
    settings.NETWORK_URL = next(iter(urls), "")
    if not addresses.reachable():
        return "This computer is on no network, so other devices cannot join yet."
    others = [f"{url}/" for url in urls if url != addresses.reachable()]
    also = f"\nIf they cannot, try {listed(others, 'or')}" if others else ""
    return f"On other devices, open {addresses.reachable()}/{also}"


def _warm_up() -> None:
    printing.warm_up()
    computer.warm_up()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, dualstack_ipv6=host == "::", backlog=2048
        )
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port."
        ) from error
    # Or a response's body would wait 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
