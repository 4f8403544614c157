// A game on the server that this page came from.
import type { ControllerProxy } from "../controller-proxy";
import { keep, ownName, randomWord, recall, type State, type Transport, tell } from "./transport";

const answerSeconds = 10;
/** A stream has missed two heartbeats by then. */
const silenceSeconds = 25;
const mostUnread = 65536;

const headersFor = (token?: string): HeadersInit =>
  token ? { Authorization: `Bearer ${token}` } : {};

/** Throws unless the server itself answered. A refusal has an `error`. */
async function post(path: string, body: object, token?: string): Promise<Record<string, string>> {
  const response = await fetch(`api/games${path}`, {
    method: "POST",
    headers: headersFor(token),
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(answerSeconds * 1000),
  });
  return response.json();
}

/** Returns the new game's id. */
export async function createGame(game: string): Promise<string> {
  const { id, token, error } = await post("", { game, name: ownName() }).catch(
    (): Record<string, string> => ({}),
  );
  if (!id || !token) throw new Error(error ?? "The server cannot be reached.");
  keep(id, { token, mark: "X" });
  return id;
}

export class ByServer implements Transport {
  wants: Transport["wants"];

  readonly #controller: ControllerProxy;
  readonly #id: string;
  #stream?: AbortController;
  #timer?: number;
  #sending = Promise.resolve();
  readonly #stopped = new AbortController();

  constructor(controller: ControllerProxy, id: string) {
    this.#controller = controller;
    this.#id = id;
    controller.ask("friend-by-server", id);
    const options = { signal: this.#stopped.signal };
    document.addEventListener("visibilitychange", () => this.#listen(), options);
    addEventListener("online", () => this.#listen(), options);
    addEventListener("offline", () => this.#lose(), options);
    this.#listen();
  }

  send(route: string, move: string, ply: number): void {
    if (route === "join") {
      // With the key kept first, the seat can be claimed again if the answer is lost.
      keep(this.#id, { key: randomWord(), ...recall(this.#id) });
      return void this.#listen();
    }
    this.#sending = this.#sending.then(async () => {
      try {
        const { error } = await post(
          `/${this.#id}/${route}`,
          { move, ply },
          recall(this.#id).token,
        );
        if (error) this.#call("friend-refused", error);
      } catch {
        this.#lose(); // The next stream will tell whether it arrived.
      }
    });
  }

  stop(): void {
    this.#stopped.abort();
    this.#hangUp();
  }

  #call(op: `friend-${string}`, text = ""): void {
    if (this.#stopped.signal.aborted) return;
    this.#controller.ask(op, `${text}`);
    this.#controller.refresh();
  }

  #hangUp(): void {
    this.#stream?.abort();
    clearTimeout(this.#timer);
  }

  #after(seconds: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, seconds * 1000);
  }

  #lose(cause?: string): void {
    this.#hangUp();
    this.#call("friend-offline", cause);
    this.#after(1, () => this.#listen());
  }

  async #join(key: string): Promise<void> {
    const { token, error } = await post(`/${this.#id}/join`, { name: ownName(), key });
    keep(this.#id, token ? { token, mark: "O" } : {});
    if (error) this.#call("friend-refused", error);
  }

  // With fetch, since an EventSource could carry the token only in its address.
  async #listen(): Promise<void> {
    this.#hangUp();
    // A browser has six connections for a host, so a hidden tab gives up its own.
    if (document.hidden || this.#stopped.signal.aborted) return;
    this.#stream = new AbortController();
    const { signal } = this.#stream;
    try {
      const { key, token: held } = recall(this.#id);
      if (key && !held) await this.#join(key);
      signal.throwIfAborted();
      const { token, mark } = recall(this.#id);
      this.#controller.ask("friend-sit", mark ?? "");
      this.#after(answerSeconds, () => this.#lose());
      const headers = headersFor(token);
      const response = await fetch(`api/games/${this.#id}/events`, { headers, signal });
      if (!response.ok) {
        const { error } = await response.json();
        if (![401, 404].includes(response.status)) return this.#lose(error);
        this.#hangUp();
        return this.#call("friend-closed", error);
      }
      await this.#read(response, signal);
    } catch {
      // Every failure is a lost connection.
    }
    if (!signal.aborted) this.#lose();
  }

  async #read(response: Response, signal: AbortSignal): Promise<void> {
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let unread = ""; reader && unread.length < mostUnread; ) {
      const { done, value } = await reader.read();
      if (done || signal.aborted) return;
      this.#after(silenceSeconds, () => this.#lose());
      const lines = (unread + value).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) {
        if (line.startsWith("data:")) this.#hear(JSON.parse(line.slice(5)));
      }
    }
  }

  #hear(state: State): void {
    const isOpen = state.names?.O === null;
    this.wants = isOpen ? (recall(this.#id).token ? "sending" : "name") : undefined;
    tell(this.#controller, state);
    this.#controller.refresh();
  }
}
