"""grade for a teacher: downloads, bulk, feedback, rubrics and reports."""

import csv
import io
import json
import os
import re
import signal
import zipfile

from assignments import AGAINST_COMPUTER, in_c
from support import PATIENCE, ProgramTest

BROKEN = "int main(void) { return 0 missing; }\n"  # It is marked at once.
INCLUDES_PART = '#include "part.h"\n'
NO_SANDBOX = "--no-sandbox"


def missing(name):
    """A program whose compiler's error tells which it was."""
    return BROKEN.replace("missing", "no_" + name)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


class ClassTest(ProgramTest):
    def rows(self, *arguments, code=1):
        text = self.call("grade", "--class", *arguments, "--csv", NO_SANDBOX, code=code).stdout
        return {row["submission"]: row for row in csv.DictReader(io.StringIO(text[1:]))}


class Downloads(ClassTest):
    def divided(self, files):
        """The name that each row's compiler missed, and what was said of the whole."""
        (self.folder / "download.zip").write_bytes(zipped(files))
        done = self.call("grade", "--class", "download.zip", "--json", NO_SANDBOX, code=1)
        rows = [json.loads(line) for line in done.stdout.splitlines()]
        self.remarks = {row["submission"]: row["remark"] for row in rows}
        missed = {name: re.search(r"no_(\w+)|$", text)[1] for name, text in self.remarks.items()}
        return missed, done.stderr

    def test_every_submission_gets_a_row(self):
        inner = zipped({"a.c": in_c()})
        download = {
            "Zoë Ng_102_assignsubmission_file_/lab.zip": zipped({"in.zip": inner}),
            "Zoë Ng_102_assignsubmission_onlinetext_/notes.txt": "Sorry it is late.",
            "Al Li_103_assignsubmission_file_b.c": BROKEN,
            f"Bo Ng_104_assignsubmission_file_/{'длинное' * 30}.c": BROKEN,
            "Cy Ng_105_assignsubmission_file_/node_modules/a/index.js": "",
            "loose.zip": zipped({"c.c": BROKEN}),
            "loose.ipynb": "{}",
            "essay.pdf": "",
            "damaged.zip": "PK\x03\x04 and no more",
            "__MACOSX/._loose.zip": "",
        }
        (self.folder / "download.zip").write_bytes(zipped(download))
        rows = self.rows("download.zip", "--feedback", "back")
        self.assertEqual(
            {name: (row["entry"][-10:], row["runs"], row["review"]) for name, row in rows.items()},
            {
                "Zoë Ng_102": ("lab/in/a.c", "pass", "false"),
                "Al Li_103": ("b.c", "fail", "true"),
                "Bo Ng_104": ("едлинное.c", "fail", "true"),
                "Cy Ng_105": ("", "unknown", "true"),
                "loose.zip": ("c.c", "fail", "true"),
                "loose.ipynb": ("oose.ipynb", "unknown", "true"),
                "essay.pdf": ("", "unknown", "true"),
                "damaged.zip": ("", "unknown", "true"),
            },
        )
        self.has(rows["Zoë Ng_102"], {"points": "12", "out_of": "12", "computer": "absent"})
        self.assertIn("cannot be unpacked", rows["damaged.zip"]["remark"])
        self.assertEqual(set(os.listdir(self.folder / "back")), {name + ".txt" for name in rows})
        self.assertIn("--class", self.call("grade", "download.zip", NO_SANDBOX, code=1).stdout)
        self.assertIn("12 of 12", (self.folder / "back/Zoë Ng_102.txt").read_text())

    def test_canvas_and_the_later_of_two_versions(self):
        missed, said = self.divided(
            {
                "diazjo_LATE_12_345_main-2.c": INCLUDES_PART,
                "diazjo_LATE_12_346_part.h": missing("part"),
                "van_dam_13_1000_game-1.c": missing("later"),
                "van_dam_13_999_game.c": missing("earlier"),
                "lial_14_link.html": "<a href=elsewhere>",
            }
        )
        self.assertEqual(missed, {"diazjo_12": "part", "lial_14": None, "van_dam_13": "later"})
        self.assertIn("the later was marked", self.remarks["van_dam_13"])
        self.assertIn("Canvas, with 3 submissions", said)

    def test_check_reads_a_download_too(self):
        names = ("Al Li_103_assignsubmission_file_a.c", "Bo Ng_104_assignsubmission_file_b.c")
        (self.folder / "download.zip").write_bytes(zipped(dict.fromkeys(names, BROKEN)))
        lines = self.call("check", "download.zip", "--json", NO_SANDBOX, code=1).stdout.splitlines()
        self.assertEqual([json.loads(line)["bot"] for line in lines], ["Al Li_103", "Bo Ng_104"])

    def test_anonymous_canvas(self):
        missed, said = self.divided(
            {
                "anon_a7Kq2_345_main.c": INCLUDES_PART,
                "anon_a7Kq2_346_part.h": missing("one"),
                "LATE_anon_12345_347_main.c": INCLUDES_PART,
                "LATE_anon_12345_348_part.h": missing("two"),
            }
        )
        self.assertEqual(missed, {"anon_a7Kq2": "one", "anon_12345": "two"})
        self.assertIn("Canvas", said)

    def test_blackboard(self):
        first, second = "attempt_2026-10-01-09-00-00", "attempt_2026-10-02-08-00-00"
        missed, said = self.divided(
            {
                f"Lab_3_jo_diaz_{first}.txt": "Name: Jo",
                f"Lab_3_jo_diaz_{first}_main.c": INCLUDES_PART,
                f"Lab_3_jo_diaz_{first}_part.h": missing("earlier"),
                f"Lab_3_jo_diaz_{second}.txt": "Name: Jo",
                f"Lab_3_jo_diaz_{second}_part.h": missing("later"),
                f"Lab_3_ali_{first}.txt": "Name: Al",
            }
        )
        self.assertEqual(missed, {"ali": None, "jo_diaz": "later"})
        self.assertIn('"main.c" is from an earlier attempt', self.remarks["jo_diaz"])
        self.assertIn("Blackboard", said)

    def test_names_that_only_look_like_canvass(self):
        for names in (
            ["lab_3_20231001_a.c", "lab_3_20231002_b.c"],
            ["ann_3_20231001_a.c", "bo_3_20231002_b.c"],
            ["lab_3_20231001_a.c", "lab_3_20231001_b.c", "hw_4_20231002_c.c"],
        ):
            missed, said = self.divided({name: missing(name[-3]) for name in names})
            self.assertEqual(missed, {name: name[-3] for name in names})
            self.assertIn("one for each file", said)

    def test_an_archive_stays_in_its_folder_and_its_limits(self):
        link = zipfile.ZipInfo("link")
        link.external_attr = 0o120777 << 16
        deep = zipped({"a.c": BROKEN})
        for _ in range(3):
            deep = zipped({"next.zip": deep})
        archives = {
            "up.zip": zipped({f"../../../../../..{self.folder}/escaped.c": BROKEN}),
            "link.zip": zipped({link: str(self.folder), "link/escaped.c": BROKEN}),
            "large.zip": zipped({"a.c": bytes(21_000_000)}),
            "many.zip": zipped({str(number): "" for number in range(50_001)}),
            "deep.zip": deep,
        }
        (self.folder / "class").mkdir()
        for name, content in archives.items():
            (self.folder / "class" / name).write_bytes(content)
        rows = self.rows("class")
        self.assertEqual(os.listdir(self.folder), ["class"])
        for name, cause in (
            ("link", '"link" was left out'),
            ("large", "too large"),
            ("many", "50000 files"),
            ("deep", "3 deep"),
        ):
            self.assertEqual(rows[name + ".zip"]["runs"], "unknown")
            self.assertIn(cause, rows[name + ".zip"]["remark"])


