"""The full screen, in a real terminal under tmux."""

import contextlib
import os
import shlex
import signal
import subprocess

from support import PROGRAM, ProgramTest

TWO = "--players 2"


class ScreenTest(ProgramTest):
    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", str(self.folder / "tmux"), *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def open(self, flags, environment="", begin=True):
        self.tmux(
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "-c",
            str(self.folder),
            "env TERM=xterm-256color PS1=ready: bash --norc --noediting",
        )
        self.addCleanup(self.close)
        self.sees("ready:")
        start = f"echo $$ >pid; exec env {environment} {PROGRAM} {flags}"
        self.type(f"stty -g >before; sh -c {shlex.quote(start)}")
        if begin:
            self.sees("Press Enter to play")
            self.keys("Enter")
            self.sees("first.")

    def close(self):
        """Kills the program first: LeakSanitizer can hang at an exit that a hang-up causes."""
        with contextlib.suppress(OSError, ValueError):
            os.kill(int((self.folder / "pid").read_text()), signal.SIGKILL)
        self.tmux("kill-server")

    def keys(self, *names):
        self.tmux("send-keys", *names)

    def type(self, *lines):
        for line in lines:
            self.keys("-l", line)
            self.keys("Enter")

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def sees(self, *parts):
        self.until(lambda: all(part in self.screen() for part in parts), self.screen)

    def click(self, text):
        self.sees(text)
        row, line = next(
            (y, line) for y, line in enumerate(self.screen().split("\n")) if text in line
        )
        place = f"{line.index(text) + len(text) // 2 + 1};{row + 1}"
        self.keys("-l", f"\x1b[<0;{place}M\x1b[<0;{place}m")

    def assert_restored(self, code):
        modes = "#{alternate_on} #{cursor_flag} #{mouse_any_flag}"
        self.until(lambda: self.tmux("display", "-p", modes) == "0 1 0\n", self.screen)
        self.until(lambda: self.screen().rstrip().endswith("ready:"), self.screen)
        self.type("c=$?; stty -g | cmp - before && echo restored $c")
        self.sees(f"restored {code}")


