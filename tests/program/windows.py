"""Assignments in a window, in React and in a notebook, with habits and faults to fill in."""

import json
import random

from assignments import fill

RULES = """
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), @last_line@]
b, turn, over, status = [""] * 9, "X", False, ""

def start():
    global b, turn, over, status
    b, turn, over, status = [""] * 9, "X", @fresh@, ""
    show()

def play(k):
    global turn, over, status
    if @refuses@: return
    b[k] = turn
    show()
    won = any(all(b[i] == turn for i in line) for line in LINES)
    if won or all(b):
        over = True
        status = @winner@ + " wins!" if @has_won@ else "A draw."
        show()
        @announce@
        return
    turn = "O" if turn == "X" else "X"
    @reply@
"""
USUAL_RULES = {
    "last_line": "(2, 4, 6)",
    "fresh": "False",
    "refuses": "over or b[k]",
    "winner": "turn",
    "has_won": "won",
    "announce": "",
    "reply": "",
}

FAULTS = {
    "wins": {"last_line": "(0, 4, 8)"},
    "winner": {"winner": "'X'"},
    "last-move": {"has_won": "won and not all(b)"},
    "stops": {"refuses": "b[k]"},
    "taken-cell": {"refuses": "over"},
    "again": {"fresh": "over"},
}

IN_TKINTER = """
import time, tkinter as tk
from tkinter import messagebox
root = tk.Tk()
@setup@
@board@
label = tk.Label(root)
label.grid(row=4, columnspan=3)
tk.Button(root, text="New game", command=start).grid(row=5, column=1)
def show():
    @draw@
    label["text"] = @label@
@loop@
"""
USUAL_IN_TKINTER = {
    "setup": "",
    "board": "cells = [tk.Button(root, width=4, height=2, command=lambda k=k: play(k))"
    " for k in range(9)]\n"
    "for k, cell in enumerate(cells): cell.grid(row=k // 3, column=k % 3)",
    "draw": "for k in range(9): cells[k]['text'] = b[k]",
    "label": "status",
    "loop": "root.mainloop()",
}
ON_A_CANVAS = {
    "board": "c = tk.Canvas(root, width=300, height=300, bg='white')\nc.grid(columnspan=3)\n"
    "for at in (100, 200): c.create_line(at, 0, at, 300), c.create_line(0, at, 300, at)\n"
    "c.bind('<Button-1>', lambda e: play(e.y // 100 * 3 + e.x // 100))",
    "draw": """c.delete('mark')
    for k in range(9):
        x, y, pen = k % 3 * 100 + 20, k // 3 * 100 + 20, dict(width=6, tags='mark')
        if b[k] == 'O': c.create_oval(x, y, x + 60, y + 60, **pen)
        if b[k] == 'X': c.create_line(x, y, x + 60, y + 60, x + 30, y + 30, x + 60, y, x, y + 60,
                                      **pen)""",
}
HABITS_IN_TKINTER = {
    "canvas": ON_A_CANVAS,
    "message box": {"label": "''", "announce": "messagebox.showinfo('End', status); start()"},
    "from Windows": {
        "setup": "root.iconbitmap('x.ico'); root.config(bg='SystemButtonFace')",
        "announce": "root.update(); time.sleep(2); root.destroy()",
    },
    "its own loop": {"loop": "while True: root.update()"},
    "a small window": {"setup": "root.geometry('110x90')"},
    "a message in passing": {
        "label": "''",
        "announce": "label['text'] = status; [time.sleep(0.05) for _ in range(30)]; start()",
    },
    "asks for a size": {
        "setup": "form = tk.Frame(root); form.grid(); size = tk.Entry(form); size.pack()\n"
        "tk.Button(form, text='Set', command=lambda: size.get() == '3' and form.destroy()).pack()\n"
        "root.wait_window(form)"
    },
    "a path on its own machine": {"setup": r"open('C:\\Users\\Al\\lab\\Words.txt').read()"},
    "computer": {
        "refuses": "over or b[k] or (turn == 'O') != (k < 0)",
        "reply": "if turn == 'O': root.after(600, play, __import__('random').choice("
        "[i - 9 for i in range(9) if not b[i]]))",
    },
}

