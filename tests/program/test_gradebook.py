"""grade from the download to the gradebook: --out, corrections, rubrics, sheets and feedback."""

import csv
import io
import json
import re
import signal
import zipfile

from assignments import PAIR, in_c
from pages import page
from support import PATIENCE, ProgramTest
from test_classes import BROKEN, zipped

MISSES_LAST_MOVE = {"has_won": "won(m) && moves < 9"}
RUBRIC = "Lab 5\nwins: 60 pts\nlast move = 30\nstyle: 10\n"
MOODLE = {
    "Zoë Ng_102_assignsubmission_file_/a.c": in_c(),
    "Al Li_103_assignsubmission_file_/a.c": in_c(**MISSES_LAST_MOVE),
    "Bo_104_assignsubmission_file_/a.c": BROKEN,
}
WORKSHEET = [
    ["Identifiant", "Nom complet", "Statut", "Note", "Note maximale", "Modifiée", "Commentaire"],
    *[
        [f"Participant {number}", name, "Remis", "", "20,00", "-", ' =1, "so"\nfar ']
        for number, name in ((102, "Zoë Ng"), (103, "Al Li"), (104, "Bo"), (105, "Cy Ort"))
    ],
]
GRADEBOOK = [
    ["Student", "ID", "SIS Login ID", "Section", "Lab 4 (7)", "Lab 5 (8)", "Lab 50 (9)", "Total"],
    ["    Points Possible", "", "", "", "10.00", "50.00", "5.00", "(read only)"],
    ["Diaz, Jo", "12", "007", "A", "9.50", "", "", "95"],
    ["Li, Al", "13", "008", "A", "1.00", "EX", "", "10"],
]


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


class GradebookTest(ProgramTest):
    def grade(self, *flags, code=1):
        command = ("grade", "--class", "download.zip", "--out", "out", "--no-sandbox")
        return self.call(*command, *flags, code=code)

    def download(self, files):
        (self.folder / "download.zip").write_bytes(zipped(files))

    def table(self, name, encoding="utf-8-sig"):
        with open(self.folder / "out" / name, encoding=encoding, newline="") as file:
            return list(csv.reader(file))

    def marks(self, *columns):
        head, *rows = self.table("marks.csv")
        return {row[0]: [row[head.index(column)] for column in columns] for row in rows}

    def correct(self, *rows):
        head = ["submission", "criterion", "value", "comment"]
        self.write("out/corrections.csv", as_csv([head, *rows], ";"))

    def feedback(self):
        with zipfile.ZipFile(self.folder / "out/feedback.zip") as archive:
            return {name: archive.read(name).decode() for name in archive.namelist()}