class Playing(ScreenTest):
    def test_enter_starts_a_game_with_the_defaults(self):
        self.open("", begin=False)
        self.sees("--speak", "Gomoku", "medium")
        self.keys("Enter")
        self.sees("Classic", "Level: medium", "Your move", "u undo")

    def test_arrows_mouse_and_typing_play_a_whole_game(self):
        self.open(TWO)
        self.keys("Enter")
        self.sees("Player 1 played B2", "[    ███    ]")
        self.keys("Up", "Space")
        self.sees("Player 2 played A2")
        self.click("│     C3")
        self.sees("Player 1 played C3")
        self.type("3,3")
        self.sees("C3 is already occupied")
        self.type("3a", "1")
        self.sees("Player 1 wins!", "Player 1 (X): 1")
        self.assertEqual(self.screen().count("*"), 6)
        self.keys("u")
        self.sees("Player 1 (X): 0")
        self.type("r")
        self.keys("Enter")
        self.sees("Player 1 (X): 1", "moves first")

    def test_the_menu_chooses_game_and_level(self):
        self.open("--first you", begin=False)
        self.assertNotIn("Picaria", self.screen())
        self.click("Notakto")
        self.click("Picaria")
        self.keys("Down", "Down", "Right")
        self.sees("< Picaria >", "< hard >")
        self.type("2,2,2")
        self.sees("3 to 20")
        self.type("4,6,4")
        self.sees("4 in a row, 4x6", "Level: hard")
        self.keys("m")
        self.sees("Press Enter to play")
        self.keys("c", "Enter")
        self.sees("Classic", "Your move")

    def test_a_piece_is_picked_up_and_slid(self):
        self.open(TWO + " --game terni-lapilli")
        self.type("a1", "a2", "b3", "c1", "c2", "c3", "a2")
        self.sees("A2 is not your piece")
        self.type("b3")
        self.sees(">A3<", ">B2<")
        self.click(">B2<")
        self.sees("played B3-B2")

    def test_the_largest_boards_fit(self):
        self.open(TWO + " --game ultimate")
        self.type("e4", "a1")
        self.sees("must play in", "╔", "h+Enter hint")
        for board, corner in (("15,15,5", "O15"), ("19,19,5", "S19")):
            self.click("menu")
            self.type(board)
            self.sees("moves first")
            self.type(corner)
            self.sees("played " + corner, "[X]")

    def test_thinking_takes_keys_and_is_cancelled(self):
        self.open("--game ultimate --level master --first you --time 1000")
        self.type("e5")
        self.sees("thinking")
        self.keys("u")
        self.sees("Your move", "Move taken back")
        self.type("a1")
        self.sees("thinking")
        self.keys("n")
        self.sees("You move first", "Your move")
        self.type("a1")
        self.sees("You played A1", "thinking")
        self.keys("q")
        self.assert_restored(0)

    def test_hint_values_review_and_a_second_try(self):
        self.open(TWO)
        self.type("1", "5", "9")
        self.type("v", "h")
        self.sees("Hint: With A2", "-2", " = ")
        self.type("3", "7", "4", "8")
        self.keys("e")
        self.sees("move 2, A3, decided", "make a fork")
        self.assertNotIn("was better", self.screen())
        self.keys("Left")
        self.sees("2. X C3: good")
        self.keys("Right", "x")
        self.sees("was better than A3")
        self.keys("t")
        self.sees("Find a better move")
        self.type("c1")
        self.sees("C1 lets X make a fork.")
        self.type("b1")
        self.sees("Yes! With B1", "Player 1's move")

    def test_save_and_open(self):
        (self.folder / "notes").write_text("Dear diary")
        self.open(TWO)
        self.type("5", "s", "notes")
        self.sees("Replace it (y/n)?")
        self.keys("n")
        self.type("s", "game", "1", "o", "notes")
        self.sees("Cannot open", "Player 2 played A1")
        self.type("o", "game")
        self.sees("Opened", "Player 1 played B2")

    def test_a_typed_command_sets_off_no_key(self):
        self.open("--first you --level hard")
        self.type("5")
        self.sees("Computer played")
        self.type("save game.txt", "undo", "load game.txt")
        self.sees("Opened", "Level: hard", "Computer played")
        self.assertEqual([path.name for path in self.folder.glob("*.txt")], ["game.txt"])

    def test_a_command_that_is_typed_slowly_does_not_misfire(self):
        self.open(TWO)
        self.type("5", "1")
        self.keys("s")
        self.sees("Save to file")
        self.type("ave slow.txt")
        self.sees('Saved to "slow.txt"')
        self.keys("u")
        self.sees("Move taken back")
        self.type("ndo", "9")
        self.sees("Player 2 played C3")
        self.keys("l")
        self.sees("Move: l_")
        self.type("oad slow.txt")
        self.sees("Player 2 played A1")

    def test_the_keypad_in_application_mode(self):
        self.open(TWO + " --numpad")
        self.keys("-l", "\x1bOw\x1bOM\x1b[1;9Z\x1bOu\x1bOM")
        self.sees("Player 2 played B2")
        self.type("undo")
        self.sees("Player 1 played A1")

    def test_links_pipes_and_wide_names(self):
        os.mkfifo(self.folder / "pipe")
        os.symlink("target", self.folder / "link")
        self.open(TWO)
        self.type("5", "save link", "save pipe")
        self.sees("reads from it")
        self.type("load pipe")
        self.sees("is not a file")
        self.type("save 棋譜")
        self.sees('Saved to "棋譜".')
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertIn("moves: B2", (self.folder / "target").read_text())

    def test_a_game_starts_from_a_board(self):
        self.open("--board XX./OO./...", begin=False)
        self.sees("Your move (X)")
        self.type("3")
        self.sees("You win!")


class Practice(ScreenTest):
    def test_a_lesson_is_played_and_remembered(self):
        self.open("", begin=False)
        self.sees("l learn")
        self.keys("l")
        self.click("Make three in a row")
        self.sees("Lesson 1")
        self.type("c1")
        self.sees("Try again.", "You have two in a row")
        for step, move in enumerate(("a3", "c1", "a3"), 1):
            self.sees(f"({step} of 3)")
            self.type(move)
            self.sees("Solved!", "Enter next")
            self.keys("Enter")
        self.sees("Well done")
        self.type("quit")
        self.assert_restored(0)
        self.type(f"{PROGRAM} learn")
        self.sees("Done. Make three", "The exam")


