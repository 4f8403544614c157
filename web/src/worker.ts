// The first message holds the core. Each later one is a task, answered with its result.
import { ask, messageOf } from "./protocol";
import { type Core, startCore } from "./wasm";

let core: Promise<Core> | undefined;

addEventListener("message", async ({ data }) => {
  if (!core) {
    core = startCore(data);
    return;
  }
  try {
    postMessage({ result: ask(await core, "run", data) });
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
});
