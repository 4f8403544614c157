// What a person can press: three buttons under the board, and the rest in the menu.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { ControllerProxy } from "./controller-proxy";
import type { Mode, Snapshot } from "./core-types";
import { icon } from "./icons";

export interface Command {
  /** An action of the core, or a name of the page's. It also names the icon. */
  id: string;
  label: string;
  run(): void;
  enabled?: boolean;
  primary?: boolean;
  pressed?: boolean;
}

/** For each of the three places, the commands that may stand there, the most wanted first. */
const places: Record<Mode | "over", string[][]> = {
  play: [["undo"], ["next", "why", "hint"], ["rescue", "redo", "new"]],
  over: [["next", "undo"], ["new"], ["review"]],
  review: [["why"], ["show", "moment", "try"], ["leave"]],
  why: [["back"], ["forward"], ["leave"]],
  practice: [["why", "daily"], ["show", "next"], ["leave"]],
  setup: [["new"], ["next"], ["leave"]],
  friend: [
    ["review", "takeback"],
    ["join", "send", "rematch"],
    ["decline", "resign", "leave"],
  ],
  confirm: [["next"], [], ["leave"]],
  list: [],
};

/** These stay in their place while they are off. Others appear only when they have a use. */
const steady = ["undo", "hint", "back", "forward", "takeback", "join", "rematch"];

/** These have controls of their own. */
const elsewhere = ["level", "swap", "go", "reset", "name", "delete", "back", "forward"];

const isOn = ({ enabled }: Command) => enabled !== false;

export function coreCommands(controller: ControllerProxy): Command[] {
  return controller.snapshot.buttons.map(({ action, ...rest }) => ({
    ...rest,
    id: action,
    run: () => controller.act(action),
  }));
}

/** Those of the three places. */
export function inBar({ mode, outcome }: Snapshot, commands: Command[]): (Command | undefined)[] {
  return places[mode === "play" && outcome ? "over" : mode].map((ids) => {
    const here = ids.flatMap((id) => commands.filter((command) => command.id === id));
    const on = here.filter(isOn);
    return on.find(({ primary }) => primary) ?? on[0] ?? here.find(({ id }) => steady.includes(id));
  });
}

export function inMenu(snapshot: Snapshot, commands: Command[]): Command[] {
  const shown = inBar(snapshot, commands);
  return commands.filter(
    (each) => isOn(each) && !shown.includes(each) && !elsewhere.includes(each.id),
  );
}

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
