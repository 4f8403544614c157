// Games that come and go as text: files, and what is pasted.
import { html, type TemplateResult } from "lit";
import type { ControllerProxy } from "./controller-proxy";
import { button } from "./controls";
import type { Translate } from "./language";
import { messageOf } from "./protocol";
import { textOf } from "./wasm";

/** One byte more than a saved game may have, which is enough for the core to refuse it. */
const mostBytes = 1024 * 1024 + 1;

function download(controller: ControllerProxy): void {
  const saved = controller.call("saved");
  if (saved === undefined) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([saved], { type: "text/plain" }));
  link.download = "tictactoe.txt";
  link.click();
  URL.revokeObjectURL(link.href);
}

/** With no `charset` the bytes stay as they are. */
function decode(bytes: Uint8Array, charset: string, t: Translate): string | Uint8Array {
  try {
    return charset ? new TextDecoder(charset, { fatal: true }).decode(bytes) : bytes;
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

async function openFile(controller: ControllerProxy, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
    controller.ask(
      "open",
      decode(bytes, textOf(controller.runtime.core("charset", bytes)), controller.t),
    );
    controller.refresh(true);
  } catch (error) {
    controller.say(
      `${controller.t("Cannot open {file}.", { file: file.name })}  ${messageOf(error)}`,
      "bad",
    );
  }
  input.value = ""; // So that the same file can be chosen again.
}

export function fileButtons(controller: ControllerProxy): TemplateResult {
  const choose = (event: Event) =>
    ((event.target as Element).nextElementSibling as HTMLInputElement).click();
  return html`${button(controller.t("Download"), () => download(controller))}<button @click=${choose}>${controller.t("Open")}</button>
    <input type="file" hidden @change=${(event: Event) => openFile(controller, event.target as HTMLInputElement)}>`;
}

export function pasteBox(controller: ControllerProxy): TemplateResult {
  const use = (event: SubmitEvent) => {
    event.preventDefault();
    controller.call(
      "open",
      (event.target as HTMLFormElement).querySelector("textarea")?.value ?? "",
    );
  };
  return html`<form class="paste" @submit=${use}>
    <label>${controller.t("Or paste a position or a game")}<textarea rows="2" spellcheck="false"></textarea></label>
    <button>${controller.t("Use it")}</button>
  </form>`;
}
