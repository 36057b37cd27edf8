"""Each way of installing gives a working command outside the checkout, on a machine with no Node."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import tuckbox

pytestmark = pytest.mark.install
CHECKOUT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    programs = tmp_path_factory.mktemp("bin")
    for name in ("git", "sh", "env", "uname"):
        (programs / name).symlink_to(shutil.which(name))
    return {**os.environ, "PATH": str(programs)}


def with_pip_from_git(folder, environment):
    """`pip install .` in a clone takes the same steps."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python", "-q"]
    subprocess.run([*pip, "install", "--no-compile", f"git+{CHECKOUT.as_uri()}"], env=environment, check=True)


def with_uv_from_a_download(folder, environment):
    """With this Python, since uv would fetch its own from the internet."""
    folder.mkdir()
    download = folder / "tuckbox-main.zip"
    subprocess.run(["git", "archive", "--prefix=tuckbox-main/", "-o", download, "HEAD"], cwd=CHECKOUT, check=True)
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    uv = [sys.executable, "-m", "uv", "--quiet", "tool", "install", "--python", sys.executable]
    subprocess.run([*uv, download], env=environment | places, check=True)


@pytest.mark.parametrize("install", [with_pip_from_git, with_uv_from_a_download])
def test_an_installed_tuckbox_plays_hearts(install, without_node, tmp_path):
    install(tmp_path / "environment", without_node)
    command = [
        tmp_path / "environment" / "bin" / "tuckbox",
        "play",
        "hearts",
        "--port=0",
        "--store=sqlite:///t.db",
        "--no-browser",
        "--json",
    ]
    with subprocess.Popen(command, cwd=tmp_path, env=without_node, stdout=subprocess.PIPE) as server:
        try:
            invite = json.loads(server.stdout.readline())["invite"]
            script = re.search(r'src="(/assets/[^"]+\.js)"', httpx.get(invite, timeout=60).text)[1]
            for path in (script, "/fonts/NotoSans-Regular.ttf"):
                assert httpx.get(httpx.URL(invite).join(path), timeout=60).status_code == 200
            with tuckbox.connect(invite, seat=1) as north:
                assert len(north.view().space("hand").pieces) == 13
        finally:
            server.kill()
