// The element of index.html. Unlike an embed, it owns the address, the storage and the speaker.
import { html, nothing } from "lit";
import { button, linkBox } from "./controls";
import { gameNames, looks, TicTacToe } from "./element";
import { Friend } from "./friend/friend";
import { offerInstallation } from "./install";
import { addressWith, readLink } from "./links";
import { messageOf, type Snapshot, type State } from "./protocol";
import type { Screen } from "./screen";
import { Speaker } from "./sounds";
import { Keeper, storage } from "./storage";
import type { Table } from "./table";

const linkNames = [...gameNames, "puzzle"];

/** In milliseconds. Installing waits, so that it does not hold up the first move. */
const settled = 1000;

export class TicTacToePage extends TicTacToe {
  #parts?: { table: Table; keeper: Keeper; friend: Friend };
  #speaker = new Speaker();
  /** A link's game is stored only once the person has acted in it. */
  #visiting = false;
  #sharedLink?: string;

  protected override begin(table: Table, screen: Screen): void {
    const keeper = new Keeper(table);
    const friend = new Friend(table);
    this.#parts = { table, keeper, friend };
    screen.additions = {
      sheets: [{ id: "friend", title: "Play a friend", tab: "Friend", body: () => friend.panel() }],
      settings: () => this.#speaker.switch(),
      notes: () => [friend.banner(), this.#notes(table)],
      buttons: () => button("Share", () => this.#share(table)),
    };
    keeper.load();
    this.#followLink(table);
    addEventListener("hashchange", () => {
      screen.closeSheet();
      this.#followLink(table);
    });
    // Another tab has stored something.
    addEventListener("storage", () => this.#visiting || keeper.merge());
    setTimeout(offerInstallation, settled);
  }

  protected override changed(state: State, before: Snapshot, byPerson: boolean): void {
    super.changed(state, before, byPerson);
    if (!this.#parts) return;
    const { table, keeper, friend } = this.#parts;
    friend.changed();
    if (byPerson && this.#visiting) this.#leaveLink();
    if (!this.#visiting) keeper.save();
    this.#speaker.tell(state, before);
    const { trouble } = keeper;
    keeper.trouble = "";
    if (trouble) table.say(trouble, "bad");
  }

  protected override masthead(): unknown {
    return html`<h1>Tic Tac Toe</h1>`;
  }

  // The page round the element takes its colour, whichever theme a link has chosen.
  override updated(): void {
    super.updated();
    const dark = this.getAttribute("theme") === "dark";
    const light = this.getAttribute("theme") === "light";
    document.documentElement.className = dark ? "dark" : light ? "light" : "";
  }

  #followLink(table: Table): void {
    const fields = readLink(location.hash);
    this.setAttribute("theme", fields.get("theme")?.toLowerCase() ?? "auto");
    this.setAttribute("controls", fields.get("controls") ?? "full");
    this.#visiting = false;
    if (this.#parts?.friend.follow(fields)) return;
    const names = [...fields.keys()].filter((name) => !Object.keys(looks).includes(name));
    const stray = names.find((name) => !linkNames.includes(name));
    this.#visiting = names.length > 0;
    try {
      if (names.some((name) => linkNames.includes(name)))
        table.ask("follow", ...[...fields].flat());
      if (stray !== undefined) {
        table.ask(
          "say",
          `The link may be damaged: "${stray.slice(0, 40)}" means nothing here.`,
          "bad",
        );
      }
    } catch (error) {
      table.ask("say", `The link is damaged. ${messageOf(error)}`, "bad");
    }
    table.refresh();
  }

  /** From now on a reload must bring back the stored game, not the link's first position. */
  #leaveLink(): void {
    this.#visiting = false;
    if (!storage()) return;
    const kept = [...readLink(location.hash)].filter(([name]) => Object.keys(looks).includes(name));
    history.replaceState(null, "", addressWith(String(new URLSearchParams(kept))));
  }

  async #share(table: Table): Promise<void> {
    const { link } = table.snapshot;
    if (!link) return table.say("There is no link to this. Close it to share your game.");
    this.#sharedLink = link;
    try {
      await navigator.clipboard.writeText(addressWith(link));
      table.say("The link is copied.");
    } catch {
      table.say("Copy the link from the box.");
    }
  }

  #notes(table: Table): unknown {
    const { link, info } = table.snapshot;
    const isPuzzle = new URLSearchParams(link).has("puzzle");
    // The day is Greenwich's, so that everybody has the same puzzle.
    const daily = () =>
      table.call("follow", "puzzle", new Date().toISOString().slice(0, 10), "game", info.name);
    return [
      link === this.#sharedLink
        ? linkBox(`Link to this ${isPuzzle ? "puzzle" : "game"}`, addressWith(link))
        : nothing,
      isPuzzle ? html`<div class="chips">${button("Puzzle of the day", daily)}</div>` : nothing,
    ];
  }
}
