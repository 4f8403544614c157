"""Monte Carlo tree search for ultimate tic-tac-toe, and a match against the medium level."""

from __future__ import annotations

import math
import random

import ttt

ROUNDS = 1000  # For each move.
ROLLOUTS = 4  # In each round.


class Node:
    """A position. Its points are for the side whose move led to it."""

    def __init__(self, game: ttt.Game) -> None:
        self.untried = random.sample(game.legal_actions, len(game.legal_actions))
        self.children: dict[int, Node] = {}
        self.visits = 0
        self.points = 0.0

    def promise(self, action: int) -> float:
        """UCB1: how well the action has done, and a bonus if it has had few tries."""
        child = self.children[action]
        return child.points / child.visits + math.sqrt(math.log(self.visits) / child.visits / 2)


def explore(node: Node, game: ttt.Game) -> float:
    """One round. Returns a score from 0 to 1, for the side whose move led to the node."""
    if node.visits == 0 or game.outcome:
        found = ttt.rollouts(game, ROLLOUTS, seed=random.getrandbits(32))
        score = (found.losses + found.draws / 2) / ROLLOUTS
    else:
        action = node.untried.pop() if node.untried else max(node.children, key=node.promise)
        game.play(action)
        if action not in node.children:
            node.children[action] = Node(game)
        score = 1 - explore(node.children[action], game)
        game.undo()
    node.visits += 1
    node.points += score
    return score


def tree_search(game: ttt.Game) -> int:
    root = Node(game)
    for _ in range(ROUNDS):
        explore(root, game)
    return max(root.children, key=lambda action: root.children[action].visits)


if __name__ == "__main__":
    random.seed(0)
    result = ttt.match(tree_search, "medium", 20, "ultimate", seed=0)
    print(f"Won {result.wins}, drew {result.draws} and lost {result.losses}.")
