// Choosing from pictures: a game of the catalogue, or an entry of the controller's list.
import { html, nothing, type TemplateResult } from "lit";
import { picture } from "./drawing";
import type { GameInfo, Menu, View } from "./protocol";
import type { Table } from "./table";
import { textOf } from "./wasm";

/** Moves that show each game's character. Any other game is pictured empty. */
const samples: Record<string, string> = {
  classic: "B2 A2 A1 C2 C3",
  misere: "B2 A1 C3 A2 B1 A3",
  vanishing: "A1 B2 C3 A3 C1 B1",
  morris: "B2 A1 A2 C2 C1 A3",
  "terni-lapilli": "A2 B2 C2 B1 B3 C3",
  picaria: "A2 B2 B1 A1 C3 C2",
  "5,5,4": "C3 B3 B2 D4 C2 C4",
  gomoku: "H8 G8 G7 I9 H7 F7 H6 H9 I7 G9 F9 J7 I6 J9",
  ultimate: "A2 A4 A3 A7 A1 E6 D8 B5 E5 E4 E2 D4",
  "ultimate-majority": "E5 E4 E2 D4 A1 B2 E6 D7 B3 F9 I9 G7",
};

function groupOf({ cells, links }: View): string {
  if (links.length > 0) return "Sliding pieces";
  return cells.length === 9 ? "Three by three" : "Larger boards";
}

interface Catalogue {
  levels: string[];
  groups: Map<string, (GameInfo & { view: View })[]>;
}

let known: Catalogue | undefined;

/** It is made on first use, so that the first move does not wait for it. */
export function catalogue({ runtime: { core } }: Table): Catalogue {
  if (known) return known;
  const { games, levels }: Menu = JSON.parse(textOf(core("menu")));
  const groups: Catalogue["groups"] = new Map();
  for (const game of games) {
    const view: View = JSON.parse(textOf(core("picture", game.name, samples[game.name] ?? "")));
    groups.set(groupOf(view), [...(groups.get(groupOf(view)) ?? []), { ...game, view }]);
  }
  known = { levels, groups };
  return known;
}

function card(view: View | null, title: unknown, line: string, act: () => void, current = false) {
  return html`<li><button class="card" aria-current=${current} @click=${act}>
    ${view ? picture(view) : nothing}<span><b>${title}</b> ${line}</span>
  </button></li>`;
}

function boardForm(table: Table, done: () => void): TemplateResult {
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    const fields = [...(event.target as HTMLFormElement).querySelectorAll("input")];
    const blank = fields.find(
      (field) => !Number.isInteger(field.valueAsNumber) || field.valueAsNumber < 0,
    );
    const size = fields.map((field) => field.valueAsNumber).join(",");
    if (blank) table.say(`${blank.name} needs a whole number, 3 or more.`, "bad");
    else if (table.call("begin", size) !== undefined) done();
  };
  const field = (label: string, value: number) =>
    html`<label>${label}<input name=${label} type="number" min="3" value=${value}></label>`;
  return html`<h3>Any board</h3>
    <form class="any" novalidate @submit=${start}>
      ${field("Rows", 7)}${field("Columns", 7)}${field("In a row", 5)}<button>Play</button>
    </form>`;
}

export function gameChooser(table: Table, done: () => void): TemplateResult {
  const game = ({ name, title, summary, view }: GameInfo & { view: View }) => {
    const choose = () => {
      table.call("choose", "game", name);
      done();
    };
    return card(view, title, summary, choose, name === table.snapshot.settings.game);
  };
  const groups = [...catalogue(table).groups].map(
    ([name, games]) => html`<h3>${name}</h3><ul class="cards">${games.map(game)}</ul>`,
  );
  return html`${groups}${boardForm(table, done)}`;
}

export function entryList(table: Table): TemplateResult {
  const tick = html` <span class="good" role="img" aria-label="done">✓</span>`;
  const cards = table.snapshot.entries.map(({ title, detail, picture, done }, index) =>
    card(picture, [title, done ? tick : nothing], detail, () => table.act("go", index + 1)),
  );
  return html`<ul class="cards">${cards}</ul>`;
}
