// One element's controller, which lives in the core. This passes input in and runs its jobs.

import type { Action, JobInfo, Snapshot, Update } from "./core-types";
import { JobRunner } from "./job-runner";
import { english, type Language, type Translate } from "./language";
import { messageOf, type Request } from "./protocol";
import type { Runtime } from "./runtime";
import { textOf } from "./wasm";

/** Hears of each change. One that is not `byPerson` came from a job, an attribute or a link. */
export type Listener = (update: Update, before: Snapshot, byPerson: boolean) => void;

const randomNumber = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

// A removed element may be put back, so its game is destroyed only when it is garbage collected.
const finalizers = new FinalizationRegistry<() => void>((destroy) => destroy());

export class ControllerProxy {
  readonly runtime: Runtime;
  snapshot: Snapshot;
  /** The fields of a link to what is on the board. */
  link: string;
  language = english;

  #id: string;
  #listener: Listener;
  #runner: JobRunner;
  #running?: JobInfo;
  #paused = false;

  constructor(runtime: Runtime, listener: Listener) {
    this.runtime = runtime;
    this.#listener = listener;
    this.#runner = new JobRunner(runtime);
    this.#id = textOf(
      runtime.core("create", randomNumber(), randomNumber(), -new Date().getTimezoneOffset()),
    );
    finalizers.register(this, runtime.core.bind(null, "destroy", this.#id));
    ({ snapshot: this.snapshot, link: this.link } = this.#update());
  }

  readonly t: Translate = (...message) => this.language.t(...message);

  /** Changes the language. It is not shown until refresh(). */
  speak(language: Language): void {
    const { code, pluralRule, messages } = language;
    this.language = language;
    this.runtime.core("add-language", code, pluralRule, messages);
    this.ask("speak", code);
    // These two hold words of the old language.
    this.ask("say", "", "plain");
    this.ask("restore-practice", this.ask("practice-bookmark"));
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

  act(action: Action, argument: string | number = ""): void {
    this.call("act", action, argument);
  }

  say(text: string, tone: "plain" | "bad" = "plain"): void {
    this.ask("say", text, tone);
    this.refresh();
  }

  refresh(byPerson = false): void {
    const [before, update] = [this.snapshot, this.#update()];
    this.snapshot = update.snapshot;
    this.link = update.link;
    const job = this.#paused ? null : update.job;
    if (job?.id !== this.#running?.id) {
      this.#running = job ?? undefined;
      if (job) void this.#run(job);
      else this.#runner.cancel();
    }
    this.#listener(update, before, byPerson);
  }

  /** Frees the worker. The current job starts again with resume(). */
  pause(): void {
    this.#paused = true;
    this.#running = undefined;
    this.#runner.terminate();
  }

  resume(): void {
    this.#paused = false;
    this.refresh();
  }

  #update(): Update {
    return JSON.parse(this.ask("update"));
  }

  async #run(job: JobInfo): Promise<void> {
    const due = job.delay > 0 && new Promise((wake) => setTimeout(wake, 1000 * job.delay));
    try {
      const result = await this.#runner.run(this.runtime.core("task", this.#id));
      await due;
      if (this.#running !== job) return;
      this.ask("finish", job.id, result);
    } catch (error) {
      this.ask("fail", job.id, messageOf(error));
    }
    this.refresh();
  }
}