class Keeping(ScreenTest):
    def shelf(self):
        return self.folder / "state/tictactoe/shelf"

    def test_the_start_screen_goes_on_where_you_were(self):
        self.open(TWO)
        self.type("1", "4", "2", "5", "3", "new", "9")
        self.sees("played C3")
        self.type("quit")
        self.assert_restored(0)
        self.type(PROGRAM)
        self.sees("g to go on", "1 move")
        self.keys("g")
        self.sees("Player 1 played C3", "Player 1 (X): 1")
        self.type("games")
        self.sees("Your games", "Player 1 wins!")
        self.keys("Down", "Enter")
        self.sees("Player 1 played A3", "Player 1 (X): 1")

    def test_two_programs_keep_each_others_games(self):
        self.open(TWO)
        self.type("1")
        self.sees("played A1")
        self.tmux("new-window", f"{PROGRAM} {TWO} --game misere --board .../.X./...")
        self.sees("Misère")
        self.type("9", "quit")
        self.sees("played A1")
        self.type("2")
        self.sees("played A2")
        self.assert_in_order(self.shelf().read_text(), "moves: A1 A2", "moves: C3")

    def test_a_damaged_shelf_is_set_aside_and_a_newer_one_left_alone(self):
        self.shelf().parent.mkdir(parents=True)
        self.shelf().write_text("junk")
        self.open(TWO)
        self.sees("A damaged file")
        self.type("1")
        self.sees("played A1")
        self.assertEqual(self.shelf().with_suffix(".unreadable").read_text(), "junk")
        self.shelf().write_text("tictactoe shelf 4\n")
        self.type("2", "3")
        self.sees("played A3")
        self.assertEqual(self.shelf().read_text(), "tictactoe shelf 4\n")

    def test_lessons_and_puzzles_tell_of_damaged_progress(self):
        progress = self.shelf().with_name("progress")
        progress.parent.mkdir(parents=True)
        progress.write_text("junk")
        self.open("learn", begin=False)
        self.sees("A damaged file")
        progress.write_text("more junk")
        self.tmux("new-window", f"{PROGRAM} puzzle")
        self.sees("Puzzle", "A damaged file")

    def test_a_store_that_cannot_be_written_does_not_stop_play(self):
        (self.folder / "state").write_text("")
        self.open(TWO)
        self.sees("cannot be stored")
        self.type("1")
        self.sees("played A1")
        self.type("2")
        self.sees("played A2")


class Terminal(ScreenTest):
    def test_it_follows_a_resize(self):
        self.open(TWO)
        self.tmux("resize-window", "-x", "30", "-y", "8")
        self.sees("too small")
        self.tmux("resize-window", "-x", "60", "-y", "18")
        self.sees("Player 1 moves first")
        self.type("5")
        self.sees("played B2", "[  █  ]")

    def test_colour_is_the_default(self):
        self.open(TWO)
        self.assertRegex(self.screen("-e"), r"\x1b\[3[1-6]m")

    def test_no_colour_and_ascii(self):
        self.open(TWO + " --game misere", "NO_COLOR=1 LC_ALL=C")
        self.type("1", "4", "2", "6")
        self.keys("h")
        self.sees("Misere", "Hint:", "| O |")
        self.assertTrue(self.screen().isascii())
        self.assertNotRegex(self.screen("-e"), r"\x1b\[[34][0-8]")

    def test_a_dumb_terminal_gets_the_dialogue(self):
        self.open("", "TERM=dumb", begin=False)
        self.sees("Welcome to Tic Tac Toe.")

    def test_an_unknown_terminal_gets_the_dialogue(self):
        self.open("", "TERM=unheard-of", begin=False)
        self.sees("Welcome to Tic Tac Toe.")

    def test_ctrl_c_restores_it(self):
        self.open(TWO)
        self.keys("C-c")
        self.assert_restored(130)

    def test_sigterm_restores_it(self):
        self.open(TWO)
        os.kill(int((self.folder / "pid").read_text()), signal.SIGTERM)
        self.assert_restored(143)

    def test_ctrl_z_restores_it_and_the_game_goes_on(self):
        self.open(TWO)
        self.keys("C-z")
        self.assert_restored(148)
        self.type("fg")
        self.click("│     C3")
        self.sees("played C3")
