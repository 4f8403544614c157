// The inside of a Game: the one place where the families of rules lose their types.
#pragma once

#include <memory>
#include <variant>

#include "base/contains.hpp"
#include "game/catalogue.hpp"
#include "rules/rules.hpp"
#include "search/budget.hpp"
#include "search/rating.hpp"

namespace ttt {

// The search for one game, with whatever it keeps between moves. Each function takes a running
// game of the kind that made the engine.
class Engine {
 public:
  virtual ~Engine() = default;

  // Every legal move with its worth, best first.
  virtual std::vector<Rating> rate_all_moves(const Game& game, Budget& budget) = 0;

  // At least one move, best first. It looks deeper, as it need not judge the others.
  virtual std::vector<Move> best_moves(const Game& game, Budget& budget, Random& random) = 0;

  // Every legal move, best first. Those that end the game within `plies` have their exact distance.
  virtual std::vector<Rating> find_endings(const Game& game, int plies, Budget& budget) = 0;

  // The position's value, with tables of at most `memory` bytes.
  virtual Proof solve(const Game& game, Budget& budget, std::size_t memory) = 0;
};

class Grid;
class LineGame;
class Numerical;
class Sliding;
class Stacking;
class Ultimate;
class Vanishing;

// What never changes in a game.
struct Kind {
  std::string name;
  GameTraits traits;
  Shape shape;
  bool solved = false;  // Every position's value and distance are known at once.
  bool can_repeat = false;
  // For visit_model() in model.hpp.
  std::variant<const Grid*, const LineGame*, const Numerical*, const Sliding*, const Stacking*,
               const Ultimate*, const Vanishing*>
      rules;
};

class State {
 public:
  virtual ~State() = default;

  [[nodiscard]] virtual const Kind& kind() const = 0;
  [[nodiscard]] virtual std::unique_ptr<State> clone() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Engine> make_engine() const = 0;

  // A game of the same kind with no moves yet. The first starts where this one did.
  [[nodiscard]] virtual std::unique_ptr<State> start() const = 0;
  [[nodiscard]] virtual std::unique_ptr<State> start(Mark first) const = 0;
  [[nodiscard]] virtual std::unique_ptr<State> start(std::string_view board) const = 0;

  virtual void play(Move legal_move) = 0;
  virtual void rewind(std::size_t moves_to_keep) = 0;

  [[nodiscard]] virtual std::optional<Mark> at(int cell) const = 0;
  [[nodiscard]] virtual std::string board() const = 0;
  [[nodiscard]] virtual View view() const = 0;
  [[nodiscard]] virtual Move landed(Move move) const = 0;
  [[nodiscard]] virtual std::string refusal(Move illegal_move) const = 0;
  [[nodiscard]] virtual Facts facts(Move legal_move) const = 0;
  [[nodiscard]] virtual bool loses_in_one(Move legal_move) const = 0;
  [[nodiscard]] virtual MoveList sensible_moves() const = 0;
  [[nodiscard]] virtual MoveList habitual_moves() const = 0;

  // Throws IllegalMove with the rule that the move breaks.
  void require_legal(Move move) const {
    // Counting has no branch to guess wrong, which makes it faster than finding.
    if (!contains(legal, move)) refuse(move);
  }

  // Kept up to date by the functions above, so that reading them costs no virtual call.
  Mark to_move = Mark::X;
  std::optional<Outcome> outcome;
  std::vector<Move> moves;
  MoveList legal;

 private:
  [[noreturn]] void refuse(Move illegal_move) const;
};

}  // namespace ttt
