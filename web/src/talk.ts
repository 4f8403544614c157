// The words under the board: the line that says what to do, and the coach's sentence.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Paragraph, Snapshot } from "./core-types";
import { classes } from "./drawing";

/** In characters. Past the first the status is no headline; past the second all is in small type. */
const [longestHeadline, mostInLargeType] = [26, 110];

export function paragraph({ text, tone }: Paragraph): unknown {
  return text ? html`<p class=${tone}>${text}</p>` : nothing;
}

/** Each remark is a new node, so that a screen reader also says one that repeats. */
export function remark(snapshot: Snapshot): TemplateResult {
  return html`<div class="remark" role="status">${keyed(snapshot.remark_number, paragraph(snapshot.remark))}</div>`;
}

/** Whether the words may name cells, which must then show their names. */
export function namesCells({ mode, text, remark, picked }: Snapshot): boolean {
  const isAboutMoves = [...text, remark].some(({ text, tone }) => text && tone !== "plain");
  return isAboutMoves || picked !== null || mode === "review" || mode === "setup";
}

/** What to say while there is nothing else. The board shows the last move, so that is left out. */
function aside({ legend, view, news, game, outcome, info, mode }: Snapshot): string {
  const hasResigned = outcome && !game.outcome;
  const isNew = mode === "play" && game.moves.length === 0;
  return legend || (hasResigned ? news : view.note) || (isNew ? info.summary : "");
}

export function talk(snapshot: Snapshot, label: string, extra: unknown): TemplateResult {
  const { status, news, view, outcome, mode, legend } = snapshot;
  // A refusal takes the place of all but the coach's advice.
  const text = snapshot.text.filter(
    ({ tone }) => tone !== "plain" || snapshot.remark.tone !== "bad" || !snapshot.remark.text,
  );
  const said = [snapshot.remark, ...text].filter((each) => each.text);
  const note = said.every(({ tone }) => tone === "plain" && legend) ? aside(snapshot) : "";
  const length = [status, note, ...said.map((each) => each.text)].join("").length;
  const isEnd = outcome && (mode === "play" || mode === "friend");
  const kind = {
    talk: true,
    dense: length > mostInLargeType,
    headline: status.length <= longestHeadline,
    [`end of${outcome}`]: isEnd,
  };
  return html`<div class=${classes(kind)}><div class="scroller" tabindex="0" role="group" aria-label=${label}><div>
    <p class="status" role="status"><span class="unseen">${news}</span> <b>${status}</b> <span class="unseen">${view.note}</span></p>
    ${remark(snapshot)}
    <div class="words" aria-live="polite">${text.map(paragraph)}</div>
    ${extra ?? (note ? html`<p class="note" aria-hidden=${note === view.note || note === news}>${note}</p>` : nothing)}
  </div></div></div>`;
}
