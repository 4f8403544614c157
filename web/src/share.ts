// Passing a link on. It is always shown too, since a frame or a home network may allow no more.
import { html, nothing } from "lit";
import type { ControllerProxy } from "./controller-proxy";
import type { Sheets } from "./sheets";

async function copy(url: string, box: HTMLInputElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(url);
    return true;
  } catch {
    box?.select(); // The older way needs no secure context.
    return document.execCommand("copy");
  }
}

export function share(
  controller: ControllerProxy,
  sheets: Sheets,
  label: string,
  url: string,
  note = "",
): void {
  const send = async (event: Event) => {
    const box = (event.target as Element).closest(".sheet")?.querySelector("input") ?? null;
    const wasOffered = await navigator.share?.({ url }).then(
      () => true,
      ({ name }) => name === "AbortError",
    );
    if (wasOffered) return;
    const { t } = controller;
    controller.say(
      (await copy(url, box)) ? t("The link is copied.") : t("Copy the link from the box."),
    );
  };
  const select = (event: Event) => (event.target as HTMLInputElement).select();
  sheets.open(({ t }) => ({
    title: t("Share"),
    body: html`<label>${label}<input readonly dir="ltr" .value=${url} @focus=${select}></label>
      <button class="primary" @click=${send}>${t("Send link")}</button>
      ${note ? html`<p class="note">${note}</p>` : nothing}`,
  }));
}
