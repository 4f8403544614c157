// One element's controller, which lives in the core. This passes input in and runs its jobs.

import type { Action, JobInfo, Snapshot, Update } from "./core-types";
import { JobRunner } from "./job-runner";
import { english, type Language, type Translate } from "./language";
import {
  type AnswerTo,
  ask,
  askSession,
  messageOf,
  type SessionRequest,
  type WordsOf,
} from "./protocol";
import type { Runtime } from "./runtime";

/** Hears of each change. One that is not `byPerson` came from a job, an attribute or a link. */
export type Listener = (update: Update, before: Snapshot, byPerson: boolean) => void;

const randomNumber = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

// A removed element may be put back, so its game is destroyed only when it is garbage collected.
const finalizers = new FinalizationRegistry<() => void>((destroy) => destroy());

const destroyer =
  ({ core }: Runtime, id: number) =>
  () =>
    ask(core, "destroy", id);

export class ControllerProxy {
  readonly runtime: Runtime;
  snapshot: Snapshot;
  /** The fields of a link to what is on the board. */
  link: string;
  language = english;

  #id: number;
  #listener: Listener;
  #runner: JobRunner;
  #running?: JobInfo;
  #paused = false;

  constructor(runtime: Runtime, listener: Listener) {
    this.runtime = runtime;
    this.#listener = listener;
    this.#runner = new JobRunner(runtime);
    this.#id = ask(
      runtime.core,
      "create",
      randomNumber(),
      randomNumber(),
      -new Date().getTimezoneOffset(),
    );
    finalizers.register(this, destroyer(runtime, this.#id));
    ({ snapshot: this.snapshot, link: this.link } = this.ask("update"));
  }

  readonly t: Translate = (...message) => this.language.t(...message);

  /** Changes the language. It is not shown until refresh(). */
  speak(language: Language): void {
    const { code, pluralRule, messages } = language;
    this.language = language;
    ask(this.runtime.core, "add-language", code, pluralRule, messages);
    this.ask("speak", code);
    // These two hold words of the old language.
    this.ask("say", "", "plain");
    this.ask("restore-practice", this.ask("practice-bookmark"));
  }

  /** Throws if the core refuses. What it changes is not shown until refresh(). */
  ask<Name extends SessionRequest>(name: Name, ...words: WordsOf<Name>): AnswerTo<Name> {
    return askSession(this.runtime.core, this.#id, name, words);
  }

  /** A person's input. If the core refuses, its reason is shown, and the answer is undefined. */
  call<Name extends SessionRequest>(
    name: Name,
    ...words: WordsOf<Name>
  ): AnswerTo<Name> | undefined {
    let answer: AnswerTo<Name> | undefined;
    try {
      answer = this.ask(name, ...words);
    } catch (error) {
      this.ask("say", messageOf(error), "bad");
    }
    this.refresh(answer !== undefined);
    return answer;
  }

  act(action: Action, argument: string | number = ""): void {
    this.call("act", action, String(argument));
  }

  say(text: string, tone: "plain" | "bad" = "plain"): void {
    this.ask("say", text, tone);
    this.refresh();
  }

  refresh(byPerson = false): void {
    const [before, update] = [this.snapshot, this.ask("update")];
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

  async #run(job: JobInfo): Promise<void> {
    const due = job.delay > 0 && new Promise((wake) => setTimeout(wake, 1000 * job.delay));
    try {
      const result = await this.#runner.run(this.ask("task"));
      await due;
      if (this.#running !== job) return;
      this.ask("finish", job.id, result);
    } catch (error) {
      this.ask("fail", job.id, messageOf(error));
    }
    this.refresh();
  }
}
