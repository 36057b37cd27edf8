"""Breaks a cluster again and again while people play, and checks that no move is lost or made twice."""

import argparse
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import tuckbox
from scripts.cluster import Cluster, MissingProgram, Node, cluster, wait_until
from tuckbox.server.live.tables import DISK_FULL

BACK_WITHIN = 10
"""Seconds from a node's death until its players act again."""

_TABLES, _SEATS = 6, 2
_DISK = "160m"


class Player(threading.Thread):
    """Says numbered lines, one action each, so that the table's chat shows what was kept."""

    def __init__(self, link: str, seat: int) -> None:
        super().__init__(daemon=True)
        self.name, self.seat = f"Player {seat}", tuckbox.connect(link, seat=seat, name=f"Player {seat}")
        self.table = link.split("#")[0].rpartition("/")[2]
        self.acknowledged, self.refused = list[str](), list[str]()
        self.failure: BaseException | None = None
        self.done = threading.Event()

    def run(self) -> None:
        try:
            while not self.done.wait(0.02):
                line = f"<{self.name} says {len(self.acknowledged) + len(self.refused)}>"
                try:
                    self.seat.say(line)
                    self.acknowledged.append(line)
                except tuckbox.Refused as refusal:
                    if str(refusal) != DISK_FULL:
                        raise
                    self.refused.append(line)
        except BaseException as error:
            self.failure = error


@dataclass
class Outcome:
    acknowledged: int = 0
    refused: int = 0
    slowest: dict[str, float] = field(default_factory=dict)
    """For each kind of fault, the most seconds from it until every player had acted again."""
    wrongs: list[str] = field(default_factory=list)


class Run:
    def __init__(self, running: Cluster, random: Random) -> None:
        self._cluster, self._random = running, random
        links = [running.new_table(example="hearts") for _ in range(_TABLES)]
        self.players = [Player(link, seat) for link in links for seat in range(1, _SEATS + 1)]

    def kill(self) -> float:
        return self._replace(signal.SIGKILL)

    def drain(self) -> float:
        return self._replace(signal.SIGTERM)

    def freeze(self) -> float:
        """It wakes with requests in hand, and the belief that the tables are still its own."""
        node = self._busy_node()
        node.process.send_signal(signal.SIGSTOP)
        try:
            return self._until_all_act()
        finally:
            node.process.send_signal(signal.SIGCONT)

    def restart_database(self) -> float:
        self._cluster.database.stop(crashing=self._random.random() < 0.5)
        self._cluster.database.start()
        return self._until_all_act()

    def fill_the_disk(self) -> float:
        ballast, failures = self._cluster.database.folder / "ballast", self._failed_saves()
        if not ballast.parent.is_mount():
            raise RuntimeError("The database has no small disk of its own, and this computer's must not be filled.")
        with suppress(OSError), ballast.open("wb", buffering=0) as file:
            while file.write(bytes(2**20)):
                pass
        wait_until("a save to fail", lambda: self._failed_saves() > failures)
        ballast.unlink()
        # It stops by itself if its own log was what it could not write.
        self._cluster.database.start()
        return self._until_all_act()

    def cut_players(self) -> float:
        self._cluster.tell_proxy("shutdown sessions server tables/node1; shutdown sessions server tables/node2")
        return self._until_all_act()

    def cut_the_database(self) -> float:
        self._cluster.database.ask(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'tuckbox'"
        )
        return self._until_all_act()

    def settle(self) -> None:
        """Players go back to a node that has returned only when they next connect, so they are sent there."""
        self._cluster.wait_for_nodes()
        self._cluster.tell_proxy(f"shutdown sessions server tables/node{self._random.randint(1, 2)}")
        self._until_all_act()

    def wrongs(self) -> list[str]:
        """By the journal itself, and by what a player is shown."""
        rows = self._cluster.database.ask(
            "SELECT table_id, number, epoch, encode(body, 'hex') FROM journal ORDER BY 1, 2"
        )
        wrongs = [
            f"{player.name} at {player.table} gave up: {player.failure!r}" for player in self.players if player.failure
        ]
        for table in {player.table for player in self.players}:
            entries = [
                (int(number), int(epoch), bytes.fromhex(body)) for its, number, epoch, body in rows if its == table
            ]
            epochs = [epoch for _, epoch, _ in entries]
            if [number for number, _, _ in entries] != list(range(1, len(entries) + 1)) or epochs != sorted(epochs):
                wrongs.append(f"{table} had two writers at once.")
            for player in (each for each in self.players if each.table == table and not each.failure):
                start = f"<{player.name} ".encode()
                kept = [
                    body[body.index(start) :].partition(b">")[0].decode() + ">" for *_, body in entries if start in body
                ]
                shown = [text for name, text in player.seat.view().chat if name == player.name]
                if kept != player.acknowledged or shown != kept[len(kept) - len(shown) :]:
                    odd = sorted(set(kept) ^ set(player.acknowledged))[:5]
                    wrongs.append(
                        f"{table} kept {len(kept)} of {player.name}'s {len(player.acknowledged)} lines: {odd}"
                    )
        lines = [line for node in self._cluster.nodes for line in node.log.read_text().splitlines()]
        logged = [json.loads(line) for line in lines if line.startswith("{")]
        stray = [line for line in lines if not line.startswith("{")]
        return wrongs + stray + list({line["trace"] for line in logged if "trace" in line})

    def _replace(self, how: signal.Signals) -> float:
        node, began = self._busy_node(), time.monotonic()
        node.stop(how)
        self._until_all_act()
        took = time.monotonic() - began
        node.start()
        node.owner_secret()
        return took

    def _busy_node(self) -> Node:
        rows = [line.split(",") for line in self._cluster.tell_proxy("show stat").splitlines()]
        busy = [int(row[1][-1]) for row in rows if row[0] == "tables" and row[1].startswith("node") and int(row[4])]
        return self._cluster.nodes[self._random.choice(busy) - 1]

    def _failed_saves(self) -> int:
        return sum(node.log.read_text().count('"save_failed"') for node in self._cluster.nodes)

    def _until_all_act(self) -> float:
        """Two actions each, as the first may have been answered before the fault."""
        began, wanted = time.monotonic(), {player: len(player.acknowledged) + 2 for player in self.players}
        wait_until("the players", lambda: all(p.failure or len(p.acknowledged) >= n for p, n in wanted.items()))
        return time.monotonic() - began


