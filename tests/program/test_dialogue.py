"""Whole dialogues, on a pipe."""

import os
import random
import resource
import signal

from support import PATIENCE, ProgramTest

TWO = ("--players", "2", "--mark", "X")
ALONE = ("--first", "you", "--mark", "X", "--seed", "1", "--level")


class DialogueTest(ProgramTest):
    def play(self, flags, answers, **options):
        return self.call(*flags, text="\n".join(answers.split("/")) + "\n", **options).stdout


class Games(DialogueTest):
    def test_the_opening_reads_as_documented(self):
        self.assert_in_order(
            self.play((), "/you///a1"),
            "Welcome to Tic Tac Toe.\n",
            "[1]",
            "[toss]",
            "[X]",
            "[medium]",
            "1 | 2 | 3",
            "***** New Game *****\nYou are player X.\nYou move first.\n    1   2   3\nA     |   |\n"
            "   -----------\nB     |   |\n   -----------\nC     |   |\n\n"
            "Please enter your move: a1\n    1   2   3\nA   X |   |\n",
            "Computer's move: B2\n",
            "B     | O |\n",
            "Goodbye!\n",
        )

    def test_the_five_endings(self):
        for flags, moves, ending, score in [
            (TWO, "1/2/4/3/6/5/8/9/7", "Player 1 wins!", "Player 1 1, Player 2 0, Ties 0"),
            (TWO, "1/4/2/5/9/6", "Player 2 wins!", "Player 1 0, Player 2 1, Ties 0"),
            (TWO, "1/2/3/5/4/6/8/7/9", "It's a tie!", "Player 1 0, Player 2 0, Ties 1"),
            (ALONE + ("medium",), "1/9/3/7/4/8", "Player wins!", "You 1, Computer 0"),
            (ALONE + ("master",), "1/2/4/6/8/9", "Computer wins!", "You 0, Computer 1"),
        ]:
            self.assert_in_order(
                self.play(flags, moves + "/n"),
                ending,
                score,
                "Do you wish to play again (y/n)?",
                "Goodbye!",
            )

    def test_the_score_runs_and_the_legend_shows_once(self):
        text = self.play(TWO, "1/4/2/5/3/Y/1/4/2/5/3/undo/9/6/no")
        self.assert_in_order(text, "Player 1 1,", "Player 1 2,", "Player 1 1, Player 2 1")
        self.assertEqual(text.count("4 | 5 | 6"), 1)

    def test_the_computer_can_start_as_o(self):
        self.assert_in_order(
            self.play((), "1/computer/o/medium"),
            "You are player X.",
            "The computer moves first.",
            "Computer's move: B2",
            "B     | O |",
        )

    def test_a_toss_is_announced_and_asks_for_no_mark(self):
        text = self.play(("--seed", "1"), "//" + "/new" * 20)
        self.assertNotIn("mark (X/O)", text)
        self.assertIn("You are player X.\nYou win the toss.", text)
        self.assertIn("You are player O.\nThe computer wins the toss.", text)

    def test_a_seed_repeats_a_game_and_no_seed_varies(self):
        flags = ("--level", "random", "--first", "computer", "--mark", "O")
        games = "/".join(["new"] * 20)
        seeded = flags + ("--seed", "7")
        self.assertEqual(self.play(seeded, games), self.play(seeded, games))
        self.assertNotEqual(self.play(flags, games), self.play(flags, games))

    def test_the_numpad_lands_where_the_legend_shows(self):
        self.assert_in_order(
            self.play(TWO + ("--numpad",), "1"), "7 | 8 | 9", "1 | 2 | 3", "C   X |"
        )

    def test_three_losses_bring_up_the_easier_level(self):
        text = self.play(ALONE + ("master",), "1/2/4/y/" * 3)
        self.assertEqual(text.count("Computer wins!"), 3)
        self.assertEqual(text.count("level hard"), 1)

    def test_speech_has_sentences_and_no_grid(self):
        text = self.play(
            ALONE + ("medium",), "1/board b/board z", env={**os.environ, "TICTACTOE_SPEAK": "1"}
        )
        self.assert_in_order(
            text,
            "You played A1.",
            "Computer's move: B2",
            "board b\nRow B: empty, O, empty.",
            "not a row",
        )
        self.assertNotRegex(text, r"\||---|\*\*")

    def test_every_game_is_played_at_every_level(self):
        for game in self.json("games")["games"]:
            flags = ("--game", game["name"], "--time", "0.02")
            move = self.json("analyze", *flags)["moves"][0]["move"]
            for level in ("random", "easy", "medium", "hard", "master"):
                text = self.play(ALONE + (level, *flags), move + "/undo/hint")
                self.assert_in_order(text, "Computer's move: ", "Move taken back.", "Hint: ")

    def test_boards_show_what_matters(self):
        self.assertIn("A  (X)| X |", self.play(TWO + ("--game", "vanishing"), "1/4/2/5/9"))
        self.assert_in_order(
            self.play(TWO + ("--game", "ultimate"), "a2/a1/a4/a3/a7/a1/d4/d4"),
            "must play in the top-middle board",
            "X won",
        )


