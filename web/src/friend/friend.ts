// "Play a friend": through the server that the page came from, or else by links.
import { html, nothing, type TemplateResult } from "lit";
import type { ControllerProxy } from "../controller-proxy";
import { button, linkBox } from "../controls";
import { addressWith } from "../links";
import { messageOf } from "../protocol";
import { ByLinks } from "./by-links";
import { ByServer, createGame } from "./by-server";
import { keep, ownName, randomWord, type Transport } from "./transport";

/** Our server marks the page that it serves, with the address at which others reach it. */
const server = () => document.querySelector<HTMLMetaElement>("meta[name=tictactoe-server]");

const isOnlyHere = (link: string) => /^(localhost|127\..*|\[::1\]|)$/.test(new URL(link).hostname);

function nameBox(onEnter?: () => void): TemplateResult {
  const remember = (event: Event) =>
    keep("you", { name: (event.target as HTMLInputElement).value });
  return html`<label>Your name<input maxlength="40" autocomplete="nickname" .value=${ownName()} @input=${remember}
    @keydown=${({ key }: KeyboardEvent) => key === "Enter" && onEnter?.()}></label>`;
}

export class Friend {
  #controller: ControllerProxy;
  #transport?: Transport;
  /** The place in the tab's history of the game that was left. */
  #left?: { state: unknown; address: string };

  constructor(controller: ControllerProxy) {
    this.#controller = controller;
  }

  /** Returns whether the address is that of a game with a friend. */
  follow(fields: URLSearchParams): boolean {
    this.#stop();
    const id = fields.get("friend");
    if (fields.has("turn")) {
      this.#transport = new ByLinks(this.#controller, fields);
    } else if (id === null) {
      return false;
    } else if (server()) {
      this.#transport = new ByServer(this.#controller, /^[\w-]+/.exec(id)?.[0] ?? "none");
    } else {
      this.#controller.ask(
        "say",
        "That game is on a server, and this page is not from one.",
        "bad",
      );
    }
    this.#controller.refresh();
    return true;
  }

  panel(): TemplateResult {
    const how = server()
      ? "You get a link to send. Your friend opens it, and you play."
      : "After each move you get a link to send. Your friend moves, and sends one back.";
    return html`<div class="friend"><p>${how}</p>${nameBox(() => this.#start())}<div class="chips">
      ${button(`Start: ${this.#controller.snapshot.info.title}`, () => this.#start(), "primary")}
      ${this.#left && !this.#transport ? button("Return to your game", () => this.#return()) : nothing}
    </div></div>`;
  }

  banner(): unknown {
    if (this.#controller.snapshot.mode !== "friend") return nothing;
    const canJoin = this.#controller.snapshot.buttons.some(({ action }) => action === "join");
    if (this.#transport?.wants === "name")
      return nameBox(() => canJoin && this.#controller.act("join"));
    if (this.#transport?.wants !== "sending") return nothing;
    const elsewhere = isOnlyHere(location.href) && server()?.content;
    const link = elsewhere ? elsewhere + location.hash : location.href;
    const advice = server() ? " For your home network, serve it with --host 0.0.0.0." : "";
    return html`<div class="friend">${linkBox("Send this link to your friend", link)}
      <div class="chips"><button class="primary" @click=${(event: Event) => this.#share(link, event)}>Send link</button></div>
      ${isOnlyHere(link) ? html`<p class="note">It works only on this computer.${advice}</p>` : nothing}</div>`;
  }

  /** Sends what the core has given out. */
  changed(): void {
    const requests = this.#transport ? this.#controller.ask("friend-requests") : "";
    if (requests === "left") {
      this.#stop();
      this.#left = { state: history.state, address: location.href };
      history.pushState(null, "", addressWith(""));
      return;
    }
    for (const request of requests.split("\n").filter(Boolean)) {
      const [route = "", move = "", ply] = request.split(" ");
      // Later, since the page is still being told of the change that made the request.
      queueMicrotask(() => this.#transport?.send(route, move, Number(ply)));
    }
  }

  #stop(): void {
    this.#transport?.stop();
    this.#transport = undefined;
    this.#controller.ask("friend-leave");
  }

  async #start(): Promise<void> {
    const game = this.#controller.snapshot.info.name;
    try {
      location.hash = server()
        ? `friend=${await createGame(game)}`
        : `turn=X&game=${game}&first=X&X=${encodeURIComponent(ownName())}&id=${randomWord().slice(0, 6)}`;
    } catch (error) {
      this.#controller.say(messageOf(error), "bad");
    }
  }

  #return(): void {
    history.pushState(this.#left?.state, "", this.#left?.address);
    dispatchEvent(new Event("hashchange"));
  }

  // On a home network the page is not a secure context, so it has no share sheet and no clipboard.
  #share(url: string, event: Event): void {
    if (navigator.share) return void navigator.share({ url }).catch(() => {});
    (event.target as Element).closest(".friend")?.querySelector("input")?.select();
    const isCopied = document.execCommand("copy");
    this.#controller.say(isCopied ? "The link is copied." : "Copy the link from the box.");
  }
}
