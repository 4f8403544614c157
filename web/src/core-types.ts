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
  | "reset"
  | "why"
  | "rescue"
  | "back"
  | "forward"
  | "go"
  | "delete"
  | "moment"
  | "try"
  | "show"
  | "next"
  | "leave"
  | "join"
  | "resign"
  | "takeback"
  | "rematch"
  | "decline"
  | "name"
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

export interface FriendInfo {
  id: string;
  by_links: boolean;
  link: string;
  wants_sending: boolean;
  waits_for_you: boolean;
  name: string | null;
  next_game: string;
}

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
  levels: MenuLevel[];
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
  is_current: boolean;
}

export type Mark = "X" | "O";

export interface MenuGame {
  info: GameInfo;
  picture: View;
}

export interface MenuLevel {
  level: Level;
  title: string;
  note: string;
}

export type Mode = "play" | "review" | "why" | "practice" | "list" | "setup" | "friend" | "confirm";

export interface MoveFields {
  from: number | null;
  to: number;
}

export type Outcome = "X" | "O" | "draw";

export interface Paragraph {
  text: string;
  tone: Tone;
}

export interface Post {
  route: string;
  body: string;
  text: string;
  revision: string;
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
  second_name: string;
}

export interface Shape {
  rows: number;
  columns: number;
  slides: boolean;
}

export interface Snapshot {
  mode: Mode;
  game: GameFields;
  outcome: Outcome | null;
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
  opponent: Seat;
  mark: Mark | null;
  standings: SeatScore[];
  ties: number;
  computer: string;
  level_note: string;
  match: FriendInfo | null;
  is_puzzle: boolean;
  is_visit: boolean;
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
  link: string;
  events: Event[];
  current: GameFields;
  job: JobInfo | null;
  posts: Post[];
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
