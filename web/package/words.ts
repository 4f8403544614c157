// The coach's sentences in each language. A bundler drops them unless analyze or review is used.

import { closestCode } from "../src/language-tags";

type Catalogues = Record<string, [string, string]>;

let all: Catalogues | undefined;

/** The plural rule and the messages, for a code such as "pt" or a tag such as "pt-BR". */
export function catalogueOf(lang = "en"): [string, string] {
  all ??= JSON.parse(COACH_LANGUAGES) as Catalogues;
  const catalogue = all[closestCode(String(lang), Object.keys(all)) ?? ""];
  if (catalogue) return catalogue;
  throw new RangeError(`"${lang}" is not one of the languages: ${Object.keys(all).join(", ")}.`);
}
