"""Real proxies on loopback, set up by the files in `deploy`, and a stand-in for `cloudflared` that runs one."""

import os
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from scripts.cluster import program, wait_until

DEPLOY = Path(__file__).parent.parent / "deploy"


def caddy(folder, port, upstream):
    """With a certificate of its own making, which nothing is told to trust."""
    site = (DEPLOY / "Caddyfile").read_text().replace("127.0.0.1:7470", upstream)
    settings = "admin off\nskip_install_trust\nlocal_certs\nauto_https disable_redirects\nservers {\nprotocols h1 h2\n}"
    site = site.replace("table.example.org {", f"https://127.0.0.1:{port} {{\nbind 127.0.0.1")
    (folder / "Caddyfile").write_text(f"{{\n{settings}\n}}\n{site}")
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return [program("caddy"), "run", "--config", folder / "Caddyfile"], homes


def nginx(folder, port, upstream):
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=127.0.0.1"]
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    subprocess.run(["openssl", "req", "-x509", *key, *files], check=True, capture_output=True)
    site = (DEPLOY / "nginx.conf").read_text().replace("127.0.0.1:7470", upstream)
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("/etc/letsencrypt/live/table.example.org", str(folder))
    spare = "".join(f"{each}_temp_path {folder};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    top = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{top} http {{ access_log off; {spare}\n{site} }}")
    return [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"], {}


def answers(port):
    """Caddy listens a moment before it has its certificate."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    try:
        with socket.create_connection(("127.0.0.1", port)) as plain, context.wrap_socket(plain):
            return True
    except OSError:
        return False


@contextmanager
def proxy(kind, folder, port, upstream):
    """`kind` is `caddy` or `nginx`, and `upstream` a host and port. Gives the origin."""
    folder.mkdir(parents=True)
    command, environment = kind(folder, port, upstream)
    with (
        (folder / "log.txt").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | environment) as process,
    ):
        try:
            wait_until("the proxy", lambda: process.poll() is not None or answers(port))
            assert process.poll() is None, (folder / "log.txt").read_text()
            yield f"https://127.0.0.1:{port}"
        finally:
            process.kill()


class Cloudflared:
    """It prints what the real one does, with an address that the test gives it. It contacts nothing."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir()
        (script := folder / "cloudflared").write_text(f"#!{sys.executable}\n{_STAND_IN}")
        script.chmod(0o755)
        monkeypatch.setenv("TUCKBOX_CLOUDFLARED", str(script))

    def will_give(self, *addresses):
        """One for each time that it is run. An empty one is a run that fails."""
        (self.folder / "addresses").write_text("\n".join(addresses))

    @property
    def runs(self):
        """The process id and the arguments of each."""
        file = self.folder / "runs"
        return [line.split() for line in file.read_text().splitlines()] if file.exists() else []

    def is_running(self):
        return any(Path("/proc", pid).exists() for pid, *_ in self.runs)

    def die(self):
        os.kill(int(self.runs[-1][0]), 9)


_STAND_IN = """\
import os, pathlib, sys, time
here = pathlib.Path(__file__).parent
with (here / "runs").open("a") as runs:
    print(os.getpid(), *sys.argv[1:], file=runs)
address = (here / "addresses").read_text().split("\\n")[len((here / "runs").read_text().splitlines()) - 1]
def log(text):
    print("2027-01-01T10:00:00Z INF", text, file=sys.stderr, flush=True)
log("A greeting, with a link to the terms (https://www.cloudflare.com/website-terms/)")
log("Requesting new quick Tunnel on trycloudflare.com...")
if not address:
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
for line in ("+" + "-" * 60 + "+", "|  Your quick Tunnel has been created!  |", f"|  {address:56}  |"):
    log(line)
log("Registered tunnel connection connIndex=0")
while True:
    log("x" * 2_000)
    time.sleep(0.05)
"""
