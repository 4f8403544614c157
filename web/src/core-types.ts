// Generated from src/wasm/ by `scripts/lint --fix`. The C++ types of the same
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
  | "players"
  | "rules"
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

export type BoardLayout = "squares" | "points" | "boards" | "layers";

export interface Button {
  action: Action;
  enabled: boolean;
  label: string;
  primary: boolean;
  pressed: boolean;
  rank: Rank;
  place: Place;
  priority: number;
}

export interface CellView {
  name: string;
  x: number;
  y: number;
  remark: string;
  pieces: Piece[];
  fading: boolean;
  is_hole: boolean;
}

export interface Credentials {
  mark: Mark | null;
  token: string;
  key: string;
}

export interface Event {
  kind: EventKind;
  move: string;
  mark: Mark;
  by_computer: boolean;
}

export type EventKind = "began" | "opened" | "moved" | "rewound" | "ended";

export interface Exchange {
  id: number;
  path: string;
  body: string | null;
  token: string;
  is_stream: boolean;
  delay: number;
  patience: number;
}

export interface Field {
  name: string;
  label: string;
  value: string;
  options: Option[];
  applies: boolean;
}

export interface FriendInfo {
  id: string;
  by_links: boolean;
  link: string;
  wants_sending: boolean;
  waits_for_you: boolean;
  name: string | null;
  next_game: string;
  presence: string;
  is_claimed: boolean;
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
  goal: string;
  draw: string;
  is_featured: boolean;
}

export interface GameMenu {
  games: MenuGame[];
}

export interface GlobalRequests {
  run: (...words: [Uint8Array]) => Uint8Array;
  charset: (...words: [Uint8Array]) => string;
  "add-language": (...words: [string, string, string]) => void;
  create: (...words: [string, string, number]) => number;
  destroy: (...words: [number]) => void;
}

export interface Group {
  name: string;
  cells: number[];
  outcome: Outcome | null;
  playable: boolean;
}

export interface HandView {
  piece: Piece;
  count: number;
  is_movers: boolean;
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

export type Mode =
  | "play"
  | "review"
  | "why"
  | "practice"
  | "list"
  | "setup"
  | "friend"
  | "confirm"
  | "settings"
  | "rules"
  | "recipe";

export interface MoveFields {
  from: number | null;
  to: number;
  piece: string;
}

export interface Option {
  value: string;
  label: string;
  note: string;
}

export type Outcome = "X" | "O" | "draw";

export interface Paragraph {
  text: string;
  tone: Tone;
}

export interface Piece {
  side: Mark;
  name: string;
}

export type Pieces = "own" | "same" | "either" | "numbers" | "sizes";

export type Place = "menu" | "left" | "middle" | "right" | "owncontrol";

export type Rank = "rare" | "usual" | "steady" | "timely";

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

export interface SessionRequests {
  update: (...words: []) => Update;
  menu: (...words: []) => GameMenu;
  task: (...words: []) => Uint8Array;
  saved: (...words: []) => string;
  speak: (...words: [string]) => void;
  pick: (...words: [number]) => void;
  "put-down": (...words: []) => void;
  act: (...words: [Action, string]) => void;
  say: (...words: [string, Tone]) => void;
  choose: (...words: [Record<string, string>]) => void;
  "choose-game": (...words: [string]) => void;
  "make-own-game": (...words: []) => void;
  "set-level": (...words: [string]) => void;
  follow: (...words: [Record<string, string>]) => void;
  visit: (...words: [Record<string, string>]) => void;
  "end-visit": (...words: []) => void;
  "go-home": (...words: []) => void;
  paste: (...words: [Uint8Array]) => void;
  "open-saved": (...words: [string]) => void;
  finish: (...words: [number, Uint8Array]) => void;
  fail: (...words: [number, string]) => void;
  "has-changed": (...words: [Store]) => boolean;
  merge: (...words: [Store, string]) => string;
  "mark-saved": (...words: [Store]) => void;
  absorb: (...words: [Store, string]) => void;
  bookmark: (...words: []) => string;
  restore: (...words: [string]) => void;
  "practice-bookmark": (...words: []) => string;
  "restore-practice": (...words: [string]) => void;
  "open-turn-link": (...words: [Record<string, string>, string]) => void;
  "open-match": (...words: [string]) => void;
  connect: (...words: [string, string, string, string]) => void;
  "take-piece": (...words: [number, Uint8Array]) => void;
  "take-answer": (...words: [number, number, string]) => void;
  reconnect: (...words: [boolean]) => void;
  "lose-contact": (...words: []) => void;
  "other-matches": (...words: []) => string[];
  "take-news": (...words: [string, number, string]) => void;
}

export interface Shape {
  rows: number;
  columns: number;
  slides: boolean;
  pieces: Pieces;
  falls: boolean;
  layers: number;
}

export interface Snapshot {
  mode: Mode;
  game: GameFields;
  outcome: Outcome | null;
  info: GameInfo;
  view: View;
  labels: string[];
  open: number[];
  picked: number | null;
  annotations: Annotations;
  badges: Badge[];
  legend: string;
  title: string;
  news: string;
  status: string;
  goal: string;
  text: Paragraph[];
  remark: Paragraph;
  remark_number: number;
  buttons: Button[];
  steps: Step[];
  step: number;
  items: ListItem[];
  fields: Field[];
  opponent: Seat;
  mark: Mark | null;
  standings: SeatScore[];
  ties: number;
  computer: string;
  match: FriendInfo | null;
  is_puzzle: boolean;
  is_guest: boolean;
  friend_waits: boolean;
  is_visit: boolean;
}

export interface Step {
  heading: string;
  score: number;
  is_error: boolean;
}

export type Store = "shelf" | "progress";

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
  calls: Exchange[];
  credentials: Credentials | null;
}

export type Value = "loss" | "draw" | "win" | "unknown";

export interface View {
  shape: Shape;
  layout: BoardLayout;
  wraps: boolean;
  cells: CellView[];
  hand: HandView[];
  links: Link[];
  groups: Group[];
  moves: MoveFields[];
  last: MoveFields | null;
  lines: number[][];
  note: string;
}
