// Games as files.
import type { ControllerProxy } from "./controller-proxy";

import type { Translate } from "./language";
import { ask, messageOf } from "./protocol";

/** One byte more than a saved game may have, which is enough for the core to refuse it. */
const mostBytes = 1024 * 1024 + 1;

export function downloadGame(controller: ControllerProxy): void {
  const saved = controller.call("saved");
  if (saved !== undefined) download("tictactoe.txt", saved);
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** To UTF-8. With no `charset` the bytes stay as they are. */
function decode(bytes: Uint8Array, charset: string, t: Translate): Uint8Array {
  try {
    return charset
      ? new TextEncoder().encode(new TextDecoder(charset, { fatal: true }).decode(bytes))
      : bytes;
  } catch (error) {
    if (error instanceof RangeError)
      throw new Error(
        t("It names the character set {charset}, which is not known.", {
          charset: `"${charset.slice(0, 60)}"`,
        }),
      );
    throw new Error(t("It should be text in {charset}, but is not.", { charset }));
  }
}

export async function openFile(controller: ControllerProxy, file: File): Promise<void> {
  try {
    const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
    controller.ask(
      "paste",
      decode(bytes, ask(controller.runtime.core, "charset", bytes), controller.t),
    );
    controller.refresh(true);
  } catch (error) {
    controller.say(
      `${controller.t("Cannot open {file}.", { file: file.name })} ${messageOf(error)}`,
      "bad",
    );
  }
}

export function chooseFile(use: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}
