// Runs one task at a time in a worker, so that the page never freezes.
import type { Runtime } from "./runtime";

const blocked = "The computer cannot think here: this page must allow worker-src blob:.";

export class JobRunner {
  #runtime: Runtime;
  #worker?: Worker;
  #busy = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** If the task is cancelled, the promise never settles. */
  run(task: Uint8Array): Promise<Uint8Array> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#spawn();
      const fail = (cause: string) => {
        this.terminate(); // The core may have stopped half way.
        reject(new Error(cause));
      };
      this.#worker.onmessage = ({ data }) => {
        this.#busy = false;
        if (data.result) resolve(data.result);
        else fail(data.error);
      };
      this.#worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message || blocked);
      };
      this.#busy = true;
      this.#worker.postMessage(task);
    });
  }

  /** A busy worker hears nothing, so it is ended. An idle one stays, and keeps its tree. */
  cancel(): void {
    if (this.#busy) this.terminate();
  }

  terminate(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  #spawn(): Worker {
    const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(address);
    URL.revokeObjectURL(address);
    worker.postMessage(this.#runtime.bytes);
    return worker;
  }
}