IN_PYGAME = """
import pygame
pygame.init()
pygame.mixer.Sound("lost.wav").play()
screen, font = pygame.display.set_mode((300, 350)), pygame.font.Font(None, 28)
def show():
    screen.fill((20, 160, 150))
    for at in (100, 200):
        pygame.draw.line(screen, (10, 120, 110), (at, 0), (at, 300), 8)
        pygame.draw.line(screen, (10, 120, 110), (0, at), (300, at), 8)
    for k in range(9):
        x, y = k % 3 * 100 + 50, k // 3 * 100 + 50
        if b[k] == "O": pygame.draw.circle(screen, "white", (x, y), 30, 8)
        for d in (-25, 25) if b[k] == "X" else ():
            pygame.draw.line(screen, "black", (x - 25, y - d), (x + 25, y + d), 10)
    screen.blit(font.render(status and status + " Press R to restart", True, "white"), @place@)
    pygame.display.flip()
clock = pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if event.type == pygame.MOUSEBUTTONDOWN and event.pos[1] < 300:
            play(event.pos[1] // 100 * 3 + event.pos[0] // 100)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_r: start()
    show()
    clock.tick(60)
"""


def in_tkinter(**parts):
    return fill(RULES + IN_TKINTER, {**USUAL_RULES, **USUAL_IN_TKINTER}, parts)


def in_pygame(**parts):
    return fill(RULES + IN_PYGAME, {**USUAL_RULES, "place": "(10, 315)"}, parts)


# The result comes after a wait, and stands for a while, in loops of the program's own.
IN_PASSING = (
    "said, status = status, ''; show(); wait = lambda: [pygame.event.get() for _ in range(4)]; "
    "wait(); status = said; show(); wait(); start()"
)


def drawn_window(seed, fault=None):
    """A program with seeded habits. Each that it gets leaves the fault in sight."""
    chance = random.Random(seed)
    parts = {"winner": chance.choice(["turn", "'Player ' + turn"]), **FAULTS.get(fault, {})}
    if chance.random() < 0.4:
        return in_pygame(place=chance.choice(["(10, 315)", "(10, 140)"]), **parts)
    habits = ["canvas"] if fault in ("stops", "again") else ["canvas", "message box"]
    for habit in habits:
        if chance.random() < 0.5:
            parts.update(HABITS_IN_TKINTER[habit])
    return in_tkinter(**parts)


IN_SWING = """
import java.awt.*;
import javax.swing.*;
public class Game extends JFrame {
  static String turn = "X";
  static java.util.Scanner unused = new java.util.Scanner(System.in);
  JButton[] cells = new JButton[9];
  Game() throws Exception {
    setLayout(new GridLayout(3, 3));
    for (int k = 0; k < 9; k++) {
      JButton cell = cells[k] = new JButton("");
      cell.addActionListener(event -> play(cell));
      add(cell);
    }
    setSize(300, 300);
    setVisible(true);
    Thread.sleep(2000);
  }
  void play(JButton cell) {
    if (@refuses@) return;
    cell.setText(turn);
    String board = "";
    for (JButton each : cells) board += each.getText().isEmpty() ? "." : each.getText();
    String lines = "(...)*TTT.*|.*T..T..T.*|T...T...T|..T.T.T..";
    boolean won = board.matches(lines.replace("T", turn));
    if (won || !board.contains(".")) {
      JOptionPane.showMessageDialog(this, won ? turn + " wins!" : "A draw.");
      System.exit(0);
    }
    turn = turn.equals("X") ? "O" : "X";
  }
  public static void main(String[] arguments) throws Exception { new Game(); }
}
"""


def in_swing(**parts):
    return fill(IN_SWING, {"refuses": "!cell.getText().isEmpty()"}, parts)


