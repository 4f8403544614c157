// Choosing from pictures: a game of the catalogue, or an entry of the controller's list.
import { html, nothing, type TemplateResult } from "lit";
import type { ControllerProxy } from "./controller-proxy";
import type { GameMenu, MenuGame, MenuLevel, View } from "./core-types";
import { picture } from "./drawing";
import { icon } from "./icons";
import type { Translate } from "./language";

function groupOf({ cells, shape }: View, t: Translate): string {
  if (shape.slides) return t("Sliding pieces");
  return cells.length === 9 ? t("Three by three") : t("Larger boards");
}

interface Catalogue {
  levels: MenuLevel[];
  groups: Map<string, MenuGame[]>;
}

const known = new Map<string, Catalogue>();

/** It is made on first use, so that the first move does not wait for it. */
export function catalogue(controller: ControllerProxy): Catalogue {
  const made = known.get(controller.language.code);
  if (made) return made;
  const { games, levels }: GameMenu = JSON.parse(controller.ask("menu"));
  const groups: Catalogue["groups"] = new Map();
  for (const game of games) {
    const group = groupOf(game.picture, controller.t);
    groups.set(group, [...(groups.get(group) ?? []), game]);
  }
  known.set(controller.language.code, { levels, groups });
  return { levels, groups };
}

function card(view: View | null, title: unknown, line: string, act: () => void, current = false) {
  return html`<button class="card" aria-current=${current} @click=${act}>
    ${view ? picture(view) : nothing}<span><b>${title}</b> ${line}</span>
  </button>`;
}

function boardForm(controller: ControllerProxy, done: () => void): TemplateResult {
  const { t } = controller;
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    const fields = [...(event.target as HTMLFormElement).querySelectorAll("input")];
    const blank = fields.find(
      (field) => !Number.isInteger(field.valueAsNumber) || field.valueAsNumber < 0,
    );
    const size = fields.map((field) => field.valueAsNumber).join(",");
    if (blank)
      controller.say(t("{field} needs a whole number, 3 or more.", { field: blank.name }), "bad");
    else if (controller.call("begin", size) !== undefined) done();
  };
  const field = (label: string, value: number) =>
    html`<label>${label}<input name=${label} type="number" min="3" value=${value}></label>`;
  return html`<h3>${t("Any board")}</h3>
    <form class="any" novalidate @submit=${start}>
      ${field(t("Rows"), 7)}${field(t("Columns"), 7)}${field(t("In a row"), 5)}<button>${t("Play")}</button>
    </form>`;
}

export function gameChooser(controller: ControllerProxy, done: () => void): TemplateResult {
  const game = ({ info: { name, title, summary }, picture: view }: MenuGame) => {
    const choose = () => {
      controller.call("choose", "game", name);
      done();
    };
    return html`<li>${card(view, title, summary, choose, name === controller.snapshot.info.name)}</li>`;
  };
  const groups = [...catalogue(controller).groups].map(
    ([name, games]) => html`<h3>${name}</h3><ul class="cards">${games.map(game)}</ul>`,
  );
  return html`${groups}${boardForm(controller, done)}`;
}

export function itemList(controller: ControllerProxy): TemplateResult {
  const tick = html` <span class="good" role="img" aria-label=${controller.t("Done.")}>✓</span>`;
  const { items, buttons } = controller.snapshot;
  const canDelete = buttons.some(({ action }) => action === "delete");
  const cards = items.map(({ title, detail, picture, done, is_current }, index) => {
    const act = (action: "go" | "delete") => () => controller.act(action, index + 1);
    const remove = html`<button class="delete" aria-label=${controller.t("Delete game {number}", { number: index + 1 })} @click=${act("delete")}>${icon("delete")}</button>`;
    return html`<li>${card(picture, [title, done ? tick : nothing], detail, act("go"), is_current)}${canDelete ? remove : nothing}</li>`;
  });
  return html`<ul class="cards">${cards}</ul>`;
}
