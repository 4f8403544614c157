"""grade for a teacher: downloads, rubrics, reports and the sandbox."""

import csv
import io
import json
import os
import shutil
import signal
import socket
import unittest
import zipfile

from assignments import AGAINST_COMPUTER, in_c
from support import PATIENCE, ProgramTest, has_sandbox

needs_bsdtar = unittest.skipUnless(shutil.which("bsdtar"), "bsdtar is not installed")
BROKEN = "int main(void) { return missing; }\n"  # It is marked at once.
NO_SANDBOX = "--no-sandbox"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


class ClassTest(ProgramTest):
    def rows(self, *arguments):
        text = self.call("grade", "--class", *arguments, "--csv", NO_SANDBOX, code=1).stdout
        return {row["submission"]: row for row in csv.DictReader(io.StringIO(text[1:]))}


@needs_bsdtar
class Downloads(ClassTest):
    def test_every_submission_gets_a_row(self):
        inner = zipped({"a.c": in_c()})
        download = {
            "Zoë Ng_102_assignsubmission_file_/lab.zip": zipped({"in.zip": inner}),
            "Zoë Ng_102_assignsubmission_onlinetext_/notes.txt": "Sorry it is late.",
            "Al Li_103_assignsubmission_file_b.c": BROKEN,
            "diazjo_LATE_12_345_main-2.c": '#include "part.h"\n',
            "diazjo_LATE_12_346_part.h": BROKEN,
            "loose.zip": zipped({"c.c": BROKEN}),
            "loose.ipynb": "{}",
            "essay.pdf": "",
            "damaged.zip": "PK\x03\x04 and no more",
            "__MACOSX/._loose.zip": "",
        }
        (self.folder / "download.zip").write_bytes(zipped(download))
        rows = self.rows("download.zip", "--feedback", "back")
        self.assertEqual(
            {name: (row["entry"], row["runs"], row["review"]) for name, row in rows.items()},
            {
                "Zoë Ng_102": ("lab/in/a.c", "pass", "false"),
                "Al Li_103": ("b.c", "fail", "true"),
                "diazjo_12": ("main.c", "fail", "true"),
                "loose.zip": ("c.c", "fail", "true"),
                "loose.ipynb": ("", "unknown", "true"),
                "essay.pdf": ("", "unknown", "true"),
                "damaged.zip": ("", "unknown", "true"),
            },
        )
        self.has(rows["Zoë Ng_102"], {"points": "12", "out_of": "12", "computer": "absent"})
        self.assert_in_order(rows["diazjo_12"]["remark"], "not compile", "part.h:1", "missing")
        self.assertIn("notebook", rows["loose.ipynb"]["remark"])
        self.assertIn("cannot be unpacked", rows["damaged.zip"]["remark"])
        self.assertEqual(set(os.listdir(self.folder / "back")), {name + ".txt" for name in rows})
        self.assertIn("--class", self.call("grade", "download.zip", NO_SANDBOX, code=1).stdout)
        self.assertIn("12 of 12", (self.folder / "back/Zoë Ng_102.txt").read_text())

    def test_an_archive_stays_in_its_folder_and_its_limits(self):
        link = zipfile.ZipInfo("link")
        link.external_attr = 0o120777 << 16
        deep = zipped({"a.c": BROKEN})
        for _ in range(3):
            deep = zipped({"next.zip": deep})
        archives = {
            "up.zip": zipped({f"../../../../../..{self.folder}/escaped.c": BROKEN}),
            "link.zip": zipped({link: str(self.folder), "link/escaped.c": BROKEN}),
            "large.zip": zipped({"a.c": bytes(201_000_000)}),
            "deep.zip": deep,
        }
        (self.folder / "class").mkdir()
        for name, content in archives.items():
            (self.folder / "class" / name).write_bytes(content)
        rows = self.rows("class")
        self.assertEqual(os.listdir(self.folder), ["class"])
        self.assertEqual({row["runs"] for row in rows.values()}, {"unknown"})
        self.assertIn("200 MB", rows["large.zip"]["remark"])
        self.assertIn("3 deep", rows["deep.zip"]["remark"])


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
            ("wins 3", '"wins 3"'),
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


@unittest.skipUnless(has_sandbox(), "bubblewrap does not work here")
class Sandbox(ClassTest):
    def test_a_correct_program_is_not_hindered(self):
        self.has(self.json("grade", self.write("game.c", in_c())), {"points": 12, "out_of": 12})

    def test_what_a_program_can_reach(self):
        with socket.create_server(("127.0.0.1", 0)) as server:
            attempts = {
                "network": f"socket.create_connection({server.getsockname()})",
                "classmate": f"open({str(self.folder / 'class/other.txt')!r})",
                "home": f"open({str(self.folder / 'home/diary')!r})",
                "writing": f"open({str(self.folder / 'class/written')!r}, 'w')",
                "secret": "os.environ['TEACHERS_SECRET']",
                "memory": "mmap.mmap(-1, 2 << 30, mmap.MAP_PRIVATE)",
                "disk": "open('large', 'w').truncate(1 << 30)",
                "processes": "[subprocess.Popen(['cat'], stdin=0) for _ in range(200)]",
            }
            self.write("class/other.txt", "")
            self.write("home/diary", "")
            self.write(
                "class/curious.py",
                f"import mmap, os, socket, subprocess\nfor name, code in {attempts!r}.items():\n"
                "    try:\n        eval(code)\n        print('reached', name)\n"
                "    except (OSError, KeyError):\n        print('denied', name)\n",
            )
            home = {**os.environ, "HOME": str(self.folder / "home"), "TEACHERS_SECRET": "1"}
            for flags, word in (([], "denied"), ([NO_SANDBOX], "reached")):
                report = self.call("grade", "class/curious.py", *flags, code=1, env=home).stdout
                self.assert_in_order(report, *(f"{word} {name}" for name in attempts))
