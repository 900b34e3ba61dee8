"""A device's own copy of the site, in another process that can import nothing but the download."""

import gzip
import json
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlencode

from games.offline import copy

_DRIVER = """
import sys
sys.path.insert(0, sys.argv[1])
from pathlib import Path
from games.offline.device.site import Site
site = Site(Path(sys.argv[1], "catalogue").read_bytes())
for line in sys.stdin:
    print(site.answer(line), flush=True)
"""


def downloaded():
    """Every file of the program, by name, and the catalogue."""
    parts = {part.name: gzip.decompress(part.packed) for part in copy.parts()}
    index, _, data = parts["program"].partition(b"\n")
    files, at = {}, 0
    for name, length in json.loads(index):
        files[name], at = data[at : at + length], at + length
    return {**files, "catalogue": parts["catalogue"]}


def unpack(folder):
    for name, data in downloaded().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


class Device:
    """Stands in for Django's test client. `store` is as the service worker would keep it."""

    def __init__(self, folder, store=None):
        self.store, self.stamps = {} if store is None else store, {}
        command = [sys.executable, "-I", "-S", "-c", _DRIVER, str(folder)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.process.communicate()

    def ask(self, method, path, fields=(), headers=()):
        asked = {
            "url": f"https://games.example.org{path}",
            "method": method,
            "headers": [["content-type", "application/x-www-form-urlencoded"], *headers],
            "body": urlencode(fields),
            "cookies": "",
            "things": [
                one for pk, one in self.store.items() if self.stamps.get(pk) != one["stamp"]
            ],
            "gone": [pk for pk in self.stamps if pk not in self.store],
        }
        self.process.stdin.write(json.dumps(asked).encode() + b"\n")
        self.process.stdin.flush()
        answer = json.loads(self.process.stdout.readline())
        self.stamps = answer["stamps"]
        self.store.update({one["id"]: one for one in answer["changed"]})
        url = dict(answer["headers"]).get("Location")
        return SimpleNamespace(status_code=answer["status"], text=answer["body"], url=url)

    def get(self, path):
        return self.ask("GET", path)

    def post(self, path, fields=()):
        return self.ask("POST", path, fields)

    def record(self, path):
        return self.store[path.split("/")[2]]["game"]
