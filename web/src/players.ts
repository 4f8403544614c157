// The core's settings as a sheet: the opponent, the names, who starts and the marks.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ControllerProxy } from "./controller-proxy";
import { button, card, longestName } from "./controls";
import type { Field, Level, Option } from "./core-types";
import { characterName, face } from "./faces";
import { icon } from "./icons";
import type { Sheet } from "./sheets";

export function control(
  controller: ControllerProxy,
  { name, label, value, options }: Field,
): TemplateResult {
  const change = (event: Event) =>
    controller.call("choose", { [name]: (event.target as HTMLInputElement).value });
  if (options.length === 0) {
    return html`<label>${label}<input maxlength=${longestName} dir="auto" value=${value} @input=${change}></label>`;
  }
  const choices = options.map(
    (each) =>
      html`<option value=${each.value} .selected=${live(each.value === value)}>${each.label}</option>`,
  );
  return html`<label>${label}<select @change=${change}>${choices}</select></label>`;
}

export const playersSheet: Sheet = (controller) => {
  const { t, snapshot } = controller;
  const { fields, title, buttons } = snapshot;
  const row = (...names: string[]) =>
    html`<div class="fields">${fields.filter(({ name }) => names.includes(name)).map((field) => control(controller, field))}</div>`;
  const level = fields.find(({ name }) => name === "level");
  const isAlone = level?.applies;
  const character = ({ value, label, note }: Option) => {
    const heading = html`${characterName(value as Level, t)} <small>${label}</small>`;
    const choose = () => controller.call("choose", { players: "1", level: value });
    return html`<li class="ofO">${card(face(value as Level), heading, note, choose, isAlone && value === level?.value)}</li>`;
  };
  const forTwo = html`${row("name1", "name2")}${row("first", "mark")}
    ${button(t("Play"), () => controller.act("leave"), "primary")}`;
  const reset = buttons.find(({ action }) => action === "reset")?.label;
  return {
    title,
    body: html`${card(icon("friend"), t("Two people"), "", () => controller.call("choose", { players: "2" }), !isAlone)}
      ${isAlone ? nothing : forTwo}
      <ul class="cards levels">${level?.options.map(character)}</ul>
      ${isAlone ? row("first", "mark") : nothing}
      ${button(reset, () => controller.act("reset"))}`,
  };
};
