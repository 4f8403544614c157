// Games that come and go as text: files, and what is pasted.
import { html, type TemplateResult } from "lit";
import { button } from "./controls";
import { messageOf } from "./protocol";
import type { Table } from "./table";

/** One byte more than a saved game may have, which is enough for the core to refuse it. */
const mostBytes = 1024 * 1024 + 1;

function download(table: Table): void {
  const saved = table.call("saved");
  if (saved === undefined) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([saved], { type: "text/plain" }));
  link.download = "tictactoe.txt";
  link.click();
  URL.revokeObjectURL(link.href);
}

async function openFile(table: Table, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    table.ask("open", new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
    table.refresh(true);
  } catch (error) {
    table.say(`Cannot open ${file.name}. ${messageOf(error)}`, "bad");
  }
  input.value = ""; // So that the same file can be chosen again.
}

export function fileButtons(table: Table): TemplateResult {
  const choose = (event: Event) =>
    ((event.target as Element).nextElementSibling as HTMLInputElement).click();
  return html`${button("Download", () => download(table))}<button @click=${choose}>Open</button>
    <input type="file" hidden @change=${(event: Event) => openFile(table, event.target as HTMLInputElement)}>`;
}

export function pasteBox(table: Table): TemplateResult {
  const use = (event: SubmitEvent) => {
    event.preventDefault();
    table.call("open", (event.target as HTMLFormElement).querySelector("textarea")?.value ?? "");
  };
  return html`<form class="paste" @submit=${use}>
    <label>Or paste a position or a game<textarea rows="2" spellcheck="false"></textarea></label>
    <button>Use it</button>
  </form>`;
}
