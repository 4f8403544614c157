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
    html`<label>${label}'s name<input maxlength="24" .value=${settings[name]} @change=${change(name)}></label>`;

  const [one, two] = alone ? ["You", "Computer"] : ["Player 1", "Player 2"];
  const canReset = controller.snapshot.buttons.some(({ action }) => action === "reset");
  const levels = catalogue(controller).levels.map((level) => [level]);
  return html`<div class="settings">
    ${choice("players", "Players", [
      ["1", "One"],
      ["2", "Two"],
    ])}
    ${choice("first", "Who starts", [
      ["you", one],
      ["computer", two],
      ["toss", "Coin toss"],
    ])}
    ${choice("mark", alone ? "Your mark" : "Player 1's mark", [["X"], ["O"]])}
    ${
      alone
        ? html`${choice("level", "Level", levels)}<p class="note">The computer: ${controller.snapshot.level_note}</p>`
        : html`<span></span>${nameBox("name1", one)}${nameBox("name2", two)}`
    }
    ${canReset ? html`<div class="chips">${button("Reset score", () => controller.act("reset"))}</div>` : nothing}
  </div>`;
}
