"""Loads a server of its own, on the loopback: many games, two streams each, a move every 2 s.

Usage: online.py PROGRAM [GAMES [MOVES]]
"""

import gc
import http.client
import json
import random
import re
import resource
import selectors
import socket
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from typing import Any

PERIOD = 2.0  # Seconds between the moves of one game.
GRACE = 10.0  # A move that takes longer than this after the last is counted as lost.
# Cells of gomoku that make no five: four columns of every other row.
CELLS = [f"{column}{row}" for row in range(1, 16, 2) for column in "ABCD"]


@dataclass
class Game:
    path: str
    tokens: list[str]
    senders: list[socket.socket] = field(default_factory=list)
    sent_at: list[float] = field(default_factory=list)
    heard: list[int] = field(default_factory=lambda: [0, 0])  # How many moves each side has seen.
    unread: list[bytes] = field(default_factory=lambda: [b"", b""])


class Load:
    def __init__(self, port: int) -> None:
        self.port = port
        self.selector = selectors.DefaultSelector()
        self.games: list[Game] = []
        self.delays: list[float] = []
        self.acknowledged = 0

    def call(self, method: str, path: str, body: str = "") -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=GRACE)
        connection.request(method, path, body)
        answer = json.load(connection.getresponse())
        connection.close()
        return answer

    def connect(self, listener: tuple[Game, int] | None) -> socket.socket:
        connection = socket.create_connection(("127.0.0.1", self.port), GRACE)
        self.selector.register(connection, selectors.EVENT_READ, listener)
        return connection

    def add_game(self) -> None:
        made = self.call("POST", "/api/games", '{"game": "gomoku", "name": "Ann"}')
        path = "/api/games/" + made["id"]
        game = Game(path, [made["token"], self.call("POST", path + "/join")["token"]])
        for side in (0, 1):
            self.connect((game, side)).sendall(request(game, side, "GET", "events", ""))
        self.games.append(game)

    def move(self, game: Game, ply: int, due: float) -> None:
        if ply < 2:  # Like a browser, each player keeps a second connection for its requests.
            game.senders.append(self.connect(None))
        game.sent_at.append(due)  # Not the time of sending, which would hide our own lateness.
        body = json.dumps({"move": CELLS[ply], "ply": ply})
        game.senders[ply % 2].sendall(request(game, ply % 2, "POST", "moves", body))

    def hear(self, game: Game, side: int, data: bytes) -> None:
        *events, game.unread[side] = (game.unread[side] + data).split(b"\n\n")
        for event in events:
            if b"data: " not in event:
                continue
            count = len(json.loads(event.partition(b"data: ")[2])["moves"])
            for ply in range(game.heard[side], count):
                if ply % 2 != side:
                    self.delays.append(time.monotonic() - game.sent_at[ply])
            game.heard[side] = count

    def read_until(self, deadline: float) -> None:
        while True:
            for key, _ in self.selector.select(max(deadline - time.monotonic(), 0)):
                assert isinstance(key.fileobj, socket.socket)
                data = key.fileobj.recv(65536)
                if not data:
                    self.selector.unregister(key.fileobj)
                elif key.data:
                    self.hear(key.data[0], key.data[1], data)
                else:
                    self.acknowledged += data.count(b"HTTP/1.1 200")
            if time.monotonic() >= deadline:
                return

    def play(self, moves: int) -> None:
        self.read_until(time.monotonic() + 1)
        chance = random.Random(1)
        phases = sorted(chance.uniform(0, PERIOD) for _ in self.games)
        start = time.monotonic()
        for ply in range(moves):
            for game, phase in zip(self.games, phases):
                due = start + ply * PERIOD + phase
                self.read_until(due)
                self.move(game, ply, due)
        end = time.monotonic() + GRACE
        total = moves * len(self.games)
        while min(len(self.delays), self.acknowledged) < total and time.monotonic() < end:
            self.read_until(time.monotonic() + 0.01)


def request(game: Game, side: int, method: str, route: str, body: str) -> bytes:
    return (
        f"{method} {game.path}/{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Authorization: Bearer {game.tokens[side]}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    ).encode()


def main(program: str, games: int = 2000, moves: int = 30) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4 * games + 100, most_files), most_files))
    gc.disable()  # Its pauses would be counted against the server.
    with tempfile.TemporaryDirectory(dir=".") as folder:  # Not /tmp, which may be in memory.
        command = [program, "serve", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                load = Load(int(re.findall(r":(\d+)/", server.stdout.readline())[0]))
                for _ in range(games):
                    load.add_game()
                load.play(moves)
                stored = [load.call("GET", game.path)["moves"] for game in load.games]
            finally:
                server.terminate()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    delays = sorted(load.delays)
    print(f"{games} games, {games * moves} moves: {load.acknowledged} acknowledged,", end=" ")
    print(f"{len(delays)} reached the friend, {stored.count(CELLS[:moves])} games stored whole")
    for name, share in (("median", 0.5), ("99%", 0.99), ("slowest", 1.0)):
        print(f"{name}: {1000 * delays[int(share * (len(delays) - 1))]:.1f} ms")
    print(f"server: {used.ru_maxrss * 1024 / 1e6:.0f} MB at most,", end=" ")
    print(f"{used.ru_utime + used.ru_stime:.1f} s of CPU")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
