// What the page may ask of the core, and what comes back. src/wasm/ is the other side, and
// src/session/snapshot.hpp says what each field means.

export type Mark = "X" | "O";
export type Outcome = Mark | "draw";

export interface Move {
  from: number | null;
  to: number;
}

export interface Cell {
  name: string;
  label: string;
  x: number;
  y: number;
  mark: Mark | null;
  fading: boolean;
}

export interface Group {
  cells: number[];
  outcome: Outcome | null;
  playable: boolean;
}

export interface View {
  rows: number;
  columns: number;
  cells: Cell[];
  links: { from: number; to: number; curved: boolean }[];
  groups: Group[];
  last: Move | null;
  lines: number[][];
  note: string;
}

export interface GameInfo {
  name: string;
  title: string;
  summary: string;
  rules: string;
}

export interface Sketch {
  threats: { side: Mark; cells: number[] }[];
  cells: number[];
  better: Move | null;
}

export interface Badge {
  cell: number;
  text: string;
  claim: string;
  value: "win" | "draw" | "loss" | "unknown";
  best: boolean;
}

export interface Paragraph {
  text: string;
  tone: "plain" | "strong" | "good" | "bad" | "advice";
}

export interface Offer {
  action: string;
  label: string;
  enabled: boolean;
  primary: boolean;
  pressed: boolean;
}

export type Setting = "game" | "level" | "players" | "mark" | "first" | "name1" | "name2";

export interface Snapshot {
  mode: "play" | "review" | "why" | "practice" | "list" | "setup" | "friend";
  info: GameInfo;
  /** The position as text. */
  board: string;
  plies: number;
  toMove: Mark;
  outcome: Outcome | null;
  view: View;
  open: number[];
  /** The cells whose pieces can slide now. */
  movable: number[];
  picked: number | null;
  sketch: Sketch;
  badges: Badge[];
  legend: string;
  title: string;
  news: string;
  status: string;
  text: Paragraph[];
  remark: Paragraph;
  remarkNumber: number;
  offers: Offer[];
  steps: { heading: string; score: number; isError: boolean }[];
  step: number;
  entries: { title: string; detail: string; picture: View | null; done: boolean }[];
  settings: Record<Setting, string>;
  levelNote: string;
  standings: { name: string; mark: Mark; wins: number }[];
  ties: number;
  link: string;
}

export interface Job {
  id: number;
  /** Its result is held back until this long after its start. */
  seconds: number;
}

export interface State {
  snapshot: Snapshot;
  events: { kind: "began" | "opened" | "moved" | "rewound" | "ended"; move: string; mark: Mark }[];
  /** The game that is being played, even while the board shows a review or a lesson. */
  inHand: { game: string; board: string; moves: string[]; outcome: Outcome | null };
  job: Job | null;
}

export interface Menu {
  games: GameInfo[];
  levels: string[];
}

export type Store = "shelf" | "progress";

/** The requests to one element's controller. */
export type Request =
  | ["state" | "task" | "saved" | "bookmark" | "put-down"]
  | ["pick", cell: number]
  | ["act", action: string, argument: string | number]
  | ["say", text: string, tone: "plain" | "bad"]
  | ["choose", name: Setting, value: string]
  | ["begin", game: string]
  | ["follow", ...namesAndValues: string[]]
  | ["open", text: string | Uint8Array]
  | ["start", savedGame: string]
  | ["restore", bookmark: string]
  | ["merge", store: Store, stored: string]
  | ["finish", job: number, result: Uint8Array]
  | ["fail", job: number, cause: string]
  | [`friend${string}`, ...string[]];

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
