// "Play a friend": through the server that the page came from, or else by links. The match lives in
// the core. This keeps the address, the tab's title and the transport in step with it.
import { html, nothing, type TemplateResult } from "lit";
import { goTo } from "../back-button";
import { type Command, fillsIn } from "../commands";
import type { ControllerProxy } from "../controller-proxy";
import { button, longestName } from "../controls";
import type { Snapshot, Update } from "../core-types";
import type { Translate } from "../language";
import { addressWith } from "../links";
import { messageOf } from "../protocol";
import { share } from "../share";
import type { Sheet, Sheets } from "../sheets";
import { ByServer, createGame, refreshOtherMatches } from "./by-server";
import { keep, ownName, randomWord, recall } from "./seats";

/** Our server marks the page that it serves, with the address at which others reach it. */
const server = () => document.querySelector<HTMLMetaElement>("meta[name=tictactoe-server]");

/** In milliseconds: how often we ask whether a friend waits in another game. */
const betweenLooks = 15_000;

const isOnlyHere = (link: string) => /^(localhost|127\..*|\[::1\]|)$/.test(new URL(link).hostname);

const canPress = ({ buttons }: Snapshot, wanted: string) =>
  buttons.some(({ action, enabled }) => action === wanted && enabled);

function addressAt(hostname: string): URL {
  const address = new URL(location.href);
  address.hostname = hostname;
  return address;
}

// Each name of this computer has a storage of its own, and the server's links use the number.
async function lookForSeatUnderNumber(): Promise<void> {
  const address = addressAt("127.0.0.1");
  const answers = await fetch(address, { mode: "no-cors" }).catch(() => false);
  if (answers) location.replace(address);
}

function nameBox(
  t: Translate,
  name: string,
  onEnter: (name: string) => void,
  onChange?: typeof onEnter,
) {
  const typed = (event: Event) => (event.target as HTMLInputElement).value;
  // A form knows whether Enter has only ended the composing of a word.
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    onEnter((event.target as HTMLFormElement).querySelector("input")?.value ?? "");
  };
  return html`<form @submit=${submit}><label>${t("Your name")}<input maxlength=${longestName} dir="auto" autocomplete="nickname" .value=${name}
    @input=${(event: Event) => keep("you", { name: typed(event) })} @change=${(event: Event) => onChange?.(typed(event))}></label></form>`;
}

const matchSheet: Sheet = (controller) => {
  const { t, snapshot } = controller;
  const name = snapshot.match?.name ?? null;
  const rename = (typed: string) =>
    typed !== controller.snapshot.match?.name && controller.act("name", typed);
  const wayBack = html`<p class="note"><a href=${addressAt("localhost").href}>${t("If you sent this invitation yourself, go back by the address that you used.")}</a></p>`;
  const isStranger = name === null && location.hostname === "127.0.0.1";
  return {
    title: t("Players"),
    body: html`${snapshot.standings.map((seat) => html`<p>${seat.mark}: <bdi>${seat.name}</bdi></p>`)}
      ${name === null ? nothing : nameBox(t, name, rename, rename)}${isStranger ? wayBack : nothing}`,
  };
};

export class Friend {
  #controller: ControllerProxy;
  #sheets: Sheets;
  #transport?: ByServer;
  /** The match that the address leads to. */
  #addressed?: string;
  #isStarting = false;

  constructor(controller: ControllerProxy, sheets: Sheets) {
    this.#sheets = sheets;
    this.#controller = controller;
    if (!server()) return;
    const refresh = () => document.hidden || refreshOtherMatches(controller);
    queueMicrotask(refresh);
    setInterval(refresh, betweenLooks);
    document.addEventListener("visibilitychange", refresh);
  }

  /** Returns whether the address is that of a game with a friend. */
  follow(fields: URLSearchParams): boolean {
    const controller = this.#controller;
    this.#stop();
    this.#addressed = undefined;
    if (!fields.has("turn") && !fields.has("friend")) return false;
    try {
      if (fields.has("turn")) this.#followTurn(fields);
      else this.#followServer(/^[\w-]+/.exec(fields.get("friend") ?? "")?.[0] ?? "none");
    } catch (error) {
      controller.ask("end-visit");
      controller.ask("say", messageOf(error), "bad");
    }
    controller.refresh();
    const { match } = controller.snapshot;
    if (match?.by_links && !match.name && ownName()) controller.act("name", ownName());
    return true;
  }

