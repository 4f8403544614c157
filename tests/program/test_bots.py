"""check, match and bot with real processes, and the examples."""

import json
import os
import shutil
import signal
import subprocess
import sys
import unittest

from support import BUILD, PATIENCE, PROGRAM, ROOT, ProgramTest, is_running

FLAWED = f"{sys.executable} {ROOT}/examples/flawed_bot.py"
PERFECT = f"{sys.executable} {ROOT}/examples/perfect_bot.py"
STARTER = str(BUILD / "examples/starter_bot")
SLOW = ("--time", "60")  # So that a busy machine causes no forfeit.

# It keeps its own board, as CodinGame's bots do, and checks the list against it.
CODINGAME = """
taken=
while read -r row column && read -r count; do
  taken="$taken,$row $column,"
  read -r move
  while [ "$count" -gt 1 ]; do read -r _; count=$((count - 1)); done
  case $taken in *",$move,"*) exit 1 ;; esac
  taken="$taken,$move,"
  echo "$move and a taunt"
done
"""


class Check(ProgramTest):
    def test_the_flawed_example_is_beaten(self):
        result = self.json("check", FLAWED, *SLOW, code=1)
        self.assertEqual(
            [result[key] for key in ("bot", "verdict", "varies", "error")],
            [FLAWED, "beatable", False, None],
        )
        self.assertEqual(sorted(result["mistakes"][0]), ["better", "moves", "played", "reason"])
        self.assertIn(self.json("analyze", *result["losing_game"])["outcome"], ("X", "O"))
        self.assertGreater(result["against_random"]["as_second"]["loss"], 0)
        self.assert_in_order(
            self.call("check", FLAWED, *SLOW, code=1).stdout,
            "beatable",
            "Mistake 1",
            "fork",
            "Better:",
            "A game that beats it",
            "99.48%",
            "91.64%",
        )

    def test_the_perfect_example_is_flawless(self):
        result = self.json("check", PERFECT, *SLOW)
        self.assertEqual(
            [result[key] for key in ("verdict", "mistakes", "losing_game")], ["flawless", [], None]
        )

    def test_a_class_gets_a_row_each_and_a_failure_stops_nobody(self):
        bots = ["./missing", STARTER, "master"]
        rows = self.call("check", *bots, *SLOW, code=1).stdout.splitlines()[1:]
        self.assertEqual([row.split()[1] for row in rows], ["failed", "beatable", "flawless"])
        lines = self.call("check", *bots, *SLOW, "--json", code=1).stdout.splitlines()
        self.assertEqual([json.loads(line)["error"] is None for line in lines], [False, True, True])

    def test_our_own_bot_is_flawless_in_a_game_with_cycles(self):
        bot = f"{PROGRAM} bot --game morris"
        result = self.json("check", bot, "--game", "morris", *SLOW)
        self.assertEqual(
            [result[key] for key in ("verdict", "varies", "against_random")],
            ["flawless", True, None],
        )
        self.assertIn(
            "a sample, not a proof", self.call("check", bot, "--game", "morris", *SLOW).stdout
        )

    def test_a_codingame_bot_is_checked_like_its_twin(self):
        (self.folder / "bot.sh").write_text(CODINGAME)
        theirs = self.json("check", "codingame:sh bot.sh", *SLOW, code=1)
        ours = self.json("check", STARTER, *SLOW, code=1)
        self.assertEqual(theirs, {**ours, "bot": "codingame:sh bot.sh", "kind": "codingame"})

    @unittest.skipUnless(shutil.which("javac"), "Java is not installed")
    def test_the_java_starter_plays_like_the_c_one(self):
        java = self.json("check", f"java {ROOT}/examples/StarterBot.java", *SLOW, code=1)
        self.assertEqual({**java, "bot": STARTER}, self.json("check", STARTER, *SLOW, code=1))


