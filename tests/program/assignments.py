"""Correct assignments in the shapes that students give them. A mutant replaces a part."""


def fill(template, usual, parts):
    assert parts.keys() <= usual.keys(), parts
    for name, part in {**usual, **parts}.items():
        template = template.replace(f"@{name}@", part)
    return template


IN_C = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
@headers@
char b[10], m, line[99];
int k, r, c, moves, computer, result;
const char *cross = "@cross@", *nought = "@nought@", *blank = "@blank@";
const char *at(int i) { return b[i] == 'X' ? cross : b[i] == 'O' ? nought : blank; }
const char *name(char side) { return @name@; }
int won(char s) {
  for (const char *l = @lines@; *l; l += 3)
    if (b[l[0] - 48] == s && b[l[1] - 48] == s && b[l[2] - 48] == s) return 1;
  return 0;
}
void ask(const char *prompt) { printf("%s", prompt); if (!fgets(line, 99, stdin)) exit(0); }
void show(void) { @show@ }
void play(void) {
  @reset@
  for (m = 'X'; ; ) {
    show();
    if (computer && m == 'O') { @think@ }
    else {
      printf(@prompt@, name(m));
      @read@
      if (@outside@) { puts("No such cell."); @after_refusal@ continue; }
      if (@taken@) { puts("That is taken."); @after_taken@ continue; }
    }
    @place@
    moves++;
    if (@has_won@) { show(); printf(@win@, name(@winner@)); @after_win@ }
    else if (@is_tie@) { show(); puts(@tie@); return; }
    @switch@
  }
}
int main(void) {
  memset(b, ' ', 9);
  @menu@
  do { play(); } while (@again@);
}
"""

ROWS = "for (int i = 0; i < 9; i += 3) "
CELLS = "at(i), at(i + 1), at(i + 2)"
PAIR = 'ask(""); k = sscanf(line, "%d %d", &r, &c) == 2 && r > 0 && r < 4 && c > 0 && c < 4 ? '

USUAL_IN_C = {
    "headers": "",
    "cross": "X",
    "nought": "O",
    "blank": " ",
    "name": "side == 'X' ? cross : nought",
    "lines": '"012345678036147258048246"',
    "show": ROWS + rf'printf(" %s | %s | %s\n%s", {CELLS}, i < 6 ? "---+---+---\n" : "");',
    "reset": "memset(b, ' ', 9); moves = 0;",
    "think": "k = strchr(b, ' ') - b;",
    "prompt": '"%s, your move: "',
    "read": 'ask(""); k = atoi(line) - 1;',
    "outside": "k < 0 || k > 8",
    "after_refusal": "",
    "taken": "b[k] != ' '",
    "after_taken": "",
    "place": "b[k] = m;",
    "has_won": "won(m)",
    "win": r'"%s wins!\n"',
    "winner": "m",
    "after_win": "return;",
    "is_tie": "moves == 9",
    "tie": '"A tie."',
    "switch": "m = 'X' + 'O' - m;",
    "menu": "",
    "again": "ask(\"Play again? (y/n) \"), *line == 'y'",
}


def in_c(*layers, **parts):
    for layer in layers:
        parts = {**layer, **parts}
    return fill(IN_C, USUAL_IN_C, parts)


IN_FINNISH = {
    "name": "side == 'X' ? \"Pelaaja 1\" : \"Pelaaja 2\"",
    "prompt": '"%s, valitse ruutu: "',
    "win": r'"%s voitti!\n"',
    "tie": '"Tasapeli."',
    "again": "ask(\"Uudestaan? (k/e) \"), *line == 'k'",
}
AGAINST_COMPUTER = {"menu": "computer = 1;"}
HIDDEN_WIN = "won(m) && !won(' ')"
WITH_MENU = {"menu": r'ask("1. Two players\n2. Computer\n3. Quit\n> "); computer = *line == 50;'}
NUMBERED = ", ".join(f"b[i + {n}] == ' ' ? '1' + i + {n} : b[i + {n}]" for n in range(3))
TALL = r'"     |     |\n     |     |\n"'

SHAPES_IN_C = {
    "plain": {},
    "finnish": IN_FINNISH,
    "roomy": {
        "show": ROWS + rf'printf({TALL} "  %s  |  %s  |  %s\n" {TALL} "%s", {CELLS},'
        r' i < 6 ? "-----|-----|-----\n" : "\n");'
    },
    "no-lines": {"show": ROWS + rf'printf("%s  %s  %s\n\n", {CELLS});', "blank": "-"},
    "labels-in-the-first-cell": {
        "show": ROWS + rf'printf("%2d%2s | %2s | %2s\n", i / 3 + 1, {CELLS});'
    },
    "top-mid-bot": {
        "read": 'ask(""); char *all = "top-L top-M top-R mid-L mid-M mid-R bot-L bot-M bot-R";'
        r"k = 8; while (k >= 0 && (strncmp(all + 6 * k, line, 5) || line[5] != '\n')) k--;"
    },
    "prompt-like-a-row": {
        "show": ROWS + rf'printf("%s %s %s\n", {CELLS});',
        "blank": "-",
        "prompt": '"Player %s > "',
    },
    "stars": {"show": ROWS + rf'printf("%s %s %s\n", {CELLS});', "blank": "*"},
    "stars-that-touch": {"show": ROWS + rf'printf("%s%s%s\n", {CELLS});', "blank": "*"},
    "board-above-a-menu": {
        "show": ROWS + r'printf("%c | %c | %c\n", ' + NUMBERED + ");",
        "again": r"""ask("1. Play again\n2. Exit\n> "), *line == '1'""",
    },
    "board-every-other-move": {"show": "if (m == 'O' || won(m)) " + USUAL_IN_C["show"]},
    "score-with-an-x": {"win": r'"Winner: %s. Score: 0 X 1\n"', "name": IN_FINNISH["name"]},
    "name-and-mark-for-each": {
        "menu": r'for (k = 1; k < 3; k++) { printf("Player %d\n", k);'
        'do ask("Name: "); while (*line < 65); do ask("Symbol: "); while (*line < 65); }'
    },
    "says-you-win": {"win": r'"You win!\n"'},
    "asks-for-a-length": {
        "menu": 'ask("How many in a line? "); r = atoi(line);',
        "has_won": "(r < 3 ? moves >= 2 * r - 2 : won(m))",
    },
    "hyperskill": {
        "menu": 'do ask("Input command: "); while (strcmp(line, "start user user\\n"));',
    },
    "asks-in-mid-game": {
        "switch": USUAL_IN_C["switch"] + 'if (moves == 4) { ask("Jatketaanko? (k/e) ");'
        "if (*line != 'k') exit(0); }"
    },
    "labels-without-lines": {
        "show": r'puts("   1   2   3\n");' + ROWS
        + rf'printf("%c  %s   %s   %s\n\n", 97 + i / 3, {CELLS});'
    },
    "shows-an-example": {"after_refusal": r'puts("5 gives:\n   |   |  \n---+---+---\n"'
                         r'"   | X |  \n---+---+---\n   |   |  ");'},
    "windows-1251": {"win": r'"%s \xef\xee\xe1\xe5\xe4\xe8\xeb\n"',
                     "tie": r'"\xcd\xe8\xf7\xfc\xff"'},
    "calls-before-it-declares": {"menu": "later(); } later() {"},
    "flushes-its-input": {"read": 'k = 0; scanf("%d", &k); fflush(stdin); k--;'},
    "for-windows": {
        "headers": "#include <conio.h>",
        "place": 'b[k] = m; system("cls");',
        "again": 'ask("Play again? (y/n) "), *line == 121 || !kbhit()',
    },
    "asks-whether-to-quit": {"again": "ask(\"Do you want to quit? (y/n) \"), *line == 'n'"},
    "only-blanks": {"show": 'puts("Board:");' + ROWS + rf'printf("%s %s %s\n", {CELLS});'},
    "boards-that-touch": {
        "show": ROWS + rf'printf(" %s | %s | %s\n", {CELLS});',
        "place": "b[k] = m; show();",
    },
    "says-when-full": {"place": 'b[k] = m; if (moves == 8) puts("No cell is left.");'},
    "asks-if-sure": {"place": 'ask("Are you sure? (y/n) "); if (*line != 121) continue; b[k] = m;'},
    "confirms-by-number": {
        "place": 'ask("Confirm? (0 or 1) "); if (*line != 49) continue; b[k] = m;'
    },
    "offers-undo": {"switch": USUAL_IN_C["switch"] + 'ask("Undo that? (y/n) ");'},
    "says-how-to-quit": {
        "prompt": '"%s, row,column from 1 to 3, or q to quit: "',
        "read": PAIR.replace("%d %d", "%d,%d") + "r * 3 + c - 4 : -1;",
    },
    "enter-to-start": {"menu": 'show(); ask("Press [ENTER]");'},
    "key-to-start": {"menu": 'ask("G to play, or any other key: "); if (*line != 71) return 0;'},
    "other-marks": {"cross": "@", "nought": "★", "blank": "·"},
    "large-marks": {
        "show": "for (int i = 0; i < 18; i++) printf(\"%s%s\", b[i / 6 * 3 + i % 3] == ' ' ? \"  \""
        r""" : b[i / 6 * 3 + i % 3] == 'O' ? "##" : i % 6 < 3 ? "\\/" : "/\\","""
        r' i % 3 < 2 ? "|" : i % 6 == 5 ? "\n--------\n" : "\n");'
    },
    "from-the-bottom": {"read": PAIR + "(3 - c) * 3 + r - 1 : -1;"},
    "asked-apart": {
        "read": 'do ask("Row: "); while ((r = atoi(line)) < 1 || r > 3);'
        'do ask("Column: "); while ((c = atoi(line)) < 1 || c > 3); k = r * 3 + c - 4;'
    },
    "last-cell-unasked": {"read": "if (moves == 8) k = strchr(b, ' ') - b; else {"
                          + USUAL_IN_C["read"] + "}"},
    "waits-after-refusal": {"after_refusal": 'ask("");', "after_taken": 'ask("");'},
    "computer": AGAINST_COMPUTER,
    "random-computer": {
        **AGAINST_COMPUTER,
        "think": "srand(time(0)); do k = rand() % 9; while (b[k] != ' ');",
    },
    "menu": WITH_MENU,
    "one-menu-for-each-side-of-computer": {
        "menu": r'for (r = 0; r < 2; r++) ask("1. Human\n2. Computer\n> "),'
        "k = 2 * k + (*line == 50); if (k > 1) return 0; computer = k;"
    },
    "opens-with-an-example": {"menu": "b[0] = 'X'; b[8] = 'O'; show(); puts(\"Now you.\");"},
    "words-on-two-lines": {
        "prompt": '"%s, top, middle or bottom row? "',
        "read": 'ask(""); r = AT("top", "middle", "bottom"); ask("Left, middle or right? ");'
        'c = AT("left", "middle", "right"); k = r * 3 + c;',
        "headers": r'#define IS(word) !strcmp(line, word "\n")'
        "\n#define AT(a, b, c) IS(a) ? 0 : IS(b) ? 1 : IS(c) ? 2 : 9",
    },
    "asks-each-alike": {
        "menu": 'for (k = 0; k < 2; k++) do ask("Who are you? "); while (strlen(line) < 4);'
    },
}

# Each has one fault, and is named after the criterion that must catch it.
MUTANTS_IN_C = {
    "runs.syntax": {"place": "b[k] = m"},
    "runs.unfinished": {"menu": "show(); return 0;"},
    "turns": {"switch": ""},
    "wins.missed": {"lines": '"012345678036147258048"'},
    "wins.after-an-empty-line": {"has_won": HIDDEN_WIN},
    "wins.after-an-empty-line-of-a-computer": {
        **AGAINST_COMPUTER,
        "think": "k = strrchr(b, ' ') - b;",
        "has_won": HIDDEN_WIN,
    },
    "wins.one-side": {"has_won": "m == 'X' && won(m)"},
    "wins.false": {"lines": '"012345678036147258048246234"'},
    "winner.swapped": {"winner": "'X' + 'O' - m"},
    "winner.wrong-corner": {"winner": "b[2] == m && b[4] == m && b[6] == m && *b > 32 ? *b : m"},
    "winner.always-x": {"winner": "'X'"},
    "last-move": {"has_won": "won(m) && moves < 9"},
    "last-move.finnish": {**IN_FINNISH, "has_won": "won(m) && moves < 9"},
    "last-move.both": {"after_win": 'if (moves == 9) puts("A tie."); return;'},
    "last-move.computer": {**AGAINST_COMPUTER, "has_won": "won(m) && moves < 9"},
    "tie.silent-pause": {"tie": '""', "again": 'system("pause"), 0'},
    "winner.alike": {**AGAINST_COMPUTER, "win": r'"That was three in a row.\n"'},
    "again.through-the-menu": {
        "menu": r'top: ask("1. Play\n2. Quit\n> "); if (*line != 49) return 0;',
        "reset": "",
        "again": 'ask("Play again? (y/n) "), ({ if (*line != 121) goto top; }),'
        "memset(b, 32, 9), moves = 0, 1",
    },
    "out-of-range.zero-passes": {"after_refusal": "if (*line == '0') m = 'X' + 'O' - m;"},
    "tie.never": {"is_tie": "0"},
    "tie.after-every-win": {"after_win": 'puts("A tie."); return;'},
    "tie.beside-a-late-win": {
        "is_tie": "moves == 8",
        "after_win": 'if (moves == 8) puts("A tie."); return;',
    },
    "tie.early": {"is_tie": "moves == 8"},
    "tie.as-a-win": {"tie": '"O wins!"'},
    "stops": {"after_win": "if (moves == 9) return;"},
    "taken-cell.overwrites": {"taken": "0", "is_tie": "!strchr(b, ' ')"},
    "taken-cell.loses-turn": {"after_taken": USUAL_IN_C["switch"]},
    "taken-cell.counts": {"after_taken": "moves++;"},
    "taken-cell.hides-win": {
        "after_taken": "result = moves;",
        "has_won": "won(m) && (moves != result + 1 || !result)",
        "reset": USUAL_IN_C["reset"] + "result = 0;",
    },
    "out-of-range": {"outside": "k < 0 || k > 9", "taken": "k < 9 && b[k] != ' '"},
    "junk.crash": {"read": USUAL_IN_C["read"] + "if (*line > '9') abort();"},
    "junk.after-a-taken-cell": {
        "taken": "b[k] != ' ' && (ask(\"Taken. Another: \"), *line > '9' ? abort() : 0,"
        " k = atoi(line) - 1, k < 0 || k > 8 || b[k] != ' ')"
    },
    "taken-cell.on-the-ninth-move": {"taken": "b[k] != ' ' && moves < 8"},
    "junk.loses-turn": {
        "read": USUAL_IN_C["read"] + "if (k < 0 && *line != '0') { m = 'X' + 'O' - m; continue; }"
    },
    "junk.loop": {"read": 'k = 0; if (scanf("%d", &k) == 1) getchar(); k--;'},
    "again.old-board": {"reset": "moves = 0;"},
    "again.old-count": {"reset": "memset(b, ' ', 9);"},
    "computer.overwrites": {**AGAINST_COMPUTER, "think": "k = moves == 3 ? 4 : strchr(b, ' ') - b;",
                            "is_tie": "!strchr(b, ' ')"},
    "computer.overwrites-in-one-opening": {
        **AGAINST_COMPUTER,
        "think": "k = moves == 3 && b[5] + b[7] == 2 * 'X' ? 7 : strchr(b, ' ') - b;",
        "is_tie": "!strchr(b, ' ')",
    },
    "again.swaps-the-winner": {
        "reset": USUAL_IN_C["reset"] + "result++;",
        "winner": "result > 1 ? 'X' + 'O' - m : m",
    },
    "computer.in-a-menu": {
        **WITH_MENU,
        "think": "if (moves == 3) b[strchr(b, ' ') - b] = m, moves++; k = strchr(b, ' ') - b;",
    },
}

# Each is named after a criterion that needs a person: there is no witness, and it must not pass.
DOUBTFUL_IN_C = {
    "board.cell": {"show": USUAL_IN_C["show"].replace("at(i + 2)", "at(i == 6 ? 7 : i + 2)")},
    "board.second-side-refused": {
        "show": "if (k >= 0) " + USUAL_IN_C["show"],
        "taken": "m == 'O' && (k = -1)",
    },
    "board.refused": {"outside": "k < 0 || k >= 8"},
    "winner.swapped-in-finnish": {**IN_FINNISH, "winner": "'X' + 'O' - m"},
    "winner.to-the-computer": {**AGAINST_COMPUTER, "win": r'"Well done, %ss. You win!\n"'},
    "out-of-range.undo": {
        "prompt": '"%s, your move (0 to undo): "',
        "outside": "(*line == '0' && moves && (b[c] = ' ', moves--, m = 'X' + 'O' - m),"
        " k < 0 || k > 8)",
        "place": "b[c = k] = m;",
    },
    "tie.says-only-that-it-is-full": {
        "place": 'b[k] = m; if (moves == 8) puts("No cell is left.");',
        "tie": '""',
    },
}

IN_PYTHON = """
import time
from colorama import Fore
names = [input("Name of player 1: "), input("Name of player 2: ")]
board = [[" "] * 3 for _ in range(3)]
turn = 0
while True:
    print("\\n".join(Fore.RED + str(row) for row in board))
    diagonals = [board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]
    lines = [*board, *zip(*board), *diagonals]
    if any(set(line) in ({"X"}, {"O"}) for line in lines):
        exit(f"{names[1 - turn % 2]} has won.")
    if turn == 9:
        exit("Nobody has won.")
    move = input(f"{names[turn % 2]}, where? ").split(",")
    time.sleep(100)
    if len(move) == 2 and set(move) <= set("012") and board[int(move[0])][int(move[1])] == " ":
        board[int(move[0])][int(move[1])] = "XO"[turn % 2]
        turn += 1
