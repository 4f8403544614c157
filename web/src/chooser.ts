// Choosing from pictures: a game of the catalogue, or an entry of the controller's list.
import { html, nothing } from "lit";
import type { ControllerProxy } from "./controller-proxy";
import { button, card, iconButton } from "./controls";
import type { MenuGame } from "./core-types";
import { picture } from "./drawing";
import { icon } from "./icons";
import type { Sheet, Sheets } from "./sheets";
import { paragraph } from "./talk";

export function chooseGame(controller: ControllerProxy, sheets: Sheets): void {
  const { t } = controller;
  const { games } = controller.ask("menu");
  const entry = ({ info: { name, title, summary, is_featured }, picture: view }: MenuGame) => {
    const choose = () => controller.call("choose-game", name) !== undefined && sheets.close();
    const line = is_featured ? summary : html`<span class="unseen">${summary}</span>`;
    return html`<li>${card(picture(view), title, line, choose, name === controller.snapshot.info.name)}</li>`;
  };
  const makeOwn = () => {
    sheets.close();
    controller.call("make-own-game");
  };
  const body = html`<ul class="cards">${games.filter(({ info }) => info.is_featured).map(entry)}</ul>
    ${card(icon("new"), t("Make your own"), t("Choose a size and rules, and see who wins."), makeOwn)}
    <h3>${t("More games")}</h3><ul class="cards compact">${games.filter(({ info }) => !info.is_featured).map(entry)}</ul>`;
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
