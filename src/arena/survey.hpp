// Every position that an opponent can lead a player into, with the player's answers.
#pragma once

#include <deque>
#include <unordered_map>

#include "computer/computer.hpp"
#include "game/state.hpp"
#include "tictactoe/arena.hpp"

namespace ttt {

// For one seat. Nodes are in the order of their shortest histories.
class Survey {
 public:
  struct Edge {
    Move move;
    int to = 0;
    double chance = 0;  // For the opponent's moves, as if it played at random.
    Evaluation worth;   // For the side that makes the move.
  };

  struct Node {
    int parent = -1;
    Move arrival;
    bool players_turn = false;
    std::optional<Outcome> outcome;
    Value value = Value::Unknown;  // For the side to move.
    std::vector<Edge> edges;       // Best first. Empty at an end, and if it could not be asked.
  };

  // Gives the player's answers in a position, whose moves are rated, best first. It gives none if
  // the player cannot be asked there.
  using Ask = std::function<std::vector<Choice>(const Game&, const std::vector<Rating>&)>;

  Survey(const Game& start, Mark player, const Ask& ask);

  [[nodiscard]] Mark player() const { return player_; }
  [[nodiscard]] const std::deque<Node>& nodes() const { return nodes_; }

  // The game that leads to `node` by the shortest way.
  [[nodiscard]] Game game_at(int node) const;

  // Against random play. Empty if a position could not be asked. The game must have no cycles.
  [[nodiscard]] std::optional<Odds> odds() const;

  // A node where the player is winning, and whose winning moves can lead back to it.
  struct Cycle {
    int node = 0;
    Move move;
  };
  [[nodiscard]] std::optional<Cycle> find_cycle() const;

  // Plays `edge`, which loses, and then the opponent's best moves until the player has lost.
  [[nodiscard]] Game losing_game_after(int node, const Edge& edge) const;

 private:
  [[nodiscard]] std::vector<const Edge*> endless_edges() const;
  int node_for(const Game& game, int parent);

  Game start_;
  Mark player_;
  std::deque<Node> nodes_;
  std::unordered_map<std::string, int> by_board_;
};

// Whether `move` is as good as the best of `ratings`, however much longer it takes.
bool keeps_value(const std::vector<Rating>& ratings, Move move);

// The odds of the player that wins most against random play, among those that never give up value.
Odds best_odds(const Game& start, Mark player);

}  // namespace ttt
