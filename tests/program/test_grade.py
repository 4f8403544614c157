"""grade: no correct program is blamed, and each mutant loses its own criterion and no other."""

import json
import os
import shutil
import subprocess
import unittest

import assignments
import pages
from assignments import cs50, in_c
from pages import page
from support import ProgramTest

needs_chromium = unittest.skipUnless(shutil.which("chromium"), "Chromium is not installed")


def those(result, marks):
    return [name for name, verdict in marks["criteria"].items() if verdict["result"] == result]


class Criteria(ProgramTest):
    def grade_all(self, make, variants, ending, code):
        for name, parts in variants.items():
            self.write(f"class/{name}{ending}", make(**parts))
        # The sandbox has tests of its own, and these must run inside a container too.
        flags = ("--json", "--no-sandbox", "--seed", "1")
        lines = self.call("grade", "--class", "class", *flags, code=code, patience=5).stdout
        rows = [json.loads(line) for line in lines.splitlines()]
        self.assertEqual(len(rows), len(variants))
        return {row["submission"].removesuffix(ending): row for row in rows}

    def assert_all_right(self, results):
        for name, marks in results.items():
            with self.subTest(name):
                self.assertEqual(those("fail", marks) + those("unknown", marks), [], marks)
                self.assertEqual(marks["criteria"]["again"]["result"], "pass")
                has_computer = "computer" in name or name == "menu"
                self.assertEqual("computer" in those("pass", marks), has_computer)

    def assert_each_caught(self, results):
        for name, marks in results.items():
            with self.subTest(name):
                self.assertEqual(those("fail", marks), [name.split(".")[0]], marks)
                self.assertEqual(marks["out_of"] - marks["points"], 1)

    def test_correct_console_programs(self):
        self.assert_all_right(self.grade_all(in_c, assignments.SHAPES_IN_C, ".c", code=0))

    def test_mutants_of_a_console_program(self):
        results = self.grade_all(in_c, assignments.MUTANTS_IN_C, ".c", code=1)
        self.assert_each_caught(results)
        self.assertIn("unfinished", results["runs.unfinished"]["criteria"]["runs"]["got"])
        for name, shortest in (("wins.missed", 5), ("junk.crash", 1)):
            self.assertEqual(len(results[name]["criteria"][name.split(".")[0]]["inputs"]), shortest)

        subprocess.run(["cc", "-w", "-o", "game", "class/last-move.c"], cwd=self.folder, check=True)
        keys = "\n".join(results["last-move"]["criteria"]["last-move"]["inputs"]) + "\n"
        played = subprocess.check_output(self.folder / "game", input=keys, text=True)
        self.assertIn("A tie.", played)

    def test_without_a_witness_a_person_decides(self):
        results = self.grade_all(in_c, assignments.DOUBTFUL_IN_C, ".c", code=1)
        for name, marks in results.items():
            with self.subTest(name):
                self.assertNotIn(name.split(".")[0], those("pass", marks))
                self.assertEqual(those("fail", marks), [])
        # What a fault hides earns nothing.
        self.assertIn("wins", those("unknown", results["board.refused"]))

    def test_a_source_builds_as_it_did_on_windows(self):
        self.write("lab/Parts/Board.H", "/* Nothing yet. */")
        source = in_c(headers='#include "parts/board.h"\n#include "Parts\\Board.H"')
        (self.folder / "lab/game.c").write_text(source, encoding="utf-16")
        self.has(self.json("grade", "lab", "--no-sandbox"), {"points": 12, "out_of": 12})

    def test_a_guessed_entry_does_not_convict(self):
        self.write("lab/draft.c", in_c(winner="'X'"))
        self.write("lab/final.c", in_c())
        os.utime(self.folder / "lab/final.c", (0, 0))
        marks = self.json("grade", "lab", "--no-sandbox", code=1)
        self.assertEqual([those("fail", marks), those("unknown", marks)], [[], ["winner"]])
        self.write("window/ai.py", "if __name__ == '__main__':\n    print('best move')\n")
        self.write("window/gui.py", "import tkinter, ai\ntkinter.Tk().mainloop()\n")
        self.has(self.json("grade", "window", "--no-sandbox", code=1), {"out_of": 0})

    @needs_chromium
    def test_a_module_from_the_sites_root(self):
        self.write("lab/js/Begin.js", "import { go } from '/js/go.js'; go();")
        self.write("lab/js/go.js", "export const go = () => window.start();")
        top = "<script type=module src=/js/begin.js></script>"
        self.write("lab/index.html", page(top=top, begin=""))
        self.has(self.json("grade", "lab", "--no-sandbox"), {"points": 10, "out_of": 10})

    @needs_chromium
    def test_correct_pages(self):
        self.assert_all_right(self.grade_all(page, pages.SHAPES_OF_PAGES, ".html", code=0))

    @needs_chromium
    def test_mutants_of_a_page(self):
        results = self.grade_all(page, pages.MUTANTS_OF_PAGES, ".html", code=1)
        self.assert_each_caught(results)
        self.assertEqual(those("absent", results["wins"]), ["out-of-range", "junk", "computer"])

    def test_cs50(self):
        results = self.grade_all(cs50, {"right": {}, **assignments.MUTANTS_OF_CS50}, ".py", code=1)
        self.has(results.pop("right"), {"kind": "cs50", "points": 7, "out_of": 7})
        self.assert_each_caught(results)

    def test_a_module_that_only_resembles_cs50_fails_nothing(self):
        self.write("engine.py", cs50(refuses="False").replace("utility", "worth"))
        marks = self.json("grade", "engine.py", "--no-sandbox", code=1)
        self.assertEqual(those("fail", marks), [])
        self.assertEqual(those("unknown", marks), ["result", "utility"])

    @needs_chromium
    def test_a_page_that_takes_none_of_our_answers_fails_nothing(self):
        self.write("index.html", page(top="<script>while (prompt('PIN?') != 7) {}</script>"))
        self.assertEqual(those("fail", self.json("grade", "index.html", "--no-sandbox")), [])

    def test_python_beside_an_unrelated_main(self):
        self.write("lab/main.py", "print(int(input('A number: ')) ** 2)\n")
        self.write("lab/eslint.config.js", "module.exports = [];\n")
        self.write("lab/game.py", assignments.IN_PYTHON)
        marks = self.json("grade", "lab", "--no-sandbox")
        self.has(marks, {"submission": "lab", "kind": "console", "entry": "game.py", "points": 11})
        named = self.json("grade", "lab", "--no-sandbox", "--entry", "main.py", code=1)
        self.has(named, {"entry": "main.py", "points": 0, "out_of": 0})

    def test_a_fault_stands_only_if_each_file_that_may_be_the_game_has_it(self):
        faulty = in_c(**assignments.MUTANTS_IN_C["wins.missed"])
        for result, rival in (("fail", faulty + "// A copy.\n"), ("unknown", in_c())):
            self.write(f"{result}/main.c", faulty)
            self.write(f"{result}/other.c", rival)
            marks = self.json("grade", result, "--no-sandbox", code=1)
            self.assertEqual((marks["entry"], those(result, marks)), ("main.c", ["wins"]))

    @unittest.skipUnless(shutil.which("node"), "Node.js is not installed")
    def test_a_module_without_its_packages(self):
        marks = self.json("grade", self.write("game.mjs", assignments.IN_NODE), "--no-sandbox")
        self.has(marks, {"points": 11, "out_of": 11})

    @needs_chromium
    def test_a_pages_error_costs_only_if_we_had_no_part_in_it(self):
        for name, parts, result in (
            ("at-once", {"begin": "start(); play = null; oops();"}, "fail"),
            ("after-a-dialog", {"begin": "start(); play = null; [0][prompt()].x;"}, "unknown"),
            ("after-a-click", {"refuses": "oops()"}, "unknown"),
        ):
            with self.subTest(name):
                path = self.write(f"{name}.html", page(**parts))
                marks = self.json("grade", path, "--no-sandbox", code=1)
                self.assertEqual(marks["criteria"]["runs"]["result"], result)

    @needs_chromium
    def test_a_script_from_afar_is_not_held_against_a_page(self):
        text = page(top="<script src=https://cdn.invalid/a.js></script>", announce="celebrate();")
        marks = self.json("grade", self.write("game.html", text), "--no-sandbox", code=1)
        self.assertEqual(those("fail", marks), [])
        self.assertIn("no network", marks["criteria"]["tie"]["cause"])

    @unittest.skipUnless(shutil.which("javac"), "Java is not installed")
    def test_a_maven_project(self):
        self.write("lab/src/main/java/school/game/Board.java", assignments.BOARD_IN_JAVA)
        self.write("lab/src/main/java/school/game/App.java", assignments.APP_IN_JAVA)
        self.write("lab/src/test/java/AppTest.java", "import org.junit.Test;\nclass AppTest {}")
        marks = self.json("grade", "lab", "--no-sandbox", code=1)
        self.assertEqual([marks["points"], those("fail", marks)], [10, ["junk"]])
        self.assertIn("InputMismatchException", marks["criteria"]["junk"]["got"])

    def test_what_we_cannot_play_costs_nothing(self):
        for name, text, cause in (
            ("window.py", "import tkinter\ntkinter.Tk().mainloop()", "no board"),
            ("App.jsx", "import React from 'react';", "without the page"),
            ("main.js", "import { createApp } from 'vue';", "framework"),
            ("library.py", "import no_such_library", "not here"),
            ("stand-in.js", "require('inquirer').createPromptModule();", "not here"),
            ("library.c", "#include <no_such_library.h>", "library that we lack"),
            ("newer.py", "lazy import rules from the future", "version"),
            ("size.c", in_c(menu='puts("Usage: game SIZE"); return 1;'), "arguments"),
            ("words.c", in_c(show='puts(strchr(b, 88) ? "A cross is there." : "");'), "no board"),
        ):
            with self.subTest(name):
                marks = self.json("grade", self.write(name, text), "--no-sandbox", code=1)
                self.assertEqual([marks["out_of"], len(those("unknown", marks))], [0, 13])
                self.assertIn(cause, marks["criteria"]["runs"]["cause"])
