// "Play a friend": through the server that the page came from, or else by links. The match lives in
// the core. This keeps the address, the tab's title and the transport in step with it.
import { html, nothing, type TemplateResult } from "lit";
import { catalogue } from "../chooser";
import type { ControllerProxy } from "../controller-proxy";
import { button, linkBox } from "../controls";
import type { FriendInfo, Snapshot, Update } from "../core-types";
import type { Translate } from "../language";
import { addressWith } from "../links";
import { messageOf } from "../protocol";
import { ByServer, createGame, refreshOtherMatches } from "./by-server";
import { keep, ownName, randomWord, recall } from "./seats";

/** Our server marks the page that it serves, with the address at which others reach it. */
const server = () => document.querySelector<HTMLMetaElement>("meta[name=tictactoe-server]");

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
  return html`<label>${t("Your name")}<input maxlength="40" autocomplete="nickname" .value=${name}
    @input=${(event: Event) => keep("you", { name: typed(event) })} @change=${(event: Event) => onChange?.(typed(event))}
    @keydown=${(event: KeyboardEvent) => event.key === "Enter" && onEnter(typed(event))}></label>`;
}

export class Friend {
  #controller: ControllerProxy;
  #transport?: ByServer;
  /** The match that the address leads to. */
  #addressed?: string;
  #isStarting = false;

  constructor(controller: ControllerProxy) {
    this.#controller = controller;
    if (server()) queueMicrotask(() => refreshOtherMatches(controller));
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
      this.#controller.ask("friend-by-links", String(fields).replaceAll("+", "%20"), seat);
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
    this.#controller.ask("friend-by-server", id);
    this.#addressed = id;
    const hasOtherName = isOnlyHere(location.href) && location.hostname !== "127.0.0.1";
    if (hasOtherName && !recall(id).token) void lookForSeatUnderNumber();
  }

  changed({ snapshot, posts }: Update, before: Snapshot): void {
    const { match, mark } = snapshot;
    const onServer = match && !match.by_links ? match.id : undefined;
    if (this.#transport?.id !== onServer) {
      this.#stop();
      if (onServer) this.#transport = new ByServer(this.#controller, onServer);
    }
    for (const post of posts) this.#transport?.send(post);
    if (match?.id !== this.#addressed) {
      history.pushState({ seat: mark }, "", addressWith(match?.link ?? ""));
    } else if (match?.by_links && location.hash !== `#${match.link}`) {
      history.replaceState({ seat: mark }, "", addressWith(match.link));
    }
    this.#addressed = match?.id;
    const { t } = this.#controller;
    document.title = (match?.waits_for_you ? `● ${t("Your turn")} · ` : "") + t("Tic Tac Toe");
    if (server() && canPress(snapshot, "delete") && !canPress(before, "delete")) {
      void refreshOtherMatches(this.#controller);
    }
  }

  panel(): TemplateResult {
    const how = server()
      ? this.#controller.t("You get a link to send. Your friend opens it, and you play.")
      : this.#controller.t(
          "After each move you get a link to send. Your friend moves, and sends one back.",
        );
    return html`<div class="friend"><p>${how} ${this.#controller.t("The game waits for you in Your games.")}</p>${nameBox(this.#controller.t, ownName(), () => this.#start())}<div class="chips">
      ${button(this.#controller.t("Start: {game}", { game: this.#controller.snapshot.info.title }), () => this.#start(), "primary")}
    </div></div>`;
  }

  banner(): unknown {
    const controller = this.#controller;
    const { snapshot } = controller;
    const { match } = snapshot;
    if (snapshot.mode !== "friend" || !match) return nothing;
    if (canPress(snapshot, "join")) return this.#joinBox();
    const rename = (name: string) =>
      name !== controller.snapshot.match?.name && controller.act("name", name);
    return html`<div class="friend">
      ${match.wants_sending ? this.#sendBox() : nothing}
      ${canPress(snapshot, "rematch") ? this.#gameBox(match) : nothing}
      ${match.name === null ? nothing : nameBox(controller.t, match.name, rename, rename)}
    </div>`;
  }

  #joinBox(): TemplateResult {
    const note = html`<p class="note"><a href=${addressAt("localhost").href}>${this.#controller.t("If you sent this invitation yourself, go back by the address that you used.")}</a></p>`;
    return html`<div class="friend">${nameBox(this.#controller.t, ownName(), () => this.#controller.act("join"))}
      ${location.hostname === "127.0.0.1" ? note : nothing}</div>`;
  }

  #sendBox(): TemplateResult {
    const elsewhere = isOnlyHere(location.href) && server()?.content;
    const link = elsewhere ? elsewhere + location.hash : location.href;
    const advice = server()
      ? this.#controller.t("For your home network, serve it with --host 0.0.0.0.")
      : "";
    return html`${linkBox(this.#controller.t("Send this link to your friend"), link)}
      <div class="chips"><button class="primary" @click=${(event: Event) => this.#share(link, event)}>${this.#controller.t("Send link")}</button></div>
      ${isOnlyHere(link) ? html`<p class="note">${this.#controller.t("It works only on this computer.")} ${advice}</p>` : nothing}`;
  }

  #gameBox({ next_game }: FriendInfo): TemplateResult {
    const games = [...catalogue(this.#controller).groups.values()].flat();
    const others = games.map(({ info }) => info).filter(({ name }) => name !== next_game);
    const ask = (event: SubmitEvent) => {
      event.preventDefault();
      this.#controller.act(
        "rematch",
        (event.target as HTMLFormElement).querySelector("select")?.value,
      );
    };
    return html`<form class="chips" @submit=${ask}>
      <label>${this.#controller.t("Another game")}<select>${others.map(({ name, title }) => html`<option value=${name}>${title}</option>`)}</select></label>
      <button>${this.#controller.t("Play that next")}</button>
    </form>`;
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
      location.hash = server()
        ? `friend=${await createGame(game, this.#controller.t)}`
        : `turn=X&game=${game}&first=X&id=${randomWord().slice(-6)}`;
    } catch (error) {
      this.#controller.say(messageOf(error), "bad");
    }
    this.#isStarting = false;
  }

  // On a home network the page is not a secure context, so it has no share sheet and no clipboard.
  #share(url: string, event: Event): void {
    if (navigator.share) return void navigator.share({ url }).catch(() => {});
    (event.target as Element).closest(".friend")?.querySelector("input")?.select();
    const isCopied = document.execCommand("copy");
    this.#controller.say(
      isCopied
        ? this.#controller.t("The link is copied.")
        : this.#controller.t("Copy the link from the box."),
    );
  }
}
