// One element's controller, which lives in the core. This passes input in and runs its jobs.
import { type Job, messageOf, type Request, type Snapshot, type State } from "./protocol";
import type { Runtime } from "./runtime";
import { Thinker } from "./thinker";
import { textOf } from "./wasm";

/** Hears of each change. One that is not `byPerson` came from a job, an attribute or a link. */
export type Listener = (state: State, before: Snapshot, byPerson: boolean) => void;

const randomNumber = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

// An element that is taken out of the page may come back, so only its collection ends its game.
const graveyard = new FinalizationRegistry<() => void>((destroy) => destroy());

export class Table {
  readonly runtime: Runtime;
  snapshot: Snapshot;

  #id: string;
  #listener: Listener;
  #thinker: Thinker;
  #running?: Job;
  #paused = false;

  constructor(runtime: Runtime, listener: Listener) {
    this.runtime = runtime;
    this.#listener = listener;
    this.#thinker = new Thinker(runtime);
    this.#id = textOf(runtime.core("create", randomNumber(), randomNumber()));
    graveyard.register(this, runtime.core.bind(null, "destroy", this.#id));
    this.snapshot = this.#state().snapshot;
  }

  /** Throws if the core refuses. What it changes is not shown until refresh(). */
  ask(...[op, ...words]: Request): string {
    return textOf(this.runtime.core(op, this.#id, ...words));
  }

  /** A person's input. If the core refuses, its reason is shown, and there is no answer. */
  call(...request: Request): string | undefined {
    let answer: string | undefined;
    try {
      answer = this.ask(...request);
    } catch (error) {
      this.ask("say", messageOf(error), "bad");
    }
    this.refresh(answer !== undefined);
    return answer;
  }

  act(action: string, argument: string | number = ""): void {
    this.call("act", action, argument);
  }

  say(text: string, tone: "plain" | "bad" = "plain"): void {
    this.ask("say", text, tone);
    this.refresh();
  }

  refresh(byPerson = false): void {
    const [before, state] = [this.snapshot, this.#state()];
    this.snapshot = state.snapshot;
    const job = this.#paused ? null : state.job;
    if (job?.id !== this.#running?.id) {
      this.#running = job ?? undefined;
      if (job) void this.#run(job);
      else this.#thinker.cancel();
    }
    this.#listener(state, before, byPerson);
  }

  /** Frees the worker. The job in hand starts again with resume(). */
  pause(): void {
    this.#paused = true;
    this.#running = undefined;
    this.#thinker.dismiss();
  }

  resume(): void {
    this.#paused = false;
    this.refresh();
  }

  #state(): State {
    return JSON.parse(this.ask("state"));
  }

  async #run(job: Job): Promise<void> {
    const due = job.seconds > 0 && new Promise((wake) => setTimeout(wake, 1000 * job.seconds));
    try {
      const result = await this.#thinker.run(this.runtime.core("task", this.#id));
      await due;
      if (this.#running !== job) return;
      this.ask("finish", job.id, result);
    } catch (error) {
      this.ask("fail", job.id, messageOf(error));
    }
    this.refresh();
  }
}
