// Who plays, whose turn it is, and the score.
import { html, nothing, type TemplateResult } from "lit";
import type { ControllerProxy } from "./controller-proxy";
import type { SeatScore } from "./core-types";
import { classes, markIcon } from "./drawing";
import { icon } from "./icons";

export function seats({ snapshot, t }: ControllerProxy, onOpponent: () => void): TemplateResult {
  const {
    standings: [you, other],
    ties,
    game,
    outcome,
    computer,
    match,
  } = snapshot;
  if (!you || !other) return html``;
  const kind = ({ mark }: SeatScore) =>
    classes({ seat: true, [`of${mark}`]: true, turn: mark === game.to_move && !outcome });
  const name = (match ? "" : computer) || other.name;
  return html`<div class="score">
    <div class=${kind(you)}>${markIcon(you.mark)}<bdi>${you.name}</bdi><b>${you.wins}</b></div>
    <button class=${kind(other)} aria-haspopup="dialog" @click=${onOpponent}>
      <span class="unseen">${t("Opponent")} ${name === other.name ? nothing : other.name}</span>
      ${markIcon(other.mark)}<bdi>${name}</bdi>${icon("more")}<b>${other.wins}</b>
    </button>
    <div class="ties"><span class="unseen">${t("Ties")}</span><span aria-hidden="true">=</span><b>${ties}</b></div>
  </div>`;
}
