// Who plays, and how.
import { html, nothing, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { gameMenu } from "./chooser";
import type { ControllerProxy } from "./controller-proxy";
import { button, card, longestName } from "./controls";
import type { MenuLevel, Settings } from "./core-types";
import { upTo } from "./drawing";
import { icon } from "./icons";
import type { Setting } from "./protocol";
import type { Sheets } from "./sheets";

const isAlone = ({ opponent }: Settings) => opponent.kind === "level" || opponent.kind === "bot";

const change = (controller: ControllerProxy, name: Setting) => (event: Event) =>
  controller.call("choose", name, (event.target as HTMLInputElement).value);

function names(controller: ControllerProxy): TemplateResult {
  const { t, snapshot } = controller;
  const box = (setting: Setting, number: number, name: string) =>
    html`<label>${t("Player {number}", { number })}<input maxlength=${longestName} dir="auto" .value=${name} @change=${change(controller, setting)}></label>`;
  return html`<div class="fields">${box("name1", 1, snapshot.settings.you.name)}${box("name2", 2, snapshot.settings.opponent.name)}</div>`;
}

/** Five rising bars, filled up to this one. */
function strength(rank: number): TemplateResult {
  const bars = upTo(5).map(
    (bar) =>
      svg`<rect class=${bar <= rank ? "filled" : ""} x=${8 * bar} y=${20 - 5 * bar} width="6" height=${6 + 5 * bar} rx="2"/>`,
  );
  return html`<svg class="strength" viewBox="0 0 40 26" aria-hidden="true">${bars}</svg>`;
}

export function chooseOpponent(controller: ControllerProxy, sheets: Sheets): void {
  const { levels } = gameMenu(controller);
  const choose = (players: string, level?: string) => () => {
    if (level) controller.ask("choose", "level", level);
    controller.call("choose", "players", players);
    sheets.close();
  };
  sheets.open(({ t, snapshot: { settings } }) => {
    const alone = isAlone(settings);
    const entry = ({ level, title, note }: MenuLevel, rank: number) => {
      return html`<li>${card(strength(rank), title, note, choose("1", level), alone && level === settings.opponent.level)}</li>`;
    };
    return {
      title: t("Opponent"),
      body: html`${alone ? nothing : names(controller)}<ul class="cards levels">
        <li>${card(icon("friend"), t("Two people"), "", choose("2"), !alone)}</li>${levels.map(entry)}
      </ul>`,
    };
  });
}

export function gameSettings(controller: ControllerProxy): TemplateResult {
  const { t, snapshot } = controller;
  const { first, mark } = snapshot.settings;
  const alone = isAlone(snapshot.settings);
  const choice = (name: Setting, label: string, chosen: string, options: Record<string, string>) =>
    html`<label>${label}<select @change=${change(controller, name)}>${Object.entries(options).map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
    )}</select></label>`;
  const player = (number: number) => t("Player {number}", { number });
  const starters = {
    you: alone ? t("You") : player(1),
    computer: alone ? t("Computer") : player(2),
    toss: t("Coin toss"),
  };
  const canReset = snapshot.buttons.some(({ action }) => action === "reset");
  return html`<div class="fields">
      ${choice("first", t("Who starts"), first, starters)}
      ${choice("mark", alone ? t("Your mark") : t("Player 1's mark"), mark ?? snapshot.mark ?? "X", { X: "X", O: "O" })}
    </div>
    ${canReset ? button(t("Reset score"), () => controller.act("reset")) : nothing}`;
}
