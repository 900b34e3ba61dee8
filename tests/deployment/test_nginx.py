"""The deployment in docs/deployment.md, with its own nginx configuration, on loopback."""

import re
import socket
import subprocess
from pathlib import Path

import zxingcpp

from tests import pdfs
from tests.deployment.postgres import free_port
from tests.serving import Site, Visitor, wait_for

MANUAL = Path(__file__).parent.parent.parent / "docs/deployment.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def configuration(folder, port, plain_port, site):
    events, server = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(), re.S)
    for theirs, ours in (("443", port), ("80", plain_port)):
        server = re.sub(rf"listen {theirs}\b", f"listen 127.0.0.1:{ours}", server)
    server = server.replace(":8000", f":{site.port}")
    server = server.replace("/etc/ssl/games.example.org", str(folder))
    server = server.replace("/var/log/nginx", str(folder))
    paths = "".join(f"{name}_temp_path {folder};" for name in TEMPORARY)
    return f"daemon off; master_process off; pid {folder}/pid; {events} http {{ {paths} {server} }}"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_forms_links_and_qr_codes_use_the_public_https_address(tmp_path):
    port, plain_port = free_port(), free_port()
    public = f"https://127.0.0.1:{port}"
    certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=paperplay -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *certificate.split(), *names.split()], cwd=tmp_path, check=True)

    with Site(tmp_path / "site", PAPERPLAY_PUBLIC_URL=public) as site:
        assert site.run("check", "--deploy", "--fail-level", "WARNING").returncode == 0
        (tmp_path / "nginx.conf").write_text(
            configuration(tmp_path, port, plain_port, site.start())
        )
        nginx = subprocess.Popen(
            ["nginx", "-e", tmp_path / "errors", "-c", tmp_path / "nginx.conf"]
        )
        try:
            wait_for(lambda: is_listening(port))
            ada, bo = Visitor(public), Visitor(public)
            ada.verify = bo.verify = str(tmp_path / "fullchain.pem")
            plain = ada.get(f"http://127.0.0.1:{plain_port}/daily/", allow_redirects=False)
            assert plain.headers["Location"] == "https://games.example.org/daily/"
            large = ada.post("/admin/backups/", data=b"x" * 30_000_000, allow_redirects=False)
            assert "without logging in" in large.text
            match = ada.start("four-in-a-row", mode="invite")
            assert all(cookie.secure for cookie in ada.cookies)
            invitation = ada.invitation(match)
            assert invitation.startswith(f"{public}/join/")
            assert bo.send_form(invitation).url == public + match
            assert ada.send_form(match, move="D").ok
            pdf = ada.get("/games/tetrominoes/sheet.pdf").content
            (code,) = zxingcpp.read_barcodes(pdfs.pixels(pdf, dpi=200))
            assert code.text.startswith(f"{public}/s/")
            assert ada.get(code.text).ok
        finally:
            nginx.terminate()
            nginx.wait()
        logs = (tmp_path / "paperplay.log").read_text()
        assert "/join/" in logs
        assert invitation.split("/")[-2] not in logs + site.log
