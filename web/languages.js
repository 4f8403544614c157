// Turns gettext's files into the scripts that src/language.ts loads.
import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";

const folder = new URL("../po/", import.meta.url);

const isForPage = (file) => !/^src\/(terminal|cli|classroom|host|online\/(client|main))/.test(file);

/** It keeps the messages of the wanted files. The comments name those in which a message stands. */
export function readLanguage(text, isWanted = isForPage) {
  const { headers, translations } = po.parse(text);
  const entries = Object.values(translations[""]).filter(
    (entry) =>
      entry.msgid &&
      entry.msgstr.every(Boolean) &&
      !entry.comments?.flag?.includes("fuzzy") &&
      (entry.comments?.reference ?? "web/").split(/\s+/).some(isWanted),
  );
  return {
    name: headers["X-Name"],
    catalogue: {
      direction: headers["X-Direction"] ?? "ltr",
      pluralRule: /plural=([^;]*)/.exec(headers["Plural-Forms"])[1],
      messages: entries.map(({ msgid, msgstr }) => [msgid, ...msgstr].join("\t")).join("\n"),
    },
  };
}

/** The byte order mark makes it UTF-8, whatever the host's page is. */
export const scriptOf = ({ catalogue }) =>
  `\uFEFFdocument.currentScript.catalogue=${JSON.stringify(catalogue)}`;

/** By their codes. */
export const readLanguages = (isWanted) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith(".po"))
      .map((name) => [
        name.slice(0, -3),
        readLanguage(readFileSync(new URL(name, folder), "utf8"), isWanted),
      ]),
  );

export const languages = readLanguages();
