// Who plays, whose turn it is, and the score.
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { ControllerProxy } from "./controller-proxy";
import type { SeatScore } from "./core-types";
import { markIcon } from "./drawing";
import { characterName, face, moodOf } from "./faces";
import { icon } from "./icons";
import { classes } from "./shapes";

export function seats({ snapshot, t }: ControllerProxy, onOpponent: () => void): TemplateResult {
  const { standings, ties, game, outcome, computer, opponent } = snapshot;
  const [you, other] = standings;
  if (!you || !other) return html``;
  const kind = ({ mark }: SeatScore) =>
    classes({
      seat: true,
      [`of${mark}`]: true,
      turn: mark === game.to_move && !outcome,
      winner: mark === outcome,
    });
  const points = ({ wins }: SeatScore) => keyed(wins, html`<b>${wins}</b>`);
  const who = computer
    ? html`${face(opponent.level, moodOf(snapshot))}<span class="unseen">${other.name}</span>
      <span class="who"><bdi>${characterName(opponent.level, t)} ${markIcon(other.mark)}</bdi><small>${computer}${icon("more")}</small></span>`
    : html`${markIcon(other.mark)}<bdi>${other.name}</bdi>${icon("more")}`;
  return html`<div class="score">
    <div class=${kind(you)}>${markIcon(you.mark)}<bdi>${you.name}</bdi>${points(you)}</div>
    <button class=${kind(other)} aria-haspopup="dialog" @click=${onOpponent}>
      <span class="unseen">${t("Opponent")}</span>${who}${points(other)}
    </button>
    <div class="ties"><small>${t("Ties")}</small><b>${ties}</b></div>
  </div>`;
}
