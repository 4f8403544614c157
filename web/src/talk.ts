// The words under the board: the line that says what to do, and the coach's sentence.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Paragraph, Snapshot } from "./core-types";
import { face, moodOf } from "./faces";
import { classes } from "./shapes";

/** In characters. Past the first the status is no headline; past the second all is in small type. */
const [longestHeadline, mostInLargeType] = [26, 90];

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

/** The small print. The board shows the last move, so that is left out. */
function asides(snapshot: Snapshot, hasAdvice: boolean): string[] {
  const { legend, view, news, game, outcome, goal, match, mode } = snapshot;
  if (hasAdvice || legend) return [legend];
  const hasResigned = outcome && !game.outcome;
  const facts = [hasResigned ? news : view.note, mode === "friend" ? (match?.presence ?? "") : ""];
  // How to win makes way for a remark.
  return snapshot.remark.text ? facts : [...facts, goal];
}

/** `hasFaces` is whether the opponent is shown as a character. */
export function talk(
  snapshot: Snapshot,
  label: string,
  extra: unknown,
  hasFaces: boolean,
): TemplateResult {
  const { status, news, view, outcome, mode, computer, opponent } = snapshot;
  // A refusal takes the place of all but the coach's advice.
  const text = snapshot.text.filter(
    ({ tone }) => tone !== "plain" || snapshot.remark.tone !== "bad" || !snapshot.remark.text,
  );
  const said = [snapshot.remark, ...text].filter((each) => each.text);
  const notes = asides(
    snapshot,
    said.some(({ tone }) => tone !== "plain"),
  ).filter(Boolean);
  const length = [status, ...notes, ...said.map((each) => each.text)].join("").length;
  const note = (text: string) =>
    html`<span aria-hidden=${text === view.note || text === news}>${text} </span>`;
  const isEnd = outcome && (mode === "play" || mode === "friend");
  const reaction = isEnd && computer && hasFaces ? face(opponent.level, moodOf(snapshot)) : nothing;
  const kind = {
    talk: true,
    dense: length > mostInLargeType,
    headline: status.length <= longestHeadline,
    [`end of${outcome}`]: isEnd,
    [snapshot.mark === "X" ? "againstO" : "againstX"]: true,
  };
  return html`<div class=${classes(kind)}><div class="scroller" tabindex="0" role="group" aria-label=${label}><div>
    <p class="status" role="status"><span class="unseen">${news}</span> <b>${reaction}${status}</b> <span class="unseen">${view.note}</span></p>
    ${remark(snapshot)}
    <div class="words" aria-live="polite">${text.map(paragraph)}</div>
    ${extra}${notes.length > 0 ? html`<p class="note">${notes.map(note)}</p>` : nothing}
  </div></div></div>`;
}