APP_IN_REACT = """
import { useEffect, useState } from "react";
import styles from "./App.module.css";
import logo from "/vite.svg";
@imports@
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
export default function App() {
  const [b, setBoard] = useState(Array(9).fill(""));
  const [status, setStatus] = useState("");
  useEffect(() => {
    const winner = [..."XO"].find((m) => LINES.some((line) => [...line].every((k) => b[k] === m)));
    setStatus(winner ? `${winner} wins!` : b.every(Boolean) ? "A draw." : "");
  }, [b]);
  const turn = b.filter(Boolean).length % 2 ? "O" : "X";
  const play = (k) => @refuses@ || setBoard(b.map((mark, at) => (at === k ? turn : mark)));
  return (<>
    <img src={logo} /><p>{status}</p>
    <div className={styles.board}>
      {b.map((mark, k) => <Cell key={k} onClick={() => play(k)}>{@mark@}</Cell>)}
    </div>
    <button onClick={() => setBoard(Array(9).fill(""))}>Play again</button>
  </>);
}
"""
USUAL_IN_REACT = {"imports": "const Cell = 'button';", "mark": "mark", "refuses": "status || b[k]"}
WITH_PACKAGES = {
    "imports": "import styled from 'styled-components'; import { motion } from 'framer-motion';"
    "const Cell = styled.button`padding: ${(props) => props.room ?? 2}px;`;",
    "mark": "mark && <motion.div><svg><path d={mark == 'X' ? 'M0 0L9 9' : 'M0 9L9 0'} /></svg>"
    "</motion.div>",
}


def in_react(is_vite, **parts):
    """The project's files, by their paths."""
    main = "src/main.tsx" if is_vite else "src/index.js"
    script = f'<script type="module" src="/{main}"></script>' if is_vite else ""
    return {
        "index.html" if is_vite else "public/index.html": f'<div id="root"></div>{script}',
        "package.json": json.dumps({"scripts": {"build": "touch ran"}}),
        main: 'import React from "react";\nimport { createRoot } from "react-dom/client";\n'
        'import App from "./App";\ncreateRoot(document.getElementById("root")).render(<App />);',
        "src/App.jsx": fill(APP_IN_REACT, USUAL_IN_REACT, parts),
        "src/App.module.css": ".board { display: grid; grid: repeat(3, 50px) / repeat(3, 50px) }",
    }


def in_notebook(**parts):
    cells = [
        "%matplotlib inline\n" + fill(RULES, USUAL_RULES, parts),
        "def show():\n    for r in (0, 3, 6): print(' | '.join(c or '.' for c in b[r:r + 3]))\n"
        "    print(status)",
        "def ask():\n    while True:\n        "
        "try: return range(9).index(int(input('Cell: ')) - 1)\n"
        "        except ValueError: print('From 1 to 9, please.')",
        "ask()  # A trial.",
        "show()\nwhile not over: play(ask())",
    ]
    return json.dumps({"cells": [{"cell_type": "code", "source": [cell]} for cell in cells]})


IN_RUBY = """
require 'colorize'
b = ('1'..'9').to_a
%w[X O].cycle do |turn|
  b.each_slice(3) { |row| puts row.join(' | ').green }
  k = nil
  until k
    print "#{turn}, your cell: "
    k = b.index(gets.chomp[/^[1-9]$/])
  end
  b[k] = turn
  sleep 1
  won = %w[012 345 678 036 147 258 048 246].any? { |line| line.chars.all? { b[_1.to_i] == turn } }
  next unless won || b.grep(/\\d/).empty?
  b.each_slice(3) { |row| puts row.join(' | ') }
  puts won ? "#{turn} wins!" : 'A draw.'
  break
end
"""

IN_CSHARP = """
using System;
using System.Linq;
class Program {
  static char[] b = "123456789".ToCharArray();
  static void Show() {
    for (int r = 0; r < 9; r += 3) Console.WriteLine($"{b[r]} | {b[r + 1]} | {b[r + 2]}");
  }
  static void Main() {
    for (char turn = 'X'; ; turn = turn == 'X' ? 'O' : 'X') {
      Show();
      int k;
      do Console.Write($"{turn}, your cell: ");
      while (!int.TryParse(Console.ReadLine(), out k) || k < 1 || k > 9 || b[k - 1] > '9');
      b[k - 1] = turn;
      var lines = "012 345 678 036 147 258 048 246".Split(' ');
      bool won = lines.Any(line => line.All(at => b[at - '0'] == turn));
      if (!won && b.Any(char.IsDigit)) continue;
      Show();
      Console.WriteLine(won ? turn + " wins!" : "A draw.");
      return;
    }
  }
}
"""
