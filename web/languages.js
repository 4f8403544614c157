// Turns gettext's files into the scripts that src/language.ts loads.
import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";

const folder = new URL("../po/", import.meta.url);

/** Whether the page can say it. The comments name the files in which a message stands. */
const isForPage = ({ comments }) =>
  (comments?.reference ?? "web/")
    .split(/\s+/)
    .some((file) => !/^src\/(terminal|cli|host|online\/(client|main))/.test(file));

export function readLanguage(text) {
  const { headers, translations } = po.parse(text);
  const entries = Object.values(translations[""]).filter(
    (entry) =>
      entry.msgid &&
      entry.msgstr.every(Boolean) &&
      !entry.comments?.flag?.includes("fuzzy") &&
      isForPage(entry),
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
export const languages = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => name.endsWith(".po"))
    .map((name) => [name.slice(0, -3), readLanguage(readFileSync(new URL(name, folder), "utf8"))]),
);
