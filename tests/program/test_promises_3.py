"""What version 1.1 added: grade, rubrics, languages, routes and stores.

People rely on them, so a change here needs its step in CHANGELOG.md. The files in data/release-3
are as that release wrote them; the database is dumped as SQL.
"""

import csv
import json
import re
import shutil
import sqlite3
from contextlib import closing

from assignments import cs50, in_c
from online_support import ServerTest
from support import ROOT, ProgramTest

DATA = ROOT / "tests/data/release-3"
CRITERIA = """runs board turns wins winner last-move tie stops taken-cell out-of-range junk again
computer""".split()
FUNCTIONS = "player actions result winner terminal utility minimax".split()
FLAGS = """--class --rubric --feedback --csv --json --gradescope --entry --answers --cells --threads
--time --no-sandbox --seed --lang""".split()
MISSES_LAST_MOVE = in_c(has_won="won(m) && moves < 9")


def lines_of(text):
    return set(text.splitlines())


class Grade(ProgramTest):
    def grade(self, *arguments, code=1):
        return self.call("grade", *arguments, "--no-sandbox", code=code).stdout

    def test_every_flag_is_there(self):
        found = re.findall(r"^ +(--[a-z-]+)", self.call("grade", "--help").stdout, re.M)
        self.assertLessEqual(set(FLAGS), set(found))

    def test_json(self):
        self.write("lab5/src/game.c", MISSES_LAST_MOVE)
        marks = json.loads(self.grade("lab5", "--json", "--entry", "game.c", "--cells", "1-9"))
        self.has(marks, {"submission": "lab5", "kind": "console", "entry": "src/game.c"})
        self.has(marks, {"points": 11, "out_of": 12})
        self.assertLessEqual(set(CRITERIA), set(marks["criteria"]))
        failure = {"result": "fail", "inputs": list, "expected": str, "got": str}
        self.has(marks["criteria"], {"last-move": failure, "tie": {"result": "pass"}})
        self.has(marks["criteria"], {"computer": {"result": "absent"}})
        essay = json.loads(self.grade(self.write("essay.pdf", ""), "--json"))
        self.has(essay, {"kind": None, "criteria": {"runs": {"result": "unknown", "cause": str}}})

    def test_a_class_as_csv_with_feedback(self):
        self.write("class/Al Li_103_assignsubmission_file_/game.c", in_c())
        self.write("class/Bo Ng_104_assignsubmission_file_/tictactoe.py", cs50())
        text = self.grade("--class", "class", "--csv", "--feedback", "back", code=0)
        self.assertEqual(text[0], "\ufeff")
        game, module = csv.DictReader(text[1:].splitlines())
        columns = ["submission", "points", "out_of", "review", "kind", "entry", *CRITERIA]
        columns += ["unbeatable", *(name for name in FUNCTIONS if name != "winner"), "remark"]
        self.assertEqual(list(game)[: len(columns)], columns)
        self.has(game, {"submission": "Al Li_103", "points": "12", "out_of": "12", "wins": "pass"})
        self.has(module, {"kind": "cs50", "review": "false", **dict.fromkeys(FUNCTIONS, "pass")})
        self.assertTrue((self.folder / "back/Al Li_103.txt").exists())

    def test_a_rubric_and_gradescope(self):
        self.write("game.c", MISSES_LAST_MOVE)
        flags = ("--rubric", DATA / "rubric.txt")
        self.has(json.loads(self.grade("game.c", *flags, "--json")), {"points": 40, "out_of": 47.5})
        results = json.loads(self.grade("game.c", *flags, "--gradescope"))
        self.has(results, {"score": 40, "output": str})
        self.assertCountEqual(
            [(test["score"], test["max_score"]) for test in results["tests"]],
            [(30, 30), (0, 2.5), (10, 10), (0, 5)],
        )


class Commands(ProgramTest):
    def test_languages_and_summaries(self):
        english = self.json("review", *"1593748")["moves"][3]["summary"]
        for code in ("es", "fr", "pt", "ru", "zh", "ar", str(ROOT / "po/fr.po")):
            other = self.json("review", *"1593748", "--lang", code)["moves"][3]["summary"]
            self.assertNotEqual(other, english)
        self.has(self.json("analyze", "B2")["moves"][0], {"summary": str})

    def test_check_says_whether_it_checked(self):
        self.has(self.json("check", "master"), {"checked": True})
        head = self.call("check", "master", "--csv").stdout.splitlines()[0]
        self.assertEqual(head.split(",")[9], "checked")


class Stores(ProgramTest):
    def test_saved_game_3_opens_whole(self):
        self.call("--load", DATA / "saved-game.txt", text="save saved.txt\n")
        saved = (self.folder / "saved.txt").read_text()
        self.assertLessEqual(lines_of((DATA / "saved-game.txt").read_text()), lines_of(saved))

    def test_each_game_of_shelf_2_opens_and_stays(self):
        stored = re.split("^=== game.*\n", (DATA / "shelf").read_text(), flags=re.M)[1:]
        state = self.folder / "state/tictactoe"
        state.mkdir(parents=True)
        for number, game in list(enumerate(stored, 1))[1:]:  # The first needs its server.
            shutil.copy(DATA / "shelf", state)
            typed = ["games", str(number), f"save {number}.txt", "new", "B2"]
            said = self.at_terminal("--players", "2", "--mark", "X", typed=typed)
            self.assertRegex(said, "1\\. .*Ann")
            saved = (self.folder / f"{number}.txt").read_text()
            self.assertLessEqual(lines_of(game), lines_of(saved))
            self.assertLessEqual(lines_of("".join(stored)), lines_of((state / "shelf").read_text()))


class Server(ServerTest):
    GAMES = json.loads((DATA / "games.json").read_text())

    def choose(self, name):
        self.game, self.tokens = "/api/games/" + self.GAMES[name]["id"], self.GAMES[name]

    def test_stored_games_go_on_however_late_it_is(self):
        (self.folder / "data").mkdir()
        with closing(sqlite3.connect(self.folder / "data/games.sqlite")) as database:
            database.executescript((DATA / "games.sql").read_text())
            database.executescript("UPDATE games SET moved_at = moved_at - 10 * 365 * 86400")
        self.serve()
        for name, game in self.GAMES.items():
            self.choose(name)
            self.has(self.state(), game["state"])
        self.choose("rematch")
        agreed = self.api("POST", self.game + "/rematch", {"game": "misere"}, self.tokens["O"])
        self.has(agreed, {"game": "misere", "moves": [], "score": {"X": 1}, "next_game": None})

    def test_routes(self):
        self.serve()
        self.create()
        self.join()
        named = self.api("POST", self.game + "/name", {"name": "Bo"}, self.tokens["O"])
        self.has(named, {"names": {"O": "Bo"}})
        body = {"move": "B2", "ply": 0, "revision": named["revision"]}
        for _ in range(2):
            moved = self.api("POST", self.game + "/moves", body, self.tokens["X"])
            self.has(moved, {"moves": ["B2"], "revision": named["revision"] + 1})
        self.api("POST", self.game + "/resign", {"revision": 99}, self.tokens["X"], 409)
        self.has(self.ask("X", "takeback"), {"asking": "X"})
        self.has(self.ask("O", "decline"), {"asking": None, "moves": ["B2"]})
