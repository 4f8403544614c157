// <tic-tac-toe>: its attributes and its events.
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { ControllerProxy } from "./controller-proxy";
import type { Snapshot, Update } from "./core-types";
import { guardAgainstDoubleTaps } from "./double-tap";
import { english, knownCode, loadLanguage, nearestLang } from "./language";
import { tagOf } from "./language-tags";
import { messageOf } from "./protocol";
import { type Runtime, runtime } from "./runtime";
import { Screen } from "./screen";
import { classes } from "./shapes";
import { markOverflow } from "./sheets";

/** The attributes that say how it looks, with their values. The first is the default. */
export const looks = { theme: ["auto", "light", "dark"], controls: ["basic", "full", "none"] };

/** The attributes that say what is played. */
export const gameAttributes = [
  "game",
  "level",
  "players",
  "mark",
  "first",
  "seed",
  "board",
  "moves",
];

/** From this width in pixels, the coach's words stand beside the board. */
const twoColumns = 760;

/** Below this one, as on a phone at 200%, what stood side by side stands in a column. */
const narrowest = 290;

/** In milliseconds. A language that takes longer arrives after the game has begun in English. */
const languageWait = 2000;

let elements = 0;

/** Whether the game that has just ended was won by somebody at this screen. */
export function personWon({ outcome, opponent, mark }: Snapshot): boolean {
  const together = opponent.kind === "person";
  return outcome === mark || (together && outcome !== "draw");
}