FAULTS: dict[str, Callable[[Run], float]] = {
    fault.__name__: fault
    for fault in (Run.kill, Run.freeze, Run.drain, Run.restart_database, Run.cut_players, Run.cut_the_database)
}
if os.geteuid() == 0:
    FAULTS["fill_the_disk"] = Run.fill_the_disk


def survive(faults: Sequence[str], seed: int, heard: Callable[[str], None] = lambda line: None) -> Outcome:
    outcome = Outcome()
    with cluster(disk=_DISK if "fill_the_disk" in faults else "") as running:
        run = Run(running, Random(seed))
        for player in run.players:
            player.start()
        try:
            for number, fault in enumerate(faults, 1):
                run.settle()
                took = FAULTS[fault](run)
                outcome.slowest[fault] = max(outcome.slowest.get(fault, 0), took)
                heard(f"{number:4} {fault}: everyone was playing again after {took:.1f} s")
            run.settle()
        finally:
            for player in run.players:
                player.done.set()
        for player in run.players:
            player.join()
        outcome.wrongs = run.wrongs()
        for player in run.players:
            player.seat.close()
    outcome.wrongs += (
        f"After a {fault}, players waited {took:.1f} s."
        for fault, took in outcome.slowest.items()
        if fault in ("kill", "freeze", "drain") and took > BACK_WITHIN
    )
    outcome.acknowledged = sum(len(player.acknowledged) for player in run.players)
    outcome.refused = sum(len(player.refused) for player in run.players)
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if "fill_the_disk" not in FAULTS:
        print("Only root can make a small disk, so none is filled in this run.")
    try:
        outcome = survive(Random(asked.seed).choices(list(FAULTS), k=asked.faults), asked.seed, print)
    except MissingProgram as error:
        sys.exit(str(error))
    print(f"{outcome.acknowledged:,} actions were acknowledged, and {outcome.refused:,} refused for a full disk.")
    print("Slowest returns:", ", ".join(f"{fault} {took:.1f} s" for fault, took in outcome.slowest.items()))
    print(*outcome.wrongs or ["Each acknowledged action is there once, and no table had two writers."], sep="\n")
    sys.exit(bool(outcome.wrongs))


if __name__ == "__main__":
    main()
