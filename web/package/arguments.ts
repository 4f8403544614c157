/** The error for an argument that JavaScript's lack of types has let through. */
export function wrong(name: string, wanted: string, value: unknown): TypeError {
  const kind =
    typeof value === "object" && value
      ? `an instance of ${value.constructor?.name}`
      : String(value);
  return new TypeError(
    `${name} must be ${wanted}, not ${typeof value === "string" ? `"${value}"` : kind}.`,
  );
}
