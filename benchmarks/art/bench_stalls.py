"""How long one table's heavy work keeps another table waiting, beside another checkout of tuckbox."""

import argparse
import json
import multiprocessing
import re
import secrets
import statistics
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx
from bench_art import Server
from msgspec import Raw, msgpack
from websockets.sync.client import connect

PATCH, DONE, REFUSAL = 0, 1, 2
PIECES_IN_A_PATCH = 3
DECK, PLOT = 1, 2
"""Spaces are numbered in the order of the file."""
TRIGGER = "triggers: [{event: pieceAdded, run: count}]"
ASKING = ", ".join(["{adjust: {component: score, by: 1, if: {space: plot, atLeast: 1}}}"] * 18)

Figures = dict[str, float]


def write_game(folder: Path, cards: int, on_the_plot: str = "", steps: str = "{adjust: {by: 1}}") -> None:
    folder.mkdir(parents=True)
    rows = "".join(f"Card {number},Draw {number} cards and discard one\n" for number in range(cards))
    (folder / "cards.csv").write_text(f"name,text\n{rows}")
    (folder / "game.yaml").write_text(
        f"format: 1\nname: {folder.name}\nplayers: {{min: 1, max: 1}}\nsequences: {{count: [{steps}]}}\n"
        "components:\n  cards: {kind: card, sheet: cards.csv}\n  score: {kind: counter}\n"
        "spaces:\n  deck: {at: [-200, 0], size: [70, 95], role: draw, arrangement: stack}\n"
        f"  plot: {{at: [200, 0], size: [70, 95], arrangement: stack, {on_the_plot}}}\n"
        "setup:\n  - place: {component: cards, in: deck}\n  - place: {component: score, at: [0, 200]}\n"
    )


def cpu_seconds(pid: int) -> float:
    """Of all the threads of one process, by the clock that Linux keeps for it."""
    return time.clock_gettime(~pid << 3 | 2)


class Player:
    """It reads only the parts of the protocol that every version shares."""

    def __init__(self, link: str, protocol: int) -> None:
        parts, self._number = urlsplit(link), 0
        address = f"ws://{parts.netloc}{parts.path}/socket"
        self.socket = connect(address, proxy=None, max_size=None, max_queue=None, ping_interval=None).__enter__()
        who = {"token": secrets.token_hex(16), "client": "benchmark", "name": "Player", "seat": 1}
        self.socket.send(json.dumps({"type": "hello", "protocol": protocol, "key": parts.fragment, **who}))
        patch = next(each for each in self._messages() if each[0] == PATCH)
        self.pieces = [piece[0] for piece in msgpack.decode(patch[1][PIECES_IN_A_PATCH]) if piece[4:5] > [0]]

    def act(self, do: str, **fields: object) -> None:
        self._number += 1
        self.socket.send(json.dumps({"type": "act", "number": self._number, "command": {"do": do, **fields}}))
        tag, answer = next(each for each in self._messages() if each[0] in (DONE, REFUSAL))
        if tag == REFUSAL:
            raise SystemExit(f"{do} was refused: {msgpack.decode(answer[3])}")

    def _messages(self) -> Iterator[tuple[int, list[Raw]]]:
        while isinstance(frame := self.socket.recv(), bytes):
            whole = zlib.decompress(frame) if frame.startswith(b"\x78") else frame
            yield from ((msgpack.decode(each[0]), each) for each in msgpack.decode(whole, type=list[list[Raw]]))


def keep_moving(link: str, protocol: int, pid: int, asker: Connection) -> None:
    """In a process of its own. Each time that it is asked, it gives each new move's CPU and time."""
    player, moves = Player(link, protocol), list[tuple[float, float]]()
    while True:
        time.sleep(0.005)
        cpu, began = cpu_seconds(pid), time.perf_counter()
        player.act("move", drops=[{"piece": player.pieces[0], "x": len(moves) % 50, "y": 200}])
        moves.append((cpu_seconds(pid) - cpu, time.perf_counter() - began))
        if asker.poll():
            asker.recv()
            asker.send(moves)
            moves = []


