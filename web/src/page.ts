// The element of index.html. Unlike an embed, it owns the address, the storage and the speaker.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { ControllerProxy } from "./controller-proxy";
import { button, linkBox } from "./controls";
import type { Snapshot, Update } from "./core-types";
import { gameAttributes, looks, TicTacToe } from "./element";
import { Friend } from "./friend/friend";
import { keepOffline, offerInstallation } from "./install";
import { addressOf, knownCode } from "./language";
import { addressWith, readLink } from "./links";
import { prefer, preferences } from "./preferences";
import { messageOf } from "./protocol";
import type { Screen } from "./screen";
import { Speaker } from "./sounds";
import { isStoreKey, PageStorage, storage } from "./storage";

const linkNames = [...gameAttributes, "puzzle", "length"];

/** In milliseconds. Installing waits, so that it does not hold up the first move. */
const installDelay = 1000;

export class TicTacToePage extends TicTacToe {
  #parts?: { controller: ControllerProxy; stores: PageStorage; friend: Friend };
  #speaker = new Speaker();
  /** Whether the address is still that of a shared game or puzzle. */
  #isAtLink = false;
  #sharedLink?: string;

  protected override begin(controller: ControllerProxy, screen: Screen): void {
    const stores = new PageStorage(controller);
    const friend = new Friend(controller);
    this.#parts = { controller, stores, friend };
    screen.additions = {
      sheets: [
        {
          id: "friend",
          get title() {
            return controller.t("Play a friend");
          },
          get tab() {
            return controller.t("Friend");
          },
          body: () => friend.panel(),
        },
      ],
      settings: () => [this.#languageChoice(controller), this.#speaker.switch(controller.t)],
      notes: () => [friend.banner(), this.#notes(controller)],
      buttons: () => button(controller.t("Share"), () => this.#share(controller)),
    };
    stores.load();
    this.#followLink(controller);
    addEventListener("hashchange", () => {
      screen.closeSheet();
      this.#followLink(controller);
    });
    // Another tab has stored something.
    addEventListener("storage", ({ key }) => {
      if (!isStoreKey(key)) return;
      stores.merge();
      controller.refresh();
    });
    addEventListener("pagehide", () => stores.save());
    setTimeout(offerInstallation, installDelay);
  }

  protected override changed(update: Update, before: Snapshot, byPerson: boolean): void {
    super.changed(update, before, byPerson);
    if (!this.#parts) return;
    const { controller, stores, friend } = this.#parts;
    const { is_visit, match, outcome } = update.snapshot;
    stores.save();
    if (match) this.#isAtLink = false;
    if (this.#isAtLink && !is_visit && byPerson) this.#leaveLink();
    friend.changed(update, before);
    if (byPerson && !is_visit && (match || outcome)) stores.persist();
    this.#speaker.tell(update, before);
    const { warning } = stores;
    stores.warning = "";
    if (warning) controller.say(warning, "bad");
  }

  protected override wantedLanguages(): readonly string[] {
    return [String(preferences().language), ...navigator.languages];
  }

  protected override async updateLanguage(): Promise<void> {
    await super.updateLanguage();
    const code = knownCode(this.wantedLanguages());
    if (code !== "en") keepOffline(addressOf(code));
  }

  #languageChoice({ t, language }: ControllerProxy): unknown {
    const change = (event: Event) => {
      prefer({ language: (event.target as HTMLSelectElement).value });
      void this.updateLanguage();
    };
    const options = Object.entries(LANGUAGE_NAMES).map(
      ([code, name]) =>
        html`<option value=${code} lang=${code} .selected=${live(code === language.code)}>${name}</option>`,
    );
    return html`<label>${t("Language")}<select @change=${change}>${options}</select></label>`;
  }

  protected override header(): unknown {
    return html`<h1>${this.#parts?.controller.t("Tic Tac Toe")}</h1>`;
  }

  // The page round the element takes its colour, whichever theme a link has chosen.
  override updated(): void {
    super.updated();
    const dark = this.getAttribute("theme") === "dark";
    const light = this.getAttribute("theme") === "light";
    const code = this.#parts?.controller.language.code ?? "en";
    if (document.documentElement.lang !== code) document.documentElement.lang = code;
    document.documentElement.className = dark ? "dark" : light ? "light" : "";
  }

  #followLink(controller: ControllerProxy): void {
    const fields = readLink(location.hash);
    this.setAttribute("theme", fields.get("theme")?.toLowerCase() ?? "auto");
    this.setAttribute("controls", fields.get("controls") ?? "full");
    this.#isAtLink = false;
    if (this.#parts?.friend.follow(fields)) return;
    const names = [...fields.keys()].filter((name) => !Object.keys(looks).includes(name));
    const unknownName = names.find((name) => !linkNames.includes(name));
    this.#isAtLink = names.length > 0;
    try {
      if (names.some((name) => linkNames.includes(name)))
        controller.ask("visit", ...[...fields].flat());
      else controller.ask("end-visit");
      if (unknownName !== undefined) {
        controller.ask(
          "say",
          controller.t("The link may be damaged: {text} means nothing here.", {
            text: `"${unknownName.slice(0, 40)}"`,
          }),
          "bad",
        );
      }
    } catch (error) {
      controller.ask("end-visit");
      controller.ask("say", `${controller.t("The link is damaged.")} ${messageOf(error)}`, "bad");
    }
    controller.refresh();
  }

  /** From now on a reload must bring back the stored game, not the link's first position. */
  #leaveLink(): void {
    this.#isAtLink = false;
    if (!storage()) return;
    const kept = [...readLink(location.hash)].filter(([name]) => Object.keys(looks).includes(name));
    history.replaceState(null, "", addressWith(String(new URLSearchParams(kept))));
  }

  async #share(controller: ControllerProxy): Promise<void> {
    const { link } = controller.snapshot;
    if (!link)
      return controller.say(controller.t("There is no link to this. Close it to share your game."));
    this.#sharedLink = link;
    try {
      await navigator.clipboard.writeText(addressWith(link));
      controller.say(controller.t("The link is copied."));
    } catch {
      controller.say(controller.t("Copy the link from the box."));
    }
  }

  #notes(controller: ControllerProxy): unknown {
    const { link, info } = controller.snapshot;
    const isPuzzle = new URLSearchParams(link).has("puzzle");
    const daily = () => controller.call("visit", "puzzle", "today", "game", info.name);
    return [
      link === this.#sharedLink
        ? linkBox(
            isPuzzle ? controller.t("Link to this puzzle") : controller.t("Link to this game"),
            addressWith(link),
          )
        : nothing,
      isPuzzle
        ? html`<div class="chips">${button(controller.t("Puzzle of the day"), daily)}</div>`
        : nothing,
    ];
  }
}
