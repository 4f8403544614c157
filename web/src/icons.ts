// Line drawings on a square of 24, for the buttons that have one.
import { html, nothing } from "lit";

const undo = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
const again = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14";

const paths: Record<string, string> = {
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
  leave: "m6 6 12 12m0-12L6 18",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  resign: "M6 21V4h12l-3 4 3 4H6",
  chooser: "M9 3v18m6-18v18M3 9h18M3 15h18",
  learn: "M12 6v14q-4-3-9-2V4q5-1 9 2 4-3 9-2v14q-5-1-9 2",
  puzzle: "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z",
  games: "M12 7v5l3 2m6-2a9 9 0 1 0 0 .1",
  friend: "M12 8a3 3 0 1 0 0 .1M3 20a6 6 0 0 1 12 0m1-15a3 3 0 0 1 0 6m2 4q3 1 3 5",
  settings: "M4 7h16M4 17h16M9 4v6m6 4v6",
};

export function icon(name: string): unknown {
  const path = paths[name];
  return path
    ? html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}/></svg>`
    : nothing;
}
