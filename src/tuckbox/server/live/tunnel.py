"""Gives the server a public address by running one of Cloudflare's quick tunnels, and keeps it running."""

import asyncio
import logging
import os
import platform
import re
import shutil
import sys
from asyncio.subprocess import PIPE, STDOUT, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tuckbox.server.http.site import Site

WHAT_IT_MEANS = "Shared traffic passes through Cloudflare, and the address changes each time that you share."

_SECONDS_FOR_AN_ADDRESS = 40
_SECONDS_TO_REGISTER = 8
"""It prints its address before it is connected. A browser that asks too early remembers that there is no such name."""
_LONGEST_PAUSE = 60
# Alone on a line of a box. Its errors name api.trycloudflare.com, and its greeting has links too.
_ADDRESS = re.compile(r"\|\s+(https://[^\s/|]+)\s+\|\s*$|(https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com)")
_REGISTERED = re.compile(r"registered", re.IGNORECASE)
_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"

_logger = logging.getLogger("tuckbox")


class NoTunnel(Exception):
    """The text is a sentence for the owner."""


def program() -> str | None:
    return shutil.which(os.environ.get("TUCKBOX_CLOUDFLARED") or "cloudflared")


def install_line() -> str:
    system, machine = platform.system(), platform.machine().lower()
    if system == "Darwin":
        return "brew install cloudflared"
    if system == "Windows":
        return "winget install --id Cloudflare.cloudflared"
    build = {"aarch64": "arm64", "arm64": "arm64", "armv7l": "armhf", "i686": "386"}.get(machine, "amd64")
    file = "/usr/local/bin/cloudflared"
    return f"sudo curl -fLo {file} {_RELEASES}/cloudflared-linux-{build} && sudo chmod +x {file}"


class Tunnel:
    def __init__(self, site: Site, changed: Callable[[], None]) -> None:
        """`changed` is called whenever the site's address or news has."""
        self._site, self._changed = site, changed
        self._process: Process | None = None
        self._keeping: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    @property
    def is_wanted(self) -> bool:
        """Also while it is broken, and being started again."""
        return self._keeping is not None

    async def start(self) -> None:
        async with self._turn:
            if not self._keeping:
                self._tell(await self._connect(), "")
                self._keeping = asyncio.create_task(self._keep_running())

    async def stop(self) -> None:
        async with self._turn:
            if keeping := self._keeping:
                self._keeping = None
                keeping.cancel()
                await asyncio.wait([keeping])
                await self._end_process()
                self._tell("", "")

    async def _keep_running(self) -> None:
        while True:
            while await self._next_line() is not None:
                pass
            self._tell("", "The public link has stopped working. tuckbox is trying to get a new one.")
            await self._end_process()
            address, pause = "", 1
            while not address:
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
                with suppress(NoTunnel):
                    address = await self._connect()
            self._tell(
                address, f"The public link broke, and is now at {address}. Send players the new one from Invite."
            )

    async def _connect(self) -> str:
        if not (found := program()):
            raise NoTunnel(
                f"Sharing needs Cloudflare's free program cloudflared. Install it with:\n\n    {install_line()}"
            )
        # A configuration file of the owner's would send visitors to their other services.
        arguments = ["tunnel", "--config", os.devnull, "--no-autoupdate", "--url", self._site.local]
        tether = [sys.executable, "-I", str(Path(__file__).with_name("tether.py"))]
        # In a session of its own, Ctrl-C does not reach it before the server has said goodbye through it.
        self._process = await asyncio.create_subprocess_exec(
            *tether, found, *arguments, stdin=PIPE, stdout=PIPE, stderr=STDOUT, start_new_session=True
        )
        try:
            return await self._address()
        except BaseException:
            await self._end_process()
            raise

    async def _address(self) -> str:
        address = last = ""
        try:
            async with asyncio.timeout(_SECONDS_FOR_AN_ADDRESS) as patience:
                while (line := await self._next_line()) is not None:
                    if address and _REGISTERED.search(line):
                        return address
                    if not address and (found := _ADDRESS.search(line)):
                        address = (found[1] or found[2]).lower()
                        patience.reschedule(asyncio.get_running_loop().time() + _SECONDS_TO_REGISTER)
                    last = line.strip()[:300] or last
        except TimeoutError:
            if address:
                return address
        said = f" It said: {last}" if last else ""
        raise NoTunnel(f"cloudflared could not get a public address. Check this computer's connection.{said}")

    async def _next_line(self) -> str | None:
        """None once the program has ended. It would stall if nobody read its log."""
        assert self._process and self._process.stdout
        try:
            return (await self._process.stdout.readline()).decode(errors="replace") or None
        except ValueError:
            return ""

    async def _end_process(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.stdin.close()
            await process.wait()

    def _tell(self, address: str, news: str) -> None:
        self._site.tunnel, self._site.news = address, news
        if news:
            _logger.warning("%s", news, extra={"event": "tunnel"})
        self._changed()
