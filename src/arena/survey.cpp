#include "arena/survey.hpp"

#include <algorithm>

namespace ttt {
namespace {

Odds certain(Value value) {
  return {value == Value::Win ? 1.0 : 0.0, value == Value::Draw ? 1.0 : 0.0,
          value == Value::Loss ? 1.0 : 0.0};
}

void add(Odds& total, const Odds& part, double chance) {
  total.win += chance * part.win;
  total.draw += chance * part.draw;
  total.loss += chance * part.loss;
}

std::vector<Rating> rate(Engine& engine, const Game& game) {
  Budget budget({});
  return engine.rate_all_moves(game, budget);
}

// The odds from each node. `combine` makes those of one of the player's turns from its edges'.
template <class Combine>
Odds work_back(const Survey& survey, const Combine& combine) {
  const auto& nodes = survey.nodes();
  std::vector<Odds> odds(nodes.size());
  // Without cycles, every move leads to a longer history and so to a later node.
  for (std::size_t i = nodes.size(); i-- > 0;) {
    const Survey::Node& node = nodes[i];
    if (node.outcome) odds[i] = certain(value_for(survey.player(), *node.outcome));
    for (const Survey::Edge& edge : node.edges) combine(node, edge, odds[i], odds[edge.to]);
  }
  return odds.front();
}

}  // namespace

Survey::Survey(const Game& start, Mark player, const Ask& ask) : start_(start), player_(player) {
  const std::unique_ptr<Engine> engine = start.state().make_engine();
  node_for(start, -1);
  for (int index = 0; index < std::ssize(nodes_); ++index) {
    Node& node = nodes_[index];
    if (node.outcome) continue;
    Game game = game_at(index);
    const std::vector<Rating> ratings = rate(*engine, game);
    const std::vector<Choice> answers =
        node.players_turn ? ask(game, ratings) : std::vector<Choice>{};
    node.value = ratings.front().evaluation.value;
    for (const Rating& rating : ratings) {
      double chance = node.players_turn ? 0 : 1.0 / static_cast<double>(ratings.size());
      for (const Choice& answer : answers) chance += answer.move == rating.move ? answer.chance : 0;
      if (chance == 0) continue;
      game.play(rating.move);
      node.edges.push_back({rating.move, node_for(game, index), chance, rating.evaluation});
      game.undo();
    }
  }
}

int Survey::node_for(const Game& game, int parent) {
  const auto [found, fresh] = by_board_.try_emplace(game.board(), static_cast<int>(nodes_.size()));
  if (fresh) {
    const Move arrival = parent < 0 ? Move() : game.moves().back();
    nodes_.push_back(
        {parent, arrival, game.to_move() == player_, game.outcome(), Value::Unknown, {}});
  }
  return found->second;
}

Game Survey::game_at(int node) const {
  if (node == 0) return start_;
  Game game = game_at(nodes_[node].parent);
  game.play(nodes_[node].arrival);
  return game;
}

std::optional<Odds> Survey::odds() const {
  const auto unasked = [](const Node& node) { return !node.outcome && node.edges.empty(); };
  if (std::any_of(nodes_.begin(), nodes_.end(), unasked)) return std::nullopt;
  return work_back(*this, [](const Node&, const Edge& edge, Odds& total, const Odds& part) {
    add(total, part, edge.chance);
  });
}

bool keeps_value(const std::vector<Rating>& ratings, Move move) {
  return std::any_of(ratings.begin(), ratings.end(), [&](const Rating& rating) {
    return rating.move == move && rating.evaluation.value == ratings.front().evaluation.value;
  });
}

Odds best_odds(const Game& start, Mark player) {
  const Survey everything(start, player, [](const Game& game, const std::vector<Rating>&) {
    return Computer(Level::Random).choices(game);
  });
  using Node = Survey::Node;
  using Edge = Survey::Edge;
  return work_back(everything,
                   [](const Node& node, const Edge& edge, Odds& total, const Odds& part) {
                     const bool first = &edge == node.edges.data();
                     if (!node.players_turn) {
                       add(total, part, edge.chance);
                     } else if (first || (edge.worth.value == node.value && part.win > total.win)) {
                       total = part;
                     }
                   });
}

// For each node from which play can go on for ever while the player is winning, a move that keeps
// it so. Start with every node that the player is winning, and strike out those whose moves all
// lead to nodes that are struck out already.
std::vector<const Survey::Edge*> Survey::endless_edges() const {
  std::vector<const Edge*> endless;
  endless.reserve(nodes_.size());
  for (const Node& node : nodes_) {
    const bool is_winning = node.value == (node.players_turn ? Value::Win : Value::Loss);
    endless.push_back(is_winning && !node.edges.empty() ? node.edges.data() : nullptr);
  }
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t node = nodes_.size(); node-- > 0;) {
      if (endless[node] == nullptr || endless[endless[node]->to] != nullptr) continue;
      endless[node] = nullptr;
      for (const Edge& edge : nodes_[node].edges) {
        if (endless[node] == nullptr && endless[edge.to] != nullptr) endless[node] = &edge;
      }
      changed = true;
    }
  }
  return endless;
}

std::optional<Survey::Cycle> Survey::find_cycle() const {
  const std::vector<const Edge*> endless = endless_edges();
  int node = 0;
  while (node < std::ssize(nodes_) && endless[node] == nullptr) ++node;
  if (node == std::ssize(nodes_)) return std::nullopt;

  // After as many steps as there are nodes, a walk along these moves is on a cycle.
  for (std::size_t step = 0; step < nodes_.size(); ++step) node = endless[node]->to;
  // On a cycle, some move of the player's brings the win no nearer than the last. Find it.
  std::optional<int> plies_before;
  for (;; node = endless[node]->to) {
    if (!nodes_[node].players_turn) continue;
    const int plies = endless[node]->worth.plies.value_or(0);
    if (plies_before && plies >= *plies_before) return Cycle{node, endless[node]->move};
    plies_before = plies;
  }
}

Game Survey::losing_game_after(int node, const Edge& edge) const {
  Game game = game_at(node);
  for (const Edge* step = &edge;; step = nodes_[step->to].edges.data()) {
    game.play(step->move);
    if (game.outcome() || nodes_[step->to].edges.empty()) return game;
  }
}

}  // namespace ttt