export class TicTacToe extends LitElement {
  static override styles = unsafeCSS(STYLES);

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit sets up the styles of whichever class asks.
    return [...super.observedAttributes, ...gameAttributes, ...Object.keys(looks), "lang"];
  }

  #number = ++elements;
  #parts?: { controller: ControllerProxy; screen: Screen };
  /** The attributes that have changed and are not yet in force, and whether that is news. */
  #unapplied = new Set<string>();
  #attributesChanged = false;
  #isApplying = false;
  #fault = "";
  #hadFocus = false;
  #sheet?: Element | null;
  /** Whether the game is still the one that the attributes gave. */
  #isAsGiven = false;
  #wide = false;
  #narrow = false;
  #widths = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  #langs = new MutationObserver(() => this.updateLanguage());
  #language = english;

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    this.#widths.observe(this);
    this.#langs.observe(document, { attributeFilter: ["lang"], subtree: true });
    try {
      const patience = new Promise((resolve) => setTimeout(resolve, languageWait));
      const [loaded] = await Promise.all([
        runtime(),
        Promise.race([this.updateLanguage(), patience]),
      ]);
      if (!this.isConnected) return;
      if (this.#parts) this.#parts.controller.resume();
      else this.#assemble(loaded);
    } catch (error) {
      this.#fault = `${this.#language.t("The game cannot start here.")} ${messageOf(error)}`;
      this.requestUpdate();
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#widths.disconnect();
    this.#langs.disconnect();
    this.#parts?.controller.pause();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // The same moves start anew too, but not if they are on the board: a host may echo each change.
    const isNews = old !== value || (name === "moves" && !this.#isAsGiven);
    if (isNews && gameAttributes.includes(name)) {
      this.#unapplied.add(name);
      this.#attributesChanged = true;
    }
    // The other controls have no way back from a list, a lesson or a set-up.
    if (name === "controls" && old !== value) while (this.#parts?.screen.close());
    if (name === "lang" && this.isConnected) void this.updateLanguage();
    this.requestUpdate();
  }

  /** The languages to choose from, the most wanted first. */
  protected wantedLanguages(): readonly string[] {
    return [nearestLang(this)];
  }

  protected async updateLanguage(): Promise<void> {
    const wanted = () => knownCode(this.wantedLanguages());
    const code = wanted();
    const language = await loadLanguage(code);
    if (code !== wanted() || language === this.#language) return;
    this.#language = language;
    this.#parts?.controller.speak(language);
    this.#parts?.controller.refresh();
  }

  /** Sets up the first game. */
  protected begin(controller: ControllerProxy, _screen: Screen): void {
    this.#unapplied.add("game");
    this.#applyAttributes(controller);
  }

  protected changed({ snapshot, events, current }: Update, _before: Snapshot, _byPerson: boolean) {
    this.requestUpdate();
    if (events.length > 0) this.#isAsGiven = this.#isApplying;
    const emit = (type: string, detail: object) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    const { name: game, start: board, moves, outcome } = current;
    for (const { kind, move, mark } of events) {
      if (kind === "moved") emit("move", { move, mark });
      if (kind === "ended") emit("gameover", { outcome, moves: [...moves] });
      if (kind === "ended" && personWon(snapshot)) this.#parts?.screen.board.celebrate();
    }
    if (events.length > 0) emit("change", { game, board, moves });
  }

  #assemble(loaded: Runtime): void {
    const controller = new ControllerProxy(loaded, (...change) => this.changed(...change));
    controller.speak(this.#language);
    const screen = new Screen(controller, () => this.requestUpdate());
    this.#parts = { controller, screen };
    guardAgainstDoubleTaps(this.renderRoot as ShadowRoot);
    this.renderRoot.addEventListener("scroll", () => markOverflow(this.renderRoot), true);
    this.#measure();
    this.begin(controller, screen);
  }

  // Attributes that change together are taken together, so no half-way mix of them is ever played.
  #applyAttributes(controller: ControllerProxy): void {
    this.#attributesChanged = false;
    try {
      if (this.#unapplied.size === 1 && this.#unapplied.has("level")) {
        controller.ask("set-level", this.getAttribute("level") ?? "medium");
      } else {
        const given = gameAttributes.filter((name) => this.hasAttribute(name));
        const fields = given.map((name) => [name, this.getAttribute(name) ?? ""]);
        controller.ask("follow", { level: "medium", ...Object.fromEntries(fields) });
      }
      this.#unapplied.clear();
      this.#fault = "";
    } catch (error) {
      this.#fault = `Wrong attribute. ${messageOf(error)}`;
    }
    this.#isApplying = true;
    controller.refresh();
    this.#isApplying = false;
    const canReview = !this.#fault && controller.snapshot.game.moves.length > 0;
    if (canReview && this.hasAttribute("review")) controller.act("review");
  }

  // A container query would do, but in browsers of 2023 it paints over a host's sticky header.
  #measure(): void {
    markOverflow(this.renderRoot);
    const wide = this.isWide();
    const narrow = this.clientWidth > 0 && this.clientWidth < narrowest;
    if (wide !== this.#wide || narrow !== this.#narrow) this.requestUpdate();
    [this.#wide, this.#narrow] = [wide, narrow];
  }

  /** Whether the words and the buttons stand beside the board. */
  protected isWide(): boolean {
    return (
      this.getAttribute("controls")?.toLowerCase() === "full" && this.clientWidth >= twoColumns
    );
  }

  // This comes before the update, so that a listener which sets an attribute causes another.
  protected override scheduleUpdate(): Promise<unknown> | undefined {
    while (this.#parts && this.#attributesChanged) this.#applyAttributes(this.#parts.controller);
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    return super.scheduleUpdate() ?? undefined;
  }

  // The keyboard goes to a sheet that opens, and back to the board if its button goes away.
  override updated(): void {
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    const heading = find(".sheet h2");
    const hasChanged = heading !== this.#sheet;
    this.#sheet = heading;
    if (this.#hadFocus && (!this.shadowRoot?.activeElement || (heading && hasChanged))) {
      (heading ?? find(".cell[tabindex='0']"))?.focus({
        preventScroll: !heading || !find(".narrow"),
      });
    }
    this.#measure();
  }

  #look(name: keyof typeof looks, faults: string[]): string {
    const values = looks[name];
    const usual = values[0] ?? "";
    const value = this.getAttribute(name)?.toLowerCase() ?? usual;
    if (values.includes(value)) return value;
    faults.push(
      `Wrong attribute. "${value}" is no value for ${name}. Choose from ${values.join(", ")}.`,
    );
    return usual;
  }

  override render(): TemplateResult {
    const faults = this.#fault ? [this.#fault] : [];
    const theme = this.#look("theme", faults);
    const controls = this.#look("controls", faults);
    const title = this.#parts?.controller.snapshot.info.title;
    const { code, direction, t } = this.#language;
    const boardName =
      t("{game} board", { game: title ?? "" }) + (this.#number > 1 ? ` ${this.#number}` : "");
    return html`<div class="root ${theme} ${controls} ${classes({ wide: this.#wide, narrow: this.#narrow })}" lang=${tagOf(code)} dir=${direction}>
      <div class="strut"></div>
      <div class="content">
        ${faults.map((fault) => html`<p class="fault" role="alert">${fault}</p>`)}
        ${this.header()}${this.#parts?.screen.render(controls, boardName)}
      </div>
    </div>`;
  }

  protected header(): unknown {
    return nothing;
  }
}