class Bulk(ClassTest):
    def test_what_is_not_the_students_code_is_passed_over(self):
        files = {
            "game.c": in_c(),
            "a backup/game.c": BROKEN,
            "demo.mp4": bytes(21_000_000),
            "env/pyvenv.cfg": "",
            "env/bin/activate_this.py": "input('tic tac toe board win')",
            **{f"env/lib/python3/site-packages/{n}.py": "import os" for n in range(300)},
            **{f"node_modules/{n}/index.js": "" for n in range(300)},
            **{f"data/{n}": "" for n in range(300)},
        }
        for name, content in files.items():
            path = self.folder / "class/folder" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        (self.folder / "class/folder/env/bin/python").symlink_to("/usr/bin/python3")
        (self.folder / "class/archive.zip").write_bytes(zipped(files))
        for row in self.rows("class", code=0).values():
            self.has(row, {"entry": "game.c", "points": "12", "review": "false"})
            self.assertIn('"demo.mp4" was left out', row["remark"])

    def test_anything_else_that_is_left_out_is_flagged(self):
        self.write("class/linked/game.c", in_c())
        (self.folder / "class/linked/part.c").symlink_to("game.c")
        self.write("class/needy/game.c", "// It reads table.bin.\n" + BROKEN)
        (self.folder / "class/needy/table.bin").write_bytes(bytes(21_000_000))
        self.write("class/vendored/game.c", in_c())
        for number in range(250):
            self.write(f"class/vendored/library/m{number}.py", f"import m{number + 1}")
        rows = self.rows("class")
        self.assertEqual(
            [(row["runs"], row["review"]) for row in rows.values()],
            [("pass", "true"), ("unknown", "true"), ("pass", "true")],
        )
        for row, cause in zip(rows.values(), ("a link", "too large", "200 source files")):
            self.assertIn(cause, row["remark"])

    def test_of_two_programs_alike_the_later_is_marked(self):
        for earlier, later in (("main.c", "src/game.c"), ("src/game.c", "main.c")):
            self.write(f"lab/{later}", in_c())
            os.utime(self.folder / self.write(f"lab/{earlier}", in_c(tie='"Draw"')), (0, 0))
            marks = self.json("grade", "lab", NO_SANDBOX)
            self.has(marks, {"entry": later, "review": True})
            self.assertIn(earlier, marks["remark"])

    def test_a_link_at_the_top_of_a_class_is_not_followed(self):
        self.write("class/venv/a.c", BROKEN)
        (self.folder / "class/link.py").symlink_to(self.folder / self.write("key", "secret"))
        rows = self.rows("class")
        self.assertEqual([rows["link.py"]["runs"], rows["venv"]["runs"]], ["unknown", "fail"])
        self.assertNotIn("secret", rows["link.py"]["remark"])


