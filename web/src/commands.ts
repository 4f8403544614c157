// What a person can press: three buttons under the board, and the rest in the menu.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { ControllerProxy } from "./controller-proxy";
import type { Place } from "./core-types";
import { ownName } from "./friend/seats";
import { icon } from "./icons";

export interface Command {
  /** An action of the core, or a name of the page's. It also names the icon. */
  id: string;
  label: string;
  run(): void;
  enabled?: boolean;
  primary?: boolean;
  pressed?: boolean;
  place?: Place;
  /** Its claim to that place, as in the core's buttons. */
  priority?: number;
}

const isOn = ({ enabled }: Command) => enabled !== false;

export function coreCommands(controller: ControllerProxy): Command[] {
  return controller.snapshot.buttons
    .filter(({ rank, place }) => rank !== "rare" && place !== "owncontrol")
    .map(({ action, ...rest }) => ({
      ...rest,
      id: action,
      run: () => controller.act(action, action === "join" ? ownName() : ""),
    }));
}

/** Those of the three places. */
export function inBar(commands: Command[]): (Command | undefined)[] {
  const byPriority = commands
    .filter(({ priority }) => priority)
    .sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
  return ["left", "middle", "right"].map((wanted) =>
    byPriority.find(({ place }) => place === wanted),
  );
}

export function inMenu(commands: Command[]): Command[] {
  const shown = inBar(commands);
  return commands.filter((each) => isOn(each) && !shown.includes(each));
}

/** A command of the page's own comes after the core's that are on, and before those that are off. */
export const fillsIn = (place: Place, enabled = false) => ({
  place,
  enabled,
  priority: enabled ? 100 : 0,
});

/** Each command is a node of its own. One that is off stays in the tab order, and so keeps focus. */
export function commandButton(command: Command): unknown {
  const { id, label, primary, pressed, run } = command;
  const on = isOn(command);
  return keyed(
    id,
    html`<button class=${primary && on ? "primary" : ""} aria-disabled=${!on} aria-pressed=${pressed || nothing}
      @click=${() => on && run()}>${icon(id)}<span>${label}</span></button>`,
  );
}

export function bar(commands: (Command | undefined)[]): TemplateResult {
  return html`<div class="bar">${commands.map((command) => html`<div>${command && commandButton(command)}</div>`)}</div>`;
}
