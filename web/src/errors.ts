/** A name, a board or an option that makes no sense. */
export class InvalidInput extends Error {
  override name = "InvalidInput";
}

/** A move that the rules do not allow. The message names the rule. */
export class IllegalMove extends Error {
  override name = "IllegalMove";
}
