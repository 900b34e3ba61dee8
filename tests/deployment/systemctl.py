"""Stands in for systemd, which no test machine runs. It starts the real services from their files.

PAPERPLAY_ROOT is the folder that stands for `/`.
"""

import configparser
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil

ROOT = Path(os.environ["PAPERPLAY_ROOT"])


def running(name):
    try:
        process = psutil.Process(int((ROOT / f"{name}.pid").read_text()))
        return None if process.status() == psutil.STATUS_ZOMBIE else process
    except (FileNotFoundError, psutil.NoSuchProcess):
        return None


def described(name):
    if name == "caddy":
        command = ["caddy", "run", "--config", ROOT / "etc/caddy/Caddyfile"]
        return {"args": command, "env": {"HOME": str(ROOT), "PATH": os.environ["PATH"]}}
    unit = configparser.ConfigParser(interpolation=None)
    unit.read(ROOT / "etc/systemd/system/paperplay.service")
    service = unit["Service"]
    settings = [service["Environment"], *Path(service["EnvironmentFile"]).read_text().splitlines()]
    return {
        "args": service["ExecStart"].split(),
        "env": dict(line.split("=", 1) for line in settings),
        "user": service["User"],
        "cwd": service["WorkingDirectory"],
    }


def stop(name):
    if process := running(name):
        process.send_signal(signal.SIGTERM)
    while running(name):
        psutil.wait_procs([process], 0.2)


def main(verb, *rest):
    names = [one for one in rest if one in ("paperplay", "caddy")]
    for name in names:
        if verb in ("stop", "restart", "reload-or-restart"):
            stop(name)
        if verb in ("restart", "reload-or-restart"):
            with (ROOT / f"{name}.log").open("a") as log:
                process = subprocess.Popen(**described(name), stdout=log, stderr=log)
            (ROOT / f"{name}.pid").write_text(str(process.pid))
        elif verb == "enable":
            (ROOT / f"{name}.enabled").touch()
        elif verb == "show":
            print(running(name).pid if running(name) else 0)
        elif verb == "is-active":
            sys.exit(not running(name))


if __name__ == "__main__":
    main(*sys.argv[1:])
