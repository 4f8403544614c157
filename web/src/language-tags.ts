const partsOf = (tag: string) => tag.toLowerCase().split(/[-_]/);

/**
 * The one of `codes` for a tag such as "pt-BR": that of its region, or else that of no region, or
 * else that of another.
 */
export function closestCode(tag: string, codes: readonly string[]): string | undefined {
  const [language, ...rest] = partsOf(tag);
  const alike = codes.filter((code) => partsOf(code)[0] === language);
  return (
    alike.find((code) => rest.includes(partsOf(code)[1] ?? "")) ??
    alike.find((code) => partsOf(code).length === 1) ??
    alike[0]
  );
}

/** HTML writes pt_BR as pt-BR. */
export const tagOf = (code: string) => code.replace("_", "-");
