// Setting up a position: who moves, and where; or a position that is pasted.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ControllerProxy } from "./controller-proxy";
import { iconButton } from "./controls";
import { markIcon } from "./drawing";
import type { Sheets } from "./sheets";

function paste(controller: ControllerProxy, sheets: Sheets): void {
  const use = (event: SubmitEvent) => {
    event.preventDefault();
    const text = (event.target as HTMLFormElement).querySelector("textarea")?.value ?? "";
    if (controller.call("paste", new TextEncoder().encode(text)) !== undefined) sheets.close();
  };
  sheets.open(({ t }) => ({
    title: t("Paste"),
    body: html`<form @submit=${use}>
      <label>${t("A position or a game")}<textarea rows="3" dir="ltr" spellcheck="false"></textarea></label>
      <button class="primary">${t("Use it")}</button>
    </form>`,
  }));
}

function smallBoardChoice(controller: ControllerProxy): unknown {
  const { t, snapshot } = controller;
  const { groups } = snapshot.view;
  if (groups.length === 0) return nothing;
  const isFree = groups.every(({ playable }) => playable);
  const change = (event: Event) =>
    controller.act("go", (event.target as HTMLSelectElement).selectedIndex);
  return html`<select aria-label=${t("Where to play")} @change=${change}>
    <option .selected=${live(isFree)}>${t("Anywhere")}</option>
    ${groups.map(({ name, playable }) => html`<option .selected=${live(playable && !isFree)}>${name}</option>`)}
  </select>`;
}

export function setupControls(controller: ControllerProxy, sheets: Sheets): TemplateResult {
  const { t, snapshot } = controller;
  const sides = (["X", "O"] as const).map(
    (
      side,
    ) => html`<button class="of${side}" aria-label=${t("{side} will move.", { side })} aria-pressed=${side === snapshot.mark}
      @click=${() => side !== snapshot.mark && controller.act("swap")}>${markIcon(side)}</button>`,
  );
  return html`<h2 class="unseen">${snapshot.title}</h2><div class="choices">
    ${snapshot.view.groups.length === 0 ? html`<span>${t("Who starts")}</span>` : nothing}
    ${sides}${smallBoardChoice(controller)}${iconButton("paste", t("Paste"), () => paste(controller, sheets))}
  </div>`;
}
