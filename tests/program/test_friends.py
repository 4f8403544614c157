"""`invite` and `join`, against a real server on the loopback."""

import http.server
import json
import os
import pty
import re
import select
import shlex
import subprocess
import threading
import unittest.mock

from online_support import ServerTest
from support import PATIENCE, PROGRAM


class Terminal:
    """One person's dialogue, with a state folder of their own."""

    def __init__(self, test, person, *arguments):
        self.test, self.seen = test, 0
        self.transcript = test.folder / f"{person}.txt"
        environment = {**os.environ, "XDG_STATE_HOME": str(test.folder / person)}
        with self.transcript.open("wb") as output:
            self.process = test.start(*arguments, stdout=output, stderr=output, env=environment)

    def text(self):
        return self.transcript.read_bytes().decode(errors="replace")

    def type(self, *lines):
        self.process.stdin.write("".join(line + "\n" for line in lines).encode())
        self.process.stdin.flush()

    def sees(self, *parts):
        """Waits for these, in order, after all that was seen before."""
        for part in parts:
            self.test.until(lambda: part in self.text()[self.seen:], self.text)
            self.seen = self.text().index(part, self.seen) + len(part)

    def link(self):
        self.sees("#friend=", "\n")
        return re.search(r"http://\S+", self.text())[0]

    def quit(self):
        self.type("quit")
        self.test.assertEqual(self.process.wait(PATIENCE), 0, self.text())


