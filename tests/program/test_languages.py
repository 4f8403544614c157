"""Which language the program speaks, and that no English is left in one."""

import os
import re
import unicodedata
import unittest.mock

import test_screen
from support import ROOT, ProgramTest

CODES = ("es", "fr", "pt", "ru", "zh", "ar")
ALONE = ("--players", "1", "--first", "you", "--mark", "X", "--level", "medium", "--seed", "1")

# These are typed, and so never translated.
TYPED = set(
    """hard undo redo hint values review new swap level reset why rescue back forward go delete
    moment try show next leave games learn exam puzzle setup board save load menu help quit classic
    misere vanishing morris terni lapilli picaria gomoku ultimate majority
    four in row qubic stacking wild notakto numerical layers hole torus squares exact gravity same
    players rules""".split()
)


def pseudo_language():
    """Every message in Cyrillic, so that a Latin word is one that was not translated."""
    cyrillic = {code: code + 0x430 - ord("a") for code in range(ord("a"), ord("z") + 1)}

    def disguised(text):
        parts = re.split(r"(\{\w+\}|\\.)", text)
        parts[::2] = (part.lower().translate(cyrillic) for part in parts[::2])
        return "".join(parts)

    entries = re.findall(
        r'^msgid "(.+)"\n(?:msgid_plural "(.+)")?', (ROOT / "po/es.po").read_text(), re.M
    )
    return "".join(
        f'msgid "{one}"\nmsgid_plural "{many}"\n'
        f'msgstr[0] "{disguised(one)}"\nmsgstr[1] "{disguised(many)}"\n\n'
        if many
        else f'msgid "{one}"\nmsgstr "{disguised(one)}"\n\n'
        for one, many in entries
    )


def english_in(text):
    return set(re.findall(r"[A-Za-z][a-z]+", text)) - TYPED


class Choice(ProgramTest):
    def test_a_terminal_follows_the_locale_and_a_pipe_the_flag_alone(self):
        self.addCleanup(os.environ.update, LC_ALL=os.environ["LC_ALL"])
        os.environ["LC_ALL"] = "fr_FR.UTF-8"
        self.assertIn("Bienvenue", self.at_terminal(*ALONE))
        self.assertIn("Welcome", self.at_terminal(*ALONE, "--lang", "en"))
        self.assertIn("Welcome", self.call(*ALONE).stdout)
        self.assertIn("Bienvenue", self.call(*ALONE, "--lang", "fr").stdout)
        os.environ["LC_ALL"] = "de_DE.UTF-8"
        self.assertIn("Welcome", self.at_terminal(*ALONE))

    def test_the_list_in_language_comes_before_the_locale(self):
        for locale, greeting in (("en_US.UTF-8", "Bienvenue"), ("C", "Welcome")):
            with unittest.mock.patch.dict(os.environ, LANGUAGE="de:fr_CA:ru", LC_ALL=locale):
                self.assertIn(greeting, self.at_terminal(*ALONE))

    def test_answers_and_moves_from_other_keyboards(self):
        typed = "２\nО\nВ2\n١\n３，３\nｕｎｄｏ\nф3\nｓａｖｅ ｆ\n"
        self.call(text=typed)
        self.assertIn("first: O\nmoves: B2 A1 A3", (self.folder / "ｆ").read_text())

    def test_an_unknown_language_is_refused_with_the_choices(self):
        self.assertIn("zh", self.call("--lang", "xx", code=2).stderr)

    def test_json_changes_in_its_sentences_alone(self):
        english = self.json("analyze", "A1", "B2", "C3")
        for code in CODES:
            other = self.json("analyze", "A1", "B2", "C3", "--lang", code)
            for ours, theirs in zip(english["moves"], other["moves"], strict=True):
                changed = {key for key in ours if ours[key] != theirs[key]}
                self.assertEqual(changed, {"reason", "summary"})
                self.assertIn(ours["move"], theirs["summary"])

    def test_english_commands_work_in_every_language(self):
        for code in CODES:
            self.call(*ALONE, "--lang", code, text="a1\nundo\nb2\nhint\nsave game\nquit\n")
            self.assertIn("moves: B2", (self.folder / "game").read_text())
            (self.folder / "game").unlink()


class Keys(test_screen.ScreenTest):
    def test_they_work_under_the_russian_layout(self):
        self.open("--players 2")
        self.type("В2")
        self.sees("played B2")
        self.keys("-l", "г")  # It is on the key of u.
        self.sees("Move taken back")
        self.keys("-l", "й")
        self.assert_restored(0)


class NoEnglishIsLeft(test_screen.ScreenTest):
    def setUp(self):
        super().setUp()
        self.language = ("--lang", str(self.folder / self.write("pseudo.po", pseudo_language())))

    def test_in_the_dialogue(self):
        tour = (
            "help/a1/a1/z9/hint/why/forward/leave/values/undo/redo/board/board b/c3/b1/c2/b3/c1/a2/"
            "review/back/forward/show/try/leave/games/delete 1/y/leave/learn/2/c3/why/leave/"
            "show/a3/next/leave/leave/exam/b2/leave/leave/puzzle/show/leave/setup/a1/swap/next/"
            "players/go 1/leave/rules/forward/leave/"
            "level hard/reset/swap/save 1/load 1/load 2/menu/"
        ).replace("/", "\n")
        for game in ("classic", "misere", "vanishing", "morris", "ultimate", "gomoku"):
            for face in ("--plain", "--speak"):
                flags = (*ALONE, face, "--game", game, "--time", "0.02", *self.language)
                text = self.call(*flags, text=tour).stdout
                self.assertGreater(len(text), 3000)
                self.assertEqual(english_in(re.sub(r'"\w+"', "", text)), set(), (game, face))

    def test_in_analyze_and_review(self):
        for command in (("analyze", "A1 B2 C3"), ("review", "5 2 1 9 7 4 3"), ("games",)):
            self.assertEqual(english_in(self.call(*command, *self.language).stdout), set())

    def test_on_the_full_screen(self):
        self.open(" ".join((*ALONE, *self.language)), begin=False)
        self.until(lambda: "ready:" not in self.screen())
        for line in ("", "a1", "hint", "review", "games", "learn", "1", "puzzle", "setup", "help"):
            before = self.screen()
            self.type(line)
            self.until(lambda: self.screen() != before, self.screen)
            shown = re.sub(r"\w+_", "", self.screen())  # The line may be only half typed.
            self.assertEqual(english_in(shown), set(), shown)

    def test_chinese_keeps_the_columns_straight(self):
        text = self.call(*ALONE, "--lang", "zh", "--game", "ultimate", text="help\n").stdout

        def width(line):
            return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in line)

        self.assertLessEqual(max(map(width, text.splitlines())), 80)
        helps = re.findall(r"^(  (?:undo|level|learn|save)\b.*  )\S", text, re.M)
        self.assertEqual((len(helps), len(set(map(width, helps)))), (4, 1), helps)
