// Runs requests in workers, so that the caller's thread never waits.
import { coreModule } from "./core.js";
import { platform, type Reply, type Thread } from "./platform.js";

interface Job {
  words: string[];
  settle(reply: Reply): void;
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
      const abort = () => {
        this.#drop(job);
        reject(signal?.reason);
      };
      const settle = (reply: Reply) => {
        signal?.removeEventListener("abort", abort);
        if ("result" in reply) resolve(reply.result);
        else reject(new Error(reply.error));
      };
      const job = { words, settle };
      signal?.addEventListener("abort", abort, { once: true });
      this.#waiting.add(job);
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
        job.settle({ error: `No worker could be started. ${error}` });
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
    slot.job?.settle(reply);
    slot.job = undefined;
    slot.thread.setBusy(false);
    if ("isFatal" in reply && reply.isFatal) this.#end(slot);
    this.#dispatch();
  }

  /** A busy worker hears nothing, so it is ended. */
  #drop(job: Job): void {
    this.#waiting.delete(job);
    for (const slot of this.#slots) if (slot.job === job) this.#end(slot);
    this.#dispatch();
  }

  #end(slot: Slot): void {
    this.#slots.delete(slot);
    slot.thread.terminate();
  }
}
