// Choosing from pictures: a game of the catalogue, or an entry of the controller's list.
import { html, nothing } from "lit";
import type { ControllerProxy } from "./controller-proxy";
import { button, card, iconButton } from "./controls";
import type { MenuGame, View } from "./core-types";
import { picture } from "./drawing";
import { icon } from "./icons";
import type { Translate } from "./language";
import type { Sheet, Sheets } from "./sheets";
import { paragraph } from "./talk";

function groupOf({ cells, shape }: View, t: Translate): string {
  if (shape.slides) return t("Sliding pieces");
  return cells.length === 9 ? t("Three by three") : t("Larger boards");
}

function anyBoard(choose: (name: string) => unknown): Sheet {
  return (controller) => {
    const { t } = controller;
    const start = (event: SubmitEvent) => {
      event.preventDefault();
      const fields = [...(event.target as HTMLFormElement).querySelectorAll("input")];
      const blank = fields.find(
        ({ valueAsNumber }) => !Number.isInteger(valueAsNumber) || valueAsNumber < 0,
      );
      if (blank)
        controller.say(t("{field} needs a whole number, 3 or more.", { field: blank.name }), "bad");
      else choose(fields.map((field) => field.valueAsNumber).join(","));
    };
    const field = (label: string, value: number) =>
      html`<label>${label}<input name=${label} type="number" min="3" value=${value}></label>`;
    return {
      title: t("Any board"),
      body: html`<form novalidate @submit=${start}>
        <div class="fields">${field(t("Rows"), 7)}${field(t("Columns"), 7)}${field(t("In a row"), 5)}</div>
        <button class="primary">${t("Play")}</button>
      </form>`,
    };
  };
}

export function chooseGame(controller: ControllerProxy, sheets: Sheets): void {
  const { t } = controller;
  const finish = (name: string) =>
    controller.call("choose-game", name) !== undefined && sheets.close();
  const groups = new Map<string, MenuGame[]>();
  for (const game of controller.ask("menu").games) {
    const group = groupOf(game.picture, t);
    groups.set(group, [...(groups.get(group) ?? []), game]);
  }
  const entry = ({ info: { name, title, summary }, picture: view }: MenuGame) =>
    html`<li>${card(picture(view), title, summary, () => finish(name), name === controller.snapshot.info.name)}</li>`;
  const body = [
    [...groups].map(
      ([name, games]) => html`<h3>${name}</h3><ul class="cards">${games.map(entry)}</ul>`,
    ),
    card(icon("new"), t("Any board"), "", () => sheets.open(anyBoard(finish))),
  ];
  sheets.open(() => ({ title: t("Games"), body }));
}

export const itemList: Sheet = (controller) => {
  const { t } = controller;
  const { title, status, text, items, buttons } = controller.snapshot;
  const tick = html` <span class="good" role="img" aria-label=${t("Done.")}>✓</span>`;
  const canDelete = buttons.some(({ action }) => action === "delete");
  const cards = items.map(({ title, detail, picture: view, done, is_current }, index) => {
    const number = index + 1;
    const remove = iconButton("delete", t("Delete game {number}", { number }), () =>
      controller.act("delete", number),
    );
    return html`<li>${card(view && picture(view), [title, done ? tick : nothing], detail, () => controller.act("go", number), is_current)}
      ${canDelete ? remove : nothing}</li>`;
  });
  const pages = buttons
    .filter(({ action, enabled }) => enabled && (action === "back" || action === "forward"))
    .map(({ action, label }) => button(label, () => controller.act(action)));
  return {
    title,
    body: html`<p>${status}</p><ul class="cards">${cards}</ul><div class="fields">${pages}</div><div class="note">${text.map(paragraph)}</div>`,
  };
};
