import { InvalidInput } from "../src/errors.js";
import { wrong } from "./arguments.js";
import { ask } from "./core.js";
import * as slots from "./slots.js";

export type Mark = "X" | "O";
export type Outcome = Mark | "draw";

/** All of a game, as plain data. */
export interface GameJSON {
  version: 1;
  name: string;
  /** The board before the first move; empty for the usual one. */
  start: string;
  moves: string[];
}

const { List } = slots;
const marks = [null, "X", "O"] as const;
/** By the core's status. */
const movers = ["X", "O"] as const;
const outcomes = [null, null, "X", "O", "draw"] as const;

function text(what: string, value: unknown): string {
  if (typeof value !== "string") throw wrong(what, "a string", value);
  return value;
}

/** Array.from() takes ten times as long. */
function mapped<Item>(numbers: Uint16Array, item: (number: number) => Item): Item[] {
  const items = new Array<Item>(numbers.length);
  for (let i = 0; i < numbers.length; ++i) items[i] = item(numbers[i] as number);
  return items;
}

const asText = (letters: Uint16Array): string => Reflect.apply(String.fromCharCode, null, letters);

/** The names of the games that the program lists. Any size and options make one too. */
export function games(): string[] {
  return ask("games");
}

/** A game with its history. There is nothing to free. A call that throws leaves it as it was. */
export class Game {
  // It is not #private, since that cannot be read through the proxies of Vue and its kind.
  /** @internal */
  private line: slots.Line;

  /**
   * A name is such as "classic", "qubic" or "ultimate"; or rows, columns, line length and options,
   * as in "5,5,4" or "4,4,3,torus,misere".
   */
  constructor(name = "classic") {
    this.line = slots.newLine(text("A game's name", name));
  }

  /** The game from a position, such as "X.O/.X./...". */
  static fromBoard(name: string, board: string): Game {
    const game = new Game(name);
    // The core takes an empty text for the usual start, and a blank one for a board that is wrong.
    slots.startFrom(game.line, text("A board", board) || " ");
    return game;
  }

  /** The game that toJSON() gave, or JSON.stringify(). */
  static fromJSON(json: GameJSON | string): Game {
    const data: GameJSON = typeof json === "string" ? JSON.parse(json) : json;
    if (!Array.isArray(data?.moves)) throw wrong("The game", "what toJSON() gave", json);
    if (data.version > 1) throw new InvalidInput("That game was stored by a newer version.");
    const game = data.start ? Game.fromBoard(data.name, data.start) : new Game(data.name);
    for (const move of data.moves) game.play(move);
    return game;
  }

  get name(): string {
    return this.line.kind.name;
  }

  /** The height of the board. Layers stand one below the other. */
  get rows(): number {
    return this.line.kind.rows;
  }

  get columns(): number {
    return this.line.kind.columns;
  }

  /** The position, as fromBoard() reads it. */
  get board(): string {
    return asText(slots.listOf(this.line, List.Board));
  }

  /** For a Map or a Set: equal for equal positions, however they came about. */
  get key(): string {
    return asText(slots.listOf(this.line, List.Key));
  }

  /** The marks, by rows from the top left. */
  get cells(): (Mark | null)[] {
    return mapped(slots.listOf(this.line, List.Cells), (mark) => marks[mark] ?? null);
  }

  /** Null after the end. */
  get toMove(): Mark | null {
    return movers[slots.statusOf(this.line)] ?? null;
  }

  /** Null while the game runs. */
  get outcome(): Outcome | null {
    return outcomes[slots.statusOf(this.line)] ?? null;
  }

  /** The indexes in `cells` of a line that ended the game; else null. */
  get winningLine(): number[] | null {
    const cells = [...slots.listOf(this.line, List.WinningLine)];
    return cells.length > 0 ? cells : null;
  }

  /** The moves played so far. */
  get moves(): string[] {
    return slots.codesOf(this.line).map((code) => slots.nameOf(this.line, code));
  }

  /** The moves that may be played now, such as "B2" or "A1-B2". */
  get legalMoves(): string[] {
    const codes = mapped(slots.listOf(this.line, List.LegalMoves), Number);
    return codes.map((code) => slots.nameOf(this.line, code));
  }

  /** The same moves as actions, in the same order. In most games an action is an index of `cells`. */
  get legalActions(): number[] {
    return mapped(slots.listOf(this.line, List.LegalActions), Number);
  }

  /** The Python package's observation, flattened: by rows, then columns, then planes. */
  observation(): Int8Array {
    return new Int8Array(slots.listOf(this.line, List.Observation));
  }

  /** Plays a move's name, or its action. Throws IllegalMove with the rule that it breaks. */
  play(move: string | number): void {
    if (typeof move !== "string" && !Number.isSafeInteger(move)) {
      throw wrong("A move", 'a name such as "B2" or an action such as 4', move);
    }
    slots.play(this.line, move);
  }

  /** Takes back the last move. Returns false if there is none. */
  undo(): boolean {
    return slots.undo(this.line);
  }

  /** A game that goes on apart from this one. */
  copy(): Game {
    const game: Game = Object.assign(Object.create(Object.getPrototypeOf(this)), this);
    game.line = slots.copyOf(this.line);
    return game;
  }

  /** The board, with a line for each row. */
  toString(): string {
    return this.board.replaceAll("/", "\n");
  }

  toJSON(): GameJSON {
    // Through Vue's proxy `moves` is a proxy too, which cannot be posted.
    return { version: 1, name: this.name, start: this.line.start, moves: [...this.moves] };
  }

  /** @internal Whether every position's value is looked up. */
  get isSmall(): boolean {
    return this.line.kind.isSmall;
  }

  /** @internal How a request to a worker names the game. */
  words(): string[] {
    return [this.name, this.line.start, slots.codesOf(this.line).join(" ")];
  }
}
