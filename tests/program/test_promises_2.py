"""What the second release added: commands, flags, JSON keys, protocols, routes and stores.

People rely on them, so a change here needs its step in CHANGELOG.md. The files in data/release-2
are as that release wrote them; the two databases are dumped as SQL.
"""

import csv
import json
import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

from online_support import ServerTest
from support import PATIENCE, PROGRAM, ROOT, SANDBOX_IF_ANY, ProgramTest

DATA = ROOT / "tests/data/release-2"
THEMES = """win block threat fork sets-up-fork stops-fork misses-win allows-win allows-fork four
open-four open-three double-three four-three blocks-three wins-board gives-board gives-free-move
makes-board-useless threatens-large-line blocks-large-line""".split()
FIRST_FREE = """def move(board, mark):
    return next((r, c) for r in range(3) for c in range(3) if board[r][c] is None)
"""
TERMINAL = "--numpad --plain --speak"
SERVING = "--host --port --data"
CONTEST = "--games --threads --openings --sprt --record --answers --cells"
FLAGS = {
    "play": "--board",
    "learn": TERMINAL,
    "puzzle": f"--theme --count {TERMINAL}",
    "invite": f"--name {TERMINAL} {SERVING}",
    "join": f"--name {TERMINAL}",
    "serve": SERVING,
    "solve": "--threads",
    "check": "--seat --threads --csv --answers --cells",
    "match": CONTEST,
    "tournament": f"{CONTEST} --csv",
    "bot": "--protocol",
}


def fields(saved_game):
    return dict(re.findall(r"^(\w+): (.*)$", saved_game, re.M))


class Commands(ProgramTest):
    def rows(self, *arguments, code=0):
        text = self.call(*arguments, "--csv", code=code).stdout
        self.assertEqual(text[0], "\ufeff")
        return list(csv.DictReader(text[1:].splitlines()))

    def test_every_flag_is_there(self):
        for command, flags in FLAGS.items():
            found = re.findall(r"^ +(--[a-z-]+)", self.call(command, "--help").stdout, re.M)
            self.assertLessEqual({*flags.split(), "--game", "--seed", "--time"}, set(found))

    def test_play_from_a_board(self):
        self.call("--players", "2", "--board", "X../.O./...", text="C3\nsave saved.txt\n")
        saved = fields((self.folder / "saved.txt").read_text())
        self.has(saved, {"board": "X../.O./...", "moves": "C3"})

    def test_lines_and_themes(self):
        fork = self.json("analyze", "A1", "B2", "C3", "A3")["moves"][0]
        self.has(fork, {"move": "C1", "line": list, "themes": ["block", "fork"]})
        self.has(self.json("review", *"1593748")["moves"][3], {"line": list, "themes": list})
        known = re.findall("[a-z-]+", self.call("puzzle", "--theme", "?", code=2).stderr)
        self.assertLessEqual(set(THEMES), set(known))

    def test_puzzle(self):
        out = self.call("puzzle", "--json", "--count", "2", "--theme", "fork", "--seed", "1").stdout
        first, _ = map(json.loads, out.splitlines())
        self.has(first, {"game": "classic", "board": str, "goal": "win", "plies": 3})
        self.has(first, {"solutions": list})
        self.assertIn("fork", first["themes"])

    def test_solve_on_threads(self):
        self.has(self.json("solve", "--game", "4,4,4", "--threads", "2"), {"value": "draw"})

    def test_match(self):
        level = self.json("match", "master", "master", "--openings", "3")
        self.has(level, {"games": 6, "distinct": int, "elo": 0, "sprt": None})
        (self.folder / "openings").write_text("B2 A1  # centre, corner\n\nA1\n")
        self.has(self.json("match", "hard", "hard", "--openings", "openings"), {"games": 4})
        self.has(self.json("match", "master", "random", "--sprt", "0,50"), {"sprt": "H1"})

    def test_tournament(self):
        line = ["tournament", "random", "master", "--games", "20", "--seed", "1"]
        best, _ = self.json(*line)["standings"]
        keys = {"bot": "master", "games": 20, "wins": int, "draws": int, "losses": 0}
        keys.update({"forfeits": 0, "score": float, "elo": float})
        self.has(best, keys)
        self.assertEqual(list(self.rows(*line)[0])[:8], list(keys))

    def test_check(self):
        (self.folder / "class").mkdir()
        (self.folder / "bot.py").write_text(FIRST_FREE)
        found = self.json("check", "bot.py:move", "--seat", "second", code=1)
        self.has(found, {"verdict": "beatable", "kind": "function", "seats": ["second"]})
        self.has(found, {"correct": int, "against_random": {"as_first": None}})
        shutil.copy(ROOT / "examples/flawed_bot.py", self.folder / "class")
        (row,) = self.rows("check", "class", "--threads", "1", *SANDBOX_IF_ANY, code=1)
        columns = "bot verdict kind seats positions correct mistakes sampled remark"
        self.assertEqual(list(row)[:9], columns.split())
        self.has(row, {"verdict": "beatable", "kind": "protocol", "seats": "first second"})

    def test_our_computer_speaks_codingames_protocol(self):
        out = self.call("bot", "--protocol", "codingame", text="-1 -1\n1\n1 1\n").stdout
        self.assertEqual(out.split()[:2], ["1", "1"])

    def test_gomocups_protocol_both_ways(self):
        brain = self.folder / "pbrain-tictactoe"
        brain.symlink_to(PROGRAM)
        said = subprocess.run(
            [brain, "--level", "easy"],
            input="START 15\nBEGIN\nYXSTOP\nEND\n",
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        ).stdout
        self.assertRegex(said, r"^OK\s+\d+,\d+\s+UNKNOWN")
        bot = f"gomocup:{PROGRAM} bot --protocol gomocup --level random"
        found = self.json("match", bot, "random", "--game", "9,9,5", "--games", "2", "--time", "30")
        self.has(found, {"games": 2, "forfeits": {"a": 0, "b": 0}})


