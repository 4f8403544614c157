"""`serve`, over real connections."""

import concurrent.futures
import resource
import signal
import socket
import sqlite3
import subprocess
import sys
import unittest
from contextlib import closing

from online_support import ServerTest
from support import PATIENCE, PROGRAM

linux_only = unittest.skipUnless(sys.platform == "linux", "It uses Linux's tools.")


class Serving(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.create(name="Ann")
        self.join(name="Bo")

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def test_a_stream_follows_the_game_and_sees_a_player_leave(self):
        watcher = self.listen()
        self.assertEqual(self.event(watcher)["names"], {"X": "Ann", "O": "Bo"})
        player = self.listen("O")
        self.assertTrue(self.event(watcher)["present"]["O"])
        self.assertEqual(self.move("X", "B2", 0), self.event(watcher))
        player.close()
        self.assertFalse(self.event(watcher)["present"]["O"])

    def test_an_acknowledged_move_survives_a_kill(self):
        moves = ["A1", "A2", "B1", "B2", "C1"]
        for ply, move in enumerate(moves):
            self.move("XO"[ply % 2], move, ply)
            self.kill_server()
            self.serve()
            self.assertEqual(self.state()["moves"], moves[: ply + 1])
        self.assertEqual(self.state()["outcome"], "X")

    @linux_only
    def test_a_full_disk_refuses_the_move_and_harms_nothing(self):
        self.move("X", "B2", 0)
        stream = self.listen()
        self.event(stream)
        usual = resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        self.assertIn("cannot store", self.move("O", "A1", 1, status=503)["error"])
        self.api("POST", "/api/games", status=503)
        self.assertEqual(self.state()["moves"], ["B2"])
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, usual)
        self.move("O", "C3", 1)
        self.assertEqual(self.event(stream)["moves"], ["B2", "C3"])
        self.kill_server()
        self.serve()
        self.assertEqual(self.state()["moves"], ["B2", "C3"])

    def test_of_requests_made_at_once_exactly_one_counts(self):
        self.create()
        cells = [column + row for column in "ABC" for row in "123"]

        def join(_):
            return self.send("POST", self.game + "/join").status

        def move(cell):
            body = {"move": cell, "ply": 0}
            return self.send("POST", self.game + "/moves", body, self.tokens["X"]).status

        with concurrent.futures.ThreadPoolExecutor(len(cells)) as pool:
            self.assertEqual(sorted(pool.map(join, cells)), [200] + [409] * 8)
            statuses = list(pool.map(move, cells))
        self.assertEqual(sorted(statuses), [200] + [409] * 8)
        self.assertEqual(self.state()["moves"], [cells[statuses.index(200)]])

    def test_silent_slow_and_garbled_clients_hold_up_nobody(self):
        for sent in [b"", b"GET /ap", b"POST /api/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n{",
                     f"GET {self.game}/events HTTP/1.1\r\n\r\n".encode(), b"\0\xff\r\n\r\n"]:
            for _ in range(20):
                self.connect().sendall(sent)
        self.assertEqual(self.move("X", "B2", 0)["moves"], ["B2"])

    def test_a_long_body_is_refused_however_it_comes(self):
        for body in (b" " * 1025, b" " * 2_000_000, iter([b" " * 1000] * 50)):
            self.assertIn("1024", self.api("POST", "/api/games", body, status=413)["error"])
        self.api("POST", "/api/games", status=413, **{"Content-Length": str(10**12)})

    def test_a_caller_behind_a_proxy_has_quotas(self):
        def create(address):
            return self.send("POST", "/api/games", **{"X-Forwarded-For": address})

        statuses = []
        for _ in range(510):
            with create("192.0.2.1") as response:
                statuses.append(response.status)
        self.assertEqual(statuses[:500], [201] * 500)
        self.assertIn(429, statuses)
        self.assertEqual(create("192.0.2.2").status, 201)

    def test_past_its_connections_the_server_hangs_up_at_once(self):
        self.kill_server()
        self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40)))
        streams = [self.listen() for _ in range(8)]
        self.assertEqual(self.connect().recv(1), b"")
        self.assertEqual(self.event(streams[0])["moves"], [])

    def test_no_token_is_stored_shown_or_logged(self):
        shown = str(self.move("X", "B2", 0)) + str(self.event(self.listen("O")))
        stored = b"".join(file.read_bytes() for file in (self.folder / "data").iterdir())
        self.assertIn(b"Ann", stored)
        self.server.send_signal(signal.SIGTERM)
        logged = b"".join(self.server.communicate(timeout=PATIENCE))
        self.assertEqual(self.server.returncode, 128 + signal.SIGTERM, logged)
        for token in self.tokens.values():
            self.assertNotIn(token.encode(), shown.encode() + stored + logged)
        self.assertEqual((self.folder / "data/games.sqlite").stat().st_mode & 0o077, 0)

    def test_it_says_how_to_open_it_and_why_it_cannot_start(self):
        self.assertIn(b"--host 0.0.0.0", self.server.stdout.readline())
        self.assertIn("--port", self.call("serve", "--port", str(self.port), code=2).stderr)
        (self.folder / "games.sqlite").write_text("My notes. " * 100)
        refused = self.call("serve", "--port", "0", "--data", ".", code=2)
        self.assertIn("not a database", refused.stderr)
        self.assertEqual((self.folder / "games.sqlite").read_text(), "My notes. " * 100)

    @linux_only
    def test_the_main_program_loads_none_of_its_libraries(self):
        loaded = subprocess.check_output(["ldd", PROGRAM], text=True)
        self.assertIn("ncurses", loaded)
        self.assertNotRegex(loaded, "curl|sqlite|sodium|microhttpd|qrencode")

    def test_a_browsers_cookies_are_no_obstacle(self):
        self.create()
        cookies = "; ".join(f"name{number}={'v' * 500}" for number in range(16))
        self.api("GET", self.game, Cookie=cookies)

    def test_a_second_server_on_one_folder_warns(self):
        second = self.start("serve", "--port", "0", "--data", "data")
        second.stdout.readline()
        self.assertIn(b"Another server", second.stdout.readline())
        self.assertNotIn(b"Another server", self.server.stdout.readline())

    def test_a_locked_database_refuses_writes_and_still_reads(self):
        self.create()
        with closing(sqlite3.connect(self.folder / "data/games.sqlite")) as database:
            database.execute("BEGIN IMMEDIATE")
            self.move("X", "B2", 0, status=503)
            self.assertEqual(self.state()["moves"], [])
        self.move("X", "B2", 0)

    def test_ctrl_c_while_streams_are_being_opened(self):
        self.create()
        self.server.send_signal(signal.SIGSTOP)
        for _ in range(50):
            caller = socket.create_connection(("127.0.0.1", self.port))
            self.addCleanup(caller.close)
            caller.sendall(f"GET {self.game}/events HTTP/1.1\r\nHost: here\r\n\r\n".encode())
        self.server.send_signal(signal.SIGINT)
        self.server.send_signal(signal.SIGCONT)
        self.assertEqual(self.server.wait(PATIENCE), 130)
