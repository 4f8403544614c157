// Line drawings on a square of 24, for the buttons that have one.
import { html, nothing } from "lit";

const undo = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
const yes = "m4 13 5 5L20 7";
const no = "m6 6 12 12m0-12L6 18";
const send = "M21 3 3 10l8 3 3 8zM11 13 21 3";
const again = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14";

const paths: Record<string, string> = {
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "m7 10 5 5 5-5",
  help: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4.5v.1",
  why: "M4 4h16v12h-8l-5 4v-4H4zm4 6h.1m3.9 0h.1m3.9 0h.1",
  rescue: "m11 6-7 6 7 6zm9 0-7 6 7 6z",
  play: yes,
  join: yes,
  cancel: no,
  decline: no,
  share: send,
  send,
  daily: "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5",
  setup: "m4 20 1-5L16 4l4 4L9 19z",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8z",
  save: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  load: "M3 19V5h7l2 3h9v11z",
  undo,
  takeback: undo,
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "m12 3 2.7 6 6.3.7-4.7 4.3 1.3 6.5-5.6-3.3-5.6 3.3L7.7 14 3 9.7 9.3 9z",
  values: "M5 20v-7m7 7V4m7 16V9",
  review: "m15 15 6 6M17 10a7 7 0 1 0-14 0 7 7 0 0 0 14 0",
  new: "M12 4v16M4 12h16",
  try: again,
  rematch: again,
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  next: "M4 12h16m-7-7 7 7-7 7",
  moment: "M13 3 5 14h6l-1 7 9-11h-6z",
  show: "M2 12q10-13 20 0-10 13-20 0m12 0a2 2 0 1 0 0 .1",
  leave: no,
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  resign: "M6 21V4h12l-3 4 3 4H6",
  learn: "M12 6v14q-4-3-9-2V4q5-1 9 2 4-3 9-2v14q-5-1-9 2",
  puzzle: "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z",
  games: "M12 7v5l3 2m6-2a9 9 0 1 0 0 .1",
  friend: "M12 8a3 3 0 1 0 0 .1M3 20a6 6 0 0 1 12 0m1-15a3 3 0 0 1 0 6m2 4q3 1 3 5",
  settings: "M4 7h16M4 17h16M9 4v6m6 4v6",
};

export function icon(name: string): unknown {
  const path = paths[name];
  return path
    ? html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}/></svg>`
    : nothing;
}
