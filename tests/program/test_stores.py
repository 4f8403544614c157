"""The terminal's shelf and progress, when writing goes wrong."""

import os
import pty
import select

from support import PATIENCE, ProgramTest

WIN = "A1\nB1\nA2\nB2\nA3\n"


class Stores(ProgramTest):
    def setUp(self):
        super().setUp()
        self.state = self.folder / "state/tictactoe"
        self.terminal, theirs = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(os.close, theirs)
        flags = ("--plain", "--players", "2", "--mark", "X")
        self.process = self.start(*flags, stdin=theirs, stdout=theirs)

    def type(self, text, until):
        os.write(self.terminal, text.encode())
        said = b""
        while until.encode() not in said:
            self.assertTrue(select.select([self.terminal], [], [], PATIENCE)[0], said)
            said += os.read(self.terminal, 4096)
        return said.decode()

    def test_what_was_blocked_is_stored_on_quitting(self):
        self.type(WIN + "y\n" + WIN, "Player 1 2,")
        self.state.rename(self.folder / "aside")
        self.state.touch()  # A file in the folder's place stops root too.
        said = self.type("y\n" + WIN + "y\n" + WIN, "Player 1 4,")
        self.assertEqual(said.count("cannot be stored"), 1)
        self.type("learn 2\nA3\nnext\nB1\nnext\nC1\nnext\n", "Well done!")
        self.state.unlink()
        (self.folder / "aside").rename(self.state)
        self.type("quit\n", "Goodbye!")
        self.process.wait(PATIENCE)
        self.assertEqual((self.state / "shelf").read_text().count("moves: A1 B1 A2 B2 A3"), 4)
        self.assertIn("lesson-block 1", (self.state / "progress").read_text())

    def test_a_killed_writers_draft_is_cleared_away(self):
        self.type("A1\n", "Player 2 (O)")
        (self.state / ".tictactoe-1.tmp").touch()
        self.type("B1\nsave game.txt\n", "Saved to")
        self.assertEqual(os.listdir(self.state), ["shelf"])