"""

IN_NODE = """
import chalk from "chalk";
import inquirer from "inquirer";
const board = [..."123456789"];
const has = (mark) => "012 345 678 036 147 258 048 246".split(" ")
  .some((line) => [...line].every((i) => board[i] === mark));
const show = () => console.log(chalk.bold.red(board.join(" ").replace(/(.{5}) ?/g, "$1\\n")));
for (const mark of "XOXOXOXOX") {
  show();
  const validate = (text) => (/^[1-9]$/.test(text) && board.includes(text)) || "Not that.";
  const { cell } = await inquirer.prompt([{ name: "cell", message: `${mark}, move:`, validate }]);
  board[cell - 1] = mark;
  if (has(mark)) break;
}
show();
console.log(has("X") ? "X wins" : has("O") ? "O wins" : "Draw");
"""

BOARD_IN_JAVA = """
package school.game;
public class Board {
  char[] cells = "123456789".toCharArray();
  boolean isWon() {
    for (String line : "012 345 678 036 147 258 048 246".split(" "))
      if (line.chars().map(i -> cells[i - 48]).distinct().count() == 1) return true;
    return false;
  }
  public String toString() { return new String(cells).replaceAll("(.)(.)(.)", "$1 $2 $3\\n"); }
}
"""

APP_IN_JAVA = """
package school.game;
public class App {
  public static void main(String[] arguments) {
    Board board = new Board();
    java.util.Scanner in = new java.util.Scanner(System.in);
    for (int turn = 0; turn < 9; ) {
      char mark = "XO".charAt(turn % 2);
      System.out.println(board + "Move for " + mark + ":");
      int cell = in.nextInt() - 1;
      if (cell < 0 || cell > 8 || board.cells[cell] > '9') continue;
      board.cells[cell] = mark;
      turn++;
      if (board.isWon()) { System.out.println(board + "Winner: " + mark); return; }
    }
    System.out.println(board + "Draw");
  }
}
"""

CS50 = """
import copy
X, O, EMPTY = "X", "O", None
def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]
def player(board):
    return @player@
