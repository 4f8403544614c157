import { TicTacToe } from "../src/element.js";
import { takeCataloguesFrom } from "../src/language.js";

// esbuild makes a module of each, so that the user's bundler can find them.
takeCataloguesFrom(
  async (code) => (await import(`../../build/npm/languages/${code}.json`)).default,
);

if (!customElements.get("tic-tac-toe")) customElements.define("tic-tac-toe", TicTacToe);
