"""The first release's flags, JSON keys, exit codes, protocols and saved games.

Scripts rely on them, so a change here needs its step in CHANGELOG.md. Keys may be added and
wording may change, so neither is pinned.
"""

import json
import shlex
import signal
import sys

from support import PATIENCE, ROOT, ProgramTest

DATA = ROOT / "tests/data/release-1"
TALLY = {"wins": int, "draws": int, "losses": int}
ODDS = {"win": float, "draw": float, "loss": float}
SEATS = {"as_first": ODDS, "as_second": ODDS}

OUR_BOT = """import sys
for question in sys.stdin:
    with open("heard", "a") as heard:
        heard.write(question)
    print("\\n" + question.split()[2].split(",")[0], flush=True)
"""
CODINGAME_BOT = """import sys
for last in sys.stdin:
    count = input()
    legal = [input() for _ in range(int(count))]
    with open("heard", "a") as heard:
        heard.write(last + count + "\\n" + ",".join(legal) + "\\n")
    print(legal[0], "any text", flush=True)
"""


class Promises(ProgramTest):
    def bot(self, source):
        (self.folder / "bot.py").write_text(source)
        return shlex.quote(sys.executable) + " -S bot.py"

    def saved(self, *flags, typed=""):
        """The lines of the game that `play` saves."""
        path = self.folder / "saved.txt"
        path.unlink(missing_ok=True)
        self.call(*flags, text=typed + "save saved.txt\n")
        return set(path.read_text().splitlines())

    def test_common_flags_go_before_or_after_the_command(self):
        flags = ["--game", "misere", "--seed", "1", "--time", "30", "--json"]
        for line in (["analyze", *flags], [*flags, "analyze"]):
            self.has(json.loads(self.call(*line).stdout), {"game": "misere"})
        for asking in (["--help"], ["help"], ["analyze", "--help"], ["--version"]):
            self.assertIn("tictactoe", self.call(*asking).stdout)

    def test_wrong_usage_and_bad_input_give_2(self):
        for line in (
            "--nothing",
            "--json",
            "--players 3",
            "--load missing.txt",
            "bot --json",
            "analyze B2 B2",
            "analyze --game chess",
            "analyze --time 0",
            "review",
            "solve --board XXX/XXX/...",
            "match hard",
            "check --game gomoku hard",
            "perft",
        ):
            with self.subTest(line):
                self.assertNotEqual(self.call(*line.split(), code=2).stderr, "")

    def test_signals_give_128_and_their_number(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            process = self.start("analyze", "-")
            process.stdin.write(b"B2\n")
            process.stdin.flush()
            process.stdout.readline()
            process.send_signal(number)
            self.assertEqual(process.wait(PATIENCE), 128 + number)

    def test_play(self):
        flags = "play --game misere --players 1 --mark O --first you --level hard --plain".split()
        wanted = {"tictactoe 1", "game: misere", "first: O", "mark: O", "level: hard"}
        self.assertLessEqual(wanted | {"starts: you"}, self.saved(*flags))
        two = ["--players", "2", "--mark", "X"]
        self.assertIn("moves: A1", self.saved(*two, "--numpad", typed="7\n"))
        self.assertIn("moves: B2 A1", self.saved(*two, "--speak", typed="5\nA1\n"))
        easy = ["--level", "easy", "--mark", "X"]
        for first in ("computer", "toss"):
            self.assertIn("starts: " + first, self.saved("--first", first, *easy))

    def test_saved_games_open_whole(self):
        for name in ("saved-game.txt", "saved-game-two-people.txt"):
            lines = set((DATA / name).read_text().splitlines())
            self.assertLessEqual(lines, self.saved("--load", DATA / name))
        self.call("--load", DATA / "saved-game-bot.txt", code=2)
        against = self.saved("--load", DATA / "saved-game-bot.txt", "--level", "easy")
        self.assertLessEqual({"game: 5,5,4", "level: easy"}, against)
        self.has(self.json("review", "--file", DATA / "saved-game-recorded.txt"), {"outcome": "X"})

    def test_analyze(self):
        found = self.json("analyze", "C3", "--board", "X../.O./...")
        self.has(found, {"game": "classic", "to_move": "O", "outcome": None, "value": "draw"})
        self.has(found, {"plies": None})
        self.has(found["moves"][0], {"move": str, "value": "draw", "plies": None, "reason": str})
        self.has(found["moves"][-1], {"value": "loss", "plies": 4})
        over = {"to_move": None, "outcome": "X", "value": None, "plies": None, "moves": []}
        self.has(self.json("analyze", "1,4,2,5,3"), over)
        large = self.json("analyze", "--game", "ultimate", "--time", "0.02")
        self.has(large, {"value": "unknown", "estimate": float})

    def test_analyze_a_stream(self):
        text = "B2\n\nx.o/.../... O\n1,5,9\nXO_-X-__O\nB2 B2\n1 2 3 4 5 6 7\n"
        out = self.call("analyze", "-", text=text, code=2).stdout
        lines = [json.loads(line) for line in out.splitlines()]
        self.assertEqual([line.get("to_move") for line in lines], [*"OOOX", None, None])
        self.has(lines[4], {"error": str})
        self.has(lines[5], {"outcome": "X"})

    def test_review(self):
        found = self.json("review", *"1593748")
        self.has(found, {"outcome": "X", "decisive": 3})
        self.has(found["moves"][0], {"verdict": "good", "better": [], "advice": None})
        error = found["moves"][3]
        self.has(error, {"move": "A3", "mark": "O", "verdict": "mistake"})
        self.has(error, {"reason": str, "advice": str})
        self.assertCountEqual(error["better"], ["A2", "B1", "B3", "C2"])
        self.has(self.json("review", "B2"), {"outcome": None, "decisive": None})

    def test_solve(self):
        found = self.json("solve", "B2", "--board", "XX./O../... O", "--memory", "16")
        self.has(found, {"value": "win", "move": str, "nodes": int, "seconds": float})
        self.has(self.json("solve", "--game", "ultimate", "--time", "0.02"), {"value": "unknown"})

    def test_match(self):
        found = self.json(*"match master random --games 6 --threads 2 --record games".split())
        self.has(found, {**TALLY, "games": 6, "losses": 0, "forfeits": {"a": 0, "b": 0}})
        self.has(found, {"score": float, "as_first": TALLY, "as_second": TALLY})
        low, high = found["interval"]
        self.assertTrue(low <= found["score"] <= high)
        self.assertEqual(len(list(self.folder.glob("games/game-0000[1-6].txt"))), 6)
        self.assertIsNotNone(self.json("review", "--file", "games/game-00001.txt")["outcome"])
        self.has(self.json("match", "master", "master"), {"games": 500, "draws": 500})
        self.call("match", "exit 1", "master", code=2)

    def test_check(self):
        found = self.json("check", "master", "--repeat", "2")
        self.has(found, {"bot": "master", "verdict": "flawless", "positions": int, "error": None})
        self.has(found, {"varies": bool, "sampled": False, "mistakes": [], "losing_game": None})
        self.has(found, {"against_random": SEATS, "best_against_random": SEATS})
        out = self.call("check", "random", "exit 1", "--json", code=1).stdout
        beaten, failed = map(json.loads, out.splitlines())
        self.has(beaten, {"verdict": "beatable", "losing_game": list})
        mistake = {"moves": list, "played": str, "better": list, "reason": str}
        self.has(beaten["mistakes"][0], mistake)
        self.has(failed, {"bot": "exit 1", "verdict": "failed", "error": str})

    def test_games_and_perft(self):
        games = {game["name"]: game for game in self.json("games")["games"]}
        names = "classic misere vanishing morris terni-lapilli picaria gomoku ultimate"
        for name in [*names.split(), "ultimate-majority"]:
            self.has(games[name], {"title": str, "rules": str})
        self.assertEqual(self.call("perft", "2").stdout, "72\n")
        self.assertEqual(self.json("perft", "2", "--game", "ultimate"), 720)

    def test_our_protocol(self):
        self.has(self.json("check", self.bot(OUR_BOT), code=1), {"verdict": "beatable"})
        heard = (self.folder / "heard").read_text().splitlines()
        self.assertIn(".../.../... X A1,A2,A3,B1,B2,B3,C1,C2,C3 -", heard)
        question = "X../.../... O A2,A3,B1,B2,B3,C1,C2,C3 A1"
        self.assertIn(question, heard)
        self.assertEqual(self.call("bot", "--level", "master", text=question + "\n").stdout, "B2\n")

    def test_codingames_protocol(self):
        bot = "codingame:" + self.bot(CODINGAME_BOT)
        found = self.json("match", bot, bot, "--games", "1", "--time", "30")
        self.has(found, {"games": 1, "forfeits": {"a": 0, "b": 0}})
        heard = (self.folder / "heard").read_text().splitlines()
        cells = [f"{row} {column}" for row in range(3) for column in range(3)]
        # The legal moves may come in any order, as they do from CodinGame's referee.
        offered, next_offered = heard[2].split(","), heard[5].split(",")
        self.assertEqual(heard[:2] + heard[3:5], ["-1 -1", "9", offered[0], "8"])
        self.assertCountEqual(offered, cells)
        self.assertCountEqual(next_offered, offered[1:])
