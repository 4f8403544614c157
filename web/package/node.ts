// The entry for Node.
import { cpus } from "node:os";
import { Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import { runOn } from "./platform.js";

export * from "./index.js";

runOn({
  cores: () => cpus().length,
  unpack: (digits) => new Uint8Array(gunzipSync(Buffer.from(digits, "base64"))),
  spawn(onReply) {
    const source = `const port = require("node:worker_threads").parentPort;${ENGINE_WORKER}`;
    // The program's own flags, such as its loaders, are not for this script.
    const worker = new Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onReply);
    worker.on("error", ({ message }) => onReply({ error: message, isFatal: true }));
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
});
