"""What people paste and pipe into the commands."""

import json
import os
import random

from support import PATIENCE, ProgramTest


class Streams(ProgramTest):
    def answers(self, text, code=0):
        out = self.call("analyze", "-", text=text, code=code).stdout
        return [json.loads(line) for line in out.splitlines()]

    def test_every_form_of_one_position(self):
        lines = [
            "x,o,b,b,x,b,b,b,b",
            "X;O;;;X;;;;;negative  # a comment",
            "[['X', 'O', None], [None, 'X', None], [None, None, None]]",
            "1. A1 A2 2. B2",
            "X: A1 O: A2 X: B2",
            "a1a2b2\u00a0",
        ]
        text = "\n".join(["# positions", '[Event "none"]', "", *lines])
        self.assertEqual(self.answers(text), [self.json("analyze", "1 2 5")] * len(lines))

    def test_every_encoding_and_line_end(self):
        wanted = [self.json("analyze", move) for move in ("B2", "A1", "C3")]
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
            for end in ("\n", "\r\n", "\r"):
                # In UTF-16 the comment's letters have the bytes of LF and CR in them.
                text = end.join(["B2 # \u010a\u0d0a", "A1", "", "C3", ""]).encode(encoding)
                self.assertEqual(self.answers(text), wanted, (encoding, end))

    def test_a_line_that_ends_in_crlf_is_answered_at_once(self):
        process = self.start("analyze", "-")
        for line in (b"B2\r\n", b"A1\r", b"\nC3\r\nB"):
            process.stdin.write(line)
            process.stdin.flush()
            self.assertEqual(json.loads(process.stdout.readline())["to_move"], "O")

    def test_only_the_first_line_may_be_a_header(self):
        header = "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\n"
        row = "x,x,x,x,o,o,x,o,o,true\n"
        done = self.call("analyze", "-", text=header + row)
        self.assertEqual(json.loads(done.stdout)["outcome"], "X")
        self.assertIn("header", done.stderr)
        self.assertIn("error", self.answers(row + header, code=2)[1])

    def test_cells_coded_as_digits_are_refused(self):
        for answer in self.answers("000000001\n1,2,1,2,1,2,2,1,2\n1 -1 0 0 0 0 0 0 0\n", code=2):
            self.assertIn("digits", answer["error"])

    def test_endless_nonsense_ends(self):
        self.assertEqual(len(self.answers("?\n" * 10_050, code=2)), 10_000)
        self.assertEqual(len(self.answers(("?\n" * 6000 + "5\n") * 2, code=2)), 12_002)

    def test_a_read_error_is_named(self):
        folder = os.open(self.folder, os.O_RDONLY)
        self.addCleanup(os.close, folder)
        process = self.start("analyze", "-", stdin=folder)
        self.assertIn(b"Cannot read standard input", process.stderr.read())
        self.assertEqual(process.wait(PATIENCE), 2)


class Pictures(ProgramTest):
    def test_what_we_print_reads_back(self):
        chance = random.Random(1)
        games = {"classic": 8, "morris": 9, "terni-lapilli": 9, "picaria": 9, "4,5,4": 4}
        for game, plies in {**games, "gomoku": 2, "ultimate": 7}.items():
            flags = ["--game", game, "--time", "0.01"]
            moves = []
            for _ in range(plies + 1):
                legal = sorted(m["move"] for m in self.json("analyze", *flags, *moves)["moves"])
                shown = self.call("analyze", *flags, *moves).stdout
                with self.subTest(game=game, shown=shown):
                    again = self.json("analyze", *flags, "--board", shown)["moves"]
                    self.assertEqual(sorted(m["move"] for m in again), legal)
                if not legal:
                    break
                moves.append(chance.choice(legal))


class Games(ProgramTest):
    def moves(self, *arguments):
        found = self.json("review", "--time", "0.01", *arguments)["moves"]
        return " ".join(each["mark"] + each["move"] for each in found)

    def test_arguments(self):
        self.assertEqual(self.moves("--game", "gomoku", "h8i9h9"), "XH8 OI9 XH9")
        self.assertEqual(self.moves("(;GM[4];B[hh];W[ig])"), "XH8 OG9")
        self.assertEqual(self.moves("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0"), "XH8 OG9")
        self.assertEqual(self.moves("O:", "B2", "X:", "A1"), "OB2 XA1")
        self.assertEqual(self.moves("game: misere\n1. B2 A1"), "XB2 OA1")

    def test_review_from_a_board(self):
        (self.folder / "moves").write_text("B2 C3")
        (self.folder / "both").write_text("board: X../.../...\nB2 C3")
        for more in (["B2", "C3"], ["--file", "moves"], ["--file", "both"]):
            self.assertEqual(self.moves("--board", "x,,,,,,,,", *more), "OB2 XC3")
        done = self.call("review", "--board", ".X.......", "--file", "both", code=2)
        self.assertIn("another board", done.stderr)

    def test_opening_a_file_says_what_it_holds(self):
        (self.folder / "game").write_text("moves: B2 A2\nweather: fine\n")
        said = [self.call("review", "--file", "game").stderr, self.call("--load", "game").stdout]
        for text in said:
            self.assert_in_order(" ".join(text.split()), "2 moves of classic", "line 2", "weather")

    def test_files_without_a_game_are_refused(self):
        for text in ("", "Game 1: B2 A2", "tictactoe 1\nmove: B2 A2"):
            (self.folder / "game").write_text(text)
            self.call("review", "--file", "game", code=2)
            self.call("--load", "game", code=2)

    def test_a_spreadsheets_blank_row_is_no_board(self):
        done = self.call("analyze", "-", text='x,o,b,b,b,b,b,b,b,won\n,,,,,,,,,\n"";"";""\n')
        self.assertEqual(len(done.stdout.splitlines()), 1)
        self.assertEqual(done.stderr.count("Passed over the blank row"), 2)
        self.assertIn("for the empty board", self.call("analyze", "-", text=",,,,,,,,\n").stderr)