class Commands(DialogueTest):
    def test_undo_and_redo(self):
        self.assert_in_order(
            self.play(ALONE + ("medium",), "undo/1/undo/redo/redo"),
            "Nothing to undo",
            "B     | O |",
            "A     |   |",
            "B     |   |",
            "B     | O |",
            "Nothing to redo",
        )

    def test_level_swap_help_and_quit(self):
        text = self.play(ALONE + ("easy",), "level/level best/level MEDIUM/swap/help/quit/1")
        self.assert_in_order(
            text,
            "level NAME",
            "not a level",
            "Level: medium",
            "computer moves first",
            "Computer's move: B2",
            "save FILE",
            "quit\nGoodbye!",
        )

    def test_hint_and_review(self):
        self.assert_in_order(
            self.play(TWO, "1/5/9/3/hint/7/4/8/review/show/try/c1/b1"),
            "Hint: With C1, you block",
            "O's move 2, A3, decided",
            "A2 was better than A3.",
            "Try again.",
            "Yes! With B1",
            "Player 1 (X), please",
        )

    def test_a_script_can_answer_the_game_after_a_review(self):
        self.assert_in_order(self.play(TWO, "1/review/4/2/5/3/review/y"), "wins!", "New Game")

    def test_the_winning_line_is_marked_and_named(self):
        self.assert_in_order(self.play(TWO, "1/4/2/5/3"), "*X*|*X*|*X*", "A1–A3")

    def test_quit_answers_any_question(self):
        for answers in ("q", "quit", "1/Q", "1/you/quit", "1/you/x/q"):
            self.assertNotRegex(self.play((), answers + "/1/1/1"), "Invalid|New Game")

    def test_a_pipe_stores_nothing(self):
        self.assertIn("1. Classic", self.play(TWO, "5/new/games"))
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_saved_game_resumes_and_undo_reaches_the_start(self):
        self.play(
            ("--level", "hard", "--first", "you", "--mark", "O", "--game", "misere"),
            "5/save my game",
        )
        self.assert_in_order(
            self.play(("--load", "my game"), "undo/save again"),
            "You are player O.",
            "| O |",
            "B     |   |",
        )
        self.assertIn("game: misere\nfirst: O\nmoves:\n", (self.folder / "again").read_text())
        self.assertIn("level: hard", (self.folder / "again").read_text())
        self.assertIn("| O |", self.play(TWO, "load my game"))

    def test_a_failed_save_or_load_loses_nothing(self):
        (self.folder / "bad").write_text("tictactoe 1\nmoves: B2 B2\n")
        (self.folder / "old").write_text("tictactoe 1\nmoves: C3\n")

        def full_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

        text = self.call(
            *TWO,
            text="1\nsave no/x\nsave .\nsave old\ny\nload bad\nload none\nboard\n",
            preexec_fn=full_disk
        ).stdout
        self.assert_in_order(
            text,
            "no such folder",
            "Is a directory",
            'Cannot save "old"',
            "Line 2",
            "No such file",
            "A   X |",
        )
        self.assertEqual((self.folder / "old").read_text(), "tictactoe 1\nmoves: C3\n")
        self.assertEqual(sorted(os.listdir(self.folder)), ["bad", "old"])

    def test_saving_over_another_kind_of_file_asks_first(self):
        notes = self.folder / "notes"
        notes.write_text("name: Ada\n")
        self.assertIn("Not saved", self.play(TWO, "save notes/n"))
        self.assertEqual(notes.read_text(), "name: Ada\n")
        self.assertEqual(self.play(TWO, "save notes/y/5/save notes").count("Replace it"), 1)
        self.assertIn("moves: B2", notes.read_text())

    def test_another_saved_game_is_replaced_only_when_asked(self):
        self.play(TWO, "5/save game")
        saved = (self.folder / "game").read_text()
        self.assertIn("another saved game", self.play(TWO, "5/1/save game/n"))
        self.assertIn("another saved game", self.play(("--load", "game"), "new/1/save game/n"))
        self.assertEqual((self.folder / "game").read_text(), saved)
        self.assertNotIn("Replace", self.play(("--load", "game"), "undo/9/save game"))
        self.assertNotIn("Replace", self.play(TWO, "load game/1/save game/2/save game"))
        self.assertIn("moves: C3 A1 A2", (self.folder / "game").read_text())


