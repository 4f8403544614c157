"""check on functions, source files, console programs and classes, with no glue."""

import csv
import functools
import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import unittest
from pathlib import Path

import assignments
import homework
import pages
from homework import game_in_c
from support import BUILD, PATIENCE, PROGRAM, SANDBOX_IF_ANY, ProgramTest, has_sandbox

needs_node = unittest.skipUnless(shutil.which("node"), "Node.js is not installed")
needs_linux = unittest.skipUnless(sys.platform == "linux", "Only Linux shows who is reading")
os.environ.pop("PYTHONUNBUFFERED", None)
SAME_PLAY = ("verdict", "positions", "correct", "mistakes", "against_random", "seats", "varies")


@functools.cache
def first_free(*flags):
    """The check of the starter bot, which is asked each position directly."""
    command = [PROGRAM, "check", BUILD / "examples/starter_bot", "--json", *flags]
    result = json.loads(subprocess.run(command, capture_output=True).stdout)
    return {key: result[key] for key in SAME_PLAY}


class HomeworkTest(ProgramTest):
    def check(self, name, text, *flags, code=1):
        self.write(name.split(":")[0], text)
        return self.json("check", name, *flags, code=code)

    def assert_first_free(self, result, kind, *flags):
        self.assertEqual([result["error"], result["kind"]], [None, kind])
        self.assertEqual({key: result[key] for key in SAME_PLAY}, first_free(*flags))

    def assert_fails(self, result, *parts):
        self.assertEqual(result["verdict"], "failed")
        self.assert_in_order(result["error"], *parts)


class Functions(HomeworkTest):
    def test_a_cs50_module_works_as_it_is(self):
        result = self.check("tictactoe.py", homework.CS50, code=0)
        self.assertEqual([result["kind"], result["seats"]], ["cs50", ["first", "second"]])
        self.assertEqual(result["correct"], result["positions"])
        self.assertEqual(os.listdir(self.folder), ["tictactoe.py"])
        match = self.json("match", "tictactoe.py", "master", "--games", "4", "--time", "60")
        self.assertEqual(match["draws"], 4)

    def test_python_in_a_file_that_starts_a_game_or_a_window(self):
        for start in ("while True:\n    input('Move: ')\n", "import pygame\npygame.init()\n"):
            result = self.check("game.py:move", start + homework.FIRST_FREE)
            self.assert_first_free(result, "function")

    def test_the_mark_goes_only_to_a_parameter_that_wants_it(self):
        whose_turn = "'OX'[sum(board, []).count(None) % 2]"
        for parameter, value in (("mark", whose_turn), ("mark='O'", whose_turn), ("mark=3", "3")):
            text = (
                f"def move(board, {parameter}):\n    assert mark == {value}\n"
                "    return divmod(sum(board, []).index(None), 3)\n"
            )
            self.assert_first_free(self.check("bot.py:move", text), "function")

    def test_an_exception_has_the_learners_line_and_keeps_the_credit(self):
        text = "def move(board):\n    free = sum(board, []).index(None)\n"
        text += "    return free // (free < 3) // (board[2][2] != 'O')\n"
        result = self.check("bot.py:move", text)
        self.assert_fails(result, "ZeroDivisionError", "bot.py, line 3: return free //")
        self.assertGreater(result["correct"], 3)
        self.assertLess(result["correct"], result["positions"])
        self.assert_fails(self.check("bot.py:move", "\ndef move(:\n"), "SyntaxError", "line 2")
        self.assert_fails(self.check("bot.py:mve", homework.FIRST_FREE), "no function", "move")
        self.assert_fails(self.check("bot.py:move", "def move(b): return 3, 3"), "(3, 3)", "from 0")
        self.assertIn("no file", self.call("check", "none.py:move", code=2).stderr)

    def test_one_that_is_always_o_is_checked_in_that_seat(self):
        text = homework.CS50 + (
            "def move(board):\n"
            "    if player(board) == X:\n"
            "        wins = [a for a in actions(board) for line in LINES if a in line\n"
            "                and [board[i][j] for i, j in line].count(O) == 2]\n"
            "        return (wins or actions(board))[0]\n"
            "    return minimax(board)\n"
        )
        result = self.check("bot.py:move", text, code=0)
        self.assertEqual(result["seats"], ["second"])
        self.assertIsNone(result["against_random"]["as_first"])
        self.assertIn("flawless (playing second only)", self.call("check", "bot.py:move").stdout)
        self.assertEqual(self.check("bot.py:move", text, "--seat", "first")["seats"], ["first"])

    def test_mistakes_that_repeat_come_before_flukes(self):
        text = homework.CS50 + (
            "turns = []\n"
            "def move(board):\n"
            "    turns.append(0)\n"
            "    free = actions(board)\n"
            "    slips = len(free) == 8 and len(turns) % 2 or len(free) == 4\n"
            "    return free[0] if slips else minimax(board)\n"
        )
        result = self.check("bot.py:move", text, "--seat", "second")
        lengths = [len(mistake["moves"]) for mistake in result["mistakes"]]
        self.assertEqual([set(lengths), lengths], [{1, 5}, sorted(lengths, reverse=True)])

    def test_cs50s_minimax_gets_the_board_alone(self):
        result = self.check("ai.py", assignments.cs50() + homework.CACHED, code=0)
        self.assertEqual(result["kind"], "cs50")

    def test_legal_moves_and_data_with_a_computed_name(self):
        self.write("book1.txt", "0")
        text = "def move(board, mark, legal):\n    return legal[int(open(f'book{1}.txt').read())]\n"
        bots = [self.write("bot.py", text) + ":move"]
        if shutil.which("node"):
            bots.append(self.write("bot.js", "const move = (b, m, legal) => legal[0];") + ":move")
        for bot in bots:
            flags = ("--game", "ultimate", "--games", "2", "--time", "60")
            match = self.json("match", bot, "random", *flags)
            self.assertEqual(match["forfeits"]["a"], 0)

    @needs_node
    def test_javascript_exported_or_not(self):
        body = "(board) { console.log('hm'); return board.flat().indexOf(null); }"
        for text in (
            f"document.getElementById('a').onclick = () => {{}};\nfunction move{body}",
            f"module.exports = {{ move: function {body} }};",
            f"import fs from 'node:fs';\nconst move = async function {body};",
        ):
            self.assert_first_free(self.check("bot.js:move", text), "function")
        for start in ("", "export "):
            result = self.check("bot.js:move", start + "function move(board) {\n  board.x.y;\n}")
            self.assert_fails(result, "TypeError", "bot.js, line 2: board.x.y;")


