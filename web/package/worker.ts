// The first message is the compiled core. Each later one is a request.
import { type Core, startPackageCore } from "../src/wasm.js";
import type { Reply } from "./platform.js";

/** The worker's own scope in a browser, and its parent's port in Node. */
declare const port: {
  onmessage(event: MessageEvent): void;
  postMessage(reply: Reply): void;
};

let core: Core | undefined;

port.onmessage = ({ data }) => {
  if (!core) {
    core = startPackageCore(data).ask;
    return;
  }
  try {
    port.postMessage({ result: core(...data) });
  } catch (error) {
    // After a trap, the core may have stopped half way.
    const isFatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const { message, name } = error as Error;
    port.postMessage({ error: message, name, isFatal });
  }
};
