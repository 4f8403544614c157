// The transport for a game on the server that this page came from. It knows no rule: the core judges
// all that it hands in.
import type { ControllerProxy } from "../controller-proxy";
import type { Post } from "../core-types";
import type { Translate } from "../language";
import { keep, ownName, randomWord, recall } from "./seats";

const answerSeconds = 10;
/** A stream has missed two heartbeats by then. */
const silenceSeconds = 25;
const hiddenSeconds = 5;
const mostUnread = 65536;

const headersFor = (token?: string): HeadersInit =>
  token ? { Authorization: `Bearer ${token}` } : {};

interface Answer {
  status: number;
  text: string;
  /** A refusal has an `error`. */
  fields: Record<string, string>;
}

/** With a body it is a POST. Throws unless the answer is JSON. */
async function call(path: string, body?: string, token?: string): Promise<Answer> {
  const response = await fetch(`api/games${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: headersFor(token),
    body,
    signal: AbortSignal.timeout(answerSeconds * 1000),
  });
  const text = await response.text();
  return { status: response.status, text, fields: JSON.parse(text) };
}

/** The server's game as the fields that the core reads, which trusts none of them. */
function asFields(json: string): string {
  const { game, first, moves, resigned, asking, next_game, revision, names, present, score } =
    JSON.parse(json);
  const fields = {
    ...{
      game,
      first,
      moves,
      resigned,
      asking,
      next: next_game,
      revision,
      X: names?.X,
      O: names?.O,
    },
    score: [score?.X ?? 0, score?.O ?? 0, score?.draw ?? 0],
    present: ["X", "O"].filter((mark) => present?.[mark]),
  };
  return Object.entries(fields)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
}

/** Asks after the stored games that are not on the board, so that the list shows who is waiting. */
export async function refreshOtherMatches(controller: ControllerProxy): Promise<void> {
  const refresh = async (id: string) =>
    controller.ask("friend-news", id, asFields((await call(`/${id}`)).text));
  const ids = controller.ask("friend-others").split(" ").filter(Boolean);
  await Promise.allSettled(ids.map(refresh));
  if (ids.length > 0) controller.refresh();
}

/** Returns the new game's id. */
export async function createGame(game: string, t: Translate): Promise<string> {
  const { id, token, error } = await call("", JSON.stringify({ game, name: ownName() })).then(
    ({ fields }) => fields,
    (): Answer["fields"] => ({}),
  );
  if (!id || !token) throw new Error(error ? t(error) : t("The server cannot be reached."));
  keep(id, { token, mark: "X" });
  return id;
}

export class ByServer {
  readonly #controller: ControllerProxy;
  readonly id: string;
  #stream?: AbortController;
  #timer?: number;
  #sending = Promise.resolve();
  readonly #stopped = new AbortController();

  constructor(controller: ControllerProxy, id: string) {
    this.#controller = controller;
    this.id = id;
    const options = { signal: this.#stopped.signal };
    document.addEventListener("visibilitychange", () => this.#listen(), options);
    addEventListener("online", () => this.#listen(), options);
    addEventListener("offline", () => this.#lose(), options);
    this.#listen();
  }

  send({ route, body, text: asked, revision }: Post): void {
    if (route === "join") {
      // With the key kept first, the seat can be claimed again if the answer is lost.
      keep(this.id, { key: randomWord(), ...recall(this.id) });
      return void this.#listen();
    }
    this.#sending = this.#sending.then(async () => {
      try {
        const { status, text, fields } = await call(
          `/${this.id}/${route}`,
          body,
          recall(this.id).token,
        );
        if (status === 429 || status >= 500) this.#lose(fields.error);
        else if (fields.error) this.#tell("friend-refused", route, asked, revision, fields.error);
        else this.#controller.ask("friend-check", asFields(text)); // A proxy's 200 delivers nothing.
      } catch {
        this.#lose(); // The next stream will tell whether it arrived.
      }
    });
  }

  stop(): void {
    this.#stopped.abort();
    this.#hangUp();
  }

  #tell(op: `friend-${string}`, ...texts: string[]): void {
    if (this.#stopped.signal.aborted) return;
    this.#controller.ask(op, ...texts.map(String));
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

  #lose(cause = ""): void {
    this.#hangUp();
    this.#tell("friend-offline", cause);
    this.#after(1, () => this.#listen());
  }

  async #join(key: string): Promise<void> {
    const { token, error } = (
      await call(`/${this.id}/join`, JSON.stringify({ name: ownName(), key }))
    ).fields;
    keep(this.id, token ? { token, mark: "O" } : {});
    if (error) this.#controller.say(this.#controller.t(String(error).slice(0, 400)), "bad");
  }

  // With fetch, since an EventSource could carry the token only in its address.
  async #listen(): Promise<void> {
    this.#hangUp();
    if (this.#stopped.signal.aborted) return;
    this.#stream = new AbortController();
    const { signal } = this.#stream;
    try {
      const { key, token: held } = recall(this.id);
      if (key && !held) await this.#join(key);
      signal.throwIfAborted();
      const { token, mark } = recall(this.id);
      this.#controller.ask("friend-sit", mark ?? "");
      if (document.hidden) return await this.#poll(signal);
      this.#after(answerSeconds, () => this.#lose());
      const headers = headersFor(token);
      const response = await fetch(`api/games/${this.id}/events`, { headers, signal });
      if (!response.ok) {
        const { error } = await response.json();
        if (![401, 404].includes(response.status)) return this.#lose(error);
        this.#hangUp();
        return this.#tell("friend-closed", error);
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
        if (line.startsWith("data:")) this.#tell("friend-state", asFields(line.slice(5)));
      }
    }
  }

  // A browser has six connections for a host, so a hidden tab gives up its stream.
  async #poll(signal: AbortSignal): Promise<void> {
    const { text } = await call(`/${this.id}`);
    if (signal.aborted) return;
    this.#tell("friend-state", asFields(text));
    this.#after(hiddenSeconds, () => this.#listen());
  }
}