class Stores(ProgramTest):
    def restore(self, name):
        folder = self.folder / "state/tictactoe"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        shutil.copy(DATA / name, folder)

    def test_saved_game_2_opens_whole(self):
        self.call("--load", DATA / "saved-game.txt", text="save saved.txt\n")
        lines = set((self.folder / "saved.txt").read_text().splitlines())
        self.assertLessEqual(set((DATA / "saved-game.txt").read_text().splitlines()), lines)

    def test_each_game_of_the_shelf_opens_with_the_score_of_its_series(self):
        stored = [fields(game) for game in (DATA / "shelf").read_text().split("===")[1:]]
        # The score of the series, less the game's own point.
        scores = ["0 1 0", "0 1 0", "2 1 0", "0 0 0", "2 1 0", "1 1 0", "2 0 0", "1 1 0"]
        opened = []
        for number in range(1, len(stored) + 1):
            self.restore("shelf")
            (self.folder / "saved.txt").unlink(missing_ok=True)
            typed = ["games", str(number), "save saved.txt"]
            self.at_terminal("--players", "2", "--mark", "X", typed=typed)
            opened.append(fields((self.folder / "saved.txt").read_text()))
        for game, score in zip(stored, scores):
            game.pop("streak", None)
            del game["starts"]  # That is about the next game, and belongs to the player.
            game["score"] = score
            self.assertTrue(any(game.items() <= each.items() for each in opened), (game, opened))

    def test_progress_is_shown_and_kept(self):
        self.restore("progress")
        said = self.at_terminal("learn", typed=["exam", "show"])
        self.assertRegex(said, r"Block\W+Done")
        self.assertIn("1 right", said)
        kept = (self.folder / "state/tictactoe/progress").read_text().splitlines()
        for line in ("lesson-block 1", "puzzles-classic 1", "exam-answer-....O.... 7"):
            self.assertIn(line, kept)


