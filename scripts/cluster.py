"""PostgreSQL, HAProxy and some tuckbox nodes, all on loopback: for trying a cluster, and for tests and benchmarks."""

import argparse
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx

LOOPBACK = "127.0.0.1"

_ROOT = Path(__file__).parent.parent
_PATIENCE = 60


class MissingProgram(Exception):
    pass


def program(name: str) -> str:
    """Debian keeps most of these out of an ordinary user's PATH."""
    places = [os.environ["PATH"], "/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1])]
    if found := shutil.which(name, path=os.pathsep.join(places)):
        return found
    raise MissingProgram(
        f"{name} is not installed. On Debian: apt-get install postgresql pgbouncer haproxy caddy nginx-light"
    )


def free_port() -> int:
    """From below the range that the system gives to connections, so that a node can always come back to it."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind((LOOPBACK, 20_000 + int.from_bytes(os.urandom(2)) % 10_000))
            return int(probe.getsockname()[1])


def wait_until(what: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {_PATIENCE} seconds for {what}.")
        time.sleep(0.05)


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, free_port()
        self._process: subprocess.Popen[bytes] | None = None
        # PostgreSQL refuses to run as root.
        self._as: dict[str, Any] = {"user": "nobody", "cwd": "/"} if os.geteuid() == 0 else {}
        if self._as:
            shutil.chown(folder, "nobody")
        # Anyone on this computer could otherwise connect, and be its superuser.
        self._password = os.urandom(12).hex()
        (folder / "password").write_text(self._password)
        self._run(
            "initdb", "--username=tuckbox", "--auth=password", f"--pwfile={folder}/password", "--no-sync", "-EUTF8"
        )
        self.start()

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://tuckbox:{self._password}@{LOOPBACK}:{self.port}/{database}"

    def start(self) -> None:
        """Unless it is running. It is a child of this process, so that a benchmark counts its work."""
        wait_until("PostgreSQL", self._is_up)

    def _is_up(self) -> bool:
        if self._process is None or self._process.poll() is not None:
            settings = [
                "-p",
                str(self.port),
                "-h",
                LOOPBACK,
                "-k",
                "",
                "-c",
                "min_wal_size=32MB",
                "-c",
                "max_wal_size=64MB",
            ]
            command = [program("postgres"), "-D", f"{self.folder}/data", *settings]
            self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._as)
        return subprocess.run([program("pg_isready"), "-q", "-h", LOOPBACK, "-p", str(self.port)]).returncode == 0

    def stop(self, crashing: bool = True) -> None:
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crashing else signal.SIGINT)
            self._process.wait(_PATIENCE)

    def ask(self, statement: str, database: str = "postgres") -> list[list[str]]:
        command = [program("psql"), "--no-psqlrc", "--no-align", "--tuples-only", "-c", statement, self.url(database)]
        answer = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        return [line.split("|") for line in answer.splitlines()]

    def _run(self, name: str, *arguments: str) -> None:
        command = [program(name), *arguments, "--pgdata", f"{self.folder}/data"]
        subprocess.run(command, check=True, capture_output=True, **self._as)


@contextmanager
def database(disk: str = "") -> Iterator[Database]:
    """With `disk`, such as `200m`, it has a disk of that size in memory, which takes root."""
    with tempfile.TemporaryDirectory(prefix="tuckbox-pg-") as folder, ExitStack() as cleanup:
        if disk:
            subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={disk},mode=700", "tmpfs", folder], check=True)
            cleanup.callback(subprocess.run, ["umount", "--lazy", folder], check=False)
        running = Database(Path(folder))
        cleanup.callback(running.stop)
        yield running


class Node:
    def __init__(self, store: str, origin: str, folder: Path) -> None:
        self.port = free_port()
        self.log = folder / f"node-{self.port}.log"
        data = os.environ.get("TUCKBOX_DATA", str(folder / "data"))
        self._settings = {"TUCKBOX_STORE": store, "TUCKBOX_PUBLIC_URL": origin, "TUCKBOX_DATA": data}
        # The fault run's players chat far faster than a guest may.
        self._settings["TUCKBOX_RATE"] = "0"
        self.start()

    def start(self) -> None:
        command = [sys.executable, "-m", "tuckbox", "serve", "--port", str(self.port), "--json", "--log-json"]
        with self.log.open("a") as log:
            environment = os.environ | self._settings
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, env=environment)

    def owner_secret(self) -> str:
        """It waits for the node to start."""
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line:
            raise RuntimeError(f"A node did not start: {self.log.read_text()[-2000:]}")
        return urlsplit(str(json.loads(line)["host"])).fragment

    def stop(self, how: signal.Signals = signal.SIGKILL) -> None:
        self.process.send_signal(how)
        self.process.communicate(timeout=_PATIENCE)


class Cluster:
    def __init__(self, store: Database, folder: Path, cleanup: ExitStack, port: int, nodes: int) -> None:
        self.database, self.origin, self._admin = store, f"http://{LOOPBACK}:{port}", folder / "admin"
        self.nodes = [Node(store.url(), self.origin, folder) for _ in range(nodes)]
        for node in self.nodes:
            cleanup.callback(node.stop)
        self.owner_secret, *_ = (node.owner_secret() for node in self.nodes)
        addresses = {f"TUCKBOX_NODE{n + 1}": f"{LOOPBACK}:{self.nodes[n % nodes].port}" for n in range(2)}
        settings = {"TUCKBOX_BIND": f"{LOOPBACK}:{port}", "TUCKBOX_ADMIN": str(self._admin), **addresses}
        log = cleanup.enter_context((folder / "haproxy.log").open("a"))
        command = [program("haproxy"), "-f", str(_ROOT / "deploy" / "haproxy.cfg")]
        proxy = cleanup.enter_context(subprocess.Popen(command, env=os.environ | settings, stdout=log, stderr=log))
        cleanup.callback(proxy.kill)
        self.wait_for_nodes()

    def tell_proxy(self, command: str) -> str:
        with socket.socket(socket.AF_UNIX) as admin:
            admin.connect(str(self._admin))
            admin.sendall(f"{command}\n".encode())
            return b"".join(iter(lambda: admin.recv(65536), b"")).decode()

    def wait_for_nodes(self) -> None:
        def are_up() -> bool:
            with suppress(OSError):
                rows = [line.split(",") for line in self.tell_proxy("show stat").splitlines()]
                return sum(row[0] == "tables" and row[17] == "UP" and row[36] == "L7OK" for row in rows if row[1:]) == 2
            return False

        wait_until("HAProxy to see the nodes", are_up)

    def new_table(self, **query: str | int) -> str:
        """The host's link."""
        headers = {"Authorization": f"Bearer {self.owner_secret}"}
        reply = httpx.post(f"{self.origin}/api/tables", params=query, headers=headers, trust_env=False, timeout=60)
        return f"{self.origin}{reply.raise_for_status().json()['link']}"


@contextmanager
def cluster(port: int = 0, disk: str = "", nodes: int = 2) -> Iterator[Cluster]:
    program("haproxy")
    with database(disk) as store, tempfile.TemporaryDirectory(prefix="tuckbox-") as folder, ExitStack() as cleanup:
        yield Cluster(store, Path(folder), cleanup, port or free_port(), nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=7470, help="HAProxy's")
    parser.add_argument("--nodes", type=int, default=2, choices=(1, 2))
    parser.add_argument("--json", action="store_true", help="print only the lobby's link")
    asked = parser.parse_args()
    try:
        with suppress(KeyboardInterrupt), cluster(asked.port, nodes=asked.nodes) as running:
            if asked.json:
                print(json.dumps({"host": f"{running.origin}/#{running.owner_secret}"}), flush=True)
                signal.pause()
            print(f"The lobby:\n\n    {running.origin}/#{running.owner_secret}\n")
            print(f"The store is {running.database.url()}")
            for node in running.nodes:
                print(f"A node is process {node.process.pid}, and logs to {node.log}")
            print("Kill one to see its tables move. Ctrl-C stops it all, and throws its tables away.", flush=True)
            signal.pause()
    except MissingProgram as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
