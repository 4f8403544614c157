"""Openings, tests and tournaments; the other protocols, both ways; and our own limits."""

import csv
import io
import json
import os
import resource
import sys
import unittest

from support import BUILD, PATIENCE, PROGRAM, ROOT, ProgramTest

FLAWED = f"{sys.executable} {ROOT}/examples/flawed_bot.py"
STARTER = str(BUILD / "examples/starter_bot")
SLOW = ("--time", "60")  # So that a busy machine causes no forfeit.
NO_FORFEITS = {"a": 0, "b": 0}

# A brain that takes the first free cell of the board as it knows it, and logs what it obeys. Its
# arguments name its habits.
BRAIN = r"""
import sys, time

habits = sys.argv[1:]
log = open("log", "a", buffering=1)
deaf = False


def say(text):
    print(text, end="\r" if "cr" in habits else "\r\n", flush=True)


def move():
    global deaf
    x, y = next((x, y) for y in range(height) for x in range(width) if (x, y) not in stones)
    say("MESSAGE 1,1 looks good")
    say("thinking")
    if "suggest" in habits:
        say(f"SUGGEST {x},{y}")
        assert input().split() == ["PLAY", f"{x},{y}"]
    stones.add((x, y))
    say(f"{x} {y}" if "spaces" in habits else f"{x},{y}")
    deaf = "deaf" in habits


for line in sys.stdin:
    if deaf:
        deaf = False
        continue
    log.write(line)
    word, *rest = line.replace(",", " ").split()
    if word in ("START", "RECTSTART"):
        width, height, stones = int(rest[0]), int(rest[-1]), set()
        say("ERROR only 20" if "picky" in habits else "OK")
    elif word == "BEGIN":
        assert not stones
        move()
    elif word == "TURN":
        stones.add(tuple(map(int, rest)))
        move()
    elif word == "BOARD":
        assert not stones
        while (stone := input().strip()) != "DONE":
            log.write(stone + "\n")
            stones.add(tuple(map(int, stone.split(",")[:2])))
        move()
    elif word == "END":
        if "tidy" in habits:
            time.sleep(0.5)
            log.write("tidied\n")
        break
    elif word == "RESTART" and "old" not in habits:
        stones = set()
        say("OK")
    elif word == "ABOUT" and "old" not in habits:
        say('5 in a row, by name="Mock"')
    elif word != "INFO":
        say("UNKNOWN")
"""

# It answers with the first move on offer, and then its argument.
CODINGAME = """
while read -r _ && read -r count; do
  read -r move
  while [ "$count" -gt 1 ]; do read -r _; count=$((count - 1)); done
  $2
  echo "$move$1"
done
"""


