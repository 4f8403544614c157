"""Flags, JSON and exit codes: what scripts rely on."""

import json
import re
import resource
import signal
import subprocess
from pathlib import Path

from support import PATIENCE, PROGRAM, ROOT, ProgramTest


class Usage(ProgramTest):
    def test_help_and_version(self):
        self.assertIn("Examples:", self.call("--help").stdout)
        self.assertRegex(self.call("--version").stdout, r"^tictactoe \d+\.\d+\.\d+\n$")

    def test_the_man_page_has_every_command_and_flag(self):
        page = (ROOT / "docs/tictactoe.6").read_text().replace("\\-", "-")
        commands = re.findall(
            r"^  ([a-z]+) ", self.call("--help").stdout.split("Examples")[0], re.M
        )
        self.assertEqual(len(commands), 16)
        for command in commands:
            for word in [command, *re.findall(r"--[a-z]+", self.call(command, "--help").stdout)]:
                self.assertIn(word, page)

    def test_wrong_usage_names_the_cause(self):
        for arguments, cause in [
            ("--players 2 --level hard", "--players 2"),
            ("--players 2 --first toss", "--players 2"),
            ("--load x --game misere", "--load"),
            ("--load nowhere", "nowhere"),
            ("--players 3", "1 or 2"),
            ("--level hardd", "not a level"),
            ("--game chess", "gomoku"),
            ("--game 21,3,3", "3 to 20"),
            ("--seed -1", "--seed"),
            ("--time 0", "--time"),
            ("--time nan", "--time"),
            ("--colour", "--colour"),
            ("analyse", "analyse"),
            ("analyze 5 5", "already occupied"),
            ("analyze --board XX.......", "too many X"),
            ("review", "either moves or --file"),
            ("match easy", "two players"),
            ("perft x", "DEPTH"),
            ("match easy easy --games 0", "--games"),
            ("check easy --game gomoku", "match"),
            ("solve 1 4 2 5 3", "over"),
            ("--level easy bot", "before a command"),
        ]:
            with self.subTest(arguments):
                done = self.call(*arguments.split(), code=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_output_that_cannot_be_written_is_an_error(self):
        with open(self.folder / "file", "w"), open(self.folder / "file") as read_only:
            self.assertEqual(self.start("games", stdout=read_only).wait(PATIENCE), 2)

    def test_perft_stops_at_a_time_that_is_given(self):
        done = self.call("perft", "30", "--game", "gomoku", "--time", "0.01", code=2)
        self.assertEqual(done.stdout, "")
        self.assertIn("--time", done.stderr)

    def test_games_and_perft(self):
        self.assert_in_order(
            self.call("games").stdout, "classic", "hub", "ultimate-majority", "R,C,K"
        )
        self.assertEqual(self.call("perft", "3", "--game", "ultimate").stdout, "6336\n")


class Analysis(ProgramTest):
    def test_analyze(self):
        result = self.json("analyze", "A1", "B2,C3")
        moves = result.pop("moves")
        self.assertEqual(
            result,
            {"game": "classic", "to_move": "O", "outcome": None, "value": "draw", "plies": None},
        )
        self.assertEqual(
            [(m["move"], m["value"], m["plies"]) for m in moves[3:]],
            [("C2", "draw", None), ("A3", "loss", 4), ("C1", "loss", 4)],
        )
        self.assertIn("A   X | = |-2", self.call("analyze", "--board", "X---O---X").stdout)
        self.assertEqual(self.json("analyze", "--board", "---/-x-/---")["to_move"], "O")

    def test_a_finished_game_has_no_moves(self):
        self.assertEqual(
            self.json("analyze", "1 4 2 5 3"),
            {
                "game": "classic",
                "to_move": None,
                "outcome": "X",
                "value": None,
                "plies": None,
                "moves": [],
            },
        )

    def test_what_is_not_proven_is_an_estimate(self):
        result = self.json("analyze", "--game", "ultimate", "--time", "0.05")
        self.assertEqual(len(result["moves"]), 81)
        for each in [result, *result["moves"]]:
            self.assertEqual(each["value"], "unknown")
            self.assertTrue(0 < each["estimate"] < 1)

    def test_a_stream_goes_on_after_a_bad_line(self):
        text = "\ufeffX../.../...\r\n\n5 1\nXXX\n" + "5" * 70000 + "\nO........ X"
        results = [
            json.loads(line)
            for line in self.call("analyze", "-", text=text, code=2).stdout.splitlines()
        ]
        self.assertEqual([r.get("to_move") for r in results], ["O", "X", None, None, "X"])
        self.assertIn("64 KiB", results[3]["error"])

    def test_a_stream_answers_each_line_at_once(self):
        process = self.start("analyze", "-", "--game", "vanishing")
        process.stdin.write(b"O../.X./...:B2,A1\n")
        process.stdin.flush()
        self.assertEqual(json.loads(process.stdout.readline())["to_move"], "X")

    def test_review(self):
        (self.folder / "game").write_bytes("1. A1 B2\r\n2. C3 A3".encode("utf-16"))
        result = self.json("review", "--file", "game")
        self.assertEqual(result, self.json("review", "1", "5", "9", "3"))
        self.assertEqual(
            [result["moves"][3][key] for key in ("move", "mark", "verdict", "better")],
            ["A3", "O", "mistake", ["A2", "B1", "B3", "C2"]],
        )
        self.assertEqual(
            self.json("review", "--file", "game", "--game", "misere")["moves"][0]["verdict"],
            "mistake",
        )
        self.assertIn("1 MiB", self.call("review", "--file", "/dev/zero", code=2).stderr)

    def test_solve(self):
        result = self.json("solve", "--game", "6,5,4", "--memory", "1")
        self.assertEqual(
            (sorted(result), result["value"]), (["move", "nodes", "seconds", "value"], "win")
        )
        self.assertEqual(self.json("solve", "--game", "6,5,4", result["move"])["value"], "loss")
        self.assertEqual(
            self.json("solve", "--game", "gomoku", "--time", "0.05")["value"], "unknown"
        )

    def test_the_largest_board_needs_little_stack(self):
        # ASan's guard bytes make the prover's frames nearly four times as large.
        size = 512 * 1024 * (4 if b"__asan_init" in Path(PROGRAM).read_bytes() else 1)

        def small_stack():
            resource.setrlimit(resource.RLIMIT_STACK, (size, size))

        result = self.json("solve", "--game", "19,19,6", "--time", "1", preexec_fn=small_stack)
        self.assertEqual(result["value"], "unknown")

    def test_ctrl_c_gives_what_is_known_so_far(self):
        for arguments, key in (
            ("solve --game 8,8,5", "value"),
            ("match easy easy --games 2000000000", "games"),
        ):
            process = self.start(*arguments.split(), "--json")
            # Once it has used a second of processor time, it is surely at work.
            usage = ["ps", "-o", "time=", "-p", str(process.pid)]
            self.until(lambda: re.search("[1-9]", subprocess.check_output(usage, text=True)))
            process.send_signal(signal.SIGINT)
            result = json.loads(process.stdout.read())
            self.assertEqual(process.wait(PATIENCE), 130)
            self.assertTrue(result[key] == "unknown" or 0 < result[key] < 2000000000)