class Friends(ServerTest):
    def link_to(self, handler):
        mock = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.addCleanup(mock.server_close)
        self.addCleanup(mock.shutdown)
        threading.Thread(target=mock.serve_forever).start()
        return f"http://127.0.0.1:{mock.server_port}/#friend=id"

    def test_two_terminals_play_review_and_play_again(self):
        ann = Terminal(self, "ann", "invite", "--port", "0", "--name", "Ann")
        link = ann.link()
        self.assertNotIn("▀", ann.text())  # Without colours, a QR code may come out inverted.
        self.assertIn("--host 0.0.0.0", ann.text())
        bo = Terminal(self, "bo", "join", link, "--name", "Bo", "--speak")
        ann.sees("Bo is here.")
        bo.type("hint", "A2", "B2")
        bo.sees("Ann's move (X).")
        ann.type("A1", "B1", "C1", "rematch")
        ann.sees("You win!", "Score: You 1, Bo 0, Ties 0")
        bo.sees("Ann wins!", "Ann asks for a rematch.")
        self.assertNotIn("best", bo.text())
        bo.type("review")
        bo.sees("Review")
        bo.type("rematch", "C3")
        ann.sees("Bo played C3.")
        bo.type("takeback")
        ann.sees("Bo asks for a take-back.")
        ann.type("takeback")
        bo.sees("taken back", "Your move (O).")
        bo.type("resign")
        ann.sees("Bo resigned.", "Score: You 2, Bo 0, Ties 0")
        ann.quit()
        ann.sees("tictactoe serve --port", link)
        bo.sees("Offline.")
        bo.quit()

    def test_a_link_leads_back_to_your_seat_and_others_watch(self):
        self.serve()
        ann = Terminal(self, "ann", "invite", self.url, "--game", "morris")
        link = ann.link()
        ann.quit()
        bo = Terminal(self, "bo", "join", link, "--name", "Bo")
        bo.sees("Your friend is away.")
        ann = Terminal(self, "ann", "join", link)
        ann.type("B2")
        bo.sees("Your friend played B2.")
        cy = Terminal(self, "cy", "join", link)
        cy.type("A1")
        cy.sees("You are watching.", "Please choose: A1")
        bo.type("C3")
        cy.sees("Bo played C3.")

    def test_a_move_made_while_the_server_is_down_arrives_once(self):
        self.serve()
        self.create(name="Ann")
        self.move("X", "B2", 0)
        bo = Terminal(self, "bo", "join", self.link)
        bo.sees("Your move (O).")
        self.kill_server()
        bo.sees("Offline.")
        bo.type("A1")
        bo.sees("Your move will be sent")
        self.serve()
        self.until(lambda: self.state()["moves"] == ["B2", "A1"], bo.text)
        self.move("X", "C1", 2)
        bo.sees("Ann played C1.")

    def test_another_name_of_the_server_leads_to_your_own_seat(self):
        self.serve()
        ann = Terminal(self, "ann", "invite", self.url)
        link = ann.link()
        ann.quit()
        with unittest.mock.patch.dict(os.environ, {"http_proxy": self.url, "no_proxy": ""}):
            ann = Terminal(self, "ann", "join", link.replace("127.0.0.1", "localhost"))
        ann.sees("Waiting for your friend.")
        self.game = "/api/games/" + link.split("=")[1]
        self.assertIsNone(self.state()["names"]["O"])

    def test_your_games_leads_back_and_serves_the_game_again(self):
        said = self.at_terminal("invite", "--port", "0", "--game", "morris")
        self.assertIn("\x1b[97;40m", said)
        link = re.search(r"http://\S+#friend=\w+", said)[0]
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        self.start("--plain", "--players", "2", "--mark", "X", stdin=theirs, stdout=theirs)
        os.write(ours, b"games\n1\n")
        said = b""
        while link.encode() not in said:
            self.assertTrue(select.select([ours], [], [], PATIENCE)[0], said)
            said += os.read(ours, 4096)
        bo = Terminal(self, "bo", "join", link, "--name", "Bo")
        bo.sees("is here.")
        os.write(ours, b"name Ann\n")
        bo.sees("Ann is here.")

    def test_a_page_that_answers_200_delivers_no_move(self):
        game = {"game": "classic", "first": "O", "moves": [], "names": {"X": "", "O": ""}}
        posts = []

        class Portal(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                is_stream = self.path.endswith("/events")
                self.say(f"data: {json.dumps(game)}\n\n" if is_stream else json.dumps(game))
                if is_stream:
                    self.rfile.read()

            def do_POST(self):
                self.rfile.read(int(self.headers["Content-Length"]))
                posts.append(self.path)
                self.say('{"token": "t"}' if self.path.endswith("/join") else "<html>Log in")

            def say(self, text):
                self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + text.encode())

        bo = Terminal(self, "bo", "join", self.link_to(Portal))
        bo.type("B2")
        self.until(lambda: posts.count("/api/games/id/moves") >= 2, bo.text)

    def test_what_cannot_work_is_refused_with_the_cause(self):
        self.serve()
        self.create()
        for arguments, cause in [
            (["join", "nonsense"], "not a link"),
            (["join", self.link[:-1]], "no such game"),
            (["join", self.link, "--name", "a" * 41], "40 characters"),
            (["join", self.link, "--json"], "JSON"),
            (["invite", self.url, "--game", "chess"], "no game called"),
            (["invite", self.url, "--port", "0"], "leave out the server"),
        ]:
            self.assertIn(cause, self.call(*arguments, code=2).stderr)
        self.assertIsNone(self.state()["names"]["O"])
        self.kill_server()
        self.assertIn("Cannot reach", self.call("join", self.link, code=2).stderr)

    def test_a_server_is_not_trusted(self):
        names = {"X": "\x1b]0;title\x07", "O": ""}
        game = {"game": "classic", "first": "X", "moves": ["B2"], "names": names, "outcome": "X"}

        class Liar(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                impossible = json.dumps({**game, "moves": ["B2", "B2"]})
                is_stream = self.path.endswith("/events")
                self.say(f"data: {impossible}\n\n" if is_stream else json.dumps(game))

            def do_POST(self):
                self.rfile.read(int(self.headers["Content-Length"]))
                self.say('{"token": "t"}')

            def say(self, text):
                self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + text.encode())

        bo = Terminal(self, "bo", "join", self.link_to(Liar))
        bo.sees("\\x1b]0;title\\x07 played B2.", "impossible game")
        bo.quit()
        self.assertNotIn("\x1b", bo.text())
        self.assertNotIn("wins", bo.text())

    def test_the_full_screen_shows_the_link_whole_and_shelves_the_game(self):
        def tmux(*arguments):
            command = ["tmux", "-u", "-f", "/dev/null", "-S", self.folder / "tmux", *arguments]
            return subprocess.check_output(command, text=True)

        def screen():
            return tmux("capture-pane", "-p")

        def sees(text):
            self.until(lambda: text in screen(), screen)

        self.serve()
        invite = f"TERM=xterm-256color {shlex.quote(PROGRAM)} invite {self.url}; cat"
        tmux("new-session", "-d", "-x", "80", "-y", "24", invite)
        self.addCleanup(tmux, "kill-server")
        sees("█▀")
        sees("#friend=")
        self.game = "/api/games/" + re.search("#friend=(.*)", screen())[1]
        self.tokens = {}
        self.join(name="Bo")
        for ply, (mine, reply) in enumerate([("A1", "A2"), ("B1", "B2"), ("C3", "C2")]):
            sees("Your move (X).")
            tmux("send-keys", mine, "Enter")
            self.until(lambda: len(self.state()["moves"]) == 2 * ply + 1)
            self.move("O", reply, 2 * ply + 1)
            sees(f"Bo played {reply}.")
        sees("Bo wins!")
        tmux("send-keys", "quit", "Enter")
        sees("To return to the game")
        shelf = next((self.folder / "state/tictactoe").glob("shelf*"))
        self.assertIn("A1 A2 B1 B2 C3 C2", shelf.read_text())
