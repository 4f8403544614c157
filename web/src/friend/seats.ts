// Your name, and the token of each seat that this browser holds on its server.
import { storage, write } from "../storage";

type Kept = Partial<Record<"name" | "token" | "mark" | "key", string>>;

const prefix = "tictactoe-friend:";
const version = 1;

/** What this page keeps itself, for when storage is denied or full. */
const unstored = new Map<string, Kept>();

/** Each seat is stored by itself, so that two tabs cannot overwrite each other's. */
export function keep(name: string, kept: Kept): void {
  if (write(prefix + name, JSON.stringify({ version, ...kept }))) unstored.delete(name);
  else unstored.set(name, kept);
}

export function recall(name: string): Kept {
  try {
    const kept = unstored.get(name) ?? JSON.parse(storage()?.getItem(prefix + name) ?? "{}");
    return (kept.version ?? version) === version ? kept : {};
  } catch {
    return {};
  }
}

export const ownName = (): string => recall("you").name ?? "";

export const randomWord = (): string => crypto.getRandomValues(new Uint32Array(4)).join("");