class Server(ServerTest):
    GAMES = json.loads((DATA / "games.json").read_text())

    def restore(self, dump, path, change):
        (self.folder / path).parent.mkdir(parents=True)
        with closing(sqlite3.connect(self.folder / path)) as database:
            database.executescript((DATA / dump).read_text() + change)

    def serve_stored_games(self):
        # A game is deleted 30 days after its last move.
        self.restore("games.sql", "data/games.sqlite", "UPDATE games SET moved_at = unixepoch();")
        self.serve()

    def choose(self, name):
        self.game, self.tokens = "/api/games/" + self.GAMES[name]["id"], self.GAMES[name]

    def test_stored_games_go_on(self):
        self.serve_stored_games()
        for name, game in self.GAMES.items():
            self.choose(name)
            self.has(self.state(), game["state"])
        self.choose("running")
        self.has(self.ask("O", "takeback"), {"moves": ["B2"], "asking": None})
        self.choose("resigned")
        self.has(self.ask("X", "rematch"), {"moves": [], "first": "O", "score": {"O": 1}})
        self.join(key="a-key-of-the-guest")
        self.choose("open")
        self.has(self.move("X", "E5", 0), {"moves": ["E5"]})

    def test_a_stored_seat_is_taken_again(self):
        self.serve_stored_games()
        self.choose("running")
        change = f"UPDATE seats SET link = replace(link, ':8033/', ':{self.port}/');"
        self.restore("seats.sql", "state/tictactoe/seats.sqlite", change)
        self.call("join", f"{self.url}#friend={self.tokens['id']}", text="C3\n")
        self.has(self.state(), {"moves": ["B2", "A1", "C3"]})

    def test_routes(self):
        self.serve()
        made = self.api("POST", "/api/games", {"game": "misere", "name": "Ann"}, status=201)
        self.has(made, {"id": str, "token": str, "mark": "X"})
        self.game, self.tokens = "/api/games/" + made["id"], {"X": made["token"]}
        stream = self.listen("X")
        start = {"game": "misere", "first": "X", "moves": [], "to_move": "X", "outcome": None}
        start.update({"names": {"X": "Ann", "O": None}, "present": {"X": True, "O": False}})
        start.update({"score": {"X": 0, "O": 0, "draw": 0}, "resigned": None, "asking": None})
        self.has(self.event(stream), start)
        self.join(name="Bo")
        self.has(self.event(stream), {"names": {"O": "Bo"}})
        for _ in range(2):  # A repeat succeeds, and changes nothing.
            self.has(self.move("X", "B2", 0), {"moves": ["B2"], "to_move": "O"})
        self.has(self.ask("X", "takeback"), {"asking": "X"})
        self.has(self.move("O", "A1", 1), {"asking": None})
        over = {"resigned": "O", "outcome": "X", "to_move": None, "score": {"X": 1}}
        self.has(self.ask("O", "resign"), over)
        self.has(self.ask("O", "rematch"), {"asking": "O"})
        self.has(self.ask("X", "rematch"), {"game": "misere", "first": "O", "moves": []})

    def test_refusals(self):
        self.serve()
        self.create()
        self.join()
        for path, body, token, status in (
            ("/api/games", "{", None, 400),
            (self.game + "/resign", None, "0" * 32, 401),
            ("/api/games/" + "0" * 32 + "/join", None, None, 404),
            (self.game + "/join", None, None, 409),
            (self.game + "/moves", {"move": "B2", "ply": 0}, self.tokens["O"], 409),
            ("/api/games", {"name": "n" * 2000}, None, 413),
        ):
            self.has(self.api("POST", path, body, token, status), {"error": str})

    def test_invite_prints_a_link(self):
        self.serve()
        said = self.call("invite", self.url, "--name", "Ann", "--game", "morris").stdout
        self.game = "/api/games/" + re.search(re.escape(self.url) + r"#friend=(\w+)", said)[1]
        self.has(self.state(), {"game": "morris", "names": {"X": "Ann"}})
        self.assertTrue(os.path.exists(self.folder / "state/tictactoe/seats.sqlite"))
