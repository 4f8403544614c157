// The moves of a review: a graph of who stood better, and the same as a list.
import { html, svg, type TemplateResult } from "lit";
import type { ControllerProxy } from "./controller-proxy";

const [width, height, left, edge] = [320, 72, 26, 8];

function graph(controller: ControllerProxy): TemplateResult {
  const { steps, step } = controller.snapshot;
  const stride = (width - left - edge) / steps.length;
  const x = (index: number) => left + (index + 0.5) * stride;
  const y = (score: number) => edge + (1 - score) * (height - 2 * edge);
  const middle = y(0.5);
  const bar = Math.min(stride * 0.7, 18);
  const pick = (event: MouseEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const index = Math.floor((((event.clientX - box.left) / box.width) * width - left) / stride);
    controller.act("go", Math.max(1, Math.min(index + 1, steps.length)));
  };
  const bars = steps.map(({ score, is_error }, index) => {
    const side = score > 0.5 ? "X" : "O";
    const size = Math.abs(y(score) - middle);
    return svg`<rect class="bar of${side}" x=${x(index) - bar / 2} y=${Math.min(y(score), middle)} width=${bar} height=${size}/>
      <circle class=${is_error ? "error" : ""} cx=${x(index)} cy=${y(score)} r=${is_error ? 4.5 : Math.min(stride / 4, 2.5)}/>`;
  });
  return html`<svg class="graph" viewBox="0 0 ${width} ${height}" role="img" @click=${pick}
      aria-label=${controller.t("Who stood better after each move.")}>
    <rect class="here" x=${x(step) - stride / 2} width=${stride} height=${height} rx="2"/>
    <text dy="0.35em" x="12" y=${y(0.88)}>X</text><text dy="0.35em" x="12" y=${y(0.12)}>O</text>
    <path class="grid" d="M${left} ${middle}H${width - edge}"/>${bars}
  </svg>`;
}

export function reviewPanel(controller: ControllerProxy): TemplateResult {
  const { steps, step } = controller.snapshot;
  const items = steps.map(
    ({ heading }, index) =>
      html`<li><button aria-current=${index === step} @click=${() => controller.act("go", index + 1)}>${heading}</button></li>`,
  );
  return html`${graph(controller)}<details><summary>${controller.t("All moves")}</summary><ul class="moves">${items}</ul></details>`;
}
