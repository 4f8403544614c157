// The five levels as characters, drawn with the pen that draws the marks.
import { html, type TemplateResult } from "lit";
import type { Level, Snapshot } from "./core-types";
import type { Translate } from "./language";

export type Mood = "calm" | "thinking" | "glad" | "sad" | "even";

/** On a square of 48, with the eyes at 18,26 and 30,26: a chick, a hare, a cat, a fox and an owl. */
const heads: Record<Level, { outline: string; details: string }> = {
  random: {
    outline: "M25 11C14 10 7 18 7 28s8 16 17 16 17-6 17-16S34 11 22 11",
    details: "M24 11q-1-5-6-6m6 6q1-6 6-7M21 30h6l-3 3z",
  },
  easy: {
    outline:
      "M16 17C8 1 21-3 21 16q3-1 6 0C27-3 40 1 32 17c6 3 8 7 8 12 0 10-8 15-16 15S8 39 8 29c0-5 3-10 9-12",
    details: "M22.5 30.5h3l-1.5 1.5z",
  },
  medium: {
    outline: "M9 21 9 6l11 8q4-1 8 0l11-8v15c7 13-4 23-15 23S2 34 10 20",
    details: "M22.5 30.5h3l-1.5 1.5zM2 29l8 2m-8 6 8-2m36-6-8 2m8 6-8-2M24 14v4",
  },
  hard: {
    outline: "M8 21 6 3l14 11q4-1 8 0L42 3l-2 18 6 8Q33 45 24 45T2 29l7-9",
    details: "M22 30.5h4l-2 2zM3 29q9 0 12 7m30-7q-9 0-12 7M11 11l4 5m22-5-4 5",
  },
  master: {
    outline: "M8 15 5 5l11 5q8-2 16 0l11-5-3 10c7 14 0 29-16 29S1 29 9 14",
    details: "M24 25a6.5 6.5 0 1 0 0 .5m0 0a6.5 6.5 0 1 0 0-.5M22 31l2 3 2-3M15 15l9 4 9-4",
  },
};

const expressions: Record<Mood, { eyes: string; mouth: string }> = {
  calm: { eyes: "M17.5 24.5v2M30.5 24.5v2", mouth: "M20 36.5q4 3 8 0" },
  thinking: { eyes: "M19.5 23v1.5M32.5 23v1.5", mouth: "M23 38l5-1" },
  glad: { eyes: "M15 26.5q2.5-5 5 0M28 26.5q2.5-5 5 0", mouth: "M19 36q5 8 10 0z" },
  sad: { eyes: "M15 25q2.5 3 5 0M28 25q2.5 3 5 0M33.5 30v2", mouth: "M20 39.5q4-4 8 0" },
  even: { eyes: "M17.5 24.5v2M28 26h5", mouth: "M20 37.5h8" },
};

export function characterName(level: Level, t: Translate): string {
  // TRANSLATORS: The names of a chick, a hare, a cat, a fox and an owl, of six letters at most.
  return {
    random: t("Pip"),
    easy: t("Bobo"),
    medium: t("Milo"),
    hard: t("Vix"),
    master: t("Hoot"),
  }[level];
}

/** It goes by whose turn it is and by the result alone, so it gives no advice away. */
export function moodOf({ outcome, mark, game }: Snapshot): Mood {
  if (!outcome) return game.to_move === mark ? "calm" : "thinking";
  if (outcome === "draw") return "even";
  return outcome === mark ? "sad" : "glad";
}

export function face(level: Level, mood: Mood = "calm"): TemplateResult {
  const { outline, details } = heads[level];
  const { eyes, mouth } = expressions[mood];
  return html`<svg class="face ${mood}" viewBox="0 0 48 48" aria-hidden="true"><g>
    <path class="head" d=${outline}/><path class="details" d=${details}/><path class="eyes" d=${eyes}/><path d=${mouth}/>
  </g></svg>`;
}
