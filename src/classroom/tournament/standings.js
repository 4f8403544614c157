// Draws a tournament. Every name is set as text.

/**
 * @typedef {{ wins: number, draws: number, losses: number, forfeits: number }} Tally
 * @typedef {Tally & { bot: string, games: number, score: number | null, elo: number | null,
 *   verdict?: string, trouble: string }} Standing
 * @typedef {{ x: string, o: string, moves: string[], outcome: string | null, forfeit: string }} Told
 * @typedef {Tally & { a: string, b: string, score: number, row: number, column: number,
 *   game?: Told }} Pair
 */

const find = (/** @type {string} */ query) =>
  /** @type {HTMLElement} */ (document.querySelector(query));

/** @type {{ game: string, title: string, standings: Standing[], pairs: Pair[] }} */
const { game, title, standings, pairs } = JSON.parse(find("#data").textContent ?? "");

/**
 * @param {string} tag
 * @param {(Node | string | number)[]} children
 */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
  return element;
}

const words = (/** @type {string} */ tag, /** @type {string} */ text) =>
  Object.assign(make(tag, make("bdi", text)), { className: "words" });

function drawStandings() {
  const hasVerdicts = standings.some(({ verdict }) => verdict);
  const heads = ["Score", "Elo", "Wins", "Draws", "Losses", "Forfeits"].map((each) =>
    make("th", each),
  );
  const head = make("tr", make("th", "#"), words("th", "Bot"), ...heads);
  if (hasVerdicts) head.append(words("th", "Verdict"));
  const rows = standings.map((bot, place) => {
    const score = bot.score === null ? "-" : `${(100 * bot.score).toFixed(1)}%`;
    const elo = bot.elo === null ? "-" : Math.round(bot.elo);
    const figures = [score, elo, bot.wins, bot.draws, bot.losses, bot.forfeits];
    const row = make("tr", make("td", place + 1), words("th", bot.bot));
    row.append(...figures.map((each) => make("td", each)));
    if (hasVerdicts) row.append(words("td", bot.verdict ?? ""));
    return row;
  });
  find("#standings").append(make("thead", head), make("tbody", ...rows));
  const troubled = standings.filter(({ trouble }) => trouble);
  find("#troubles").append(...troubled.map(({ bot, trouble }) => make("li", `${bot}: ${trouble}`)));
}

/** @param {Told} told */
function story({ x, o, moves, outcome, forfeit }) {
  const sides = `In this game ${x} is X, and ${o} is O.`;
  if (forfeit) return `${sides} ${moves.length % 2 ? "O" : "X"} forfeits. ${forfeit}`;
  return `${sides} ${outcome === "draw" ? "It is a draw." : `${outcome} wins.`}`;
}

/**
 * @param {Pair} pair
 * @param {HTMLElement} button
 */
function show(pair, button) {
  document.querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
  button.setAttribute("aria-pressed", "true");
  find("#pair").textContent = `${pair.a} against ${pair.b}`;
  const tally = `Won ${pair.wins}, drawn ${pair.draws}, lost ${pair.losses}.`;
  const two = [standings[pair.row], standings[pair.column]];
  const troubles = two.map((bot) => (bot?.trouble ? `${bot.bot}: ${bot.trouble}` : ""));
  const rest = pair.game ? story(pair.game) : `No game could be played. ${troubles.join(" ")}`;
  find("#story").textContent = `${tally} ${rest}`;
  const board = find("tic-tac-toe");
  board.style.display = pair.game?.moves.length ? "" : "none";
  board.setAttribute("game", game);
  board.setAttribute("moves", pair.game?.moves.join(",") ?? "");
  find("aside").hidden = false;
}

function drawCrossTable() {
  const head = make("tr", make("td"), ...standings.map((_, place) => make("th", place + 1)));
  const cells = standings.map(() => standings.map(() => make("td")));
  for (const pair of pairs) {
    const score = Math.round(100 * pair.score);
    const button = make("button", score);
    button.title = `${pair.a} against ${pair.b}: ${score}%`;
    button.setAttribute("aria-label", button.title);
    button.setAttribute("aria-pressed", "false");
    button.style.setProperty("--score", `${score}%`);
    button.onclick = () => {
      show(pair, button);
      find("aside").scrollIntoView({ block: "nearest" });
    };
    cells[pair.row]?.[pair.column]?.append(button);
    if (pair === pairs[0]) show(pair, button);
  }
  const rows = standings.map(({ bot }, place) =>
    make("tr", words("th", `${place + 1}. ${bot}`), ...(cells[place] ?? [])),
  );
  find("#cross").append(make("thead", head), make("tbody", ...rows));
}

document.title = `Tournament: ${title}`;
find("h1").textContent = document.title;
drawStandings();
drawCrossTable();
