// Runs requests in workers, so that the caller's thread never waits.
import { InvalidInput } from "../src/errors.js";
import { coreModule } from "./core.js";
import { platform, type Reply, type Thread } from "./platform.js";

interface Job {
  words: string[];
  signal?: AbortSignal;
  resolve(result: Uint8Array): void;
  reject(reason: unknown): void;
}

interface Slot {
  thread: Thread;
  job?: Job;
}

export class Pool {
  #slots = new Set<Slot>();
  #waiting = new Set<Job>();
  #most?: number;

  run(words: string[], signal?: AbortSignal): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      // One listener serves all the jobs of a signal, since Node warns of more than ten.
      signal?.addEventListener("abort", this.#dropAborted, { once: true });
      this.#waiting.add({ words, signal, resolve, reject });
      this.#dispatch();
    });
  }

  #dispatch(): void {
    // With two at the least, one long proof does not hold up every move.
    this.#most ??= Math.max(2, platform.cores());
    for (const job of this.#waiting) {
      const idle = [...this.#slots].find((slot) => !slot.job);
      if (!idle && this.#slots.size >= this.#most) return;
      this.#waiting.delete(job);
      try {
        const slot = idle ?? this.#spawn();
        slot.job = job;
        slot.thread.setBusy(true);
        slot.thread.post(job.words);
      } catch (error) {
        job.reject(new Error(`No worker could be started. ${error}`));
      }
    }
  }

  #spawn(): Slot {
    const slot: Slot = { thread: platform.spawn((reply) => this.#finish(slot, reply)) };
    slot.thread.post(coreModule());
    this.#slots.add(slot);
    return slot;
  }

  #finish(slot: Slot, reply: Reply): void {
    if ("result" in reply) slot.job?.resolve(reply.result);
    else slot.job?.reject(new (reply.name === "InvalidInput" ? InvalidInput : Error)(reply.error));
    slot.job = undefined;
    slot.thread.setBusy(false);
    if ("isFatal" in reply && reply.isFatal) this.#end(slot);
    this.#dispatch();
  }

  #dropAborted = (): void => {
    for (const job of this.#waiting) {
      if (!job.signal?.aborted) continue;
      this.#waiting.delete(job);
      job.reject(job.signal.reason);
    }
    for (const slot of this.#slots) {
      if (!slot.job?.signal?.aborted) continue;
      this.#end(slot); // A busy worker hears nothing.
      slot.job.reject(slot.job.signal.reason);
    }
    this.#dispatch();
  };

  #end(slot: Slot): void {
    this.#slots.delete(slot);
    slot.thread.terminate();
  }
}
