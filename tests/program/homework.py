"""Programs in the shapes that learners write. Most take the first free cell, as the starter bot
does, so that its check says what theirs must come to."""

GAME_IN_C = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
char b[] = "         ", you = 'X', me = 'O', word[99];
int starts = 1, k, r, c;
int won(char m) {
  const char *l = "012345678036147258048246";
  for (; *l; l += 3) if (b[l[0] - 48] == m && b[l[1] - 48] == m && b[l[2] - 48] == m) return 1;
  return 0;
}
int choice;
int value(char m, int least) {
  if (won('X' + 'O' - m) || !strchr(b, ' ')) return -won('X' + 'O' - m);
  int best = -2, cell = 0;
  for (int i = 0; i < 9 && best < -least; i++) {
    if (b[i] != ' ') continue;
    b[i] = m;
    int own = -value('X' + 'O' - m, best);
    b[i] = ' ';
    if (own > best) best = own, cell = i;
  }
  choice = cell;
  return best;
}
int over(void) { return @over@; }
void show(void) { @show@ }
void think(void) { @think@ }
int main(void) {
  @before@
  for (int mine = starts; !over(); mine = !mine) {
    if (mine) { think(); continue; }
    show();
    @read@
    if (k < 0 || k > 8 || b[k] != ' ') { puts("No."); mine = 1; continue; }
    b[k] = you;
    @after_move@
  }
  @end@
}
"""

USUAL_PARTS = {
    "over": "won('X') || won('O') || !strchr(b, ' ')",
    "show": r"""for (int i = 0; i < 9; i += 3)
      printf(" %c | %c | %c \n%s", b[i], b[i + 1], b[i + 2], i < 6 ? "-----\n" : "");""",
    "think": "*strchr(b, ' ') = me;",
    "before": "",
    "read": 'printf("Your move: "); if (scanf("%d", &k) != 1) return 1; k--;',
    "after_move": "",
    "end": 'show(); puts("Game over");',
}

PERFECT = "{ value(me, -1); b[choice] = me; }"


def game_in_c(**parts):
    """A console program that starts, unless `before` sets starts = 0."""
    text = GAME_IN_C
    for name, part in {**USUAL_PARTS, **parts}.items():
        text = text.replace(f"@{name}@", part)
    return text


GAME_IN_PYTHON = """
import os, time
from rules import over
name = input("Your name: ")
input("Press Enter to begin")
board = [str(n) for n in range(1, 10)]
open("scores.txt", "w").write(name)
while not over(board):
    time.sleep(100)
    board[[cell.isdigit() for cell in board].index(True)] = "\\033[31mX\\033[0m"
    print("\\033[H\\033[2J" + "\\n".join(" ".join(board[i:i + 3]) for i in (0, 3, 6)))
    if not over(board):
        board[int(input("Box: ")) - 1] = "O"
input("Play again? ")
"""

RULES_IN_PYTHON = """
def over(board):
    lines = "012 345 678 036 147 258 048 246".split()
    return any(len({board[int(i)] for i in line}) == 1 for line in lines) or not any(
        cell.isdigit() for cell in board)
"""

# These two fail within a few games, since each game takes long to start.
GAME_IN_JAVASCRIPT = """
const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const board = Array(9).fill(".");
function turn() {
  board[board.indexOf(".")] = "X";
  console.log(board.join("").match(/.../g).join("\\n"));
  lines.question("Cell (0-8): ", (cell) => {
    board[cell] = "O";
    if (board.indexOf(".") > 2) throw new Error("out of ideas");
    setTimeout(turn, 100000);
  });
}
turn();
"""

GAME_IN_JAVA = """
package school;
import java.util.Scanner;
public class Game {
  public static void main(String[] arguments) throws Exception {
    char[] board = "_________".toCharArray();
    Scanner in = new Scanner(System.in);
    for (int turn = 0; ; turn++) {
      Thread.sleep(100000);
      board[new String(board).indexOf('_') / (1 - turn / 2)] = 'X';
      for (int i = 0; i < 9; i += 3)
        System.out.println(board[i] + "|" + board[i + 1] + "|" + board[i + 2]);
      System.out.print("Position: ");
      board[in.nextInt() - 1] = 'O';
    }
  }
}
"""

CS50 = """
import functools
X, O, EMPTY = "X", "O", None
LINES = [[divmod(int(i), 3) for i in line] for line in "012 345 678 036 147 258 048 246".split()]

def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]

def player(board):
    return X if sum(row.count(EMPTY) for row in board) % 2 else O

def actions(board):
    return [(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY]

def result(board, action):
    rows = [list(row) for row in board]
    rows[action[0]][action[1]] = player(board)
    return tuple(map(tuple, rows))

@functools.cache
def value(board):
    if any({board[i][j] for i, j in line} in ({X}, {O}) for line in LINES):
        return -1
    return max((-value(result(board, action)) for action in actions(board)), default=0)

def minimax(board):
    print("thinking")
    return min(actions(board), key=lambda action: value(result(board, action)))
"""

# For the end of a CS50 module, whose plain search would take minutes.
CACHED = """
known, search = {}, value
def value(board):
    if str(board) not in known:
        known[str(board)] = search(board)
    return known[str(board)]
"""

FIRST_FREE = "def move(board):\n    return sum(board, []).index(None)\n"

ON_OUR_PROTOCOL = """
import sys
print("starting", file=sys.stderr)
for line in sys.stdin:
    print(line.split()[2].split(",")[0], flush=True)
"""