@needs_linux
class Consoles(HomeworkTest):
    def test_both_seats_are_found_behind_a_menu(self):
        before = r"""
          printf("1. Two players\n2. Computer\n3. Quit\n> "); scanf("%d", &k); if (k != 2) return 0;
          printf("Name? "); scanf("%s", word);
          printf("X or O? "); scanf(" %c", &you); me = 'X' + 'O' - you;
          printf("Will you go first? (y/n) "); scanf("%s", word); starts = *word == 'n';
          puts("1 | 2 | 3\n4 | 5 | 6\n7 | 8 | 9");"""
        result = self.check("game.c", game_in_c(before=before, after_move="show(); sleep(100);"))
        self.assert_first_free(result, "console")
        self.assertEqual(os.listdir(self.folder), ["game.c"])
        match = self.json("match", "master", "game.c", "--games", "6", "--time", "60")
        self.assertEqual([match["wins"], match["forfeits"]["b"]], [6, 0])

    def test_the_form_of_a_move_is_found(self):
        raw = "struct termios t; tcgetattr(0, &t); t.c_lflag &= ~ICANON; tcsetattr(0, TCSANOW, &t);"
        for read in (
            'printf("? "); scanf("%d", &k); k = k < 1 ? -1 : (9 - k) / 3 * 3 + (k - 1) % 3;',
            'printf("Row: "); r = atoi(fgets(word, 99, stdin));'
            'printf("Column: "); c = atoi(fgets(word, 99, stdin)); k = r * 3 + c;',
            "puts(\"Cell\"); fgets(word, 99, stdin); k = (word[1] - '1') * 3 + word[0] - 'a';",
            raw + "puts(\"Key\"); k = getchar() - '1';",
        ):
            with self.subTest(read):
                result = self.check("game.c", game_in_c(read=read))
                self.assert_first_free(result, "console", "--seat", "first")

    def test_questions_in_another_language(self):
        before = 'printf("Wer beginnt? "); scanf("%d", &k); while (k > 2); starts = k == 2;'
        read = 'printf("Feld: "); scanf("%d", &k); k--;'
        result = self.check("game.c", game_in_c(before=before, read=read), "--seat", "first")
        self.assert_first_free(result, "console", "--seat", "first")

    def test_a_guess_is_told_and_the_strongest_computer_is_judged(self):
        before = 'printf("Stufe: 1 leicht, 2 schwer: "); scanf("%d", &c); starts = 0;'
        think = "if (c == 2) " + homework.PERFECT + " else *strchr(b, ' ') = me;"
        self.write("game.c", game_in_c(before=before, think=think))
        report = self.call("check", "game.c").stdout
        self.assert_in_order(report, "flawless", 'guessed the answer "2"', "Stufe", "grade")

    def test_a_seed_from_the_clock_proves_nothing(self):
        think = "if (rand() % 5) " + homework.PERFECT + " else *strchr(b, ' ') = me;"
        text = "#include <time.h>\n" + game_in_c(before="srand(time(0)); starts = 0;", think=think)
        self.has(self.check("game.c", text), {"verdict": "beatable", "sampled": True})

    def test_a_program_that_polls_with_a_time_out(self):
        wait = "struct pollfd keys = {0, POLLIN}; while (poll(&keys, 1, 50) == 0);"
        read = 'printf("Your move: "); fflush(stdout);' + wait + 'scanf("%d", &k); k--;'
        result = self.check("game.c", "#include <poll.h>\n" + game_in_c(read=read))
        self.assert_first_free(result, "console", "--seat", "first")

    @unittest.skipUnless(has_sandbox(), "bubblewrap does not work here")
    def test_without_proc_and_with_a_computer_that_thinks(self):
        wait = "for (clock_t end = clock() + 600000; clock() < end;);"
        think = f'show(); puts("Hm"); if (b[4] == you && b[1] == 32) {wait}'
        text = game_in_c(think=think + homework.USUAL_PARTS["think"])
        self.write("game.c", "#include <time.h>\n" + text)
        without_proc = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/proc"]
        command = [*without_proc, PROGRAM, "check", "game.c", "--json"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, timeout=PATIENCE)
        self.assert_first_free(json.loads(done.stdout), "console", "--seat", "first")

    @unittest.skipUnless(shutil.which("chromium"), "Chromium is not installed")
    def test_the_computer_of_a_page(self):
        result = self.check("game.html", pages.page(begin="computer = true; start();"))
        self.assert_first_free(result, "page", "--seat", "second")

    def test_a_program_from_windows(self):
        read = 'system("cls"); Sleep(500); show(); puts("Key"); k = getch() - 49;'
        text = "#include <conio.h>\n#include <windows.h>\n" + game_in_c(read=read)
        self.assert_first_free(self.check("game.c", text), "console", "--seat", "first")

    def test_no_board_after_the_last_move(self):
        """Only its wins go unseen, so this one takes a win when it can."""
        think = """for (k = 0; k < 9; k++)
                     if (b[k] == ' ') { b[k] = me; if (won(me)) return; b[k] = ' '; }
                   *strchr(b, ' ') = me;"""
        shown = self.check("game.c", game_in_c(think=think))
        end = 'puts(won(me) ? "I win" : won(you) ? "You win" : "Tie");'
        again = 'printf("Play again? "); scanf("%s", word);'
        for rest in (end, end + again):
            self.assertEqual(self.check("game.c", game_in_c(think=think, end=rest)), shown)

    def test_the_keys_do_beat_it(self):
        before = 'printf("Name? "); scanf("%s", word);'
        self.write("game.c", game_in_c(before=before, end='puts(won(you) ? "You won" : "I won");'))
        subprocess.run(["cc", "-w", "-o", "game", "game.c"], cwd=self.folder, check=True)
        self.write("game.c", game_in_c(before=before))
        report = self.call("check", "game.c", code=1).stdout
        self.assert_in_order(report, "beatable (playing first only)", "console", "--cells 1-9")
        keys = re.search("type these lines: (.*)", report)[1].replace(", ", "\n")
        played = subprocess.check_output(self.folder / "game", input=keys, text=True)
        self.assertIn("You won", played)

    def test_python_with_colours_pauses_and_files_of_its_own(self):
        self.write("rules.py", homework.RULES_IN_PYTHON)
        result = self.check("game.py", homework.GAME_IN_PYTHON)
        self.assert_first_free(result, "console", "--seat", "first")
        self.assertEqual(sorted(os.listdir(self.folder)), ["game.py", "rules.py"])

    def test_a_coin_decides_who_starts(self):
        before = 'FILE *coin = fopen("coin", "a"); fputc(0, coin); starts = ftell(coin) % 2;'
        text = game_in_c(before=before + "fclose(coin);")
        self.assert_first_free(
            self.check("game.c", text, "--seat", "first"), "console", "--seat", "first"
        )

    def test_its_own_faults_are_named(self):
        late = "*strchr(b, ' ') = me; if (b[3] == me && strchr(b, ' '))"
        for parts, words in (
            ({"think": late + "*strchr(b, ' ') = me;"}, "two moves in one turn"),
            ({"think": "*(b[4] == you ? b + 4 : strchr(b, ' ')) = me;"}, "on one of yours"),
            ({"over": "won(me) || !strchr(b, ' ')"}, "played on"),
            ({"over": "won(you) || !strchr(b, ' ')"}, "played on"),
            ({"think": late + "abort();"}, "crashed (signal 6)"),
            ({"think": "if (b[4] != you) *strchr(b, ' ') = me;"}, "made no move"),
        ):
            with self.subTest(words):
                result = self.check("game.c", game_in_c(**parts))
                self.assert_fails(result, words, "Typed: ")
                self.assertTrue(result["checked"])
                self.assertGreater(result["correct"], 0)

    def test_a_misreading_is_no_verdict(self):
        swapped = homework.USUAL_PARTS["read"] + "if (k > 6) k = 15 - k;"
        result = self.check("game.c", game_in_c(read=swapped))
        self.assert_fails(result, "Not checked", "we misread its board", "Typed: ", "--cells")
        self.has(result, {"positions": 0, "mistakes": [], "checked": False})
        for_two = game_in_c(think="", after_move="you = 'X' + 'O' - you;")
        self.assert_fails(self.check("game.c", for_two), "Not checked", "two people", "grade")

    def test_the_flags_get_past_what_cannot_be_guessed(self):
        before = 'printf("Password? "); scanf("%s", word); if (strcmp(word, "sesame")) return 0;'
        text = game_in_c(before=before)
        self.assert_fails(self.check("game.c", text), "Not checked", "Password?", "--answers")
        result = self.check("game.c", text, "--answers", "sesame", "--cells", "1-9")
        self.assert_first_free(result, "console", "--seat", "first")
        result = self.check("game.c", text, "--answers", "sesame", "--cells", "0-8")
        self.assert_fails(result, "Not checked")
        subprocess.run(["cc", "-w", "-o", "game", "game.c"], cwd=self.folder, check=True)
        bot = ("console:./game", "--answers", "sesame")
        self.assert_fails(self.json("check", *bot, "--seat", "second", code=1), "only ever plays")
        self.assertIn("both seats", self.call("match", "easy", *bot, "--time", "60", code=2).stderr)
        self.assertIn("classic", self.call("check", *bot, "--game", "misere", code=2).stderr)

    @needs_node
    def test_javascript(self):
        result = self.check("game.js", homework.GAME_IN_JAVASCRIPT)
        self.assert_fails(result, "crashed", "Error: out of ideas", "game.js:9")
        self.assertEqual(result["kind"], "console")

    @unittest.skipUnless(shutil.which("javac"), "Java is not installed")
    def test_java_in_a_renamed_file(self):
        result = self.check("smith_1234_Game.java", homework.GAME_IN_JAVA)
        self.assert_fails(result, "It crashed", "ArithmeticException", "Game.java:10")
        self.assertEqual(result["positions"], 2)