class Loop(GradebookTest):
    def test_from_moodles_download_to_its_worksheet(self):
        self.download(MOODLE)
        self.write("rubric.txt", RUBRIC)
        self.write("sheet.csv", as_csv(WORKSHEET))
        said = self.grade("--rubric", "rubric.txt", "--sheet", "sheet.csv").stderr
        self.assertIn("Handed in nothing: Cy Ort (105).", said)
        self.assertEqual(
            self.marks("id", "points", "out_of", "undecided", "total"),
            {
                "Al Li_103": ["103", "60", "90", "10", "100"],
                "Bo_104": ["104", "0", "0", "100", "100"],
                "Zoë Ng_102": ["102", "90", "90", "10", "100"],
            },
        )
        self.assertEqual(self.table("upload.csv"), WORKSHEET)

        self.correct(
            ["Zoë Ng_102", "Style", "pass"],
            ["103", "style", "2,5", "Name your functions."],
            ["Al Li_103", "last move", "15"],
            ["Al Li_103", "comment", "Come and see me."],
            ["Nobody", "wins", "pass"],
        )
        corrections = (self.folder / "out/corrections.csv").read_bytes()
        for text, encoding in (
            (as_csv(WORKSHEET, ";"), "utf-8-sig"),
            (as_csv(WORKSHEET, "\t"), "utf-16"),
            (as_csv(WORKSHEET, ";"), "cp1252"),
        ):
            (self.folder / "sheet.csv").write_bytes(text.encode(encoding))
            said = self.grade().stderr  # The flags are those of the last run.
            upload = self.table("upload.csv", "cp1252" if encoding == "cp1252" else "utf-8-sig")
            self.assertEqual([row.pop(3) for row in upload], ["Note", "20", "15.5", "", ""])
            self.assertEqual(upload, [row[:3] + row[4:] for row in WORKSHEET])
        self.assertIn("not played again: 3 of 3", said)
        self.assertIn('"Nobody"', said)
        self.assertEqual((self.folder / "out/corrections.csv").read_bytes(), corrections)
        self.assert_in_order(
            self.feedback()["Al Li_103_assignsubmission_file_feedback.txt"],
            *("Lab 5", "77.5 of 100", "Come and see me.", "15/30", "2.5/10", "Name your"),
        )

    def test_canvas(self):
        self.download({"diazjo_LATE_12_345_a.c": in_c(), "lial_13_346_a.c": in_c()})
        self.write("sheet.csv", as_csv(GRADEBOOK))
        self.assertIn('"Lab 50 (9)"', self.grade("--sheet", "sheet.csv", code=2).stderr)
        self.write("rubric.txt", "Lab 5: tic-tac-toe\nwins: 3\ncomputer: 1")
        for flags, column, grades in (
            ((), 5, ["37.5", "EX"]),
            (("--column", "9"), 6, ["3.75"] * 2),
        ):
            self.grade("--sheet", "sheet.csv", "--rubric", "rubric.txt", *flags)
            wanted = [row.copy() for row in GRADEBOOK]
            wanted[2][column], wanted[3][column] = grades
            self.assertEqual(self.table("upload.csv"), wanted)
        self.assertCountEqual(
            self.feedback(), ["diazjo_12_345_feedback.txt", "lial_13_346_feedback.txt"]
        )

    def test_only_what_has_changed_is_played_again(self):
        files = {"al/a.c": in_c(), "al/b.c": BROKEN, "bo/a.c": BROKEN}
        self.download(files)
        self.grade()
        self.download({**files, "bo/a.c": in_c()})
        self.assertIn("again: 1 of 2", self.grade(code=0).stderr)
        self.correct(["al", "entry", "b.c"], ["bo", "tie", "fail"])
        self.assertIn("again: 1 of 2", self.grade().stderr)
        self.assertEqual(
            self.marks("entry", "tie"), {"al": ["b.c", "unknown"], "bo": ["a.c", "fail"]}
        )
        (self.folder / "out/transcripts/bo.json").write_text('{"version": 1, "key"')
        self.assertIn("again: 1 of 2", self.grade().stderr)

    def test_an_interruption_keeps_what_was_finished(self):
        self.download({"a.py": "while True: pass", "b.c": BROKEN})
        flags = ("--out", "out", "--threads", "2", "--time", "600", "--no-sandbox")
        process = self.start("grade", "--class", "download.zip", *flags)
        self.until((self.folder / "out/transcripts/b.c.json").exists)
        self.assertIn("Another program", self.grade(code=2).stderr)
        self.assertIn("does not compile", self.grade("--try", "b.c", code=2).stderr)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(PATIENCE), 130)
        self.assertEqual(self.marks("runs"), {"a.py": ["unknown"], "b.c": ["fail"]})
        self.download({"a.py": "1 / 0", "b.c": BROKEN})
        self.assertIn("again: 1 of 2", self.grade("--time", "600").stderr)

    def test_wrong_files_are_refused_with_all_their_faults(self):
        self.download(MOODLE)
        on_a_scale = [[cell.replace("20,00", "Poor\nGood") for cell in row] for row in WORKSHEET]
        for sheet, cause in (
            ("PK\x03\x04\0", "saved as CSV"),
            (as_csv(on_a_scale), "scale"),
            (as_csv([["a", "b", "c", "d"]] * 2), "neither"),
            (as_csv(WORKSHEET).replace(" 10", " 20"), "No submission"),
        ):
            self.write("sheet.csv", sheet)
            self.assertIn(cause, self.grade("--sheet", "sheet.csv", code=2).stderr)
        self.correct(["Bo_104", "wins", "yes"], ["Bo_104", "tie", "5"], ["Bo_104", "cells", "x"])
        self.assert_in_order(self.grade(code=2).stderr, '"yes"', "5 of 1", "row-col-0")

    def test_try_gives_a_person_the_program(self):
        self.download(MOODLE)
        command = ("grade", "--class", "download.zip", "--no-sandbox", "--try")
        self.assertIn("X wins", self.call(*command, "zoë", text="1\n4\n2\n5\n3\nn\n").stdout)
        self.assertIn("Do you mean", self.call(*command, "_10", code=2).stderr)


