// The element of index.html. Unlike an embed, it owns the address, the storage and the speaker.
import { html } from "lit";
import { live } from "lit/directives/live.js";
import { BackButton } from "./back-button";
import { backupControls, restoreBackup } from "./backup";
import { type Command, fillsIn } from "./commands";
import type { ControllerProxy } from "./controller-proxy";
import type { Snapshot, Update } from "./core-types";
import { gameAttributes, looks, TicTacToe } from "./element";
import { Friend } from "./friend/friend";
import { keepOffline, offerInstallation } from "./install";
import { addressOf, knownCode } from "./language";
import { tagOf } from "./language-tags";
import { addressWith, readLink } from "./links";
import { prefer, preferences } from "./preferences";
import { messageOf } from "./protocol";
import type { Screen } from "./screen";
import { share } from "./share";
import type { Sheets } from "./sheets";
import { playSound, soundSwitch } from "./sounds";
import { isStoreKey, PageStorage, storage } from "./storage";

const linkNames = [...gameAttributes, "puzzle", "length"];

/** In milliseconds. Installing waits, so that it does not hold up the first move. */
const installDelay = 1000;

/** In pixels. */
const narrowestSideways = 460;

function dailyPuzzle(controller: ControllerProxy): Command {
  const { is_puzzle, info } = controller.snapshot;
  const run = () => controller.call("visit", { puzzle: "today", game: info.name });
  return {
    id: "daily",
    label: controller.t("Puzzle of the day"),
    run,
    ...fillsIn("left", is_puzzle),
  };
}

function shareBoard(controller: ControllerProxy, sheets: Sheets): void {
  const { t, link, snapshot } = controller;
  if (link)
    share(
      controller,
      sheets,
      snapshot.is_puzzle ? t("Link to this puzzle") : t("Link to this game"),
      addressWith(link),
    );
  else controller.call("saved"); // It is refused too, and says why.
}

export class TicTacToePage extends TicTacToe {
  #parts?: {
    controller: ControllerProxy;
    stores: PageStorage;
    friend: Friend;
    screen: Screen;
    back: BackButton;
  };
  /** Whether the address is still that of a shared game or puzzle. */
  #isAtLink = false;

  protected override begin(controller: ControllerProxy, screen: Screen): void {
    const stores = new PageStorage(controller);
    const { sheets } = screen;
    const friend = new Friend(controller, sheets);
    const back = new BackButton(() => screen.close());
    this.#parts = { controller, stores, friend, screen, back };
    const takePreferences = () => {
      const { names, numbers } = preferences();
      screen.labels = { names, numbers };
    };
    takePreferences();
    const restore = async (file: File) => {
      const isBackup = await restoreBackup(controller, file);
      takePreferences();
      await this.updateLanguage();
      return isBackup;
    };
    screen.sheets.hasLinks = true;
    screen.additions = {
      commands: () => [...friend.commands(), dailyPuzzle(controller)],
      places: () => [
        { id: "friend", label: controller.t("Play a friend"), run: () => friend.show() },
        {
          id: "share",
          label: controller.t("Share"),
          run: () => friend.shareIfByLinks() || shareBoard(controller, sheets),
        },
      ],
      settings: () => [this.#languageChoice(controller), soundSwitch(controller.t)],
      backup: () => backupControls(controller, restore),
      restoreBackup: restore,
      question: () => friend.question(),
      showOpponent: () => friend.showIfPlaying(),
      keepLabels: prefer,
    };
    stores.load();
    this.#followLink(controller);
    stores.resumePractice();
    addEventListener("hashchange", () => {
      sheets.close();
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
    playSound(update, before);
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
        html`<option value=${code} lang=${tagOf(code)} .selected=${live(code === language.code)}>${name}</option>`,
    );
    return html`<label>${t("Language")}<select @change=${change}>${options}</select></label>`;
  }

  protected override isWide(): boolean {
    return innerWidth > 1.1 * innerHeight && innerWidth >= narrowestSideways;
  }

  protected override header(): unknown {
    return html`<h1 class="unseen">${this.#parts?.controller.t("Tic Tac Toe")}</h1>`;
  }

  // The page round the element takes its colour, whichever theme a link has chosen.
  override updated(): void {
    super.updated();
    // From a puzzle that a link has opened, Back leads to where the link was.
    const parts = this.#parts;
    const isAtLinksPuzzle =
      parts?.controller.snapshot.is_puzzle && readLink(location.hash).has("puzzle");
    parts?.back.follow(isAtLinksPuzzle ? !!parts.screen.sheets.current : parts.screen.isOverGame);
    const dark = this.getAttribute("theme") === "dark";
    const light = this.getAttribute("theme") === "light";
    const tag = tagOf(this.#parts?.controller.language.code ?? "en");
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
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
        controller.ask("visit", Object.fromEntries(fields));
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
}