class Classes(HomeworkTest):
    def test_each_file_and_subfolder_gets_a_row(self):
        self.write("class/=cmd|'x'!A1,é.py", homework.CS50)
        self.write("class/broken.c", "int main(void) {\n  return missing;\n}\n")
        self.write("class/cs50/runner.py", "import pygame\nimport tictactoe\n")
        self.write("class/cs50/tictactoe.py", homework.CS50)
        self.write("class/empty/essay.txt", "")
        self.write("class/functions.py", homework.FIRST_FREE)
        self.write("class/protocol.py", "#!/usr/bin/env python3" + homework.ON_OUR_PROTOCOL)
        self.write("class/window.py", "import tkinter\ndef best_move(board): pass\n")
        self.write("class/notes.txt", "")
        self.write("class/.git/hook.py", "")
        before = sorted(self.folder.rglob("*"))
        scratch = self.folder / "class/.scratch"
        scratch.mkdir()
        environment = {**os.environ, "TMPDIR": str(scratch)}
        flags = ("--csv", "--threads", "3", *SANDBOX_IF_ANY)
        text = self.call("check", "class", *flags, code=1, env=environment).stdout
        scratch.rmdir()
        self.assertEqual(sorted(self.folder.rglob("*")), before)
        self.assertEqual([text[0], text.count("\r\n")], ["\ufeff", 8])
        rows = list(csv.DictReader(io.StringIO(text[1:])))
        self.assertEqual(
            [(row["bot"], row["verdict"], row["kind"]) for row in rows],
            [
                ("class/=cmd|'x'!A1,é.py", "flawless", "cs50"),
                ("class/broken.c", "failed", ""),
                ("class/cs50", "flawless", "cs50"),
                ("class/empty", "failed", ""),
                ("class/functions.py", "beatable", "function"),
                ("class/protocol.py", "beatable", "protocol"),
                ("class/window.py", "failed", ""),
            ],
        )
        self.assert_in_order(rows[1]["remark"], "does not compile", "broken.c:2", "missing")
        self.assertEqual(int(rows[5]["correct"]), first_free()["correct"])
        self.assertIn("window", rows[6]["remark"])
        result = self.json("tournament", "class", "--games", "2", "--time", "60", *SANDBOX_IF_ANY)
        best = {row["bot"] for row in result["standings"][:2]}
        self.assertEqual(best, {rows[0]["bot"], rows[2]["bot"]})

    def test_a_name_never_becomes_a_formula(self):
        names = ["=1+1", "+1", "@x", " -x", "x;=1"]
        text = self.call("check", "--csv", "--", *names, code=1).stdout
        rows = list(csv.reader(io.StringIO(text)))[1:]
        self.assertEqual([row[0] for row in rows], ["'=1+1", "'+1", "'@x", "' -x", "x;'=1"])

    def test_the_lines_for_a_window_do_reach_its_function(self):
        text = "import pygame\npygame.init()\ndef best_move(b):\n    return sum(b, []).index(' ')\n"
        error = self.check("my game.py", text)["error"]
        self.assert_in_order(error, "needs a desktop window", "check FILE:FUNCTION")
        manual = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
        glue = manual.split("## A program with a window")[1].split("```")[1].removeprefix("python")
        self.assert_first_free(self.check("my game.py:move", text + glue), "function")

    @needs_linux
    def test_a_bot_that_sits_idle_is_not_waited_for(self):
        result = self.check("bot.py", homework.ON_OUR_PROTOCOL.replace(", flush=True", ""))
        self.assert_fails(result, "waited for more input", "not flushed")

    def test_bots_run_at_once_and_an_interruption_leaves_nothing(self):
        for name in "ab":
            self.write(f"class/{name}.py", f"open({str(self.folder / name)!r}, 'w')\nwhile 1: pass")
        scratch = self.folder / "scratch"
        scratch.mkdir()
        environment = {**os.environ, "TMPDIR": str(scratch)}
        process = self.start("check", "class", "--threads", "2", "--no-sandbox", env=environment)
        self.until(lambda: (self.folder / "a").exists() and (self.folder / "b").exists())
        process.send_signal(signal.SIGINT)
        self.assertEqual([process.wait(PATIENCE), os.listdir(scratch)], [130, []])

    def test_our_own_trouble_is_no_verdict(self):
        self.write("bot.py", homework.CS50)
        done = self.call("check", "bot.py", code=2, env={**os.environ, "TMPDIR": "/no/such"})
        self.assertIn("/no/such", done.stderr)
        result = self.json("check", "bot.py", code=1, env={**os.environ, "PATH": "/no/such"})
        self.assert_fails(result, "Not checked", "python3", "not installed")