  #followTurn(fields: URLSearchParams): void {
    // Where nothing can be stored, the tab's history still knows your seat after a reload.
    const seat = history.state?.seat ?? "";
    try {
      this.#controller.ask("open-turn-link", Object.fromEntries(fields), seat);
    } catch (error) {
      throw new Error(`${this.#controller.t("The link is damaged.")} ${messageOf(error)}`);
    }
    this.#addressed = fields.get("id")?.trim();
  }

  #followServer(id: string): void {
    if (!server())
      throw new Error(
        this.#controller.t("That game is on a server, and this page is not from one."),
      );
    this.#controller.ask("open-match", id);
    this.#addressed = id;
    const hasOtherName = isOnlyHere(location.href) && location.hostname !== "127.0.0.1";
    if (hasOtherName && !recall(id).token) void lookForSeatUnderNumber();
  }

  changed({ snapshot, calls, credentials }: Update, before: Snapshot): void {
    const { match, mark } = snapshot;
    if (credentials) {
      this.#transport?.follow(calls, credentials);
    } else {
      this.#stop();
      if (match && !match.by_links) this.#transport = new ByServer(this.#controller, match.id);
    }
    const state = { seat: match?.is_claimed ? mark : null };
    if (match?.id !== this.#addressed) {
      goTo(addressWith(match?.link ?? ""), state);
    } else if (match?.by_links && location.hash !== `#${match.link}`) {
      history.replaceState(state, "", addressWith(match.link));
    }
    this.#addressed = match?.id;
    const { t } = this.#controller;
    document.title =
      (match?.waits_for_you || snapshot.friend_waits ? `● ${t("Your turn")} · ` : "") +
      t("Tic Tac Toe");
    if (server() && canPress(snapshot, "delete") && !canPress(before, "delete")) {
      void refreshOtherMatches(this.#controller);
    }
  }

  /** The sheet that starts a game with a friend. */
  show(): void {
    this.#sheets.open(({ t, snapshot }) => {
      const how = server()
        ? t("You get a link to send. Your friend opens it, and you play.")
        : t("After each move you get a link to send. Your friend moves, and sends one back.");
      return {
        title: t("Play a friend"),
        body: html`<p>${how} ${t("The game waits for you in Your games.")}</p>
          ${nameBox(t, ownName(), () => this.#start())}
          ${button(t("Start: {game}", { game: snapshot.info.title }), () => this.#start(), "primary")}`,
      };
    });
  }

  /** Returns whether there is a match, and so a sheet of it. */
  showIfPlaying(): boolean {
    const isPlaying = this.#controller.snapshot.mode === "friend";
    if (isPlaying) this.#sheets.open(matchSheet);
    return isPlaying;
  }

  /** Returns whether the link to share is that of a match by links, and has shown it. */
  shareIfByLinks(): boolean {
    const { mode, match } = this.#controller.snapshot;
    const isByLinks = mode === "friend" && !!match?.by_links;
    if (isByLinks) this.#send();
    return isByLinks;
  }

  commands(): Command[] {
    const { t, snapshot } = this.#controller;
    const isDue = snapshot.mode === "friend" && snapshot.match?.wants_sending;
    return [
      {
        id: "send",
        label: t("Send link"),
        run: () => this.#send(),
        primary: true,
        ...fillsIn("middle", isDue),
      },
    ];
  }

  /** Under the words: the name of somebody who is about to join, or the call to send the link. */
  question(): TemplateResult | undefined {
    const { t, snapshot } = this.#controller;
    if (canPress(snapshot, "join"))
      return html`<div class="join">${nameBox(t, ownName(), (name) => this.#controller.act("join", name))}</div>`;
    const isDue =
      snapshot.mode === "friend" && snapshot.match?.wants_sending && snapshot.text.length === 0;
    return isDue ? html`<p class="strong">${t("Send your friend the link.")}</p>` : undefined;
  }

  #send(): void {
    const { t } = this.#controller;
    const elsewhere = isOnlyHere(location.href) && server()?.content;
    const link = elsewhere ? elsewhere + location.hash : location.href;
    const advice = server() ? t("For your home network, serve it with --host 0.0.0.0.") : "";
    const note = isOnlyHere(link) ? `${t("It works only on this computer.")} ${advice}` : "";
    share(this.#controller, this.#sheets, t("Send this link to your friend"), link, note);
  }

  #stop(): void {
    this.#transport?.stop();
    this.#transport = undefined;
  }

  async #start(): Promise<void> {
    if (this.#isStarting) return;
    this.#isStarting = true;
    const game = this.#controller.snapshot.info.name;
    try {
      const fragment = server()
        ? `friend=${await createGame(game, this.#controller.t)}`
        : `turn=X&game=${game}&first=X&id=${randomWord().slice(-6)}`;
      goTo(addressWith(fragment));
      this.#sheets.close();
      this.follow(new URLSearchParams(fragment));
      if (server()) this.#send();
    } catch (error) {
      this.#controller.say(messageOf(error), "bad");
    }
    this.#isStarting = false;
  }
}
