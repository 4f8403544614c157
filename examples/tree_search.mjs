// Monte Carlo tree search for ultimate tic-tac-toe, and a match against the medium level.
import { bestMove, Game } from "tictactoe-engine";

const rounds = 3000; // For each move.

// Math.random() takes no seed, and the match should be the same each time.
let seed = 1;
function below(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}

/** A position. Its points are for the side whose move led to it. */
const nodeOf = (game, action) => ({
  action,
  untried: game.legalActions,
  children: [],
  visits: 0,
  points: 0,
});

const best = (nodes, worth) => nodes.reduce((one, two) => (worth(two) > worth(one) ? two : one));

function randomOutcome(start) {
  const game = start.copy();
  while (!game.outcome) {
    const actions = game.legalActions;
    game.play(actions[below(actions.length)]);
  }
  return game.outcome;
}

/** One round: down the tree, one new node, and a random game. Returns that game's outcome. */
function explore(node, game) {
  const mover = game.toMove;
  if (!mover) return game.outcome;
  let child;
  let outcome;
  if (node.untried.length > 0) {
    const [action] = node.untried.splice(below(node.untried.length), 1);
    game.play(action);
    child = nodeOf(game, action);
    node.children.push(child);
    outcome = randomOutcome(game);
  } else {
    // UCB1: how well a move has done, and a bonus if it has had few tries.
    const doubt = Math.log(node.visits);
    child = best(
      node.children,
      ({ points, visits }) => points / visits + Math.sqrt(doubt / visits),
    );
    game.play(child.action);
    outcome = explore(child, game);
  }
  game.undo();
  child.visits += 1;
  child.points += outcome === mover ? 1 : outcome === "draw" ? 0.5 : 0;
  return outcome;
}

function treeSearch(game) {
  const root = nodeOf(game);
  for (; root.visits < rounds; root.visits += 1) explore(root, game);
  return best(root.children, ({ visits }) => visits).action;
}

let [wins, draws, losses] = [0, 0, 0];
for (const mark of "XOXOXOXOXO") {
  const game = new Game("ultimate");
  while (!game.outcome) {
    const options = { level: "medium", seed };
    game.play(game.toMove === mark ? treeSearch(game) : await bestMove(game, options));
  }
  if (game.outcome === mark) wins += 1;
  else if (game.outcome === "draw") draws += 1;
  else losses += 1;
}
console.log(`Won ${wins}, drew ${draws} and lost ${losses}.`);
