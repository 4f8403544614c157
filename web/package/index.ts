// All that the package exports.
export { Game, type Mark, type Outcome } from "./game.js";
export type { Analysis, MoveAnalysis, MoveReview, Review, Solution, Value } from "./results.js";
export { analyze, bestMove, type Level, type Options, review, solve } from "./thinking.js";
