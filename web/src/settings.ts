// Who plays, and how.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { catalogue } from "./chooser";
import type { ControllerProxy } from "./controller-proxy";
import { button } from "./controls";
import type { Seat } from "./core-types";
import type { Setting } from "./protocol";

const isComputer = ({ kind }: Seat) => kind === "level" || kind === "bot";

export function settingsPanel(controller: ControllerProxy): TemplateResult {
  const { you, opponent, first, mark, game } = controller.snapshot.settings;
  const { t } = controller;
  const alone = isComputer(opponent);
  const settings: Record<Setting, string> = {
    game,
    first,
    mark: mark ?? controller.snapshot.mark ?? "X",
    level: opponent.level,
    players: alone ? "1" : "2",
    name1: you.name,
    name2: opponent.name,
  };
  const change = (name: Setting) => (event: Event) =>
    controller.call("choose", name, (event.target as HTMLInputElement).value);
  const choice = (name: Setting, label: string, options: string[][]) =>
    html`<label>${label}
      <select @change=${change(name)}>${options.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === settings[name])}>${text ?? value}</option>`,
      )}</select></label>`;
  const nameBox = (name: Setting, label: string) =>
    html`<label>${t("{player}'s name", { player: label })}<input maxlength="24" .value=${settings[name]} @change=${change(name)}></label>`;

  const [one, two] = alone
    ? [t("You"), t("Computer")]
    : ([1, 2].map((number) => t("Player {number}", { number })) as [string, string]);
  const canReset = controller.snapshot.buttons.some(({ action }) => action === "reset");
  const levels = catalogue(controller).levels.map(({ level, title }) => [level, title]);
  return html`<div class="settings">
    ${choice("players", t("Players"), [
      ["1", t("One")],
      ["2", t("Two")],
    ])}
    ${choice("first", t("Who starts"), [
      ["you", one],
      ["computer", two],
      ["toss", t("Coin toss")],
    ])}
    ${choice("mark", alone ? t("Your mark") : t("Player 1's mark"), [["X"], ["O"]])}
    ${
      alone
        ? html`${choice("level", t("Level"), levels)}<p class="note">${controller.snapshot.level_note}</p>`
        : html`<span></span>${nameBox("name1", one)}${nameBox("name2", two)}`
    }
    ${canReset ? html`<div class="chips">${button(t("Reset score"), () => controller.act("reset"))}</div>` : nothing}
  </div>`;
}
