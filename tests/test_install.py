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


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Shared, so that the dependencies are fetched once."""
    folder = tmp_path_factory.mktemp("environment")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    return folder / "bin"


@pytest.mark.parametrize("route", ["git", "wheel"])
def test_an_installed_tuckbox_plays_hearts(route, environment, without_node, tmp_path):
    def pip(*arguments):
        command = [sys.executable, "-m", "pip", "--python", environment / "python", "-q", *arguments]
        subprocess.run(command, env=without_node, check=True)

    source = f"git+{CHECKOUT.as_uri()}"
    # `pip install .` in a clone is these very steps: it builds the wheel, and installs that.
    if route == "wheel":
        source = tmp_path / "clone"
        subprocess.run(["git", "clone", "-q", CHECKOUT, source], check=True)
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, source)
        [source] = tmp_path.glob("*.whl")
    pip("uninstall", "-y", "tuckbox")
    pip("install", "--no-compile", source)
    shutil.rmtree(tmp_path / "clone", ignore_errors=True)

    command = [
        environment / "tuckbox",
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
            script = re.search(r'src="(/assets/[^"]+\.js)"', httpx.get(invite).text)[1]
            for path in (script, "/fonts/NotoSans-Regular.ttf"):
                assert httpx.get(httpx.URL(invite).join(path)).status_code == 200
            with tuckbox.connect(invite, seat=1) as north:
                assert len(north.view().space("hand").pieces) == 13
        finally:
            server.kill()