class Rubrics(GradebookTest):
    def test_as_teachers_type_them(self):
        self.download({"a.c": BROKEN})
        for text, reading in (
            ("Lab 5\nTaken cell - 10 pts\n- draw = 2,5", "taken-cell 10, tie 2.5."),
            ("Homework 3: a game\nwins\t30\n2. Code style (5 points)", "30. You mark Code style 5"),
            ("wins: 75%\njunk 25 %\nTotal: 20", "wins 15, junk 5."),
            ("Our game - 9 points\nwins 5\ntie 4", '"Our game". We mark wins 5, tie 4.\n'),
            ("two player: 5", "two-players 5."),
        ):
            self.write("rubric.txt", text)
            self.assertIn(reading, self.grade("--rubric", "rubric.txt").stderr)
        for text, causes in (
            ("wnis: 3\ntakn cell: 1\ntie\nstyle: 2", ('"wins"', '"taken-cell"', '"tie" is no')),
            ("Lab 5 (100 points)\nwins: 90", ("90, not",)),
            ("wins: 1\nDetects a draw: 5", ('"tie"',)),
            ("wins: 75%\ntie: 20%", ("95",)),
            ("wins: 75%\ntie: 25", ("both",)),
            ("wins: 5\ntotal: 6", ("5, not",)),
        ):
            self.write("rubric.txt", text)
            self.assert_in_order(self.grade("--rubric", "rubric.txt", code=2).stderr, *causes)

    def test_everyone_has_the_same_total(self):
        alone = in_c(menu="computer = 1;")
        self.download({"a.html": page(), "b.c": alone, "c.pdf": ""})
        self.write("rubric.txt", "wins: 70\njunk: 15\ntwo players: 15")
        lines = self.grade("--rubric", "rubric.txt", "--json").stdout.splitlines()
        self.assertEqual(
            [
                [row[key] for key in ("points", "undecided", "total")]
                for row in map(json.loads, lines)
            ],
            [[100, 0, 100], [85, 0, 100], [0, 100, 100]],
        )


class Feedback(GradebookTest):
    def test_it_is_for_a_beginner(self):
        read = PAIR + "3 * r + c - 4 : -1;"
        self.download(
            {"a.c": in_c(read=read, **MISSES_LAST_MOVE), "b.c": "int main() { for (;;); }"}
        )
        self.grade("--time", "1")
        english = self.feedback()
        self.assertEqual(len(re.findall(r"^ +\d \d$", english["a.c.txt"], re.M)), 9)
        self.assertRegex(english["a.c.txt"], r" [XO] \| [XO] \| [XO]\n +---\+---\+---")
        self.assertNotRegex("".join(english.values()), r"--[a-z]")
        self.grade("--lang", "ru")
        russian = re.sub(r'"[^"]*"|Reference', "", self.feedback()["a.c.txt"])
        self.assertNotRegex(russian.replace("Enter", ""), r"[A-Za-z]{3}")