class Feedback(ClassTest):
    def files(self, section):
        self.rows(section, "--feedback", "back")
        return {path.name: path.read_text() for path in (self.folder / "back").iterdir()}

    def test_two_sections_downloads_may_have_one_path(self):
        for name in ("monday", "friday", "monday"):
            (self.folder / "download.zip").write_bytes(zipped({"sam.c": missing(name)}))
            files = self.files("download.zip")
        self.assertEqual(sorted(files), ["sam.c-2.txt", "sam.c.txt"])
        self.assertIn("no_friday", files["sam.c-2.txt"])

    def test_only_our_own_unchanged_file_is_replaced(self):
        self.write("monday/sam.c", missing("first"))
        self.write("friday/sam.c", missing("namesake"))
        self.write("back/sam.c.txt", "The teacher's own notes.")
        self.assertIn("no_first", self.files("monday")["sam.c-2.txt"])
        self.assertIn("no_namesake", self.files("friday")["sam.c-3.txt"])

        self.write("monday/sam.c", missing("second"))
        before = self.files("monday")
        self.assertEqual(len(before), 3)
        self.assertIn("no_second", before["sam.c-2.txt"])

        before["sam.c-2.txt"] += "Come and see me.\n"
        self.write("back/sam.c-2.txt", before["sam.c-2.txt"])
        self.assertEqual(self.files("monday"), before)
        self.write("monday/sam.c", missing("third"))
        after = self.files("monday")
        self.assertIn("no_third", after.pop("sam.c-4.txt"))
        self.assertEqual(after, before)
        self.assertEqual(after["sam.c.txt"], "The teacher's own notes.")


