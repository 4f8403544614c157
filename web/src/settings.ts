// Who plays, and how.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { catalogue } from "./chooser";
import type { Setting } from "./protocol";
import type { Table } from "./table";

export function settingsPanel(table: Table): TemplateResult {
  const { settings, levelNote } = table.snapshot;
  const change = (name: Setting) => (event: Event) =>
    table.call("choose", name, (event.target as HTMLInputElement).value);
  const choice = (name: Setting, label: string, options: string[][]) =>
    html`<label>${label}
      <select @change=${change(name)}>${options.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === settings[name])}>${text ?? value}</option>`,
      )}</select></label>`;
  const nameBox = (name: Setting, label: string) =>
    html`<label>${label}'s name<input maxlength="24" .value=${settings[name]} @change=${change(name)}></label>`;

  const alone = settings.players === "1";
  const [one, two] = alone ? ["You", "Computer"] : ["Player 1", "Player 2"];
  const levels = catalogue(table).levels.map((level) => [level]);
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
        ? html`${choice("level", "Level", levels)}<p class="note">The computer: ${levelNote}</p>`
        : html`<span></span>${nameBox("name1", one)}${nameBox("name2", two)}`
    }
  </div>`;
}
