// The entry for browsers and their workers. A worker from a Blob needs nothing of a bundler.
import { gunzipSync } from "fflate/browser";
import { fromBase64 } from "../src/base64.js";
import { runOn } from "./platform.js";

export * from "./index.js";

runOn({
  cores: () => navigator.hardwareConcurrency,
  // The browser's own gunzip cannot be waited for in a constructor.
  unpack: (digits) => gunzipSync(fromBase64(digits)) as Uint8Array<ArrayBuffer>,
  spawn(onReply) {
    const source = new Blob([`const port = self;${ENGINE_WORKER}`], { type: "text/javascript" });
    const address = URL.createObjectURL(source);
    const worker = new Worker(address);
    URL.revokeObjectURL(address);
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onReply({ error: event.message || "This page must allow worker-src blob:.", isFatal: true });
    };
    return {
      post: (message) => worker.postMessage(message),
      setBusy() {},
      terminate: () => worker.terminate(),
    };
  },
});
