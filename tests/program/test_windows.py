"""grade on windows, React, notebooks, Ruby and C#: no correct one fails, and no fault passes."""

import json
import os
import shutil

import windows
from support import SANDBOX_IF_ANY, ProgramTest
from test_grade import those


class Kinds(ProgramTest):
    def grade_all(self, files, code):
        for name, text in files.items():
            self.write("class/" + name, text)
        flags = ("--json", *SANDBOX_IF_ANY, "--seed", "1")
        lines = self.call("grade", "--class", "class", *flags, code=code, patience=5).stdout
        return {row["submission"]: row for row in map(json.loads, lines.splitlines())}

    def test_correct_programs(self):
        files = {
            f"{name}/game.py": windows.in_tkinter(**parts)
            for name, parts in windows.HABITS_IN_TKINTER.items()
        }
        files["a path on its own machine/words.txt"] = "Hello"
        files.update({f"drawn{seed}.py": windows.drawn_window(seed) for seed in range(3)})
        files["passing.py"] = windows.in_pygame(announce=windows.IN_PASSING)
        files.update({"Game.java": windows.in_swing(), "lab.ipynb": windows.in_notebook()})
        files.update({"game.rb": windows.IN_RUBY, "Game.cs": windows.IN_CSHARP})
        for name, project in (
            ("vite", windows.in_react(True)),
            ("react", windows.in_react(False, **windows.WITH_PACKAGES)),
        ):
            files.update({f"{name}/{path}": text for path, text in project.items()})
        rows = self.grade_all(files, code=0)
        self.assertEqual(
            [rows[name]["kind"] for name in ("canvas", "Game.java", "vite", "game.rb")],
            ["window", "window", "page", "console"],
        )
        self.assertEqual(rows["computer"]["criteria"]["computer"]["result"], "pass")
        self.assertEqual(rows["drawn1.py"]["criteria"]["again"]["result"], "pass")

    def test_each_fault_costs_its_own_criterion(self):
        files = {
            f"{fault}.py": windows.drawn_window(seed, fault)
            for seed, fault in enumerate(windows.FAULTS)
        }
        files["taken-cell.java"] = windows.in_swing(refuses="false")
        files["winner.ipynb"] = windows.in_notebook(winner="'X'")
        files.update({f"stops/{p}": t for p, t in windows.in_react(True, refuses="b[k]").items()})
        for name, marks in self.grade_all(files, code=1).items():
            with self.subTest(name):
                self.assertEqual(those("fail", marks), [name.split(".")[0]], marks)

    def test_a_thread_that_keeps_its_own_time_cannot_be_convicted(self):
        setup = "__import__('threading').Timer(600, print).start()"
        marks = self.grade_all({"a.py": windows.in_tkinter(setup=setup, refuses="b[k]")}, code=1)
        self.assertEqual(
            [those("fail", marks["a.py"]), those("unknown", marks["a.py"])], [[], ["stops"]]
        )

    def test_a_failure_in_a_window_comes_with_its_pictures(self):
        self.write("class/a.py", windows.in_tkinter(**windows.FAULTS["stops"]))
        self.call("grade", "--class", "class", "--out", "out", *SANDBOX_IF_ANY, code=1)
        stored = json.loads((self.folder / "out/transcripts/a.py.json").read_text())
        [game] = [f["game"] for f in stored["marks"]["findings"] if f["result"] == "fail"]
        pictures = [frame["picture"] for frame in game["frames"]]
        self.assertEqual(len(set(pictures)), 7)
        self.assertTrue(all(picture.startswith("iVBORw0KGgo") for picture in pictures))

    def test_a_window_without_a_game_comes_with_its_picture(self):
        window = "import tkinter\ntkinter.Label(text='Soon').pack()\ntkinter.mainloop()"
        self.write("class/a.py", window)
        self.call("grade", "--class", "class", "--out", "out", *SANDBOX_IF_ANY, code=1)
        stored = json.loads((self.folder / "out/transcripts/a.py.json").read_text())
        runs = stored["marks"]["findings"][0]
        [frame] = runs["game"]["frames"]
        self.assertEqual([runs["result"], frame["screen"]], ["unknown", ["tk", "Soon"]])
        self.assertTrue(frame["picture"].startswith("iVBORw0KGgo"))

    def test_a_language_that_we_lack_is_named(self):
        (self.folder / "bin").mkdir()
        (self.folder / "bin/sh").symlink_to(shutil.which("sh"))
        bare = {**os.environ, "PATH": str(self.folder / "bin")}
        for name, cause in (("game.rb", "apt-get install ruby"), ("main.go", "It is in Go")):
            self.write(f"{name}.lab/{name}", "gets")
            marks = self.json("grade", name + ".lab", "--no-sandbox", code=1, env=bare)
            self.assertIn(cause, marks["remark"])
