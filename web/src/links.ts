// The fields in the address's fragment, as they arrive after a trip through a chat or a mail.

/** What a sentence leaves on the end of a link. A board may end with full stops of its own. */
const punctuation = /[\s.,;:!?'"’”»)\]}>*]+$/;
const punctuationAfterBoard = /[,;:!?'"’”»)\]}>*][\s.,;:!?'"’”»)\]}>*]*$/;

export function readLink(fragment: string): URLSearchParams {
  const fields = new URLSearchParams(fragment.replace(/^#/, "").replace(/&(amp(;|%3B))+/gi, "&"));
  const [name, value] = [...fields].at(-1) ?? [];
  if (name === undefined || value === undefined) return fields;
  fields.set(name, name === "board" ? trimBoard(value) : value.replace(punctuation, ""));
  return fields;
}

function trimBoard(text: string): string {
  const board = text.replace(punctuationAfterBoard, "");
  const rows = board.split("/");
  const last = rows.pop() ?? "";
  // Past the width of the other rows, a full stop is no cell.
  const width = rows[0]?.length ?? last.length;
  return [...rows, last.slice(0, width) + last.slice(width).replace(punctuation, "")].join("/");
}

export function addressWith(fragment: string): string {
  const address = new URL(location.href);
  address.hash = fragment;
  return address.href;
}
