// "Make your own": the core's recipe as a sheet, with a board into which holes are tapped.
import { html, nothing } from "lit";
import type { Board } from "./board";
import { button, toggle } from "./controls";
import type { Field } from "./core-types";
import { addressWith } from "./links";
import { control } from "./players";
import { linkBox } from "./share";
import type { Sheet } from "./sheets";
import { paragraph } from "./talk";

export const recipeSheet =
  (preview: Board, hasLinks: () => boolean): Sheet =>
  (controller) => {
    const { t, snapshot, link } = controller;
    const { fields, title, status, text, info } = snapshot;
    const numbers = fields.filter(({ options }) => options.length > 0);
    const option = ({ name, label, value }: Field) =>
      toggle(label, value === "on", (isOn) =>
        controller.call("choose", { [name]: isOn ? "on" : "off" }),
      );
    return {
      title,
      body: html`<div class="draft">
          <div class="preview">${preview.render(t("Tap a cell to make a hole."), { names: false, numbers: false })}</div>
          <div class="numbers">${numbers.map((field) => control(controller, field))}</div>
        </div>
        <p class="note">${t("Tap a cell to make a hole.")}</p>
        <div class="options">${fields.filter((field) => !numbers.includes(field)).map(option)}</div>
        <div aria-live="polite">${text.map(paragraph)}</div>
        ${hasLinks() ? linkBox(controller, t("Link to this game"), addressWith(link), "") : nothing}`,
      foot: html`<p class="strong" role="status">${status}</p>
        ${button(t("Play"), () => controller.call("choose-game", info.name), "primary")}`,
    };
  };
