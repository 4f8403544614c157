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

/** The link, and a button of that `kind` to send it. */
export function linkBox(
  controller: ControllerProxy,
  label: string,
  url: string,
  kind = "primary",
): unknown {
  const { t } = controller;
  const send = async (event: Event) => {
    const box =
      (event.target as Element)
        .closest(".sheet")
        ?.querySelector<HTMLInputElement>("input[readonly]") ?? null;
    const wasOffered = await navigator.share?.({ url }).then(
      () => true,
      ({ name }) => name === "AbortError",
    );
    if (wasOffered) return;
    controller.say(
      (await copy(url, box)) ? t("The link is copied.") : t("Copy the link from the box."),
    );
  };
  const select = (event: Event) => (event.target as HTMLInputElement).select();
  return html`<label>${label}<input readonly dir="ltr" .value=${url} @focus=${select}></label>
    <button class=${kind} @click=${send}>${t("Send link")}</button>`;
}

export function share(
  controller: ControllerProxy,
  sheets: Sheets,
  label: string,
  url: string,
  note = "",
): void {
  sheets.open(({ t }) => ({
    title: t("Share"),
    body: [linkBox(controller, label, url), note ? html`<p class="note">${note}</p>` : nothing],
  }));
}
