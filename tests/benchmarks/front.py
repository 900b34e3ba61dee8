"""What a request costs through `paperplay.front`, and through Django's own ASGI handler."""

import asyncio
import os
import time

import tests.environment  # noqa: F401

REQUESTS = 400
SCOPE = {
    "type": "http",
    "method": "GET",
    "path": "/healthz",
    "query_string": b"",
    "http_version": "1.1",
    "scheme": "http",
    "headers": [(b"host", b"localhost")],
}


async def ask(application):
    inbox, sent = asyncio.Queue(), []
    inbox.put_nowait({"type": "http.request"})

    async def send(message):
        sent.append(message)

    await application(dict(SCOPE), inbox.get, send)
    assert sent[0]["status"] == 200


async def milliseconds(application):
    await ask(application)
    began = time.process_time()
    for _ in range(REQUESTS):
        await ask(application)
    return 1000 * (time.process_time() - began) / REQUESTS


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "paperplay.settings"
    from django.core.asgi import get_asgi_application

    from paperplay.asgi import application

    for name, one in (("Ours", application), ("Django’s", get_asgi_application())):
        print(f"{name}: {asyncio.run(milliseconds(one)):.2f} ms of CPU")