class Practice(DialogueTest):
    def test_a_lesson_by_speech(self):
        text = self.play(("learn", "--speak"), "2/c3/a3/")
        self.assert_in_order(
            text,
            "2. Block.",
            "Row A: O, O, empty.",
            "C3 does not block the line",
            "A3 is now O.",
            "A3 is now empty.",
            "Try again.",
            "Solved!",
            "2 of 3",
        )
        self.assertNotRegex(text, r"\||---")

    def test_the_puzzles_that_are_printed_are_those_that_are_asked(self):
        flags = ("puzzle", "--seed", "5", "--count", "1", "--game", "picaria", "--theme", "block")
        puzzle = self.json(*flags)
        self.assertEqual(list(puzzle), ["game", "board", "goal", "plies", "solutions", "themes"])
        self.assertIn("block", puzzle["themes"])
        self.assertIn("Yes!", self.play(flags, puzzle["solutions"][0]))

    def test_a_seed_gives_one_sheet_of_puzzles(self):
        flags = ("puzzle", "--json", "--count", "12", "--seed")
        sheet = self.call(*flags, "1").stdout
        self.assertEqual(len(set(sheet.splitlines())), 12)
        self.assertEqual(sheet, self.call(*flags, "1").stdout)
        self.assertNotEqual(sheet, self.call(*flags, "2").stdout)
        self.assertIn("not a theme", self.call("puzzle", "--theme", "pin", code=2).stderr)


class BadInput(DialogueTest):
    def test_every_question_asks_again(self):
        text = self.play((), "3/1/me/you/0/x/best/easy")
        self.assertEqual(text.count("Invalid input"), 4)
        self.assertIn("New Game", text)

    def test_refusals_differ_and_cost_no_turn(self):
        self.assert_in_order(
            self.play(TWO, "/z/5/5/5/1/2/4/8//maybe"),
            "No input",
            "Invalid input",
            "Player 2 (O)",
            "already occupied",
            "already occupied",
            "A   O |",
            "wins!",
            "No input",
            "Invalid input",
        )

    def test_the_end_of_input_quits_at_every_prompt(self):
        answers = ["1", "you", "X", "master", "1", "2", "4"]
        for count in range(len(answers) + 1):
            self.assertTrue(
                self.call(text="\n".join(answers[:count])).stdout.endswith("Goodbye!\n")
            )

    def test_binary_junk_is_refused_and_escaped(self):
        text = self.call(*TWO, text=random.Random(1).randbytes(20000) + b"\nnew\n5\n").stdout
        self.assertIn("B     | X |", text)
        self.assertNotRegex(text, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")

    def test_a_long_line_is_refused_once(self):
        text = self.play(TWO, "5" * 200000 + "/5")
        self.assertEqual(text.count("64 KiB"), 1)
        self.assertIn("B     | X |", text)

    def test_input_that_never_makes_sense_ends_the_program(self):
        with open("/dev/zero") as endless:
            self.assertEqual(self.start(*TWO, stdin=endless).wait(PATIENCE), 2)
        self.assertIn("Gave up", self.call(*TWO, text="z\n" * 20000, code=2).stderr)

    def test_ctrl_c(self):
        process = self.start()
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 130)

    def test_a_closed_pipe_with_and_without_nohup(self):
        for on_hang_up in (signal.SIG_DFL, signal.SIG_IGN):
            process = self.start(*TWO, preexec_fn=lambda: signal.signal(signal.SIGHUP, on_hang_up))
            process.stdout.close()
            os.write(process.stdin.fileno(), b"5\n")
            self.assertEqual(process.wait(PATIENCE), 0)
            self.assertEqual(process.stderr.read(), b"")

    def test_menu_leads_to_the_other_games(self):
        typed = "menu\nchess\ngomoku\n\nH8\n"
        said = self.call("--players", "2", "--mark", "X", text=typed).stdout
        self.assert_in_order(said, "menu for other", "ultimate: ", "no game called", "Five or")
        self.assertIn("Player 2 (O), please enter", said)

    def test_learn_takes_the_number_of_a_lesson(self):
        self.assertIn("Lesson 2: Block", self.call("learn", "2").stdout)
        self.assertIn("from 1 to 18", self.call("learn", "19", code=2).stderr)
