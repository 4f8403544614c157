"""Correct pages in the shapes that students give them. A mutant replaces a part."""

from assignments import fill

PAGE = """<!doctype html>
<style>
  #grid { display: grid; grid-template: repeat(3, 80px) / repeat(3, 80px); }
  #grid div { border: 1px solid; }
  .first { background: red; } .second { background: blue; }
</style>
@top@
<div id="grid"></div><p id="status"></p><button onclick="start()">New game</button>
<script>
  let board, turn, over, computer;
  const say = (text) => document.getElementById("status").textContent = text;
  const won = () => @lines@.split(" ").some((l) => [...l].every((i) => board[i] === turn));
  function start() {
    @reset@
    draw();
  }
  function draw() {
    grid.replaceChildren(...board.map((mark, i) => {
      const cell = document.createElement("div");
      @mark@
      cell.onclick = () => { if (@accepts@) play(i); };
      return cell;
    }));
  }
  function play(i) {
    if (@refuses@) return;
    board[i] = turn;
    draw();
    if (won() || !board.includes("")) { over = true; @announce@ return; }
    turn = turn === "X" ? "O" : "X";
    if (computer && turn === "O") setTimeout(() => play(board.indexOf("")), 1500);
  }
  @begin@
</script>
"""

USUAL_IN_PAGE = {
    "top": "",
    "lines": '"012 345 678 036 147 258 048 246"',
    "reset": 'board = Array(9).fill(""); turn = "X"; over = false; say("");',
    "mark": "cell.textContent = mark;",
    "accepts": '!(computer && turn === "O")',
    "refuses": "over || board[i]",
    "announce": "say(won() ? `${turn} wins` : 'Draw');",
    "begin": "start();",
}


def page(**parts):
    return fill(PAGE, USUAL_IN_PAGE, parts)


SHAPES_OF_PAGES = {
    "counts-draws": {"top": "<p>Draw</p><p>0</p>"},
    "colours-and-alerts": {
        "mark": "if (mark) cell.className = mark === 'X' ? 'first' : 'second';",
        "announce": "alert(won() ? `${turn} gewinnt` : 'Remis');"
        "setTimeout(() => location.reload(), 999);",
    },
    "names-in-a-form": {
        "top": "<form id=form hidden onsubmit='names.push(field.value); form.hidden = true; "
        "return false'><input id=field><input type=submit></form>"
        "<script>const names = []; const edit = () => { form.hidden = false; };</script>"
        "<button onclick='edit()'>Edit</button><button onclick='edit()'>Edit</button>",
        "reset": "if (names.length < 2) return;" + USUAL_IN_PAGE["reset"],
        "begin": "",
    },
    "only-a-score": {
        "top": "<p id=X>X: 0</p><p id=O>O: 0</p><p id=Ties>Ties: 0</p>",
        "announce": "const score = window[won() ? turn : 'Ties'];"
        "score.textContent = score.textContent.replace(/\\d+/, (count) => +count + 1);",
    },
    "refuses-in-a-box": {
        "top": "<dialog id=box><button onclick='box.close()'>Fechar</button></dialog>",
        "refuses": "over || (board[i] && !box.showModal())",
    },
    "hides-behind-its-parent": {
        "top": "<style>#grid { position: relative; }</style>",
        "refuses": "board[i]",
        "announce": USUAL_IN_PAGE["announce"] + "grid.style.zIndex = -1;",
        "reset": USUAL_IN_PAGE["reset"] + "grid.style.zIndex = 0;",
    },
    "wants-two-names": {
        "top": "<p id=ask><input id=one><input id=two><button onclick='if (one.value != two.value)"
        " { ask.remove(); start(); }'>Start</button></p>",
        "reset": "if (window.ask) return;" + USUAL_IN_PAGE["reset"],
    },
    "empty-span": {
        "mark": "cell.innerHTML = `<span>${mark}</span>`;"
        "cell.firstChild.onclick = (event) => event.stopPropagation();"
    },
    "menu": {
        "top": "<p id=menu><button onclick='menu.remove(); start()'>Two players</button>"
        "<button onclick='menu.remove(); computer = true; start()'>Computer</button></p>",
        "begin": "",
    },
}

MUTANTS_OF_PAGES = {
    "wins": {"lines": '"012 345 678 036 147 258 048"'},
    "stops": {"refuses": "board[i]"},
    "stops.for-3-s": {
        "announce": USUAL_IN_PAGE["announce"] + "over = false; setTimeout(() => over = 1, 3000);"
    },
    "turns.in-a-pause": {"begin": "computer = true; start();", "accepts": "true"},
    "again.after-a-tie": {
        "reset": 'if (board && !board.includes("")) return;' + USUAL_IN_PAGE["reset"],
        "begin": 'start(); document.querySelector("button").textContent = "Reset";',
    },
    "again.second-button": {"top": "<button onclick='say(``)'>Restart</button>"},
    "taken-cell": {"refuses": "over"},
    "again": {"reset": 'board = Array(9).fill(""); turn = "X"; over = false;'},
}
