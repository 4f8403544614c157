// The first message holds the core. Each later one is a task, answered with its result.
import { messageOf } from "./protocol";
import { type Core, startCore } from "./wasm";

let core: Promise<Core> | undefined;

addEventListener("message", async ({ data }) => {
  if (!core) {
    core = startCore(data);
    return;
  }
  try {
    postMessage({ result: (await core)("run", data) });
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
});
