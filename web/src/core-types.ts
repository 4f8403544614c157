// Generated from src/wasm/schema.hpp by `scripts/lint --fix`. The C++ types of the same
// names say what each field means.

export type Action =
  | "undo"
  | "redo"
  | "hint"
  | "values"
  | "review"
  | "new"
  | "swap"
  | "level"
  | "why"
  | "rescue"
  | "back"
  | "forward"
  | "go"
  | "moment"
  | "try"
  | "show"
  | "next"
  | "leave"
  | "join"
  | "resign"
  | "takeback"
  | "rematch"
  | "games"
  | "learn"
  | "exam"
  | "puzzle"
  | "setup"
  | "board"
  | "save"
  | "load"
  | "menu"
  | "help"
  | "quit";

export interface Annotations {
  threats: Threat[];
  cells: number[];
  better: MoveFields | null;
}

export interface Badge {
  cell: number;
  text: string;
  claim: string;
  value: Value;
  best: boolean;
}

export interface Button {
  action: Action;
  enabled: boolean;
  label: string;
  primary: boolean;
  pressed: boolean;
}

export interface CellView {
  name: string;
  label: string;
  x: number;
  y: number;
  mark: Mark | null;
  fading: boolean;
}

export interface Event {
  kind: EventKind;
  move: string;
  mark: Mark;
  by_computer: boolean;
}

export type EventKind = "began" | "opened" | "moved" | "rewound" | "ended";

export type First = "you" | "computer" | "toss";

export interface GameFields {
  name: string;
  start: string;
  first: Mark;
  moves: string[];
  board: string;
  to_move: Mark;
  outcome: Outcome | null;
}

export interface GameInfo {
  name: string;
  title: string;
  summary: string;
  rules: string;
  sample: string;
}

export interface GameMenu {
  games: MenuGame[];
  levels: Level[];
}

export interface Group {
  name: string;
  cells: number[];
  outcome: Outcome | null;
  playable: boolean;
}

export interface JobInfo {
  id: number;
  delay: number;
}

export type Level = "random" | "easy" | "medium" | "hard" | "master";

export interface Link {
  from: number;
  to: number;
  curved: boolean;
}

export interface ListItem {
  title: string;
  detail: string;
  picture: View | null;
  done: boolean;
}

export type Mark = "X" | "O";

export interface MenuGame {
  info: GameInfo;
  picture: View;
}

export type Mode = "play" | "review" | "why" | "practice" | "list" | "setup" | "friend";

export interface MoveFields {
  from: number | null;
  to: number;
}

export type Outcome = "X" | "O" | "draw";

export interface Paragraph {
  text: string;
  tone: Tone;
}

export interface Seat {
  kind: SeatKind;
  level: Level;
  name: string;
}

export type SeatKind = "person" | "level" | "bot" | "friend";

export interface SeatScore {
  name: string;
  mark: Mark;
  wins: number;
}

export interface Settings {
  game: string;
  you: Seat;
  opponent: Seat;
  first: First;
  mark: Mark | null;
}

export interface Shape {
  rows: number;
  columns: number;
  slides: boolean;
}

export interface Snapshot {
  mode: Mode;
  game: GameFields;
  info: GameInfo;
  view: View;
  open: number[];
  picked: number | null;
  annotations: Annotations;
  badges: Badge[];
  legend: string;
  title: string;
  news: string;
  status: string;
  text: Paragraph[];
  remark: Paragraph;
  remark_number: number;
  buttons: Button[];
  steps: Step[];
  step: number;
  items: ListItem[];
  settings: Settings;
  standings: SeatScore[];
  ties: number;
  level_note: string;
  awaits_friend: boolean;
  link: string;
}

export interface Step {
  heading: string;
  score: number;
  is_error: boolean;
}

export interface Threat {
  side: Mark;
  cells: number[];
}

export type Tone = "plain" | "strong" | "good" | "bad" | "advice";

export interface Update {
  snapshot: Snapshot;
  events: Event[];
  current: GameFields;
  job: JobInfo | null;
}

export type Value = "loss" | "draw" | "win" | "unknown";

export interface View {
  shape: Shape;
  cells: CellView[];
  links: Link[];
  groups: Group[];
  moves: MoveFields[];
  last: MoveFields | null;
  lines: number[][];
  note: string;
}
