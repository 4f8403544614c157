import { wrong } from "./arguments.js";
import { ask, parse } from "./core.js";

export type Mark = "X" | "O";
export type Outcome = Mark | "draw";

interface State {
  name: string;
  board: string;
  cells: (Mark | null)[];
  toMove: Mark | null;
  outcome: Outcome | null;
  moves: string[];
  legalMoves: string[];
  legalActions: number[];
}

function text(what: string, value: unknown): string {
  if (typeof value !== "string") throw wrong(what, "a string", value);
  return value;
}

/** A game with its history. There is nothing to free. A call that throws leaves it as it was. */
export class Game {
  // These are not #private, since those cannot be read through the proxies of Vue and its kind.
  private start = "";
  private state: State;

  /**
   * A name is such as "classic", "qubic" or "ultimate"; or rows, columns, line length and options,
   * as in "5,5,4" or "4,4,3,torus,misere".
   */
  constructor(name = "classic") {
    this.state = parse(ask("look", text("A game's name", name), "", ""));
  }

  /** The game from a position, such as "X.O/.X./...". */
  static fromBoard(name: string, board: string): Game {
    const game = new Game(name);
    game.state = parse(ask("look", name, text("A board", board), ""));
    game.start = game.board;
    return game;
  }

  get name(): string {
    return this.state.name;
  }

  /** The position, as fromBoard() reads it. */
  get board(): string {
    return this.state.board;
  }

  /** The marks, by rows from the top left. */
  get cells(): (Mark | null)[] {
    return [...this.state.cells];
  }

  /** Null after the end. */
  get toMove(): Mark | null {
    return this.state.toMove;
  }

  /** Null while the game runs. */
  get outcome(): Outcome | null {
    return this.state.outcome;
  }

  /** The moves played so far. */
  get moves(): string[] {
    return [...this.state.moves];
  }

  /** The moves that may be played now, such as "B2" or "A1-B2". */
  get legalMoves(): string[] {
    return [...this.state.legalMoves];
  }

  /** The same moves as actions, in the same order. Without slides, an action is an index of `cells`. */
  get legalActions(): number[] {
    return [...this.state.legalActions];
  }

  /** The Python package's observation, flattened: by rows, then columns, then planes. */
  observation(): Int8Array {
    return new Int8Array(ask("observe", ...this.words()));
  }

  /** Plays a move's name, or its action. Throws an Error with the rule that it breaks. */
  play(move: string | number): void {
    if (typeof move !== "string" && !Number.isSafeInteger(move)) {
      throw wrong("A move", 'a name such as "B2" or an action such as 4', move);
    }
    const op = typeof move === "string" ? "play-name" : "play-action";
    this.state = parse(ask(op, ...this.words(), String(move)));
  }

  /** Takes back the last move. Returns false if there is none. */
  undo(): boolean {
    const { moves } = this.state;
    this.state = parse(ask("look", ...this.words(moves.slice(0, -1))));
    return moves.length > 0;
  }

  /** A game that goes on apart from this one. */
  copy(): Game {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this);
  }

  /** @internal How a request names the game. */
  words(moves = this.state.moves): string[] {
    return [this.name, this.start, moves.join(" ")];
  }
}
