// The small parts round the board: buttons, the score, and what is said.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { ControllerProxy } from "./controller-proxy";
import type { Button, Paragraph, Snapshot } from "./core-types";
import { classes, markShape } from "./drawing";
import { icon } from "./icons";
import type { Translate } from "./language";

export function button(text: unknown, act: () => void, kind = ""): TemplateResult {
  return html`<button class=${kind} @click=${act}>${text}</button>`;
}

/** It stays in the tab order when it is off, so that focus is never lost. */
export function actionButton(controller: ControllerProxy, shown: Button): unknown {
  const { action, label, enabled, primary, pressed } = shown;
  return keyed(
    action,
    html`<button class=${classes({ primary: primary && enabled })} aria-disabled=${!enabled}
      aria-pressed=${pressed || nothing} @click=${() => enabled && controller.act(action)}>${icon(action)}${label}</button>`,
  );
}

export function linkBox(label: string, link: string): TemplateResult {
  const select = (event: Event) => (event.target as HTMLInputElement).select();
  return html`<label>${label}<input readonly .value=${link} @focus=${select}></label>`;
}

export function score({ standings, ties, game, outcome }: Snapshot, t: Translate): TemplateResult {
  const seats = standings.map(
    ({
      name,
      mark,
      wins,
    }) => html`<div class="of${mark} ${classes({ turn: mark === game.to_move && !outcome })}">
      <dt><svg viewBox="-1.4 -1.4 2.8 2.8" role="img" aria-label=${mark}>${markShape(mark, { x: 0, y: 0 }, 1)}</svg>${name}</dt>
      <dd>${wins}</dd>
    </div>`,
  );
  return html`<dl class="score">${seats}<div class="ties"><dt>${t("Ties")}</dt><dd>${ties}</dd></div></dl>`;
}

export function paragraph({ text, tone }: Paragraph): unknown {
  return text ? html`<p class=${tone}>${text}</p>` : nothing;
}

/** In characters: what fits above a phone's board in large type, and in small. */
const [headline, longestStatus] = [32, 170];

export function status({ news, status, view }: Snapshot): TemplateResult {
  const shown = status.length > longestStatus ? "" : status;
  return html`<span class=${classes({ long: shown.length > headline })}>
    <span>${news}</span> <b>${shown}</b> <span>${view.note}</span>
  </span>`;
}

export function words({ status, text }: Snapshot): unknown {
  const overflow = status.length > longestStatus ? status : "";
  return [paragraph({ text: overflow, tone: "plain" }), text.map(paragraph)];
}

/** Each remark is a new node, so that a screen reader also says one that repeats. */
export function remark(snapshot: Snapshot): TemplateResult {
  return html`<div class="remark" role="status">${keyed(snapshot.remark_number, paragraph(snapshot.remark))}</div>`;
}
