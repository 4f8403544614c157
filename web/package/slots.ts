// A Game is plain data, so there is nothing to free. The core keeps the games that were used last
// in a fixed number of slots, and one that has lost its slot is played there again.
// src/wasm/package_slots.cpp is the other side.
import { ask, core } from "./core.js";

/** What never changes in a game. Each is made once. */
export interface Kind {
  name: string;
  rows: number;
  columns: number;
  isSmall: boolean;
  /** Of the moves that the core has named so far. A code means the same in every position. */
  names: string[];
  codes: Map<string, number>;
}

/** A position, as the way to it. It never changes, so copies of a game share it. */
export interface Step {
  /** No other step has it. A proxy hides an object's identity, but not this. */
  id: number;
  move: number;
  previous: Step | null;
}

export interface Line {
  kind: Kind;
  /** The first board; empty for the usual one. */
  start: string;
  last: Step;
  slot: number;
}

interface Calls {
  memory: WebAssembly.Memory;
  play_move(slot: number, code: number): number;
  play_action(slot: number, action: number): number;
  undo_move(slot: number): void;
  copy_game(from: number, to: number): void;
  status_of(slot: number): number;
  make_list(slot: number, list: List): number;
  list_start(): number;
}

export enum List {
  LegalActions,
  LegalMoves,
  Cells,
  WinningLine,
  Observation,
  Board,
  Key,
}

const refused = -1;
const kinds = new Map<string, Kind>();
/** The id of the step that each slot stands at. */
const held = new Float64Array(1024);
let steps = 0;
let lines = 0;
let memory = new Uint16Array(0);

const calls = () => core().exports as unknown as Calls;
const nextSlot = () => lines++ % held.length;

function kindCalled(name: string): Kind {
  // It is frozen so that Vue and its kind leave it alone.
  const kind =
    kinds.get(name) ?? Object.freeze({ ...ask<Kind>("kind", name), names: [], codes: new Map() });
  kinds.set(name, kind);
  return kind;
}

export function newLine(name: string): Line {
  const last = { id: ++steps, move: refused, previous: null };
  return { kind: kindCalled(name), start: "", last, slot: nextSlot() };
}

/** For a line that is new. */
export function startFrom(line: Line, board: string): void {
  line.start = ask("slot", line.slot, "start", line.kind.name, board);
  held[line.slot] = line.last.id;
}

export function codesOf({ last }: Line): number[] {
  const codes = [];
  for (let step = last; step.previous; step = step.previous) codes.push(step.move);
  return codes.reverse();
}

/** The slot, with this line's position in it. */
function slotOf(line: Line): number {
  const { slot, last } = line;
  if (held[slot] !== last.id) {
    ask("slot", slot, "start", line.kind.name, line.start);
    for (const code of codesOf(line)) calls().play_move(slot, code);
    held[slot] = last.id;
  }
  return slot;
}

export function copyOf(line: Line): Line {
  const { kind, start, last } = line;
  const [from, slot] = [slotOf(line), nextSlot()];
  calls().copy_game(from, slot);
  held[slot] = last.id;
  return { kind, start, last, slot };
}

export function nameOf(line: Line, code: number): string {
  const { names, codes } = line.kind;
  if (names[code] === undefined) {
    names[code] = ask<string>("slot", slotOf(line), "write-move", code);
    codes.set(names[code], code);
  }
  return names[code];
}

export function play(line: Line, move: string | number): void {
  const slot = slotOf(line);
  const isText = typeof move === "string";
  let code = isText
    ? calls().play_move(slot, line.kind.codes.get(move) ?? refused)
    : calls().play_action(slot, move);
  if (code === refused) {
    // It is new to us, or is written in another way, or is illegal and throws here.
    code = ask("slot", slot, isText ? "read-move" : "read-action", move);
    nameOf(line, code);
    calls().play_move(slot, code);
  }
  held[slot] = ++steps;
  line.last = { id: steps, move: code, previous: line.last };
}

export function undo(line: Line): boolean {
  const { previous } = line.last;
  if (!previous) return false;
  calls().undo_move(slotOf(line));
  held[line.slot] = previous.id;
  line.last = previous;
  return true;
}

export const statusOf = (line: Line) => calls().status_of(slotOf(line));

/** The numbers are valid until the next call to the core. */
export function listOf(line: Line, list: List): Uint16Array {
  const count = calls().make_list(slotOf(line), list);
  // A view is emptied when the memory grows.
  if (memory.length === 0) memory = new Uint16Array(calls().memory.buffer);
  const start = calls().list_start() >>> 1;
  return memory.subarray(start, start + count);
}
