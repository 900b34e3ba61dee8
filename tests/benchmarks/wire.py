"""Requests as a match's page makes them. A heavier client would take the server's cores."""

import asyncio
import re
import zlib
from urllib.parse import urlencode


class Line:
    """One kept-alive connection."""

    def __init__(self, port, visitor):
        self.port, self.streams = port, None
        self.cookies = "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())
        self.token = visitor.cookies.get("csrftoken")

    def close(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None

    async def ask(self, path, headers="", **fields):
        if self.streams and self.streams[0].at_eof():
            self.close()
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        body = urlencode({**fields, "csrfmiddlewaretoken": self.token}) if fields else ""
        writer.write(
            f"{'POST' if fields else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Swap: 1\r\n"
            f"Accept-Encoding: gzip\r\nCookie: {self.cookies}\r\n{headers}"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        length = re.search(r"content-length: (\d+)", head)
        page = await reader.readexactly(int(length[1])) if length else b""
        if "connection: close" in head:
            self.close()
        assert int(head[9:12]) < 300, head
        return zlib.decompress(page, 31) if "content-encoding: gzip" in head else page


class Device:
    """A page that is open on a match. It does what static/js/table.js does."""

    def __init__(self, port, visitor, match):
        self.match, self.parts = match, {}
        self.sending, self.listening = Line(port, visitor), Line(port, visitor)

    def read(self, page):
        if page:
            revision, calm = re.search(rb"after=(\d+)(&(?:amp;)?calm=1)?", page).groups()
            self.revision, self.calm = int(revision), "&calm=1" * bool(calm)
            self.seen = int(re.search(rb'name="seen" value="(\d+)', page)[1])
            found = re.findall(rb'data-digest="(\w+)"[^>]* id="([\w-]+)"', page)
            self.parts |= {name: digest.decode() for digest, name in found}
        return page

    @property
    def headers(self):
        return f"X-Parts: {' '.join(self.parts.values())}\r\nX-Seen: {self.seen}\r\n"

    async def open(self):
        self.read(await self.sending.ask(self.match))

    async def send(self, **fields):
        return self.read(await self.sending.ask(self.match, self.headers, seen=self.seen, **fields))

    async def ask_for_news(self, wait=0):
        query = f"after={self.revision}{self.calm}" + (f"&wait={wait}" if wait else "")
        return self.read(await self.listening.ask(f"{self.match}changes?{query}", self.headers))

    def close(self):
        self.sending.close()
        self.listening.close()
