export function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  // Browsers from 2025 on have a function for it.
  const { fromBase64: native } = Uint8Array as { fromBase64?: typeof fromBase64 };
  return native ? native(digits) : Uint8Array.from(atob(digits), (digit) => digit.charCodeAt(0));
}
