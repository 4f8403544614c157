// A game with no server: the address holds all of it, and is sent by hand after each move.

import type { ControllerProxy } from "../controller-proxy";
import { messageOf } from "../protocol";
import { ownName, type Transport, tell } from "./transport";

const other = (mark: string | null) => (mark === "X" ? "O" : "X");

export class ByLinks implements Transport {
  readonly #controller: ControllerProxy;
  /** `turn` is the mark of whoever is to open the link. */
  readonly #fields: URLSearchParams;
  readonly #seat: string;

  constructor(controller: ControllerProxy, fields: URLSearchParams) {
    this.#controller = controller;
    this.#fields = new URLSearchParams(fields);
    // After a reload the address is your friend's link, so the tab's history knows your seat.
    this.#seat = history.state?.seat ?? (fields.get("turn") === "O" ? "O" : "X");
    controller.ask("friend-by-links", fields.get("id") ?? "");
    controller.ask("friend-sit", this.#seat);
    try {
      if (!fields.get("id")) throw new Error("Its end is missing.");
      this.#tell();
    } catch (error) {
      controller.ask("friend-closed", `The link is damaged. ${messageOf(error)}`);
    }
  }

  get wants(): Transport["wants"] {
    if (this.#fields.get("turn") !== this.#seat) return "sending";
    return this.#fields.has(this.#seat) ? undefined : "name";
  }

  send(route: string, move: string): void {
    const fields = this.#fields;
    const moves = fields.get("moves")?.split(",").filter(Boolean) ?? [];
    const starts = () => fields.get("first") === this.#seat;
    if (route === "moves") moves.push(move);
    if (route === "takeback") moves.pop();
    if (route === "resign") fields.set("resigned", this.#seat);
    if (route === "rematch") {
      const { standings, ties } = this.#controller.snapshot;
      const wins = ["X", "O"].map((side) => standings.find(({ mark }) => mark === side)?.wins);
      fields.set("score", `${wins},${ties}`);
      fields.set("first", other(fields.get("first")));
      fields.delete("resigned");
      moves.length = 0;
    }
    const isStillYours = route === "takeback" || (route === "rematch" && starts());
    fields.set("turn", isStillYours ? this.#seat : other(this.#seat));
    fields.set("moves", moves.join());
    fields.set(this.#seat, ownName());
    // The id goes last, so that a link that was cut short is not taken for an earlier position.
    const id = fields.get("id") ?? "";
    fields.delete("id");
    fields.set("id", id);
    const fragment = `#${fields}`.replaceAll("%2C", ",");
    history.replaceState({ seat: this.#seat }, "", fragment);
    this.#tell();
    this.#controller.refresh();
  }

  stop(): void {}

  #tell(): void {
    const fields = Object.fromEntries(this.#fields);
    const [X, O, draw] = fields.score?.split(",") ?? [];
    const names = { X: fields.X ?? "", O: fields.O ?? "" };
    tell(this.#controller, { ...fields, names, score: { X, O, draw } });
  }
}
