// The moves of a review: a button for each in a short game, and else a graph of the chances.
import { html, svg, type TemplateResult } from "lit";
import type { ControllerProxy } from "./controller-proxy";
import { iconButton } from "./controls";
import { markIcon } from "./drawing";
import { classes } from "./shapes";

const mostButtons = 9;

function buttons(controller: ControllerProxy): TemplateResult {
  const { steps, step, game } = controller.snapshot;
  const marks = game.first === "X" ? (["X", "O"] as const) : (["O", "X"] as const);
  return html`<div class="pips" dir="ltr">${steps.map(
    (
      { heading, is_error },
      index,
    ) => html`<button class=${classes({ error: is_error })} aria-label=${heading}
      aria-current=${index === step} @click=${() => controller.act("go", index + 1)}>${markIcon(marks[index % 2] ?? "X")}</button>`,
  )}</div>`;
}

/** It is stretched to its box: a move is one unit wide, and X's chances run from -1 to 1. */
function graph(controller: ControllerProxy): TemplateResult {
  const { steps, step } = controller.snapshot;
  const pick = (event: MouseEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const index = Math.floor(((event.clientX - left) / width) * steps.length);
    controller.act("go", Math.max(1, Math.min(index + 1, steps.length)));
  };
  const bars = steps.map(({ score }, index) => {
    const lead = 2 * score - 1;
    return svg`<rect class="lead of${lead > 0 ? "X" : "O"}" x=${index + 0.1} y=${Math.min(-lead, 0)} width="0.8" height=${Math.abs(lead)}/>`;
  });
  const errors = steps.map(({ is_error }, index) =>
    is_error ? svg`<path class="error" d="M${index + 0.5} 0v0"/>` : "",
  );
  return html`<div class="graph" dir="ltr"><div aria-hidden="true">${markIcon("X")}${markIcon("O")}</div>
    <svg viewBox="0 -1.1 ${steps.length} 2.2" preserveAspectRatio="none" role="img" @click=${pick}
      aria-label=${controller.t("Who stood better after each move.")}>
      <rect class="here" x=${step} y="-1.1" width="1" height="2.2"/>
      <path class="even" d="M0 0H${steps.length}"/>${bars}${errors}
    </svg></div>`;
}

export function steps(controller: ControllerProxy): TemplateResult {
  const { steps, view, title } = controller.snapshot;
  if (steps.length === 0) return html`<h2>${title}</h2>`;
  const heading = html`<h2 class="unseen">${title}</h2>`;
  if (steps.length <= mostButtons && view.cells.length <= mostButtons)
    return html`${heading}${buttons(controller)}`;
  const [back, forward] = controller.snapshot.buttons.map(({ action, label, enabled }) =>
    iconButton(action, label, () => controller.act(action), enabled),
  );
  return html`${heading}<div class="steps" dir="ltr">${back}${graph(controller)}${forward}</div>`;
}
