// The coach's sentences in each language. A bundler drops them unless analyze or review is used.

type Catalogues = Record<string, [string, string]>;

let all: Catalogues | undefined;

/** The plural rule and the messages, for a code such as "pt" or a tag such as "pt-BR". */
export function catalogueOf(lang = "en"): [string, string] {
  all ??= JSON.parse(COACH_LANGUAGES) as Catalogues;
  const code = String(lang).toLowerCase().split(/[-_]/)[0] ?? "";
  const catalogue = Object.hasOwn(all, code) ? all[code] : undefined;
  if (catalogue) return catalogue;
  throw new RangeError(`"${lang}" is not one of the languages: ${Object.keys(all).join(", ")}.`);
}