class Side:
    """One checkout's server, with a small table at which someone keeps moving a piece."""

    def __init__(self, source: Path, server: Server) -> None:
        found = re.search(r"^PROTOCOL = (\d+)", (source / "tuckbox/protocol/requests.py").read_text(), re.MULTILINE)
        assert found
        lobby = urlsplit(server.links["host"])
        self.protocol, self.pid, self._origin = int(found[1]), server.process.pid, f"http://{lobby.netloc}"
        headers = {"authorization": f"Bearer {lobby.fragment}"}
        self._web = httpx.Client(base_url=f"{self._origin}/api", headers=headers, timeout=300, trust_env=False)
        self.figures: Figures = {}
        self._moves, self._their_end = multiprocessing.Pipe()

    def ask(self, method: str, path: str, **options: Any) -> Any:
        return self._web.request(method, path, **options).raise_for_status().json()

    def link_to_a_table(self, game: str) -> str:
        return self._origin + str(self.ask("POST", "/tables", params={"game": game})["link"])

    def sit_at(self, game: str) -> Player:
        return Player(self.link_to_a_table(game), self.protocol)

    def until_finished(self, job: str) -> None:
        while not self.ask("GET", f"/jobs/{job}")["finished"]:
            pass

    @contextmanager
    def with_a_neighbour(self, game: str) -> Iterator[None]:
        given = self.link_to_a_table(game), self.protocol, self.pid, self._their_end
        neighbour = multiprocessing.get_context("spawn").Process(target=keep_moving, args=given, daemon=True)
        neighbour.start()
        self._moves_since()
        time.sleep(1)
        self._idle = [statistics.median(each) for each in zip(*self._moves_since(), strict=True)]
        self.figures["An idle answer: CPU, ms"], self.figures["An idle answer: time, ms"] = (
            1000 * each for each in self._idle
        )
        try:
            yield
        finally:
            neighbour.kill()

    def stall(self, case: str, work: Callable[..., object], *arguments: object, **named: object) -> None:
        self._moves_since()
        work(*arguments, **named)
        slowest = map(max, zip(*self._moves_since(), strict=True))
        for measure, worst, idle in zip(("CPU", "time"), slowest, self._idle, strict=True):
            self.figures[f"{case}: slowest ÷ idle, {measure}"] = worst / idle

    def cpu_of(self, work: Callable[..., object], *arguments: object, **named: object) -> float:
        before = cpu_seconds(self.pid)
        work(*arguments, **named)
        return cpu_seconds(self.pid) - before

    def _moves_since(self) -> list[tuple[float, float]]:
        self._moves.send(None)
        return list(self._moves.recv())


def measure(side: Side, games: dict[str, str], sheet: bytes, largest: int) -> None:
    gather: dict[str, Any] = {"do": "recall", "component": "cards", "space": PLOT}
    small, large = (
        min(side.cpu_of(side.sit_at(games[name]).act, **gather) for _ in range(repeats))
        for name, repeats in (("trigger-500", 3), ("trigger-2000", 2))
    )
    side.figures["2,000 cards through a trigger ÷ 500, CPU"] = large / small

    def exports() -> None:
        path = f"/games/{games['trigger-500']}/exports"
        for job in [side.ask("POST", path, json={"form": "pdf"})["job"] for _ in range(6)]:
            side.until_finished(job)

    def an_import() -> None:
        drop = f"/imports/{side.ask('POST', '/imports')['id']}"
        side.ask("POST", f"{drop}/files", params={"filename": "cards.csv"}, content=sheet)
        side.until_finished(side.ask("POST", f"{drop}/previews", json={})["job"])

    with side.with_a_neighbour(games["plain-2"]):
        side.stall("2,000 cards through a trigger", side.sit_at(games["trigger-2000"]).act, **gather)
        side.stall("9,000 steps with a condition", side.sit_at(games["asking"]).act, **gather)
        for cards in (5_000, largest):
            player = side.sit_at(games[f"plain-{cards}"])
            side.stall(f"Shuffle {cards:,}", player.act, "shuffle", space=DECK)
            side.stall(f"Recall {cards:,}", player.act, **gather)
            side.stall(f"Search {cards:,}", player.act, "search", space=PLOT)
        side.stall("Six exports at once", exports)
        side.stall("An import of 5,000 rows", an_import)
        side.stall("A report", side.ask, "GET", f"/reports/{games['plain-5000']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="the src folder of another checkout")
    parser.add_argument("--largest", type=int, default=49_999, help="the cards at the largest table")
    options = parser.parse_args()
    sources = {"this": Path(__file__).parents[2] / "src"}
    sources |= {"other": options.against.resolve()} if options.against else {}
    runs = []
    for source in sources.values():
        with tempfile.TemporaryDirectory() as data:
            folder = Path(data, "games")
            for cards in {2, 5_000, options.largest}:
                write_game(folder / f"plain-{cards}", cards)
            for cards in (500, 2_000):
                write_game(folder / f"trigger-{cards}", cards, TRIGGER)
            write_game(folder / "asking", 500, TRIGGER, ASKING)
            with Server(source, Path(data), "serve") as server:
                side = Side(source, server)
                games = {each["title"]: each["id"] for each in side.ask("GET", "/lobby")["games"]}
                measure(side, games, (folder / "plain-5000/cards.csv").read_bytes(), options.largest)
                runs.append(side.figures)
    is_a_pair = len(runs) > 1
    print(f"| | {' | '.join(sources)} |{' other ÷ this |' * is_a_pair}\n| --- |{' --: |' * (len(runs) + is_a_pair)}")
    for what, own in runs[0].items():
        ratio = f" {runs[-1][what] / own:.1f} |" * is_a_pair
        print(f"| {what} | {' | '.join(f'{run[what]:,.1f}' for run in runs)} |{ratio}")


if __name__ == "__main__":
    main()
