// What a program showed, as a teacher steps through it. All that is a student's is set as text.

/**
 * @typedef {{inputs: string[], screen: string[], board: string[], trouble: string, picture: string}} Frame
 * @typedef {{title: string, frames: Frame[], announcement: string[]}} Replay
 * @typedef {{text: string, board: string[]}} Statement
 * @typedef {{criterion: string, result: string, text: string, inputs: string[], expected: Statement,
 *            got: Statement, game: Replay}} Finding
 * @typedef {{kind: string, findings: Finding[], samples: Replay[], remarks: {warnings: string[]},
 *            sources: {path: string, text: string}[]}} Marks
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {Node | string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, isCurrent = false) {
  const made = element("button", { type: "button", onclick }, label);
  made.setAttribute("aria-current", String(isCurrent));
  return made;
}

/** @param {...(Node | string)} children */
export const row = (...children) => element("div", { className: "row" }, ...children);

/** @param {string[]} cells */
const boardOf = (cells) =>
  cells.length === 0
    ? ""
    : element("div", { className: "board" }, ...cells.map((cell) => element("span", {}, cell)));

export class Evidence {
  node = element("section", { className: "evidence" });

  /**
   * @param {Marks} marks
   * @param {string[]} criteria
   * @param {boolean} wantsSource
   */
  constructor(marks, criteria, wantsSource) {
    this.marks = marks;
    const isPlayed = marks.samples.length > 0 || marks.kind === "cs50";
    // The first finding says all that we know of a program that we could not play.
    this.findings = isPlayed
      ? marks.findings.filter((finding) => criteria.includes(finding.criterion))
      : marks.findings.slice(0, 1);
    const own = this.findings
      .filter((finding) => finding.game.frames.length > 0)
      .map(({ game, criterion }) => ({
        ...game,
        title: isPlayed ? `The game for ${criterion}` : "What it showed",
      }));
    this.games = [...own, ...marks.samples];
    /** The games come first, and then the sources. */
    this.tab = 0;
    this.step = 0;
    this.open(wantsSource ? this.games.length : 0);
  }

  /** @param {number} tab */
  open(tab) {
    this.tab = tab;
    this.stepBy(Number.POSITIVE_INFINITY);
  }

  nextGame() {
    this.open(this.tab + 1 < this.games.length ? this.tab + 1 : 0);
  }

  nextSource() {
    const place = Math.max(this.tab + 1 - this.games.length, 0);
    this.open(this.games.length + (place < this.marks.sources.length ? place : 0));
  }

  /** @param {number} steps */
  stepBy(steps) {
    const last = (this.games[this.tab]?.frames.length ?? 1) - 1;
    this.step = Math.min(Math.max(this.step + steps, 0), last);
    const titles = [
      ...this.games.map((game) => game.title),
      ...this.marks.sources.map((s) => s.path),
    ];
    const tabs = titles.map((title, tab) => button(title, () => this.open(tab), tab === this.tab));
    const game = this.games[this.tab];
    const source = this.marks.sources[this.tab - this.games.length];
    this.node.replaceChildren(
      ...this.marks.remarks.warnings.map((warning) => element("p", {}, warning)),
      ...this.causes(),
      this.endings(),
      row(...tabs),
      ...(game ? this.frameOf(game) : []),
      source ? element("pre", {}, source.text) : "",
    );
  }

  causes() {
    const { findings } = this;
    const doubts = findings.filter(({ result }) => result === "unknown").map(({ text }) => text);
    const failures = findings
      .filter(({ result }) => result === "fail")
      .map(({ criterion, inputs, expected, got }) =>
        element(
          "div",
          { className: "frame" },
          element(
            "div",
            {},
            element("h3", {}, `${criterion}: expected`),
            expected.text,
            boardOf(expected.board),
          ),
          element(
            "div",
            { className: "topic" },
            element("h3", {}, "Instead"),
            got.text,
            boardOf(got.board),
          ),
          this.marks.kind === "cs50" ? element("pre", {}, inputs.join("")) : "",
        ),
      );
    return [
      ...failures,
      ...[...new Set(doubts)].map((text) => element("p", { className: "topic" }, text)),
    ];
  }

  /** What it says at each ending is often all that a teacher needs. */
  endings() {
    const rows = this.marks.samples.map(({ title, announcement }) =>
      element(
        "tr",
        {},
        element("th", {}, title),
        element("td", {}, announcement.join(" / ") || "(no words)"),
      ),
    );
    return element("table", {}, ...rows);
  }

  /** @param {Replay} game */
  frameOf({ frames }) {
    const frame = frames[this.step];
    if (!frame) return [];
    const inputs = frame.inputs.map((input) => input || "Enter").join(", then ");
    const verb = this.marks.kind === "console" ? "typed" : "clicked";
    const shown = frame.picture
      ? element("img", { src: `data:image/png;base64,${frame.picture}`, alt: "Its window" })
      : boardOf(frame.board);
    return [
      row(
        button("←", () => this.stepBy(-1)),
        button("→", () => this.stepBy(1)),
        `Step ${this.step} of ${frames.length - 1}. `,
        inputs && `We ${verb} ${inputs}. `,
        frame.trouble && `It ${frame.trouble}.`,
      ),
      element("div", { className: "frame" }, shown, element("pre", {}, frame.screen.join("\n"))),
    ];
  }
}