def limit(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


class Figures(ProgramTest):
    def test_repeats_are_named_and_openings_end_them(self):
        text = self.call("match", FLAWED, STARTER, "--games", "200", *SLOW).stdout
        self.assert_in_order(text, "Games repeat", "2 different games", "--openings")
        result = self.json("match", FLAWED, STARTER, "--games", "200", *SLOW)
        self.assertEqual([result[key] for key in ("distinct", "elo", "sprt")], [2, None, None])
        self.assertLess(result["interval"][0], 0.5)

        result = self.json("match", FLAWED, STARTER, "--openings", "40", "--seed", "1", *SLOW)
        self.assertEqual(result["games"], 80)
        self.assertGreater(result["distinct"], 60)
        self.assertAlmostEqual(1 / (1 + 10 ** (-result["elo"] / 400)), result["score"])

    def test_a_file_of_openings(self):
        (self.folder / "starts").write_bytes(b"\xef\xbb\xbf# Two\r\nB2 A1\r\n\r\n1,2,3")
        self.call("match", "easy", "hard", "--openings", "starts", "--record", "games")
        games = [path.read_text() for path in sorted((self.folder / "games").iterdir())]
        self.assertEqual(len(games), 4)
        for game, moves, x in zip(games, ["B2 A1"] * 2 + ["A1 A2 A3"] * 2, ["easy", "hard"] * 2):
            self.assert_in_order(game, "moves: " + moves, "# X: " + x)

    def test_a_sequential_test_runs_until_it_is_decided(self):
        close = self.json("match", "easy", "easy", "--sprt", "0,5", "--seed", "1")
        self.assertEqual(close["sprt"], "H0")
        self.assertGreater(close["games"], 500)
        self.assertEqual(self.json("match", "hard", "easy", "--sprt", "-5,5")["sprt"], "H1")
        text = self.call("match", "easy", "easy", "--sprt", "0,5", "--games", "9").stdout
        self.assert_in_order(text, "10 games", "undecided")

    def test_bad_flags_are_refused_with_the_cause(self):
        (self.folder / "over").write_text("B2\n1 4 2 5 3\n")
        (self.folder / "empty").write_text("# Nothing\n")
        for flag, value, cause in (
            ("--sprt", "5", "such as 0,10"),
            ("--sprt", "5,0", "the lower first"),
            ("--sprt", "nan,1", "such as 0,10"),
            ("--sprt", "0,inf", "to 2000"),
            ("--openings", "0", "from 1 to"),
            ("--openings", "5000", "could be found in classic"),
            ("--openings", "missing", "No such file"),
            ("--openings", "over", "Line 2: These moves end the game"),
            ("--openings", "empty", "It has none"),
            ("--openings", "/dev/zero", "64 KiB"),
        ):
            self.assertIn(cause, self.call("match", "easy", "easy", flag, value, code=2).stderr)


class Tournament(ProgramTest):
    BOTS = ("tournament", "random", "=broken", "master", "medium", "--games", "20", "--seed", "1")

    def test_the_standings_in_three_forms(self):
        standings = self.json(*self.BOTS)["standings"]
        self.assertEqual(
            [(row["bot"], row["games"], row["forfeits"]) for row in standings],
            [("master", 60, 0), ("medium", 60, 0), ("random", 60, 0), ("=broken", 60, 60)],
        )
        self.assertEqual(*[sum(row[key] for row in standings) for key in ("wins", "losses")])
        self.assertAlmostEqual(sum(row["elo"] for row in standings), 0, delta=0.05)
        self.assertEqual(standings, self.json(*self.BOTS, "--threads", "3")["standings"])

        text = self.call(*self.BOTS, "--csv").stdout.removeprefix("\ufeff")
        rows = list(csv.DictReader(io.StringIO(text)))
        self.assertEqual(list(rows[0]), list(standings[0]))
        self.assertEqual([float(row["elo"]) for row in rows], [s["elo"] for s in standings])
        self.assertFalse(rows[3]["bot"].startswith("="))

        done = self.call(*self.BOTS)
        self.assertRegex(done.stdout, r"\n4  =broken +0 +0 +0 +-\n")
        self.assert_in_order(done.stderr, '"=broken" forfeited 60 games', "no such command")

    def test_every_game_is_recorded(self):
        bots = (FLAWED, STARTER, "easy")
        result = self.json("tournament", *bots, "--openings", "2", "--record", "g", *SLOW)
        self.assertEqual([(s["games"], s["forfeits"]) for s in result["standings"]], [(8, 0)] * 3)
        self.assertEqual(max(os.listdir(self.folder / "g")), "game-00012.txt")

    def test_a_record_opens_with_its_bots_and_its_result(self):
        self.call("match", "master", "random", "--games", "1", "--seed", "1", "--record", "g")
        saved = (self.folder / "g/game-00001.txt").read_text()
        self.assert_in_order(saved, "name1: master", "name2: random", "# Result: X wins")
        self.assertIn("master", self.call("--load", "g/game-00001.txt").stdout)

    def test_the_pairs_add_up_to_the_standings(self):
        result = self.json("tournament", "easy", "random", "master", "--games", "10")
        self.assertEqual(len(result["pairs"]), 6)
        for standing in result["standings"]:
            own = [pair["wins"] for pair in result["pairs"] if pair["a"] == standing["bot"]]
            self.assertEqual(sum(own), standing["wins"])

    def test_a_class_of_first_bots_needs_no_advice(self):
        manual = (ROOT / "docs/bots.md").read_text()
        first_bot = manual.split("```python\n")[1].split("```")[0]
        self.write("class/ann.py", first_bot)
        self.write("class/bob.js", "const move = (board) => board.flat().lastIndexOf(null);")
        result = self.json("tournament", "class", "--games", "2", *SLOW)
        self.assertEqual([(s["games"], s["forfeits"]) for s in result["standings"]], [(2, 0)] * 2)

        self.write("other/ann.py", first_bot.replace("def move", "def choose"))
        self.write("other/bob/bot.py", first_bot.replace("def move", "def choose"))
        self.write("other/bob/main.py", "print(input())")
        self.assertEqual(self.call("check", "other:choose", code=1).stdout.count("beatable"), 2)

    def test_a_tournament_without_a_game_is_an_error(self):
        for name in ("ann", "bob"):
            self.write(f"class/{name}.py", "def move(board, cell):\n    board[0][0] = cell")
        said = self.call("tournament", "class", code=2).stderr
        self.assert_in_order(said, "returned None", "FOLDER:FUNCTION", "No game was played")

    def test_one_player_is_too_few(self):
        self.assertIn("two players or more", self.call("tournament", "easy", code=2).stderr)


class OurTrouble(ProgramTest):
    def test_too_few_files_forfeit_nothing(self):
        flags = ("--threads", "64", "--games", "2000", *SLOW)
        done = self.call(
            "match", STARTER, STARTER, *flags, code=2, preexec_fn=limit(resource.RLIMIT_NOFILE, 32)
        )
        self.assert_in_order(done.stderr, "open files", "fewer threads")

    @unittest.skipUnless(sys.platform == "linux", "Only Linux keeps to this limit")
    def test_too_little_memory_forfeits_nothing(self):
        little = limit(resource.RLIMIT_AS, 300_000_000)
        if self.start("--version", preexec_fn=little).wait(PATIENCE) != 0:
            self.skipTest("A sanitizer needs all the address space")
        flags = ("--game", "ultimate", "--threads", "200", "--time", "0.05")
        done = self.call("match", "master", "master", *flags, code=2, preexec_fn=little)
        self.assertIn("fewer threads", done.stderr)

    def test_two_matches_share_a_folder(self):
        # Each waits at its first move for the other, so both have seen the folder empty.
        meet = "touch {}; until [ -e a ] && [ -e b ]; do sleep 0.01; done; exec " + STARTER
        flags = ("easy", "--games", "300", "--threads", "2", "--record", "games", *SLOW)
        for process in [self.start("match", meet.format(name), *flags) for name in "ab"]:
            self.assertEqual(process.wait(PATIENCE), 0)
        games = [path.read_text() for path in (self.folder / "games").iterdir()]
        self.assertEqual([sum(f"touch {name}" in g for g in games) for name in "ab"], [300, 300])


class Gomocup(ProgramTest):
    def play(self, habits, *flags, game="7,6,5", code=0):
        (self.folder / "brain.py").write_text(BRAIN)
        (self.folder / "log").write_text("")
        brain = f"gomocup:{sys.executable} brain.py {habits}"
        flags = ("--game", game, "--seed", "1", "--json", *SLOW, *flags)
        done = self.call("match", brain, "random", *flags, code=code)
        return done, (self.folder / "log").read_text().splitlines()

    def test_a_brain_is_told_the_rule_the_time_and_the_opening(self):
        (self.folder / "starts").write_text("A3 B1 G2")
        _, log = self.play("", "--openings", "starts")
        self.assert_in_order(
            "|".join(log),
            "RECTSTART 6,7|",
            "INFO rule 0|",
            "INFO timeout_turn 60000|",
            "BOARD|2,0,1|0,1,2|1,6,1|",
            "RESTART|",
            "BOARD|2,0,2|0,1,1|1,6,2|",
            "TURN ",
        )
        self.assertEqual(log[-1], "END")

    def test_a_brain_gets_time_to_tidy_up_after_end(self):
        self.assertEqual(self.play("tidy", "--games", "1")[1][-2:], ["END", "tidied"])

    def test_habits_change_no_game(self):
        plain, _ = self.play("", "--games", "3")
        self.assertEqual(json.loads(plain.stdout)["forfeits"], NO_FORFEITS)
        for habits in ("cr", "suggest", "deaf", "old deaf"):
            done, log = self.play(habits, "--games", "3")
            self.assertEqual(done.stdout, plain.stdout, habits + done.stderr)
            self.assertEqual(log.count("RECTSTART 6,7"), 3 if "old" in habits else 1)

    def test_what_cannot_work_is_explained(self):
        self.assertIn("from 0,0 to 5,6", self.play("spaces", code=2)[0].stderr)
        self.assertIn("ERROR only 20", self.play("picky", code=2)[0].stderr)
        for game in ("classic", "ultimate", "15,15,6"):
            self.assertIn("five in a row", self.play("", game=game, code=2)[0].stderr)

    def test_under_a_brains_name_we_are_one(self):
        (self.folder / "pbrain-ours").symlink_to(PROGRAM)
        flags = ("--game", "20,20,5", "--games", "2", *SLOW)
        result = self.json("match", "gomocup:./pbrain-ours --level medium", "random", *flags)
        self.assertEqual([result["wins"], result["forfeits"]], [2, NO_FORFEITS])

    def test_other_protocols_and_rules_are_refused(self):
        self.assertIn("gomocup or codingame", self.call("bot", "--protocol", "uci", code=2).stderr)
        done = self.call("bot", "--protocol", "gomocup", "--game", "ultimate", code=2)
        self.assertIn("five in a row", done.stderr)


class CodinGame(ProgramTest):
    def play(self, arguments, *flags):
        (self.folder / "bot.sh").write_text(CODINGAME)
        return self.call("match", f"codingame:sh bot.sh {arguments}", STARTER, *flags, *SLOW)

    def test_the_legal_moves_are_shuffled_by_the_seed(self):
        one, again, two = (
            json.loads(self.play("", "--games", "20", "--json", *flags).stdout)
            for flags in (["--seed", "1"], ["--seed", "1", "--threads", "3"], ["--seed", "2"])
        )
        self.assertEqual(one, again)
        self.assertNotEqual(one, two)
        self.assertGreater(one["distinct"], 10)

    def test_the_referees_objections_come_once(self):
        self.assertNotIn("stray", self.play("' good game'", "--games", "2").stderr)
        errors = self.play("' ' 'sleep 0.11'", "--games", "2", "--threads", "2").stderr
        self.assertEqual([errors.count("stray space"), errors.count("ms are allowed")], [1, 1])

    def test_our_own_bot_takes_openings(self):
        game = ("--game", "ultimate-majority")
        ours = f"codingame:{PROGRAM} bot --protocol codingame --level medium {' '.join(game)}"
        result = self.json("match", ours, "random", *game, "--openings", "2", *SLOW)
        self.assertEqual([result["games"], result["forfeits"]], [4, NO_FORFEITS])

    def test_a_bot_that_ignores_an_opening_does_not_lose_by_it(self):
        (self.folder / "starts").write_text("A1 C3")
        bot = "codingame:echo 1 1; cat >/dev/null"
        done = self.call("match", bot, "easy", "--openings", "starts", *SLOW, code=2)
        self.assertIn("cannot be given an opening", done.stderr)
