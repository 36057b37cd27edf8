"""The wheel of the last commit, on a Windows build of Python under Wine. `make test-windows` runs it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx
import pypdfium2
import pytest

import tuckbox
from scripts.cluster import wait_until
from tests.links import Holder
from tests.servers import Wire

pytestmark = pytest.mark.windows
CHECKOUT = Path(__file__).parents[2]
NEEDED = ("wine", "micromamba", "x86_64-w64-mingw32-gcc")

# Wheels that are built with Rust load this library, which Wine 8 lacks.
RANDOM_NUMBERS = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""


class Windows:
    def __init__(self, folder):
        self.folder, self.python = folder, folder / "python"
        self.environment = os.environ | {
            "WINEPREFIX": str(folder / "prefix"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "WINEPATH": f"Z:{self.python}/Library/bin", "TUCKBOX_DATA": "data", "PYTHONPATH": "",
        }  # fmt: skip

    def set_up(self, *command, **options):
        subprocess.run(command, check=True, env=self.environment, cwd=self.folder, **options)

    def start(self, *arguments):
        command = ["wine", self.python / "python.exe", "-m", "tuckbox", *arguments]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=self.environment, cwd=self.folder, encoding="cp1252", **pipes)

    def run(self, *arguments):
        process = self.start(*arguments)
        said = "".join(process.communicate())
        assert process.returncode == 0, said
        return said

    @contextmanager
    def serving(self, *arguments):
        with self.start(*arguments, "--port", "0", "--no-browser", "--json") as server:
            try:
                line = server.stdout.readline()
                assert line, server.stderr.read()
                yield json.loads(line)
            finally:
                server.kill()
                # It ends the processes of this prefix alone, workers included.
                subprocess.run(["wineserver", "--kill"], env=self.environment)
                said = server.stderr.read()
                assert "Traceback" not in said, said


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    if missing := [name for name in NEEDED if not shutil.which(name)]:
        advice = "On Debian: apt-get install wine wine64 gcc-mingw-w64-x86-64-win32. micromamba is from conda-forge."
        pytest.fail(f"Not installed: {', '.join(missing)}. {advice}")
    there, uv = Windows(tmp_path_factory.mktemp("windows")), [sys.executable, "-m", "uv", "--quiet"]
    there.set_up("git", "clone", "-q", CHECKOUT, "clone")
    there.set_up(*uv, "build", "--wheel", "--out-dir", ".", "clone")
    there.set_up(
        "micromamba", "create", "-qy", "-p", there.python, "--platform", "win-64", "-c", "conda-forge", "python=3.12"
    )
    for_windows = ["--python-platform", "windows", "--python-version", "3.12", "--target", "python/Lib/site-packages"]
    # Later versions of numpy, and this module of Python's, call functions that Wine 8 lacks.
    there.set_up(*uv, "pip", "install", *for_windows, next(there.folder.glob("*.whl")), "numpy<2")
    (there.python / "DLLs" / "_wmi.pyd").unlink()
    library = ["-shared", "-o", "python/bcryptprimitives.dll", "-x", "c", "-", "-ladvapi32"]
    there.set_up("x86_64-w64-mingw32-gcc", *library, input=RANDOM_NUMBERS, text=True)
    there.set_up("wine", "winecfg", "-v", "win10")
    there.run("new", "My gamé", "--from", "skirmish")
    return there


def test_it_checks_and_exports(windows):
    assert "No errors, no warnings" in windows.run("check", "My gamé")
    windows.run("export", "My gamé", "--as", "pdf", "--to", "sheets.pdf")
    with pypdfium2.PdfDocument(windows.folder / "sheets.pdf") as document:
        assert "Attach to one of your units" in "".join(page.get_textpage().get_text_bounded() for page in document)
    windows.run("export", "My gamé", "--for", "thegamecrafter", "--only", "mat", "--to", "order")
    assert len(list((windows.folder / "order").rglob("*.png"))) == 2


def test_it_plays(windows):
    with windows.serving("play", "hearts") as links, tuckbox.connect(links["invite"], seat=1) as south:
        south.send(south.view().space("hand").pieces[0], "trick")
        assert len(south.view().space("hand").pieces) == 12
        page = httpx.get(links["invite"], trust_env=False, timeout=60)
        assert page.headers["content-type"].startswith("text/html")


def test_a_save_in_the_studio_reaches_the_file_and_the_table(windows):
    with windows.serving("studio", "My gamé") as links:
        owner, studio = Holder(links["host"]), f"/api{urlsplit(links['host']).path}"
        table = Wire(urljoin(owner.origin, owner.ask("POST", f"{studio}/tables", json={}).json()))
        [army] = (each for each in owner.ask("GET", studio).json()["sets"] if each["name"] == "army")
        edit = {"name": "army", "version": army["version"], "changed": {0: {"name": "Åsh Scout"}}}
        assert owner.ask("POST", f"{studio}/save", json={"sets": [edit]}).json()["objections"] == []
        assert "Åsh Scout" in (windows.folder / "My gamé/data/army.csv").read_text(encoding="utf-8-sig")
        wait_until("the table", lambda: "The game was updated" in repr(table.news()))
        job = owner.ask("POST", studio.replace("studio", "games") + "/exports", json={"form": "pdf"}).json()["job"]
        wait_until("the export", lambda: owner.ask("GET", f"/api/jobs/{job}/file").content.startswith(b"%PDF"))