class Reports(ClassTest):
    def test_a_rubric_gives_the_points(self):
        self.write("game.c", in_c(AGAINST_COMPUTER, has_won="won(m) && moves < 9", again="0"))
        rubric = "# Lab 5\r\nWins: 30\r\nlast-move: 2,5\r\nagain: 5\r\nunbeatable: 10\r\n"
        for encoding in ("utf-8-sig", "utf-16"):
            (self.folder / "rubric.txt").write_text(rubric, encoding=encoding)
            flags = ("--rubric", "rubric.txt", NO_SANDBOX, "--gradescope")
            results = json.loads(self.call("grade", "game.c", *flags, code=1).stdout)
            self.assertEqual(results["score"], 30)
            self.assertEqual(
                [(test["score"], test["max_score"], test["status"]) for test in results["tests"]],
                [(30, 30, "passed"), (0, 2.5, "failed"), (0, 5, "failed"), (0, 10, "failed")],
            )
        self.write("rubric.txt", "wins: 30\n")
        marks = self.json("grade", "game.c", "--rubric", "rubric.txt", NO_SANDBOX, code=0)
        self.has(marks, {"points": 30, "out_of": 30, "criteria": {"last-move": {"result": "fail"}}})

    def test_wrong_usage_names_its_cause(self):
        self.write("game.c", BROKEN)
        for rubric, cause in (
            ("wnis: 3", "names no criterion"),
            ("wins: three", '"wins: three"'),
            ("wins: -3", '"wins: -3"'),
            ("tie: 1\ntie: 2", "again"),
            ("", "empty"),
        ):
            self.write("rubric.txt", rubric)
            done = self.call("grade", "game.c", "--rubric", "rubric.txt", code=2)
            self.assertIn(cause, done.stderr)
        for arguments, cause in (
            (["none.c"], "no file"),
            (["game.c", "--class"], "folder or a zip"),
            (["game.c", "game.c", "--gradescope"], "one submission"),
            (["game.c", "--csv", "--json"], "Choose one"),
        ):
            self.assertIn(cause, self.call("grade", *arguments, code=2).stderr)
        bare = {**os.environ, "PATH": "/no/such"}
        self.assertIn(NO_SANDBOX, self.call("grade", "game.c", code=2, env=bare).stderr)

    def test_an_interruption_keeps_the_rows_behind_a_looping_program(self):
        loops = "open({!r}, 'w')\nwhile True: pass"
        self.write("class/a.py", loops.format(str(self.folder / "a")))
        self.write("class/b.c", BROKEN)
        self.write("class/c.py", loops.format(str(self.folder / "c")))
        flags = ("--csv", "--threads", "2", "--time", "600", NO_SANDBOX)
        process = self.start("grade", "--class", "class", *flags)
        self.until((self.folder / "c").exists)
        process.send_signal(signal.SIGINT)
        lines = process.communicate(timeout=PATIENCE)[0].decode().splitlines()
        self.assertEqual([process.returncode, [line[:3] for line in lines[1:]]], [130, ["b.c"]])

    def test_nothing_stays_in_the_temporary_folder_after_we_are_killed(self):
        loops = f"open({str(self.folder / 'started')!r}, 'w')\nwhile True: pass"
        (self.folder / "class.zip").write_bytes(zipped({"a.py": loops}))
        self.write("scratch/tictactoe-run-killed/in-use.lock", "")
        self.write("scratch/tictactoe-run-mine/notes", "")
        scratch = self.folder / "scratch"
        environment = {**os.environ, "TMPDIR": str(scratch)}
        process = self.start("grade", "--class", "class.zip", NO_SANDBOX, env=environment)
        self.until((self.folder / "started").exists)
        self.call("grade", self.write("other.c", BROKEN), NO_SANDBOX, code=1, env=environment)
        self.assertEqual(len(os.listdir(scratch)), 2)  # Another run spares one that is alive.
        process.kill()
        self.until(lambda: os.listdir(scratch) == ["tictactoe-run-mine"])