class Match(ProgramTest):
    def test_the_figures(self):
        result = self.json("match", "master", "medium", "--seed", "1", "--threads", "2")
        self.assertEqual(result, self.json("match", "master", "medium", "--seed", "1"))
        self.assertEqual(result["as_first"], {"wins": 250, "draws": 0, "losses": 0})
        self.assertEqual(
            [result[key] for key in ("games", "losses", "forfeits")], [500, 0, {"a": 0, "b": 0}]
        )
        self.assertEqual(result["score"], (result["wins"] + result["draws"] / 2) / 500)
        self.assertTrue(result["interval"][0] < result["score"] < result["interval"][1])

    def test_both_protocols_play_ultimate_and_the_record_opens(self):
        (self.folder / "bot.sh").write_text(CODINGAME)
        for _ in range(2):
            result = self.json(
                "match",
                "codingame:sh bot.sh",
                f"{PROGRAM} bot --game ultimate --level easy",
                "--game",
                "ultimate",
                "--games",
                "4",
                "--threads",
                "2",
                "--record",
                "games",
                *SLOW,
            )
            self.assertEqual(result["forfeits"], {"a": 0, "b": 0})
        self.assertEqual(len(os.listdir(self.folder / "games")), 8)
        self.assertIsNotNone(
            self.json("review", "--file", "games/game-00008.txt", "--time", "0.001")["outcome"]
        )

    def test_a_bot_that_crashes_forfeits_and_is_restarted(self):
        done = self.call(
            "match", f"head -n 1 | {STARTER}", "master", "--games", "6", "--json", *SLOW
        )
        self.assertEqual(json.loads(done.stdout)["forfeits"], {"a": 6, "b": 0})
        self.assertIn("must loop", done.stderr)

    def test_a_bot_that_never_moves_ends_the_match(self):
        self.assertIn("three times", self.call("match", "easy", "echo x >>starts", code=2).stderr)
        self.assertEqual((self.folder / "starts").read_text(), "x\n" * 3)

    def test_no_process_is_left_behind(self):
        escape = "setsid " if shutil.which("setsid") else ""
        family = (
            f"trap '' INT TERM; sleep 999 & a=$!; {escape}sleep 999 & echo $$ $a $! >pids.new;"
            " mv pids.new pids; "
        )
        pids = self.folder / "pids"
        for rest, code in ((STARTER, 0), ("wait", 130)):
            process = self.start("match", family + rest, "easy", "--games", "2", *SLOW)
            self.until(pids.exists)
            if code == 130:
                process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(PATIENCE), code)
            self.assertEqual(
                [is_running(int(pid)) for pid in pids.read_text().split()], [False] * 3
            )
            pids.unlink()

    def test_no_process_outlives_our_being_killed(self):
        escape = "setsid " if shutil.which("setsid") else ""
        family = f"{escape}sleep 999 & echo $$ $! >pids.new; mv pids.new pids; while :; do :; done"
        process = self.start("check", family, *SLOW, start_new_session=True)
        self.until((self.folder / "pids").exists)
        os.killpg(process.pid, signal.SIGKILL)
        pids = (self.folder / "pids").read_text().split()
        self.until(lambda: not any(map(is_running, pids)))


class Playing(ProgramTest):
    def test_bot_answers_questions(self):
        self.assertEqual(
            self.call("bot", text="X../.../... O A2,A3,B1,B2,B3,C1,C2,C3 A1\n").stdout, "B2\n"
        )
        self.assertIn("four fields", self.call("bot", text="hello\n", code=2).stderr)

    def test_a_person_plays_a_bot_and_its_seat_resumes_only_by_name(self):
        flags = ("--first", "you", "--mark", "X", *SLOW)
        self.assertIn(
            "Computer's move: A1",
            self.call("--level", STARTER, *flags, text="5\nsave game\n").stdout,
        )
        self.assertIn("--level", self.call("--load", "game", code=2).stderr)
        self.assertIn(
            "Computer's move: A2",
            self.call("--load", "game", "--level", STARTER, text="9\n").stdout,
        )

    def test_the_game_outlives_a_failed_bot(self):
        text = self.call(
            "--level", "exit 3", "--first", "you", "--mark", "X", text="1\nlevel medium\n"
        ).stdout
        self.assert_in_order(text, "exit code 3", "Computer's move: B2")

    def test_the_cpp_examples(self):
        text = subprocess.check_output(
            BUILD / "examples/beginner", input="x 5 1 2 3 4 5 6 7 8 9", text=True
        )
        self.assert_in_order(text, "takes box 5", "not a box", "is taken", "A   O |")
        self.assertRegex(text, r"(wins?|tie)!\n$")
        self.assertIn(
            "greedy is beatable", subprocess.check_output(BUILD / "examples/my_player", text=True)
        )
