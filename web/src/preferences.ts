// What only the page has a choice of. The core keeps the choices about the game.
import { storage, write } from "./storage";

export interface Preferences {
  sound: boolean;
  names: boolean;
  numbers: boolean;
  /** A code; or empty, for the browser's. */
  language: string;
}

const key = "tictactoe-preferences";

function stored(): Partial<Preferences> {
  try {
    const { version, ...all } = JSON.parse(storage()?.getItem(key) ?? "{}");
    return version === 1 ? all : {};
  } catch {
    return {};
  }
}

let chosen: Partial<Preferences> = {};

/** A page in a frame is an embed, and starts silent. */
export function preferences(): Preferences {
  return {
    sound: window.top === window,
    names: false,
    numbers: false,
    language: "",
    ...stored(),
    ...chosen,
  };
}

export function prefer(change: Partial<Preferences>): void {
  const isStored = write(key, JSON.stringify({ version: 1, ...stored(), ...change }));
  chosen = isStored ? {} : { ...chosen, ...change };
}