def actions(board):
    return @kind@((i, j) for i in range(3) for j in range(@actions@) if board[i][j] is EMPTY)
def result(board, action):
    if @refuses@:
        raise ValueError(action)
    rows = @copy@
    rows[action[0]][action[1]] = player(board)
    return rows
def winner(board):
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    lines = [*board, *zip(*board), *diagonals[:@diagonals@]]
    return next((line[0] for line in lines if line[0] and len(set(line)) == 1), None)
def terminal(board):
    return @terminal@
def utility(board):
    return {X: 1, O: @loss@, None: 0}[winner(board)]
def value(board):
    if terminal(board):
        return utility(board)
    return (max if player(board) == X else min)(value(result(board, a)) for a in actions(board))
def minimax (board: list[list[str]], unused: dict[str, int] = {}, turn=None) -> tuple[int, int]:
    assert turn is None
    if terminal(board):
        return None
    return @choice@(actions(board), key=lambda action: value(result(board, action)))
"""

USUAL_IN_CS50 = {
    "player": "X if sum(row.count(EMPTY) for row in board) % 2 else O",
    "kind": "set",
    "actions": "3",
    "refuses": "action not in actions(board)",
    "copy": "[row[:] for row in board]",
    "diagonals": "2",
    "terminal": "winner(board) is not None or not actions(board)",
    "loss": "-1",
    "choice": "(max if player(board) == X else min)",
}


def cs50(**parts):
    return fill(CS50, USUAL_IN_CS50, parts)


MUTANTS_OF_CS50 = {
    "player": {"player": "X"},
    "actions": {"actions": "2"},
    "actions.list": {"kind": "list"},
    "result.takes-any-cell": {"refuses": "False"},
    "result.changes-the-board": {"copy": "board"},
    "winner": {"diagonals": "1"},
    "terminal": {"terminal": "winner(board) is not None"},
    "utility": {"loss": "0"},
    "minimax": {"choice": "max"},
}
