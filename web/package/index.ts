// All that the package exports.
export { IllegalMove, InvalidInput } from "../src/errors.js";
export { Game, type GameJSON, games, type Mark, type Outcome } from "./game.js";
export type { Analysis, MoveAnalysis, MoveReview, Review, Solution, Value } from "./results.js";
export { analyze, bestMove, type Level, type Options, review, solve } from "./thinking.js";
