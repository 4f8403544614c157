"""Times the check of a console program in C and in Python, which play both seats and never think.

Usage: homework.py PATH-TO-TICTACTOE
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# Both win, block, or take the centre, a corner or a side, so that games last as a good bot's do.
IN_C = r"""
#include <stdio.h>
#include <string.h>
char b[] = "         ";
int won(char m) {
  for (const char *l = "012345678036147258048246"; *l; l += 3)
    if (b[l[0] - 48] == m && b[l[1] - 48] == m && b[l[2] - 48] == m) return 1;
  return 0;
}
int choose(void) {
  for (const char *m = "OX"; *m; m++)
    for (int i = 0; i < 9; i++) {
      if (b[i] != ' ') continue;
      b[i] = *m;
      int wins = won(*m);
      b[i] = ' ';
      if (wins) return i;
    }
  for (const char *i = "402681357";; i++) if (b[*i - 48] == ' ') return *i - 48;
}
int main(void) {
  char first;
  printf("Do you want to start? (y/n) ");
  scanf(" %c", &first);
  for (int yours = first == 'y', cell; !won('X') && !won('O') && strchr(b, ' '); yours = !yours) {
    if (yours) printf("Your move: "), scanf("%d", &cell);
    b[yours ? cell - 1 : choose()] = yours ? 'X' : 'O';
    for (int i = 0; i < 9; i += 3) printf("%c | %c | %c\n---------\n", b[i], b[i + 1], b[i + 2]);
  }
}
"""

IN_PYTHON = """
b = [" "] * 9
def won(b, m):
    return any(all(b[int(i)] == m for i in l) for l in "012 345 678 036 147 258 048 246".split())
def choose():
    free = [i for i in (4, 0, 2, 6, 8, 1, 3, 5, 7) if b[i] == " "]
    return ([i for m in "OX" for i in sorted(free) if won(b[:i] + [m] + b[i + 1:], m)] + free)[0]
yours = input("Do you want to start? (y/n) ") == "y"
while " " in b and not won(b, "X") and not won(b, "O"):
    b[int(input("Your move: ")) - 1 if yours else choose()] = "X" if yours else "O"
    for i in 0, 3, 6:
        print(" | ".join(b[i:i + 3]) + "\\n---------")
    yours = not yours
"""


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def report(path: Path, source: str) -> None:
    path.write_text(source)
    start, processor = time.perf_counter(), processor_seconds()
    run = subprocess.run([sys.argv[1], "check", path, "--json"], stdout=subprocess.PIPE)
    seconds, processor = time.perf_counter() - start, processor_seconds() - processor
    result = json.loads(run.stdout)
    if result["seats"] != ["first", "second"] or result["error"]:
        sys.exit(f"{path.name} was not checked in full: {result['error']}")
    name = f"check {path.name}, {result['positions']} positions"
    print(f"{name:44}{seconds:9.1f} s{processor:9.1f} s of processor time", flush=True)


with tempfile.TemporaryDirectory() as folder:
    report(Path(folder, "console.c"), IN_C)
    report(Path(folder, "console.py"), IN_PYTHON)
