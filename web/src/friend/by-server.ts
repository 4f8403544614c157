// HTTP to the server that this page came from. The core says what to send, and reads all answers.
import type { ControllerProxy } from "../controller-proxy";
import type { Credentials, Exchange } from "../core-types";
import type { Translate } from "../language";
import { keep, ownName, randomWord, recall } from "./seats";

const answerSeconds = 10;

const fetchBriefly = (path: string, options: RequestInit = {}) =>
  fetch(`api/games${path}`, { ...options, signal: AbortSignal.timeout(answerSeconds * 1000) });

/** Asks after the stored games that are not on the board, to show who is waiting. */
export async function refreshOtherMatches(controller: ControllerProxy): Promise<void> {
  const refresh = async (id: string) => {
    const response = await fetchBriefly(`/${id}`);
    controller.ask("take-news", id, response.status, await response.text());
  };
  const ids = controller.ask("other-matches");
  await Promise.allSettled(ids.map(refresh));
  if (ids.length > 0) controller.refresh();
}

/** Returns the new game's id. */
export async function createGame(game: string, t: Translate): Promise<string> {
  const body = JSON.stringify({ game, name: ownName() });
  const { id, token, error } = await fetchBriefly("", { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({}));
  if (!id || !token) throw new Error(error ? t(error) : t("The server cannot be reached."));
  keep(id, { token, mark: "X" });
  return id;
}

export class ByServer {
  readonly #controller: ControllerProxy;
  readonly #id: string;
  readonly #running = new Map<number, () => void>();
  readonly #stopped = new AbortController();
  #kept = "";

  constructor(controller: ControllerProxy, id: string) {
    this.#controller = controller;
    this.#id = id;
    const { mark = "", token = "", key = "" } = recall(id);
    controller.ask("connect", mark, token, key, randomWord());
    const reconnect = () => this.#tell(() => controller.ask("reconnect", document.hidden));
    const options = { signal: this.#stopped.signal };
    document.addEventListener("visibilitychange", reconnect, options);
    addEventListener("online", reconnect, options);
    addEventListener("offline", () => this.#tell(() => controller.ask("lose-contact")), options);
    queueMicrotask(reconnect);
  }

  /** Starts the calls that are new, and breaks off those that are no longer wanted. */
  follow(calls: Exchange[], { mark, token, key }: Credentials): void {
    const kept = [mark, token, key].join();
    if (this.#kept && kept !== this.#kept) keep(this.#id, { mark: mark ?? undefined, token, key });
    this.#kept = kept;
    for (const [id, breakOff] of this.#running) {
      if (calls.some((call) => call.id === id)) continue;
      breakOff();
      this.#running.delete(id);
    }
    for (const call of calls) {
      if (!this.#running.has(call.id)) this.#start(call);
    }
  }

  stop(): void {
    this.#stopped.abort();
    for (const breakOff of this.#running.values()) breakOff();
  }

  #tell(ask: () => void): void {
    if (this.#stopped.signal.aborted) return;
    ask();
    this.#controller.refresh();
  }

  #start(call: Exchange): void {
    const line = new AbortController();
    const start = setTimeout(async () => {
      const [status, body] = await this.#fetch(call, line).catch(() => [0, ""] as const);
      this.#tell(() => this.#controller.ask("take-answer", call.id, status, body));
    }, call.delay * 1000);
    // A move that is made just before leaving is still sent.
    this.#running.set(call.id, () => {
      if (call.body !== null && call.delay === 0) return;
      clearTimeout(start);
      line.abort();
    });
  }

  // With fetch, since an EventSource could carry the token only in its address.
  async #fetch(call: Exchange, line: AbortController): Promise<readonly [number, string]> {
    const wait = () => setTimeout(() => line.abort(), call.patience * 1000);
    let silence = wait();
    const response = await fetch(`api/games/${this.#id}${call.path}`, {
      method: call.body === null ? "GET" : "POST",
      headers: call.token ? { Authorization: `Bearer ${call.token}` } : {},
      body: call.body,
      signal: line.signal,
    });
    const reader = call.is_stream && response.ok ? response.body?.getReader() : undefined;
    if (!reader) return [response.status, await response.text()];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(silence);
      silence = wait();
      const { value } = piece;
      this.#tell(() => this.#controller.ask("take-piece", call.id, value));
    }
    return [0, ""];
  }
}
