// The page's languages. Each is a classic script beside ours, since only those load from a disk.

import { closestCode } from "./language-tags";

/** What build.js makes of a file in po/. */
export interface Catalogue {
  direction: "ltr" | "rtl";
  pluralRule: string;
  /** A line for each message: the English and then its forms, with tabs between. */
  messages: string;
}

/** Puts a message into a language. `values` fill its {names}. */
export type Translate = (english: string, values?: Record<string, string | number>) => string;

export interface Language extends Catalogue {
  code: string;
  t: Translate;
}

export function languageOf(code: string, catalogue: Catalogue): Language {
  const lines = catalogue.messages.split("\n").map((line) => line.split("\t") as [string, string]);
  const texts = new Map(lines);
  const t: Translate = (english, values = {}) =>
    (texts.get(english) ?? english).replace(/\{(\w+)\}/g, (all, name) =>
      String(values[name] ?? all),
    );
  return { ...catalogue, code, t };
}

export const english = languageOf("en", { direction: "ltr", pluralRule: "n != 1", messages: "" });

/** The code of the first of these tags, such as "pt-BR", whose language we have. */
export function knownCode(tags: readonly string[]): string {
  return tags.map((tag) => closestCode(tag, Object.keys(LANGUAGE_NAMES))).find(Boolean) ?? "en";
}

const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

export const addressOf = (code: string) =>
  new URL(`tictactoe-${code}.js?${LANGUAGES_HASH}`, ownAddress).href;

const loading = new Map([["en", Promise.resolve(english)]]);

function fetchScript(code: string): Promise<Catalogue> {
  const script: HTMLScriptElement & { catalogue?: Catalogue } = document.createElement("script");
  return new Promise((resolve, reject) => {
    const end = () => {
      script.remove();
      if (script.catalogue) resolve(script.catalogue);
      else reject();
    };
    document.head.append(
      Object.assign(script, { src: addressOf(code), onload: end, onerror: end }),
    );
  });
}

let fetchCatalogue = fetchScript;

/** For the package, whose languages are modules. */
export function takeCataloguesFrom(source: typeof fetchScript): void {
  fetchCatalogue = source;
}

/** A language that cannot be loaded gives English. */
export function loadLanguage(code: string): Promise<Language> {
  const failed = () => {
    loading.delete(code); // It may work the next time.
    return english;
  };
  const language =
    loading.get(code) ??
    fetchCatalogue(code).then((catalogue) => languageOf(code, catalogue), failed);
  loading.set(code, language);
  return language;
}

/** The `lang` of an element, or else the nearest one round it, through any shadow roots. */
export function nearestLang(element: Element): string {
  const host = (element.getRootNode() as ShadowRoot).host;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? nearestLang(host) : "");
}
