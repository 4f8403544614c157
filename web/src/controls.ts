// Small controls that several parts use.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "./icons";

export function button(text: unknown, act: () => void, kind = ""): TemplateResult {
  return html`<button class=${kind} @click=${act}>${text}</button>`;
}

export function iconButton(
  name: string,
  label: string,
  act: () => void,
  enabled = true,
): TemplateResult {
  return html`<button class="plain" aria-label=${label} title=${label} aria-disabled=${!enabled}
    @click=${() => enabled && act()}>${icon(name)}</button>`;
}

export function card(
  picture: unknown,
  title: unknown,
  line: unknown,
  act: () => void,
  current = false,
): TemplateResult {
  return html`<button class="card" aria-current=${current} @click=${act}>
    ${picture}<span><b>${title}</b> ${line}</span>
  </button>`;
}

export function toggle(
  label: string,
  isOn: boolean,
  change: (isOn: boolean) => void,
): TemplateResult {
  return html`<label class="switch">${label}<input type="checkbox" role="switch" .checked=${live(isOn)}
    @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}></label>`;
}

/** As the core's limit, in characters. */
export const longestName = 40;
