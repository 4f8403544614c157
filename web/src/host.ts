// What a part of the page may use, if it is more than a drawing of the snapshot.
import type { Request, Snapshot } from "./protocol";

export interface Host {
  readonly snapshot: Snapshot;
  /** Runs a request, then stores and redraws. A refusal is shown, and gives no answer. */
  call(...request: Request): string | undefined;
  say(text: string): void;
  redraw(): void;
  closePanel(): void;
}
