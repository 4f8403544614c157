// Values and distances in the large games, put together from one question: can this side force a
// win?
#pragma once

#include "rules/rules.hpp"
#include "search/budget.hpp"
#include "search/rating.hpp"

namespace ttt {

struct Answer {
  bool wins = false;
  // If the answer favours the side to move: a move that achieves it. None means any will do.
  Move move{};
};

// A judge answers the question of a running position, or says nothing if its budget runs out.
template <class J, class Position>
concept Judge = requires(J& judge, const Position position, Budget& budget) {
  { judge.wins(Mark::X, position, budget) } -> std::same_as<std::optional<Answer>>;
  { judge.wins_within(1, Mark::X, position, budget) } -> std::same_as<std::optional<Answer>>;
};

enum class Until : std::uint8_t { AllAreKnown, FirstWin };

template <Rules R, Judge<typename R::Position> J>
class Questions {
 public:
  using Position = typename R::Position;

  Questions(const R& rules, J& judge, const Position& position)
      : rules_(rules), judge_(judge), position_(position) {}

  // A rating for each move, in which only the moves that end the game are known.
  [[nodiscard]] std::vector<Rating> blank_ratings(std::span<const Move> moves) const {
    std::vector<Rating> ratings;
    for (const Move move : moves) {
      ratings.push_back({move});
      if (const auto outcome = played(rules_, position_, move).outcome) {
        ratings.back().evaluation = proven(value_for(position_.to_move, *outcome), 1);
      }
    }
    return ratings;
  }

  // The position's own value.
  Proof prove(Budget& budget) {
    Proof proof;
    for (auto nodes = first_round; proof.value == Value::Unknown && budget.remains();
         nodes = next_round(nodes)) {
      proof = try_to_prove(position_, budget, nodes);
    }
    return proof;
  }

  // The value of each move. Rounds of growing effort keep a hard one from starving the rest.
  void prove_moves(std::vector<Rating>& ratings, Budget& budget) {
    bool open = true;
    for (auto nodes = first_round; open; nodes = next_round(nodes)) {
      open = false;
      for (Rating& rating : ratings) {
        if (rating.evaluation.value != Value::Unknown) continue;
        if (!budget.remains()) return;
        const Proof proof = try_to_prove(played(rules_, position_, rating.move), budget, nodes);
        if (proof.value == Value::Unknown) {
          open = true;
          continue;
        }
        rating.evaluation = proven(flipped(proof.value));
        rating.line.clear();
        if (proof.move) rating.line.push_back(*proof.move);
      }
    }
  }

  // All that can be proven of the moves, with `share` of the budget for their values.
  void find_all(std::vector<Rating>& ratings, double share, Budget& budget) {
    {
      Budget part(budget, 0.2);
      measure(ratings, 5, part);
    }
    {
      Budget part(budget, share);
      prove_moves(ratings, part);
    }
    const bool any_far = std::any_of(ratings.begin(), ratings.end(), [](const Rating& rating) {
      const Evaluation& worth = rating.evaluation;
      return !worth.plies && (worth.value == Value::Win || worth.value == Value::Loss);
    });
    if (Budget part(budget, 0.3); any_far) measure(ratings, rules_.shape().cells(), part);
    Budget part(budget, 0.3);
    show_wins(ratings, part);
  }

  // Finds the moves that win or lose within `most` plies, and their exact distances.
  void measure(std::vector<Rating>& ratings, int most, Budget& budget,
               Until until = Until::AllAreKnown) {
    for (int plies = 2; plies <= most; ++plies) {
      std::vector<Rating> measured = ratings;
      bool open = false;
      for (Rating& rating : measured) {
        if (rating.evaluation.plies || rating.evaluation.value == Value::Draw) continue;
        // Drop an unfinished pass: an unmeasured win must be slower than any measured one.
        if (!measure_move(rating, plies, budget)) return;
        open = open || !rating.evaluation.plies;
        if (until == Until::FirstWin && rating.evaluation.value == Value::Win) {
          open = false;
          break;
        }
      }
      ratings = std::move(measured);
      if (!open) return;
    }
  }

 private:
  static constexpr std::uint64_t first_round = 64;

  static std::uint64_t next_round(std::uint64_t nodes) {
    return std::min(nodes * 4, Budget::unlimited);
  }

  // Adds the winner's answer to the best defence, where that is known, so that the coach can show a
  // line.
  void show_wins(std::vector<Rating>& ratings, Budget& budget) {
    for (Rating& rating : ratings) {
      if (rating.evaluation.value != Value::Win || rating.line.empty()) continue;
      if (!budget.remains()) return;
      const Move reply = rating.line.front();
      const Position next = played(rules_, played(rules_, position_, rating.move), reply);
      rating.line = {reply};
      if (next.outcome) continue;
      const std::optional<int> plies = rating.evaluation.plies;
      const auto answer = plies ? judge_.wins_within(*plies - 2, next.to_move, next, budget)
                                : try_to_win(next.to_move, next, budget, 64 * first_round);
      if (answer && answer->wins) rating.line.push_back(answer->move);
    }
  }

  std::optional<Answer> try_to_win(Mark side, const Position& position, Budget& budget,
                                   std::uint64_t nodes) {
    Budget part(budget, 1, nodes);
    return judge_.wins(side, position, part);
  }

  Proof try_to_prove(const Position& position, Budget& budget, std::uint64_t nodes) {
    const auto mover = try_to_win(position.to_move, position, budget, nodes);
    if (mover && mover->wins) return {Value::Win, mover->move};
    const auto opponent = try_to_win(other(position.to_move), position, budget, nodes);
    if (opponent && opponent->wins) return {Value::Loss};
    if (!mover || !opponent) return {};
    const bool any_move_holds = opponent->move == Move();
    return {Value::Draw, any_move_holds ? legal_moves(rules_, position)[0] : opponent->move};
  }

  // Asks whether the move decides the game in `plies`, given that it does not in fewer.
  bool measure_move(Rating& rating, int plies, Budget& budget) {
    const Position after = played(rules_, position_, rating.move);
    for (const Value value : {Value::Win, Value::Loss}) {
      if (rating.evaluation.value == flipped(value)) continue;
      const Mark side = value == Value::Win ? position_.to_move : after.to_move;
      const auto answer = judge_.wins_within(plies - 1, side, after, budget);
      if (!answer) return false;
      if (answer->wins) rating.evaluation = proven(value, plies);
      // The reply to show is the fastest win, or the defence that held out longest.
      const bool suits_opponent = answer->wins == (value == Value::Loss);
      const bool may_show = answer->wins || rating.evaluation.value != Value::Loss;
      if (suits_opponent && may_show && answer->move != Move()) rating.line = {answer->move};
    }
    return true;
  }

  const R& rules_;
  J& judge_;
  Position position_;
};

}  // namespace ttt
