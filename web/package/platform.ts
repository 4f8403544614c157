// What differs between Node and a browser. The entry that was imported sets it.

export type Reply = { result: Uint8Array } | { error: string; name?: string; isFatal?: boolean };

export interface Thread {
  post(message: unknown): void;
  /** Whether it keeps the program alive. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

export interface Platform {
  cores(): number;
  /** The bytes that were gzipped, and then written in Base64. */
  unpack(digits: string): Uint8Array<ArrayBuffer>;
  spawn(onReply: (reply: Reply) => void): Thread;
}

export let platform: Platform;

export function runOn(given: Platform): void {
  platform = given;
}
